-- The least game that can be fought to an end. It loads many times faster than a shipped one.
rules.game({ clock = "round", unit = "ft", cell = 5, units = { m = { 10, 3 } }, health = "hp" })
rules.kind("weapon", { gear = true })
rules.field("weapon", "damage", { type = "dice" })
rules.field("combatant", "hp", { type = "integer", default = 10 })
rules.field("combatant", "speed", { type = "length", default = 30 })
rules.field("combatant", "weapons", { type = "weapon", list = true })
rules.purposes({ damage = {} })
rules.condition("down", { turns = false })
rules.action("pass", {})
rules.action("attack", {
  args = { { "target", type = "combatant" } },
  perform = function(actor, action)
    local target = action.target
    target.hp = target.hp - dice.roll(actor, "damage", actor.weapons[1].damage)
    if target.hp <= 0 then target:apply("down") end
  end,
})

function rule.begin_fight(combatants)
  for _, combatant in ipairs(combatants) do timeline.schedule(combatant, 1) end
end

function rule.tactic(actor)
  return { { name = "attack", target = fight.find(actor, { side = "enemy", standing = true, limit = 1 })[1] } }
end
