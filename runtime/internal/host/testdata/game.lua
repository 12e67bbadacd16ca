-- A game with one of everything, and no rules to speak of.
rules.game({ title = "Test", clock = "tick", unit = "m", cell = 1, health = "hp" })
rules.kind("tool", { gear = true })
rules.kind("charm", { effect = true })
rules.field("tool", "size", { type = "integer", default = 1 })
rules.field("charm", "attack", { type = "integer" })
rules.field("combatant", "hp", { type = "integer", default = 10 })
rules.field("combatant", "tool", { type = "tool" })
rules.field("combatant", "note", { type = "any" })
rules.field("combatant", "armour", {
  type = "integer",
  derive = function(combatant) return modifiers.sum():add(10, "base"):include(combatant, "armour") end,
})
rules.item("tool", "Stick", { size = 2 })
rules.option("gritty", { type = "flag" })
rules.purposes({ attack = {} })
rules.condition("marked", { modifies = { armour = -2 } })
rules.condition("down", { turns = false, implies = { "marked" } })
rules.action("pass", {})
rules.action("try", { args = { { "target", type = "combatant" } } })

---@param combatants Combatant[]
function rule.begin_fight(combatants)
  for _, combatant in ipairs(combatants) do timeline.schedule(combatant, 0) end
end

function rule.tactic() end

---@return integer
function rule.damage() return 1 end
