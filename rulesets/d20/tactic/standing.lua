-- Where the tactic has a caster stand: within range of its targets, and out of its foes' reach.
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local movement = require("d20.movement")
local weapons = require("d20.weapons")

local standing = {}

-- A frail caster comes no nearer to a foe than so many cells.
local DISTANCE = 6

---en: Whether a combatant is a caster who keeps out of melee: unarmoured, and poor with weapons.
---de: Ob ein Kämpfer ein Zauberwirker ist, der den Nahkampf meidet: ungerüstet und schwach mit Waffen.
---@param actor Combatant
---@return boolean
function rule.is_frail(actor)
  return #actor.spells > 0 and actor.bab <= actor.level / 2 and actor.armor + actor.natural <= 4
    and rule.armed_threat(actor) < rule.threat(actor) and #weapons.naturals(actor) == 0
end

---@param actor Combatant
---@return boolean
function standing.can_move(actor)
  local state = conditions.of(actor)
  return not (state.rooted or state.prone or rule.restriction(actor)) and rule.speed(actor) > 0
end

---Whether a foe threatens a place that may be far from the actor.
---@param actor Combatant
---@param place Place
---@return boolean
function standing.is_threatened(actor, place)
  local foes = fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = 2 * lines.CANDIDATES })
  return lists.find(foes, function(foe) return rule.threatening_weapon(foe, place) end) ~= nil
end

---en: A neighbouring cell that no foe threatens, to which the tactic could step.
---de: Ein Nachbarfeld, das kein Gegner bedroht und auf das die Taktik einen Schritt machen könnte.
---@param actor Combatant
---@return Point?
function rule.safe_step(actor)
  for south = -1, 1 do
    for east = -1, 1 do
      local square = grid.shifted(actor, east, south)
      if (east ~= 0 or south ~= 0) and grid.free(actor, square) and not rule.is_threatened(actor, square)
        and economy.playable(actor, { { name = "step", to = square } }) then
        return square
      end
    end
  end
end

---en: Where one move ends that brings the tactic within so many cells of a target, or as near as it can.
---de: Wo eine Bewegung endet, die die Taktik bis auf so viele Felder an ein Ziel bringt, oder so nah es geht.
---@param actor Combatant
---@param target Combatant
---@param cells integer
---@return Point?
function rule.way_within(actor, target, cells)
  local route = {
    toward = target, within = cells, limit = rule.speed(actor), avoid = "threat_steps", horizon = actor.horizon,
  }
  local path = grid.path(actor, movement.open(actor, route))
  return path and path.cells[#path.cells]
end

---A frail caster with a sturdier friend does not go into melee: it shoots, backs off, or comes within a spell's range.
---@param choice Choice
function standing.keep_back(choice)
  local actor, first = choice.actor, choice.line and choice.line[1]
  if not grid.active() or not first or not rule.is_frail(actor) then return end
  if first.name ~= "move" and first.name ~= "charge" and (first.name ~= "step" or actor.weapon.range) then return end
  local friends = fight.find(actor, { side = "friend", standing = true, limit = lines.CANDIDATES })
  if not lists.find(friends, function(friend) return not rule.is_frail(friend) end) then return end
  local bow = lists.find(weapons.carried(actor), function(weapon) return weapon.range end)
  local target = bow and rule.preferred_target(actor, bow)
  local cell = not target and standing.can_move(actor) and rule.way_within(actor, choice.foe, DISTANCE)
  choice.line = bow and target and lines.first(actor, { lines.attack("attack", actor, target, bow) })
    or cell and { { name = "move", to = cell } } or lines.first(actor, { { name = "total_defence" } })
  choice.known = not target and 0 or nil
end

return standing
