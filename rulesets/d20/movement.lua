-- Moving across the grid, getting up and running away.
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")
require("common.flight")

local movement = {}

-- What a diagonal into difficult ground costs.
local DEAREST_STEP = 3

---A way of moving.
---@class Gait
---@field event string
---@field cells fun(mover: Combatant): integer the most that it covers
---@field straight? boolean
---@field level? boolean difficult ground does not slow it
---@field safe? "start"|"all" the cells that may be left without provoking

-- Those who have had their chance at this turn's movement.
rules.field("combatant", "passed_by", { type = "combatant", list = true, internal = true, reset = "turn" })
rules.field("combatant", "odd_diagonal", { type = "flag", internal = true, reset = "turn" })

rules.condition("running", {
  de = "rennend", quiet = true, denies_dex = true,
  help = { en = "No Dex bonus until the next turn.", de = "Kein GE-Bonus bis zum nächsten Zug." },
})

---en: The cells that one move action covers.
---de: Die Felder, die eine Bewegungsaktion zurücklegt.
---@param mover Combatant
---@return integer
function rule.speed(mover)
  local change = modifiers.sum():merge(features.modifiers(mover, "speed")):include(mover, "speed")
  local feet = math.max(0, hooks.base_speed(mover, mover.speed) + change.total)
  if conditions.of(mover).halves_speed then feet = feet / 2 end
  return math.floor(feet / reach.CELL)
end

---The cells of a charge or a withdrawal: twice the speed, or once for those with a single action.
---en: The cells of a charge or a withdrawal.
---de: Die Felder eines Sturmangriffs oder Rückzugs.
---@param mover Combatant
---@return integer
function rule.double_speed(mover)
  return rule.speed(mover) * (rule.restriction(mover) and 1 or 2)
end

---en: The cells of a run.
---de: Die Felder beim Rennen.
---@param mover Combatant
---@return integer
function rule.running_speed(mover)
  return 4 * rule.speed(mover)
end

---@type table<string, Gait>
local GAITS = {
  move = { event = "move", cells = function(mover) return rule.speed(mover) end },
  crawl = { event = "crawl", cells = function(mover) return math.min(1, rule.speed(mover)) end },
  creep = { event = "move", level = true, cells = function() return 1 end },
  step = { event = "step", safe = "all", cells = function(mover) return rule.speed(mover) > 1 and 1 or 0 end },
  withdraw = { event = "withdraw", safe = "start", cells = function(mover) return rule.double_speed(mover) end },
  run = { event = "run", straight = true, cells = function(mover) return rule.running_speed(mover) end },
}

---A route that ends where a weapon strikes a target in melee.
---@param mover Combatant
---@param weapon Entity
---@param target Combatant
---@return Route
function movement.route_toward(mover, weapon, target)
  local farthest, too_near = reach.span(mover, weapon)
  return { toward = target, within = farthest, square = reach.is_square(farthest), beyond = too_near }
end

---en: By how many sizes two creatures must differ to pass through each other: 3.
---de: Um wie viele Größen sich zwei Kreaturen unterscheiden müssen, um einander zu passieren: 3.
---@return integer?
function rule.sizes_to_pass()
  return 3
end

---Opens a route to all that a mover may pass: friends, those of a very different size, and what it flies over.
---@param mover Combatant
---@param route Route
---@return Route
function movement.open(mover, route)
  if hooks.flies(mover, false) then
    route.through, route.level = "anybody", true
  else
    route.through, route.apart = route.through or "friends", rule.sizes_to_pass()
    route.by = route.apart and (rules.displaced.combatant.bulk or "bulk")
  end
  return route
end

---@param mover Combatant
---@param route Route
---@param gait Gait
---@return Path?
local function find_path(mover, route, gait)
  route.limit, route.straight, route.odd = gait.cells(mover), gait.straight, gait.event ~= "step" and mover.odd_diagonal
  route.avoid, route.horizon, route.level = "threat_steps", mover.horizon, gait.level
  return grid.path(mover, movement.open(mover, route))
end

---Anyone may go one cell with a full-round action, where a move action would not do.
---en: Whether a move to a neighbouring cell takes the whole round.
---de: Ob der Weg auf ein Nachbarfeld die ganze Runde kostet.
---@param mover Combatant
---@param cell Point
---@return boolean
function rule.creeps(mover, cell)
  if rule.speed(mover) >= DEAREST_STEP or mover.speed == 0 or not grid.active() or mover:has("prone") then return false end
  if grid.steps(grid.point(mover.x, mover.y), grid.point(cell.x, cell.y)) ~= 1 then return false end
  local path = find_path(mover, { to = cell }, GAITS.move)
  return not (path and path.arrives)
end

---@param mover Combatant
---@param action Action
---@param prone boolean
---@return Gait
local function gait_of(mover, action, prone)
  if prone then return GAITS.crawl end
  return action.name == "move" and action.to and rule.creeps(mover, action.to) and GAITS.creep or GAITS[action.name]
end

---The path that an action of movement would take now.
---@param mover Combatant
---@param action Action
---@return Path?
function movement.path(mover, action)
  local route = action.to and { to = action.to } or movement.route_toward(mover, weapons.chosen(mover), action.toward)
  return find_path(mover, route, gait_of(mover, action, mover:has("prone")))
end

---Whether something has put an end to a movement. The mover does not stay in another's cell.
---@param mover Combatant
---@param crawling boolean
---@return boolean
local function halted(mover, crawling)
  local state = conditions.of(mover)
  if mover:can_act() and not state.rooted and (crawling or not state.prone) then return false end
  if not state.dead and not grid.free(mover, mover.at) then mover.at = grid.around(mover, mover, 3)[1] or mover.at end
  return true
end

---en: Moves on by one cell, unless the mover has been stopped.
---de: Rückt ein Feld vor, wenn die Bewegung nicht gestoppt wurde.
---@param mover Combatant
---@param cell Point
---@param crawling boolean
function rule.enter_cell(mover, cell, crawling)
  if halted(mover, crawling) then return end
  mover.at = cell
  hooks.moved(mover)
  waiting.trigger(mover, "approach")
end

---Leaving a threatened cell provokes, but each enemy only once in a turn.
---en: Provokes those who threaten the cell that a mover leaves.
---de: Provoziert alle, die das verlassene Feld bedrohen.
---@param mover Combatant
---@param cell Point
---@param crawling boolean
---@param only_unseen boolean as in a withdrawal, which guards against the enemies one can see
function rule.leave_cell(mover, cell, crawling, only_unseen)
  if halted(mover, crawling) then return end
  local enemies = lists.filter(opportunity.enemies_near(mover), function(enemy)
    return (not only_unseen or rule.is_unseen(enemy, mover)) and rule.opportunity_weapon(enemy, mover)
      and not lists.contains(mover.passed_by, enemy)
  end)
  if #enemies == 0 then return rule.enter_cell(mover, cell, crawling) end
  local passed = mover.passed_by
  for _, enemy in ipairs(enemies) do passed[#passed + 1] = enemy end
  mover.passed_by = passed
  opportunity.provoke(mover, "moving", enemies)
  fight.step("enter_cell", mover, cell, crawling)
end

---The blind who move at more than half their speed need an Acrobatics check against 10.
---en: Whether a mover falls as it sets out.
---de: Ob jemand beim Loslaufen stürzt.
---@param mover Combatant
---@param cells integer what the way costs
---@return boolean
function rule.stumbles(mover, cells)
  if not mover:has("blinded") or cells <= math.max(1, rule.speed(mover) / 2) then return false end
  if hooks.sure_footed(mover, false) then return false end
  local check = checks.roll(mover, "acrobatics", rule.skill_bonus(mover, "acrobatics"), 10)
  fight.emit("gropes", check)
  return not check.success
end

rules.purposes({
  acrobatics = {
    de = "Akrobatik", help = { en = "The d20 that keeps one on one's feet.", de = "Der W20, der einen auf den Beinen hält." },
  },
})

rules.texts({
  gropes = {
    en = "{actor} hurries blindly{success?| and stumbles}\t{acrobatics:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} eilt blind voran{success?| und stolpert}\t{acrobatics:dice} {bonus:add} = {total} gegen SG {against}",
  },
})

---Narrates a movement and queues its cells.
---@param mover Combatant
---@param path Path
---@param gait {event: string, safe: string?}
---@param toward? Combatant
function movement.follow(mover, path, gait, toward)
  local cells, crawling = path.cells, gait.event == "crawl"
  if rule.stumbles(mover, path.cost) then return mover:apply("prone") end
  fight.emit(gait.event, {
    actor = mover, toward = toward, from = mover.at, to = cells[#cells], feet = path.cost * reach.CELL,
  })
  mover.odd_diagonal = path.odd
  for index, cell in ipairs(cells) do
    if gait.safe == "all" then
      fight.step("enter_cell", mover, cell, crawling)
    else
      fight.step("leave_cell", mover, cell, crawling, index == 1 and gait.safe == "start")
    end
  end
end

---Whether a cell stays out of reach whatever the line's earlier actions bring. They may fell an enemy in the way.
---@param mover Combatant
---@param cell Point
---@param gait Gait
---@param from Place?
---@return boolean
local function hopeless(mover, cell, gait, from)
  local square = grid.placed(mover, cell)
  if grid.ground(square) == "wall" or (from and grid.distance(from, square) > gait.cells(mover)) then return true end
  if not grid.free(mover, cell) then
    local friends = fight.find(mover, { side = "friend", standing = true })
    return lists.find(friends, function(friend) return grid.steps(friend, square) == 0 end) ~= nil
  end
  if from ~= mover then return false end
  local path = find_path(mover, { to = cell, through = "anybody" }, gait)
  return not (path and path.arrives)
end

---@param mover Combatant
---@param action Action
---@param gait Gait
---@param plan Plan
---@return Message?
local function bad_destination(mover, action, gait, plan)
  local cell = action.to
  if plan.now then
    local path = movement.path(mover, action)
    if path and path.arrives then return #path.cells == 0 and refusal("already_there", { actor = mover }) or nil end
  elseif not hopeless(mover, cell, gait, plan.from) then
    return nil
  end
  if not grid.free(mover, cell) then return refusal("cell_taken", { actor = mover, to = cell }) end
  local key = gait.event == "step" and "no_step" or gait.straight and "no_straight_way" or "no_way"
  return refusal(key, { actor = mover, to = cell, feet = gait.cells(mover) * reach.CELL })
end

---@param mover Combatant
---@param action Action
---@param plan Plan
---@return Message?
local function possible(mover, action, plan)
  if plan.prone and action.name ~= "move" then
    return refusal("hindered", { actor = mover, condition = "prone" })
  end
  local gait = gait_of(mover, action, plan.prone)
  if gait.cells(mover) == 0 then return refusal("too_slow", { actor = mover }) end
  if action.toward == mover then return refusal("not_oneself", { actor = mover }) end
  if not grid.active() then return action.to and refusal("no_grid") end
  if (action.to == nil) == (action.toward == nil) then return refusal("needs_destination") end
  return action.to and bad_destination(mover, action, gait, plan)
end

---@param mover Combatant
---@param action Action
local function perform(mover, action)
  if action.name == "run" then mover:apply("running", { until_start = mover }) end
  if not grid.active() then
    fight.emit("move_freely", { actor = mover, toward = action.toward })
    if action.toward then waiting.trigger(mover, "approach", action.toward) end
    return
  end
  local path = movement.path(mover, action)
  if not path or #path.cells == 0 then return fight.emit("stay", { actor = mover, toward = action.toward }) end
  movement.follow(mover, path, gait_of(mover, action, mover:has("prone")), action.toward)
end

---@param name string
---@param spec ActionSpec
local function declare(name, spec)
  spec.options, spec.possible, spec.perform = { parameters.to, parameters.toward }, possible, perform
  spec.unhindered, spec.moves = true, name ~= "step" or nil
  spec.plans = function(mover, action, plan)
    if grid.active() then plan.from = action.to and grid.placed(mover, action.to) end
  end
  rules.action(name, spec)
end

declare("move", {
  de = { "bewegen", "gehen" }, allows_draw = true,
  cost = function(mover, action) return action.to and rule.creeps(mover, action.to) and "full" or "move" end,
  help = {
    en = "A move action: up to one's speed, `to` a cell or `toward` somebody. The prone crawl one cell.",
    de = "Eine Bewegungsaktion: bis zur Bewegungsrate, mit `nach` zu einem Feld, mit `richtung` auf jemanden zu. Liegende kriechen ein Feld.",
  },
})
declare("step", {
  de = "Schritt", cost = "step",
  help = {
    en = "One cell that costs no action and provokes nothing, in a turn with no other movement.",
    de = "Ein Feld, das keine Aktion kostet und nicht provoziert, in einem Zug ohne andere Bewegung.",
  },
})
declare("run", {
  de = "rennen", cost = "full", hurries = true,
  help = {
    en = "A full-round action: four times one's speed in a straight line, with no Dex bonus until the next turn.",
    de = "Eine volle Aktion: vierfache Bewegungsrate in gerader Linie, ohne GE-Bonus bis zum nächsten Zug.",
  },
})
---@param mover Combatant
---@return string? condition
local function bar_to_withdrawal(mover)
  return lists.find({ "blinded", "nauseated" }, function(name) return mover:has(name) end)
end

declare("withdraw", {
  de = { "Rückzug", "zurückziehen" },
  help = {
    en = "A full-round action: up to double speed, and leaving the first cell provokes nothing.",
    de = "Eine volle Aktion: bis zur doppelten Bewegungsrate; das erste Feld zu verlassen provoziert nicht.",
  },
  cost = economy.full_or_restricted,
  allowed = function(mover)
    local condition = bar_to_withdrawal(mover)
    return condition and refusal("hindered", { actor = mover, condition = condition })
  end,
})

---en: Ends being prone.
---de: Beendet das Liegen.
---@param actor Combatant
function rule.stand_up(actor)
  if actor:can_act() then actor:remove("prone") end
end

rules.action("stand", {
  de = "aufstehen",
  aliases = { "stand_up" },
  help = { en = "Gets up, as a move action that provokes.", de = "Steht auf; eine Bewegungsaktion, die provoziert." },
  cost = "move",
  plans = function(_, _, plan) plan.prone = false end,
  possible = function(actor, _, plan) return not plan.prone and refusal("not_prone", { actor = actor }) or nil end,
  perform = function(actor)
    fight.emit("stand", { actor = actor })
    opportunity.provoke(actor, "standing_up")
    fight.step("stand_up", actor)
  end,
})

rules.action("drop_prone", {
  de = { "hinlegen", "hinwerfen" },
  help = { en = "Drops to the ground, as a free action.", de = "Wirft sich zu Boden; eine freie Aktion." },
  cost = "free",
  plans = function(_, _, plan) plan.prone = true end,
  possible = function(actor, _, plan) return plan.prone and refusal("already_prone", { actor = actor }) or nil end,
  perform = function(actor) actor:apply("prone") end,
})

---An enemy catches one who flees if a double move brings its weapon within reach.
---en: Whether an enemy can reach one who flees in a turn.
---de: Ob ein Gegner einen Fliehenden in einem Zug erreicht.
---@param enemy Combatant
---@param fleer Combatant
---@return boolean
function rule.can_catch(enemy, fleer)
  local route = movement.route_toward(enemy, weapons.chosen(enemy), fleer)
  movement.open(enemy, route).beyond = nil
  route.limit, route.strict = conditions.of(enemy).rooted and 0 or rule.double_speed(enemy), true
  if grid.steps(enemy, fleer) > route.limit + route.within then return false end
  local path = grid.path(enemy, route)
  return path ~= nil and path.arrives
end

---en: Whether the first cell of a flight provokes nothing: for those who could withdraw.
---de: Ob das erste Feld einer Flucht nichts provoziert: bei allen, die sich zurückziehen könnten.
---@param fleer Combatant
---@return boolean
function rule.flees_safely(fleer)
  return not bar_to_withdrawal(fleer)
end

rules.action("flee", {
  de = { "fliehen", "flüchten" },
  help = {
    en = "Withdraws from all enemies. One whom none can reach as its next turn begins is gone.",
    de = "Zieht sich von allen Gegnern zurück. Wen zu Beginn seines nächsten Zuges keiner erreicht, der ist entkommen.",
  },
  cost = economy.full_or_restricted,
  moves = true,
  unhindered = true,
  effortless = true,
  plans = function(_, _, plan) plan.from = nil end,
  possible = function(actor, _, plan)
    if plan.prone then return refusal("hindered", { actor = actor, condition = "prone" }) end
    if rule.speed(actor) == 0 then return refusal("too_slow", { actor = actor }) end
  end,
  perform = function(actor)
    actor:apply("fleeing")
    local path = grid.active() and find_path(actor, { away = true }, GAITS.withdraw)
    if not path or #path.cells == 0 then return fight.emit("flee", { actor = actor }) end
    movement.follow(actor, path, { event = "flee", safe = rule.flees_safely(actor) and "start" or nil })
  end,
})

return movement
