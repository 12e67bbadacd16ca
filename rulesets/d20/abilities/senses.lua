local abilities = require("d20.abilities")
local reach = require("d20.reach")

abilities.declare("natural_invisibility", {
  de = "natürliche_Unsichtbarkeit", type = "flag",
  printed_as = "natural invisibility",
  help = {
    en = "It is always invisible, even as it attacks.",
    de = "Es ist immer unsichtbar, auch wenn es angreift.",
  },
  hooks = { prepared = function(creature) creature:apply("invisible") end },
})

abilities.declare("see_invisibility", {
  de = "sieht_Unsichtbares", type = "flag",
  printed_as = { "see invisibility", "true seeing", "Unsichtbares sehen", "Wahrer Blick" },
  help = {
    en = "It sees the invisible.",
    de = "Es sieht Unsichtbares.",
  },
  hooks = { sees_invisible = true },
})

---Whether a viewer has blindsight that reaches another.
---@param viewer Combatant
---@param other Combatant
---@return boolean
local function senses(viewer, other)
  local range = viewer.blindsight
  return range > 0 and (not grid.active() or reach.CELL * grid.distance(viewer, other) <= range)
end

abilities.declare("blindsight", {
  de = "Blindsicht", type = "length", default = 0, min = 0,
  printed_as = { "blindsight", "lifesense" },
  help = {
    en = "Within this range nothing is invisible or concealed from it. It cannot be blinded.",
    de = "In dieser Reichweite ist nichts für es unsichtbar oder getarnt. Es kann nicht geblendet werden.",
  },
  hooks = {
    sees_invisible = function(viewer, sees, other) return sees or senses(viewer, other) end,
    miss_chance = function(viewer, chance, other) return senses(viewer, other) and 0 or chance end,
    immune = function(_, immune, what) return immune or what == "blinded" end,
  },
})

return { reach = senses }
