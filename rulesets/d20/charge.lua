-- The charge: a straight run that ends in an attack.
local aim = require("d20.aim")
local attacks = require("d20.attack")
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local full_attack = require("d20.full_attack")
local guard = require("d20.guard")
local hooks = require("d20.hooks")
local movement = require("d20.movement")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")

local charge = {}

rules.condition("charging", {
  de = "stürmend",
  label = { en = "charging", de = "im Sturmangriff" },
  help = { en = "-2 AC and CMD until the next turn.", de = "-2 auf RK und KMV bis zum nächsten Zug." },
  quiet = true,
  modifies = { ac = -2 },
})

---en: Whether no line from a charger's square to the end of its run crosses a creature, a wall or difficult ground.
---de: Ob keine Linie vom Start zum Ende eines Sturmangriffs eine Kreatur, eine Wand oder schwieriges Gelände kreuzt.
---@param charger Combatant
---@param last Point
---@return boolean
function rule.lane_is_clear(charger, last)
  local swept = grid.sweep(charger, last)
  if hooks.flies(charger, false) then return swept.ground ~= "wall" end
  return swept.ground == "open" and not swept.crowded
end

---The straight way to the nearest cell from which the weapon strikes. A charge does not swerve to another.
---@param charger Combatant
---@param weapon Entity
---@param target Combatant
---@return Path?
local function lane(charger, weapon, target)
  local route = movement.route_toward(charger, weapon, target)
  route.straight, route.level = true, hooks.flies(charger, false)
  local path = grid.path(charger, route)
  local last = path and path.cells[#path.cells]
  if not last then return path end
  local back = grid.heading(last, charger)
  for _, nearer in ipairs({ grid.shifted(last, back.east, 0), grid.shifted(last, 0, back.south) }) do
    if nearer ~= last and rule.in_reach(charger, weapon, nearer, target) then return nil end
  end
  return rule.lane_is_clear(charger, last) and path or nil
end

---en: The fewest cells that a charge must cover: 2.
---de: Wie viele Felder Anlauf ein Sturmangriff mindestens braucht: 2.
---@return integer cells
function rule.least_charge()
  return 2
end

---A charge needs a run-up, at most double speed, and a straight line that nothing blocks or slows.
---en: Why a charge is impossible, if so.
---de: Warum ein Sturmangriff unmöglich ist, falls er es ist.
---@param charger Combatant
---@param weapon Entity
---@param target Combatant
---@return string? refusal its key
function rule.charge_obstacle(charger, weapon, target)
  local least, limit = rule.least_charge(), rule.double_speed(charger)
  if limit < least then return "charge_too_far" end
  if not grid.active() then return nil end
  if grid.steps(charger, target) > limit + reach.span(charger, weapon) then return "charge_too_far" end
  if grid.steps(charger, target) <= 1 or rule.in_reach(charger, weapon, charger, target) then
    return "charge_too_near"
  end
  local path = lane(charger, weapon, target)
  if not path or not path.arrives or rule.cover(charger, target, false) == "total" then return "charge_blocked" end
  if #path.cells < least then return "charge_too_near" end
  if path.cost > limit then return "charge_too_far" end
end

---What speaks against a charge, with an attack or a manoeuvre at its end.
---@param actor Combatant
---@param action Action
---@param weapon Entity
---@return Message?
function charge.impossible(actor, action, weapon)
  local target, state = action.target, conditions.of(actor)
  local refused = aim.bad_target(actor, target) or aim.bad_manner(actor, action, weapon)
    or weapons.unusable(actor, weapon)
  if refused then return refused end
  local hindrance = state.rooted or state.no_running
  if hindrance then return refusal("hindered", { actor = actor, condition = hindrance }) end
  if weapon.range then return refusal("melee_only", { weapon = weapon }) end
  if rule.is_unseen(target, actor) then return refusal("cannot_see", { actor = actor, target = target }) end
  local obstacle = rule.charge_obstacle(actor, weapon, target)
  if not obstacle then return nil end
  local feet = rule.double_speed(actor) * reach.CELL
  return refusal(obstacle, { actor = actor, target = target, feet = feet, least = rule.least_charge() })
end

---Queues the run, and lowers the charger's guard until its next turn.
---@param actor Combatant
---@param weapon Entity
---@param target Combatant
function charge.rush(actor, weapon, target)
  actor:apply("charging", { until_start = actor })
  local path = grid.active() and lane(actor, weapon, target)
  if path then return movement.follow(actor, path, { event = "charge" }, target) end
  fight.emit("charge", { actor = actor, toward = target })
  waiting.trigger(actor, "approach", target)
end

rules.action("charge", {
  de = { "Sturmangriff", "stürmen" },
  help = {
    en = "Runs straight at a foe, two cells to double speed, and attacks at +2. It costs 2 AC until the next turn.",
    de = "Stürmt geradeaus auf einen Gegner zu, zwei Felder bis doppelte Bewegungsrate, und greift mit +2 an. Kostet bis zum nächsten Zug 2 RK.",
  },
  cost = economy.full_or_restricted,
  moves = true,
  hurries = true,
  allows_draw = function(actor, action)
    local path = grid.active() and lane(actor, weapons.chosen(actor, action.with), action.target)
    return not grid.active() or path and path.cost <= rule.speed(actor)
  end,
  args = { parameters.target },
  options = parameters.list(
    parameters.with, parameters.bonus, parameters.nonlethal, parameters.lethal, parameters.stances,
    parameters.defensively, parameters.flanking, parameters.cover),
  plans = function(_, _, plan) plan.from = nil end,
  allowed = function(actor, action) return charge.impossible(actor, action, weapons.chosen(actor, action.with)) end,
  perform = function(actor, action)
    local weapon, manner = weapons.chosen(actor, action.with), aim.manner(action, { charge = true })
    guard.take_stance(actor, action)
    charge.rush(actor, weapon, action.target)
    if hooks.charge_attack(actor, "attack") == "full_attack" then
      full_attack.queue(actor, action, { action.target }, manner)
      return hooks.pounced(actor, action.target, manner)
    end
    attacks.queue(actor, { action.target }, weapon, manner)
  end,
})

return charge
