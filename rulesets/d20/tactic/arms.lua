-- The tactic's choice of a weapon: one that hurts the foe, and a blade for one who is a fighter first.
local closing = require("d20.tactic.closing")
local damage = require("d20.damage")
local estimate = require("d20.tactic.estimate")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local shooting = require("d20.tactic.shooting")
local weapons = require("d20.weapons")

local arms = {}

-- More than any damage reduction stops.
local MIGHTY_BLOW = 1000000

---An attack with another weapon, if the usual line's does nothing to its target, or far less.
---@param actor Combatant
---@param line Action[]?
---@return Action[]?
function arms.better_weapon(actor, line)
  local last = line and line[#line]
  local target = last and (last.name == "attack" and last.target or last.name == "full_attack" and last.targets[1])
  if not line or not last or not target or #actor.weapons < 2 then return nil end
  local usual = rule.promise(actor, target, weapons.chosen(actor, last.with))
  local better, promise = lists.best(weapons.carried(actor), function(other)
    local counts = not (other.natural and last.name == "full_attack")
      and other.range == weapons.chosen(actor, last.with).range
    return counts and rule.promise(actor, target, other) or nil
  end)
  if not better or promise <= 2 * usual then return nil end
  local attack = lines.attack("attack", actor, target, better)
  return #line > 1 and lines.first(actor, { line[1], attack }) or lines.first(actor, { attack })
end

---One who has taken up a bow goes back to its blade, once it would rather close in.
---@param actor Combatant
---@param foe Combatant
---@return Action[]?
function arms.back_to_melee(actor, foe)
  local bow = actor.weapon
  local blade = bow.range and grid.active() and weapons.carried(actor)[1]
  if not blade or blade.range or not rule.would_close_in(actor, foe, blade, bow) then return nil end
  local target = rule.preferred_target(actor, blade)
  if target then return lines.first(actor, { lines.attack("attack", actor, target, blade) }) end
  local quarry = rule.quarry(actor, blade)
  local walk = quarry and closing.walk(actor, quarry, blade, lines.attack("attack", actor, quarry, blade))
  if not walk then return nil end
  local draw = { name = "draw", weapon = blade }
  if blade.natural then return lines.first(actor, walk) end
  return walk[#walk].name == "attack" and lines.first(actor, walk)
    or lines.first(actor, { draw, walk[1], walk[2] and walk[2].name == "move" and walk[2] or nil }, { draw, walk[1] })
end

---An archer with a bite does not settle for that, if a shot or its sidearm is worth more.
---@param actor Combatant
---@param line Action[]?
---@return Action[]?
function arms.rather_than_biting(actor, line)
  if not actor.weapon.range or #weapons.naturals(actor) == 0 then return nil end
  local other = shooting.plan(actor)
  return other and estimate.line_worth(actor, other) > estimate.line_worth(actor, line) and other or nil
end

---Whether no roll of the dice would get any of a combatant's weapons past a foe's nature, as with steel and a ghost.
---@param actor Combatant
---@param foe Combatant
---@return boolean
local function is_proof(actor, foe)
  local function bites(weapon)
    if rule.hit_worth(actor, foe, weapon) > 0 then return true end
    local blow = damage.blow(actor, weapon)
    blow.amount = MIGHTY_BLOW
    return estimate.felt(foe, blow, weapons.enhancement(actor, weapon)) > 0
  end
  return not bites(weapons.chosen(actor)) and not lists.find(actor.weapons, bites)
end

---Total defence, for one whose weapons can do nothing to any foe nearby.
---@param actor Combatant
---@param nearest Combatant
---@return Action[]?
function arms.give_up(actor, nearest)
  if not is_proof(actor, nearest) then return nil end
  local foes = fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = 2 * lines.CANDIDATES })
  if lists.find(foes, function(foe) return not is_proof(actor, foe) end) then return nil end
  return lines.first(actor, { { name = "total_defence" } })
end

return arms
