-- The tactic when nobody can be attacked from where one stands.
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local melee = require("d20.tactic.melee")
local movement = require("d20.movement")
local reach = require("d20.reach")
local shooting = require("d20.tactic.shooting")
local weapons = require("d20.weapons")

local closing = {}

-- What a diagonal into difficult ground costs; a straight step costs one less.
local DEAREST_STEP = 3

---One who is too slow for a diagonal through difficult ground goes round its corner.
---@param actor Combatant
---@param route Route
---@return Point?
local function round_the_corner(actor, route)
  route.limit = DEAREST_STEP
  local path, start = grid.path(actor, route), actor.at --[[@as Point]]
  local ahead = path and path.cells[1]
  if not ahead then return nil end
  return lists.find({ grid.point(ahead.x, start.y), grid.point(start.x, ahead.y) }, function(cell)
    return economy.playable(actor, { { name = "move", to = cell } })
  end)
end

---en: Where one move toward a target ends.
---de: Wo eine Bewegung auf ein Ziel zu endet.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Point?
function rule.approach(actor, target, weapon)
  local route = movement.route_toward(actor, weapon, target)
  route.limit, route.avoid, route.horizon = rule.speed(actor), "threat_steps", actor.horizon
  movement.open(actor, route)
  local path = route.limit > 0 and not conditions.of(actor).rooted and grid.path(actor, route)
  if not path then return nil end
  return path.cells[#path.cells] or route.limit == DEAREST_STEP - 1 and round_the_corner(actor, route) or nil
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
---en: The tactic's step into reach, with its attacks.
---de: Der Schritt der Taktik in Reichweite, samt Angriffen.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return Action[]?
function rule.step_plan(actor, foe, weapon)
  if grid.steps(actor, foe) > reach.span(actor, weapon) + 1 then return nil end
  local cell = melee.step_for(actor, foe, weapon, "flank") or melee.step_for(actor, foe, weapon, "reach")
  return cell and lines.first(actor, { { name = "step", to = cell }, lines.best_attack(actor, foe, weapon) })
end

---A charge, where the rules allow one.
---en: The tactic's charge, if there is one.
---de: Der Sturmangriff der Taktik, falls es einen gibt.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return Action[]?
function rule.charge_plan(actor, foe, weapon)
  if rule.charge_obstacle(actor, weapon, foe) then return nil end
  return lines.first(actor, { lines.attack("charge", actor, foe, weapon) })
end

---A move toward an enemy, with an attack if that brings it within reach.
---en: The tactic's move toward an enemy.
---de: Die Bewegung der Taktik auf einen Feind zu.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return Action[]?
function rule.walk_plan(actor, foe, weapon)
  return closing.walk(actor, foe, weapon, lines.attack("attack", actor, foe, weapon))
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

---The cells of the way to where a weapon strikes a foe, if there is one that may cost less than some other.
---en: The way to a foe, if it beats another.
---de: Der Weg zu einem Feind, wenn er kürzer ist als ein anderer.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@param other? integer
---@return integer?
function rule.shorter_way(actor, foe, weapon, other)
  local route = movement.route_toward(actor, weapon, foe)
  if other and grid.steps(actor, foe) - route.within >= other - 1 then return nil end
  route.strict = true
  local path = grid.path(actor, movement.open(actor, route))
  return path and path.arrives and path.cost < (other or math.huge) and path.cost or nil
end

---Of some enemies, nearest first, the one to whom the way is shortest.
---@param actor Combatant
---@param foes Combatant[]
---@param weapon Entity
---@return Combatant?
local function easiest_to_reach(actor, foes, weapon)
  local best, least
  for _, foe in ipairs(foes) do
    local cost = rule.shorter_way(actor, foe, weapon, least)
    if cost then best, least = foe, cost end
  end
  return best
end

---@param actor Combatant
---@param limit? integer
---@return Combatant[]
local function nearest_foes(actor, limit)
  return fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = limit })
end

---The nearest few enemies; if the nearest of all can wait, those who cannot.
---@param actor Combatant
---@param weapon Entity
---@return Combatant[]
local function pressing_foes(actor, weapon)
  local foes = nearest_foes(actor, lines.CANDIDATES)
  if #foes < 2 or rule.is_pressing(actor, foes[1], weapon) then return foes end
  local pressing = lists.filter(foes, function(foe) return rule.is_pressing(actor, foe, weapon) end)
  return pressing[1] and pressing or foes
end

---The cells that a combatant can cover and still attack a foe.
---@param actor Combatant
---@param foe Combatant
---@return integer
local function striking_distance(actor, foe)
  if not conditions.of(actor).no_running and not rule.is_unseen(foe, actor) then return rule.double_speed(actor) end
  return rule.restriction(actor) and 0 or rule.speed(actor)
end

---Whether a chase would go on for ever: the foe has room to flee, and the pursuer cannot both gain on it and strike.
---en: Whether a foe in flight cannot be run down, so that the tactic lets it go.
---de: Ob ein Fliehender nicht einzuholen ist, sodass die Taktik ihn ziehen lässt.
---@param foe Combatant
---@param pursuer Combatant
---@return boolean
function rule.outruns(foe, pursuer)
  if not foe:has("fleeing") then return false end
  local flight, pace = rule.double_speed(foe), rule.double_speed(pursuer)
  if flight < pace and flight <= striking_distance(pursuer, foe) then return false end
  local path = grid.path(foe, { away = true, through = "friends", limit = flight })
  return path ~= nil and path.cost >= flight - 1
end

---The nearest enemies, less those whom it is no use to chase.
---@param actor Combatant
---@return Combatant[]
local function worth_chasing(actor)
  local foes = nearest_foes(actor, 2 * lines.CANDIDATES)
  return lists.filter(foes, function(foe) return not rule.outruns(foe, actor) end)
end

---The enemy to close in on, or nil if no way leads to any. One who stands in the second rank of a melee
---weighs only the nearest few, and otherwise waits for a gap.
---en: The enemy whom the tactic closes in on.
---de: Der Gegner, auf den die Taktik zugeht.
---@param actor Combatant
---@param weapon Entity
---@return Combatant?
function rule.quarry(actor, weapon)
  local quarry = easiest_to_reach(actor, pressing_foes(actor, weapon), weapon)
  if quarry then return quarry end
  local foes = nearest_foes(actor, lines.CANDIDATES)
  if #foes < lines.CANDIDATES then return easiest_to_reach(actor, foes, weapon) end
  local engaged = #fight.find(foes[1], { side = "enemy", standing = true, within = 1, limit = 1 }) > 0
  return not engaged and easiest_to_reach(actor, nearest_foes(actor), weapon) or nil
end

---Steps in, charges, or moves and attacks. One who cannot strike in this turn shoots if it can, or hurries on.
---@param actor Combatant
---@return Action[]?
function closing.plan(actor)
  if not grid.active() then return nil end
  local weapon = weapons.chosen(actor)
  local foes = pressing_foes(actor, weapon)
  local assault = not weapon.range and (against_any(foes, function(foe) return rule.step_plan(actor, foe, weapon) end)
    or against_any({ foes[1], foes[2] }, function(foe) return rule.charge_plan(actor, foe, weapon) end))
  if assault then return assault end
  local quarry = rule.speed(actor) > 0 and rule.quarry(actor, weapon)
  local line = quarry and rule.walk_plan(actor, quarry, weapon) or nil
  if line and line[#line].name == "attack" then return line end
  if quarry and rule.outruns(quarry, actor) then
    quarry = easiest_to_reach(actor, worth_chasing(actor), weapon)
    line = quarry and rule.walk_plan(actor, quarry, weapon)
  end
  line = not weapon.range and shooting.instead_of_closing(actor, not line) or line
  local cell = not line and not rule.outruns(foes[1], actor) and rule.approach(actor, foes[1], weapon)
  return line or cell and { { name = "move", to = cell } } or nil
end

return closing
