-- The tactic of one who holds a ranged weapon, or has use for one.
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local melee = require("d20.tactic.melee")
local weapons = require("d20.weapons")

local shooting = {}

-- Beyond so many increments a fighter would rather run than change weapons.
local WORTHWHILE_INCREMENTS = 2

---@param actor Combatant
---@param ranged boolean
---@return Entity?
local function carried(actor, ranged)
  return lists.find(weapons.carried(actor), function(weapon) return (weapon.range ~= nil) == ranged end)
end

---An archer under threat steps back to shoot. One who is a fighter first, or is cornered, draws a melee weapon.
---@param actor Combatant
---@param bow Entity
---@param target Combatant
---@return Action[]?
local function under_threat(actor, bow, target)
  local sidearm = carried(actor, false)
  local cell = sidearm ~= weapons.carried(actor)[1] and melee.step_for(actor, target, bow, "safety")
  if cell then return lines.first(actor, { { name = "step", to = cell }, lines.best_attack(actor, target, bow) }) end
  local assailant = sidearm and rule.preferred_target(actor, sidearm)
  return sidearm and assailant and lines.first(actor, { lines.attack("attack", actor, assailant, sidearm) })
end

---@param actor Combatant
---@return Action[]?
function shooting.plan(actor)
  local bow = actor.weapon
  local target = bow.range and rule.preferred_target(actor, bow)
  if not target then return nil end
  return grid.active() and rule.is_threatened(actor, actor) and under_threat(actor, bow, target)
    or lines.first(actor, { lines.best_attack(actor, target, bow) })
end

---It does so if the foe is within two turns' march, and its blade promises half as much again as its bow.
---en: Whether a fighter would rather close in than shoot.
---de: Ob ein Kämpfer lieber in den Nahkampf geht als zu schießen.
---@param actor Combatant
---@param foe Combatant
---@param blade Entity
---@param bow Entity
---@return boolean
function rule.would_close_in(actor, foe, blade, bow)
  return rule.promise(actor, foe, blade) > 1.5 * rule.promise(actor, foe, bow)
    and grid.steps(actor, foe) <= 4 * rule.speed(actor) and not rule.outruns(foe, actor)
end

---A shot by one who cannot get into melee in this turn.
---@param actor Combatant
---@param at_any_range boolean there is no way to get nearer
---@return Action[]?
function shooting.instead_of_closing(actor, at_any_range)
  local bow = carried(actor, true)
  local target = bow and rule.preferred_target(actor, bow)
  if not bow or not target then return nil end
  if not at_any_range and rule.range_increments(bow, actor, target) > WORTHWHILE_INCREMENTS then return nil end
  if not at_any_range and rule.would_close_in(actor, target, weapons.chosen(actor), bow) then return nil end
  return lines.first(actor, { lines.best_attack(actor, target, bow) }, { lines.attack("attack", actor, target, bow) })
    or at_any_range and lines.first(actor, { { name = "draw", weapon = bow } }) or nil
end

return shooting
