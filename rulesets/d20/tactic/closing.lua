-- The tactic when nobody can be attacked from where one stands.
local conditions = require("d20.conditions")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local melee = require("d20.tactic.melee")
local movement = require("d20.movement")
local reach = require("d20.reach")
local shooting = require("d20.tactic.shooting")
local weapons = require("d20.weapons")

local closing = {}

---Where one move toward a target ends, or nil if it gets no nearer.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Point?
function rule.approach(actor, target, weapon)
  local route = movement.route_toward(actor, weapon, target)
  route.limit, route.through, route.avoid = rule.speed(actor), "friends", "threat_steps"
  local path = route.limit > 0 and not conditions.of(actor).rooted and grid.path(actor, route)
  return path and path.cells[#path.cells] or nil
end

---Moves toward a target, and takes an action if that brings it within the weapon's reach; else moves twice.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@param action Action
---@return Action[]?
function closing.walk(actor, target, weapon, action)
  local cell = grid.active() and rule.approach(actor, target, weapon)
  if not cell then return nil end
  local move = { name = "move", to = cell }
  if rule.restriction(actor) then return { move } end
  if rule.obstacle(actor, weapon, grid.placed(actor, cell), target) then
    return { move, { name = "move", toward = target } }
  end
  return { move, action }
end

---A step that brings an enemy within reach leaves time for a full attack.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return Action[]?
local function step_in(actor, foe, weapon)
  if grid.steps(actor, foe) > reach.span(actor, weapon) + 1 then return nil end
  local function strikes(square) return not rule.obstacle(actor, weapon, square, foe) end
  local cell = melee.step_where(actor, function(square) return strikes(square) and rule.flanks(actor, foe, square) end)
    or melee.step_where(actor, strikes)
  return cell and lines.first(actor, { { name = "step", to = cell }, lines.best_attack(actor, foe, weapon) })
end

---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return Action[]?
local function charge(actor, foe, weapon)
  if rule.charge_obstacle(actor, weapon, foe) then return nil end
  return lines.first(actor, { lines.attack("charge", actor, foe, weapon) })
end

---The first line that a plan finds against one of some enemies.
---@param foes Combatant[]
---@param plan fun(foe: Combatant): Action[]?
---@return Action[]?
local function against_any(foes, plan)
  for _, foe in ipairs(foes) do
    local line = plan(foe)
    if line then return line end
  end
end

---@param line Action[]?
---@return boolean
local function attacks(line)
  return line ~= nil and lists.find(line, function(action) return action.name == "attack" end) ~= nil
end

---Steps in, charges, or moves and attacks. Failing that it shoots, or hurries on, or looks for any other enemy.
---@param actor Combatant
---@return Action[]?
function closing.plan(actor)
  if not grid.active() then return nil end
  local weapon = weapons.chosen(actor)
  local query = { side = "enemy", standing = true, order = "nearest", limit = lines.CANDIDATES }
  local foes = fight.find(actor, query)
  local function walk(foe) return closing.walk(actor, foe, weapon, lines.attack("attack", actor, foe, weapon)) end
  local line = not weapon.range and (against_any(foes, function(foe) return step_in(actor, foe, weapon) end)
    or against_any({ foes[1], foes[2] }, function(foe) return charge(actor, foe, weapon) end))
  if line then return line end
  line = against_any(foes, walk)
  if attacks(line) then return line end
  line = not weapon.range and shooting.instead_of_closing(actor, line == nil) or line
  if line or #foes < lines.CANDIDATES or rule.is_reinforcement(actor) then return line end
  query.limit = nil
  return against_any(fight.find(actor, query), walk)
end

---Whether a combatant stands behind a friend who is in melee, and so need only wait for a gap.
---@param actor Combatant
---@return boolean
function rule.is_reinforcement(actor)
  local friends = fight.find(actor, { side = "friend", standing = true, within = 1, limit = 1 })
  local foe = rule.nearest_foe(actor)
  return #friends > 0 and #fight.find(foe, { side = "enemy", standing = true, within = 1, limit = 1 }) > 0
end

return closing
