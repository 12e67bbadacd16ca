-- How far a weapon strikes, and which cells a combatant threatens.
local conditions = require("d20.conditions")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local weapons = require("d20.weapons")

local reach = {}

-- The side of a cell, in feet.
reach.CELL = 5

---@param combatant Combatant
---@return integer
local function natural_cells(combatant)
  return math.floor(combatant.reach / reach.CELL)
end

---A reach weapon doubles its wielder's reach, and cannot strike within it.
---en: How many cells a reach weapon strikes, and how many are too near: twice its wielder's reach, and once.
---de: Wie viele Felder eine Waffe mit Reichweite trägt und wie viele zu nah sind: doppelte und einfache Reichweite.
---@param cells integer the wielder's own reach
---@return integer farthest
---@return integer? too_near
function rule.reach_weapon_span(cells)
  return 2 * cells, cells
end

---Those too small to reach a neighbouring cell still attack into one.
---@param wielder Combatant
---@param weapon Entity
---@return integer farthest in cells
---@return integer? too_near
function reach.span(wielder, weapon)
  local cells = hooks.weapon_reach(weapon, natural_cells(wielder))
  if cells == 0 then return 1 end
  if weapon.reach then return rule.reach_weapon_span(cells) end
  return cells
end

---A reach of two cells includes the second diagonal, and so fills a square.
---@param cells integer
---@return boolean
function reach.is_square(cells)
  return cells <= 2
end

---@param from Place
---@param to Place
---@param cells integer
---@return boolean
local function within(from, to, cells)
  return (reach.is_square(cells) and grid.steps(from, to) or grid.distance(from, to)) <= cells
end

---Whether a melee weapon is long enough, and not too long, to strike a target from a place.
---en: Whether a melee weapon reaches a target from a place.
---de: Ob eine Nahkampfwaffe ein Ziel von einem Ort aus erreicht.
---@param wielder Combatant
---@param weapon Entity
---@param from Place
---@param target Place
---@return boolean
function rule.in_reach(wielder, weapon, from, target)
  if not grid.active() then return true end
  local farthest, too_near = reach.span(wielder, weapon)
  return within(from, target, farthest) and not (too_near and within(from, target, too_near))
end

---The weapons with which a combatant threatens. Bare hands usually do not count.
---@param combatant Combatant
---@return Entity[]
function reach.arms(combatant)
  local hand, unarmed = combatant.weapon, weapons.unarmed()
  local arms = weapons.naturals(combatant)
  if weapons.is_manufactured(hand) and not hand.range then table.insert(arms, 1, hand) end
  if hooks.hands_are_weapons(combatant, false) then arms[#arms + 1] = unarmed end
  return arms
end

---en: Whether a combatant has the hands for a weapon: the grappled have one.
---de: Ob ein Kämpfer die Hände für eine Waffe frei hat: Ringende nur eine.
---@param combatant Combatant
---@param weapon Entity
---@return boolean
function rule.has_hands_for(combatant, weapon)
  return weapon.grip ~= "two" or not combatant:has("grappled")
end

---en: The weapon with which a combatant threatens a place, if any.
---de: Die Waffe, mit der ein Kämpfer einen Ort bedroht, falls er es tut.
---@param combatant Combatant
---@param place Place
---@return Entity?
function rule.threatening_weapon(combatant, place)
  if not combatant:can_act() or conditions.of(combatant).no_attacks then return nil end
  local on_grid = grid.active()
  if on_grid and natural_cells(combatant) == 0 then return nil end
  local weapon = lists.find(reach.arms(combatant), function(arm)
    return rule.in_reach(combatant, arm, combatant, place) and rule.has_hands_for(combatant, arm)
  end)
  if weapon and on_grid and rule.cover(combatant, place, false) == "total" then return nil end
  return weapon
end

-- For paths to keep out of.
rules.field("combatant", "threat_steps", {
  type = "integer",
  internal = true,
  derive = function(combatant)
    local weapon = combatant:can_act() and natural_cells(combatant) > 0 and reach.arms(combatant)[1]
    return weapon and (reach.span(combatant, weapon)) or 0
  end,
})

-- The longest reach in the fight, in cells: nobody farther away need be asked whether it threatens.
rules.field("combatant", "horizon", { type = "integer", internal = true, reset = "fight" })

---@param combatant Combatant
---@return integer
local function longest(combatant)
  local polearm = lists.find(combatant.weapons, function(weapon) return weapon.reach end)
  local cells = reach.span(combatant, polearm or combatant.weapon)
  for _, weapon in ipairs(combatant.weapons) do cells = math.max(cells, hooks.weapon_reach(weapon, 0)) end
  return cells
end

---Tells everyone the longest reach among them.
---@param combatants Combatant[]
function reach.survey(combatants)
  if not grid.active() then return end
  local _, horizon = lists.best(combatants, longest)
  for _, combatant in ipairs(combatants) do combatant.horizon = horizon end
end

---Keeps the horizon true when a combatant arrives, grows or changes its arms.
---@param combatant Combatant
function reach.note(combatant)
  if not grid.active() or not fight.started() then return end
  local other = fight.find(combatant, { limit = 1 })[1]
  local horizon = other and other.horizon
  if horizon and longest(combatant) <= horizon then
    combatant.horizon = horizon
  else
    reach.survey(fight.combatants())
  end
end

rules.on("pick_up", function(event) reach.note(event.actor) end)

return reach
