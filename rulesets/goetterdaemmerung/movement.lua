-- Walking, sprinting and fleeing. A combatant sets a course, and follows it a stretch on every tick.
local weapons = require("goetterdaemmerung.weapons")

local movement = {}

---@class Course
---@field to? Point
---@field toward? Combatant
---@field within? integer how near to come to `toward`
---@field away? boolean from the enemies
---@field sprint? integer the ticks of sprinting that are left; nil for a walk

---How far a mover would have come on this tick.
---@class Progress
---@field at Point
---@field covered integer
---@field odd_diagonal boolean

-- The most that one cell can cost: difficult ground, diagonally.
local DEAREST_CELL = 3

rules.field("combatant", "course", { type = "any", internal = true, reset = "fight" })
-- The metres covered on this tick, and whether its next diagonal counts 2.
rules.field("combatant", "covered", { type = "integer", default = 0, internal = true, reset = "fight" })
rules.field("combatant", "odd_diagonal", { type = "flag", internal = true, reset = "fight" })

---en: Metres walked a tick: quickness / 4 less encumbrance, at least 1.
---de: Meter je Tick im Gehen: Snl / 4 abzüglich Behinderung, mindestens 1.
---@param combatant Combatant
---@return integer
function rule.walk_speed(combatant)
  return math.max(1, math.floor(combatant.quickness / 4) - combatant.encumbrance)
end

---A sprinter covers half its quickness + 6 m each tick, less its encumbrance.
---en: Metres sprinted a tick: quickness / 2 + 6 less encumbrance, at least 1.
---de: Meter je Tick im Sprint: Snl / 2 + 6 abzüglich Behinderung, mindestens 1.
---@param combatant Combatant
---@return integer
function rule.sprint_speed(combatant)
  return math.max(1, math.floor(combatant.quickness / 2) + 6 - combatant.encumbrance)
end

---en: Whether an enemy's shortest sprint would bring it into reach of one who flees.
---de: Ob der kürzeste Sprint einen Gegner in Reichweite des Fliehenden brächte.
---@param enemy Combatant
---@param fleer Combatant
---@return boolean
function rule.can_catch(enemy, fleer)
  local limit = rule.action_ticks(enemy, { name = "sprint" }) * rule.sprint_speed(enemy)
  local reach = weapons.close_reach(enemy)
  local path = grid.path(enemy, { toward = fleer, within = reach, limit = limit, through = "friends", strict = true })
  return path ~= nil and path.arrives
end

---The stretch of a course that is left for this tick, or nil if there is no way.
---However slow the mover and however bad the ground, a whole tick is enough for one cell.
---@param mover Combatant
---@param course Course|Action
---@param progress? Progress by default the mover's own
---@return Path?
function movement.stretch(mover, course, progress)
  local speed = course.sprint and rule.sprint_speed(mover) or rule.walk_speed(mover)
  local so_far = progress or mover
  local covered = so_far.covered
  local route = {
    from = progress and progress.at, odd = so_far.odd_diagonal,
    to = course.to, toward = course.toward, away = course.away, through = "friends",
    within = course.toward and (course.within or weapons.close_reach(mover)), limit = math.max(0, speed - covered),
  }
  local path = grid.path(mover, route)
  while path and #path.cells == 0 and not path.arrives and covered == 0 and route.limit < DEAREST_CELL do
    route.limit = route.limit + 1
    path = grid.path(mover, route)
  end
  return path
end

---Where free moves, one after another, would leave the mover on this tick.
---@param mover Combatant
---@param moves Action[]
---@return Place
function movement.destination(mover, moves)
  local progress ---@type Progress?
  for _, move in ipairs(moves) do
    local path = movement.stretch(mover, move, progress)
    if path and #path.cells > 0 then
      local at, covered = grid.placed(mover, path.cells[#path.cells]), (progress or mover).covered + path.cost
      progress = { at = at, covered = covered, odd_diagonal = path.odd }
    end
  end
  return progress and progress.at or mover
end

---Takes this tick's stretch. A course ends on arrival, but a sprinter follows or flees until its ticks are up.
---@param mover Combatant
---@param course Course
---@return boolean moved
local function advance(mover, course)
  local path = movement.stretch(mover, course)
  if course.sprint then course.sprint = course.sprint - 1 end
  local ended = not path or course.sprint == 0 or path.arrives and (course.to or not course.sprint)
  mover.course = not ended and course or nil
  if not path or #path.cells == 0 then return false end
  local cell = path.cells[#path.cells]
  mover.at = cell
  mover.covered = mover.covered + path.cost
  mover.odd_diagonal = path.odd
  fight.emit("step", {
    actor = mover, to = cell, toward = course.toward, metres = path.cost, running = course.sprint ~= nil,
  })
  return true
end

---@param mover Combatant
---@param course Course
---@return boolean moved
local function set_out(mover, course)
  mover:apply("moving")
  return advance(mover, course)
end

rules.condition("moving", {
  de = "unterwegs",
  help = {
    en = "Has moved on this tick, or is on the way to a goal.",
    de = "Hat sich in diesem Tick bewegt oder ist auf dem Weg zu einem Ziel.",
  },
  quiet = true,
  tick = function(mover)
    mover.covered, mover.odd_diagonal = 0, false
    local course = mover.course
    if course and mover:can_act() and not (course.toward and course.toward:has("gone")) then
      advance(mover, course)
    else
      mover:remove("moving")
    end
  end,
  removed = function(mover)
    mover.course, mover.covered, mover.odd_diagonal = nil, 0, false
  end,
})

rules.condition("sprinting", {
  de = "sprintend", quiet = true,
  help = {
    en = "Cannot walk, and defends only with a stunt, until the next turn.",
    de = "Kann bis zum nächsten Zug nicht gehen und sich nur mit einem Stunt verteidigen.",
  },
})

rules.on("fight_end", function()
  for _, combatant in ipairs(fight.combatants()) do combatant:remove("moving") end
end)

---Refuses a cell on which the mover could not stop.
---@param mover Combatant
---@param cell Point
---@return Message?
function movement.check_cell(mover, cell)
  if not grid.active() then return refusal("no_grid") end
  if not grid.free(mover, cell) then return refusal("cell_taken", { actor = mover, to = cell }) end
  return nil
end

---Refuses a course that leads nowhere.
---@param mover Combatant
---@param action Action
---@return Message?
function movement.check_course(mover, action)
  if action.to and action.toward then return refusal("two_courses") end
  if action.within and not action.toward then return refusal("within_whom") end
  if action.toward == mover then return refusal("own_target", { actor = mover }) end
  local taken = action.to and movement.check_cell(mover, action.to)
  if taken then return taken end
  if (action.to or action.toward) and grid.active() and not movement.stretch(mover, action) then
    return refusal("no_way", { actor = mover, goal = action.to or action.toward })
  end
  return nil
end

---@param mover Combatant
---@param action Action
---@return Message?
function movement.may_walk(mover, action)
  if not mover:can_act() then return refusal("cannot_move", { actor = mover }) end
  if mover:has("sprinting") then return refusal("sprint_replaces_move", { actor = mover }) end
  if not action.to and not action.toward then return refusal("no_course") end
  return movement.check_course(mover, action)
end

---@param mover Combatant
---@param action Action
function movement.walk(mover, action)
  if not grid.active() then return fight.emit("approaches", { actor = mover, toward = action.toward }) end
  if not set_out(mover, { to = action.to, toward = action.toward, within = action.within }) then
    fight.emit("stays", { actor = mover, for_now = mover.course ~= nil })
  end
end

---Sprints along a course for the action's ticks, in place of any walk.
---@param runner Combatant
---@param action Action
---@param course Course
local function run(runner, action, course)
  runner:apply("sprinting", { until_start = runner })
  runner.course = nil
  course.sprint = rule.action_ticks(runner, action)
  if grid.active() and (course.to or course.toward or course.away) then set_out(runner, course) end
end

---@param runner Combatant
---@param action Action
function movement.sprint(runner, action)
  fight.emit("sprints", { actor = runner, speed = rule.sprint_speed(runner) })
  run(runner, action, { to = action.to, toward = action.toward, within = action.within })
end

---@param runner Combatant
---@param action Action
function movement.flee(runner, action)
  fight.emit("flees", { actor = runner })
  runner:apply("fleeing")
  run(runner, action, { away = true })
end

return movement
