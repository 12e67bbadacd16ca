-- The tactic's choice of a weapon: one that hurts the foe, and a blade for one who is a fighter first.
local closing = require("d20.tactic.closing")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local weapons = require("d20.weapons")

local arms = {}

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

return arms
