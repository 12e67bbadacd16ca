-- What a creature's size decides.
local hooks = require("d20.hooks")

local size = {}

---@type table<string, {rank: integer, modifier: integer, space: integer, reach: integer, fist: string}>
local SIZES = {
  fine = { rank = -4, modifier = 8, space = 1, reach = 0, fist = "1" },
  diminutive = { rank = -3, modifier = 4, space = 1, reach = 0, fist = "1" },
  tiny = { rank = -2, modifier = 2, space = 1, reach = 0, fist = "1" },
  small = { rank = -1, modifier = 1, space = 1, reach = 5, fist = "1d2" },
  medium = { rank = 0, modifier = 0, space = 1, reach = 5, fist = "1d3" },
  large = { rank = 1, modifier = -1, space = 2, reach = 10, fist = "1d4" },
  huge = { rank = 2, modifier = -2, space = 3, reach = 15, fist = "1d6" },
  gargantuan = { rank = 3, modifier = -4, space = 4, reach = 20, fist = "1d8" },
  colossal = { rank = 4, modifier = -8, space = 6, reach = 30, fist = "2d6" },
}

rules.field("combatant", "reach", {
  de = "Reichweite",
  help = {
    en = "Natural reach; by default that of a tall creature of its size.",
    de = "Natürliche Reichweite; ohne Angabe die einer aufrechten Kreatur dieser Größe.",
  },
  type = "length",
  min = 0,
  derive = function(combatant) return SIZES[combatant.size].reach end,
})

---On attacks and AC; manoeuvres reverse its sign.
---en: What size adds to attack and AC.
---de: Was die Größe zu Angriff und RK beiträgt.
---@param combatant Combatant
---@return integer
function rule.size_modifier(combatant)
  return SIZES[combatant.size].modifier
end

---en: The side of a creature's square, in cells.
---de: Die Kantenlänge der Fläche einer Kreatur, in Feldern.
---@param combatant Combatant
---@return integer cells
function rule.space(combatant)
  return hooks.space(combatant, SIZES[combatant.size].space)
end

---en: The dice of an unarmed strike, by size.
---de: Die Würfel des waffenlosen Schlags, nach Größe.
---@param combatant Combatant
---@return string dice
function rule.unarmed_damage(combatant)
  return SIZES[combatant.size].fist
end

-- For paths to tell whom a creature can pass through.
rules.field("combatant", "bulk", { type = "integer", default = 0, internal = true })

---Gives a combatant the square and the bulk of its size.
---@param combatant Combatant
function size.fit(combatant)
  combatant.space, combatant.bulk = rule.space(combatant), hooks.bulk(combatant, SIZES[combatant.size].rank)
end

---A size as a number: 0 for medium, and 1 for large.
---@param name string
---@return integer
function size.rank(name)
  return SIZES[name].rank
end

---The size so many steps above another, if there is one.
---@param name string
---@param steps integer
---@return string?
function size.above(name, steps)
  for other, measures in pairs(SIZES) do
    if measures.rank == SIZES[name].rank + steps then return other end
  end
end

---By how many sizes the first is larger than the second.
---@param first Combatant
---@param second Combatant
---@return integer
function size.lead(first, second)
  return SIZES[first.size].rank - SIZES[second.size].rank
end

---@param combatant Combatant
---@return boolean
function size.is_tiny_or_smaller(combatant)
  return SIZES[combatant.size].rank <= SIZES.tiny.rank
end

return size
