-- What positions mean for an attack: flanking, cover, range, and a melee around the target.
local size = require("d20.size")

local CELL = require("d20.reach").CELL
local CORNERS = 4
local CLOSE_RANGE = 30

---en: Whether a foe of the target gives an attacker a flank: any does, whatever its side.
---de: Ob ein Gegner des Ziels einem Angreifer die Zange ermöglicht: jeder, gleich welcher Seite.
---@return boolean
function rule.helps_flank(_, _)
  return true
end

---en: Whether another of the target's foes threatens it from the opposite side.
---de: Ob ein weiterer Gegner des Ziels es von der Gegenseite bedroht.
---@param attacker Combatant
---@param target Combatant
---@param from Place
---@return boolean
function rule.flanks(attacker, target, from)
  if attacker.reach < CELL or rule.is_immune(target, "flanking") then return false end
  for _, other in ipairs(fight.find(target, { side = "enemy", standing = true, within = target.horizon })) do
    if other ~= attacker and grid.opposite(from, other, target) and rule.helps_flank(other, attacker)
      and rule.threatening_weapon(other, target) then
      return true
    end
  end
  return false
end

---A shot is measured from the best corner to the whole target, and a blow from afar to its best cell; creatures give
---cover against both. Between neighbours only walls count, but from any corner, unless the attacker is large.
---en: A target's cover on the grid: nil, "cover" or "total".
---de: Die Deckung eines Ziels auf dem Raster: nil, "cover" oder "total".
---@param from Place
---@param target Place
---@param ranged boolean
---@return "total"|"cover"|nil
function rule.cover(from, target, ranged)
  local afar = ranged or grid.steps(from, target) > 1
  local measure = ranged and grid.cover_of_whole or (afar or from.space > 1) and grid.cover or grid.cover_from_any_corner
  local blocked = measure(from, target)
  if blocked.walls == CORNERS then return "total" end
  if (afar and blocked.any or blocked.walls) > 0 then return "cover" end
end

---@param from Place
---@param target Place
---@return integer feet
local function feet_between(from, target)
  return CELL * grid.distance(from, target)
end

---en: How many range increments a shot spans.
---de: Wie viele Grundreichweiten ein Schuss überspannt.
---@param weapon Entity
---@param from Place
---@param target Place
---@param distance? integer as the line declares it, without a grid
---@return integer
function rule.range_increments(weapon, from, target, distance)
  local feet = grid.active() and feet_between(from, target) or distance or 0
  return math.max(1, math.ceil(feet / weapon.range))
end

---en: How many range increments a weapon carries.
---de: Wie viele Grundreichweiten eine Waffe trägt.
---@param weapon Entity
---@return integer
function rule.most_increments(weapon)
  return weapon.thrown and 5 or 10
end

---Some feats and abilities help a shot only so near.
---en: Whether a target is within 30 ft.
---de: Ob ein Ziel höchstens 9 m entfernt ist.
---@param attacker Combatant
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return boolean
function rule.at_close_range(attacker, target, distance)
  return (grid.active() and feet_between(attacker, target) or distance or 0) <= CLOSE_RANGE
end

---en: Whether a creature counts as engaged in a melee around it: the helpless do not.
---de: Ob eine Kreatur als in einen Nahkampf verwickelt gilt: Hilflose nicht.
---@param creature Combatant
---@return boolean
function rule.is_engaged(creature)
  return not creature:has("helpless")
end

---The penalty for a shot at a target that is in melee with an adjacent friend. It is less if the target towers over it.
---en: The penalty for a shot into a melee on the grid.
---de: Der Malus für einen Schuss in einen Nahkampf auf dem Raster.
---@param shooter Combatant
---@param target Combatant
---@return integer
function rule.into_melee_penalty(shooter, target)
  local penalty = 0
  if not rule.is_engaged(target) then return penalty end
  for _, friend in ipairs(fight.find(target, { side = "enemy", standing = true, within = 1 })) do
    if friend ~= shooter and friend.side == shooter.side and rule.is_engaged(friend)
      and (rule.threatening_weapon(friend, target) or rule.threatening_weapon(target, friend)) then
      local lead = size.lead(target, friend)
      penalty = math.min(penalty, lead >= 3 and 0 or lead == 2 and -2 or -4)
    end
  end
  return penalty
end
