-- Whom a power takes: those who are named, or those in its area.
local entry = require("d20.powers.entry")
local lists = require("common.lists")
local reach = require("d20.reach")

local area = {}

local SHAPES = { "burst", "spread", "cone", "line" }

---en: The shape of a power's area and its size in cells; nothing if it has none.
---de: Die Form des Wirkungsbereichs einer Kraft und seine Größe in Feldern; nichts, wenn sie keinen hat.
---@param source Combatant
---@param power Entity
---@return string?, integer?
function rule.power_area(source, power)
  for _, shape in ipairs(SHAPES) do
    local feet = entry.get(source, power, shape)
    if feet then return shape, math.floor(feet / reach.CELL) end
  end
end

---Whether a power's area is placed at a point, aimed at one, or lies around its user; nil without an area.
---@param source Combatant
---@param power Entity
---@return "placed"|"aimed"|"around"|nil
function area.manner(source, power)
  local shape = rule.power_area(source, power)
  if shape == "cone" or shape == "line" then return "aimed" end
  return shape and (entry.get(source, power, "range") and "placed" or "around")
end

---The point or the combatant that an action aims an area at.
---@param action Action
---@return Place?
function area.aim(action)
  return action.at or action.targets and action.targets[1]
end

---The area on the grid.
---@param source Combatant
---@param power Entity
---@param from Place where its user stands
---@param aim Place?
---@return Area
function area.of(source, power, from, aim)
  local shape, size = rule.power_area(source, power)
  local manner = area.manner(source, power)
  if aim and manner == "placed" then return { shape = shape, size = size, from = grid.point(aim.x, aim.y) } end
  return { shape = manner == "around" and "burst" or shape, size = size, from = from,
    toward = manner == "aimed" and aim or nil }
end

---Those of some creatures in an area whom a power takes. What goes out from its user hurts only others.
---@param source Combatant
---@param power Entity
---@param caught Combatant[]
---@return Combatant[]
function area.audience(source, power, caught)
  local affects, spares_self = power.affects, area.manner(source, power) ~= "placed" and not power.harmless
  return lists.filter(caught, function(other)
    if other:has("dead") or other == source and spares_self then return false end
    return affects == "everyone" or (other.side == source.side) == (affects == "friends")
  end)
end

---Whom an action with a power takes. Without a grid those are named, but an area around its user may take all.
---@param source Combatant
---@param power Entity
---@param action Action
---@param from? Place where the user will stand
---@return Combatant[]
function area.victims(source, power, action, from)
  local own = entry.of(power).victims
  if own then return own(source, power, action, from or source) end
  local manner, named = area.manner(source, power), action.targets or {}
  if manner and grid.active() then
    return area.audience(source, power, grid.caught(area.of(source, power, from or source, area.aim(action))))
  end
  if #named > 0 then return named end
  return manner == "around" and area.audience(source, power, fight.combatants({})) or { source }
end

return area
