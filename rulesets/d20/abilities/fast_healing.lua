local abilities = require("d20.abilities")

---@param creature Combatant
---@param amount integer
---@return integer
local function heals(creature, amount) return amount + creature.fast_healing end

abilities.declare("fast_healing", {
  de = "schnelle_Heilung", type = "integer", default = 0, min = 0,
  printed_as = "fast healing",
  help = {
    en = "The hit points that it heals as each of its turns begins.",
    de = "Die Trefferpunkte, die zu Beginn jedes eigenen Zuges heilen.",
  },
  hooks = { healing_per_turn = heals, healing_to_come = heals },
})
