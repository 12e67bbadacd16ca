-- A house rule of each kind that the ruleset promises to take in a few lines.
rules.field("combatant", "soak", { type = "integer", default = 0 })
rules.override("damage", function(base, attack) return math.max(0, base(attack) - attack.target.soak) end)

rules.condition("lucky", {})
rules.override("attack_die", function(base, attack)
  return attack.attacker:has("lucky") and math.max(base(attack), base(attack)) or base(attack)
end)

rules.override("critical_damage", function(_, attack) return rule.weapon_damage(attack) + 10 end)
rules.override("stabilize_check", function() return true end)

rules.condition("cowed", { modifies = { attack = -2 }, denies_dex = true })
rules.action("roar", {
  cost = "standard",
  args = { { "target", type = "combatant" } },
  perform = function(_, action) action.target:apply("cowed") end,
})

rules.field("combatant", "scars", { type = "integer", default = 0 })
rules.on("wound", function(event) event.target.scars = event.target.scars + 1 end)
