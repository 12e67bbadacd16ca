-- House rules that use each way in which the ruleset can be extended.
local manoeuvres = require("goetterdaemmerung.manoeuvres")

rules.field("combatant", "soak", { type = "integer", default = 0 })
rules.override("damage", function(base, attack) return math.max(0, base(attack) - attack.target.soak) end)

rules.override("threshold", function(base, attack) return base(attack) + 1 end)

rules.action("taunt", { ticks = 4, kwm = -2 })

rules.action("lunge", manoeuvres.attacking({ ticks = 8, kwm = -6 }))
rules.override("attack_bonus", function(base, attack)
  return base(attack):add(attack.manoeuvre == "lunge" and 4 or 0, "lunge")
end)

rules.condition("shaken", { modifies = { attack = -2, defence = -2 } })
rules.on("fumble", function(event) event.defender:apply("shaken") end)

rules.condition("blessed", {})
rules.override("attack_die", function(base, attack) return attack.attacker:has("blessed") and 20 or base(attack) end)
rules.override("defence_die", function(base, defender) return defender:has("blessed") and 20 or base(defender) end)
