-- The tactic for spells, abilities and items: whom to aim each at, from where, and whether it beats the plain line.
local area = require("d20.powers.area")
local conditions = require("d20.conditions")
local entry = require("d20.powers.entry")
local estimate = require("d20.tactic.estimate")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local placing = require("d20.tactic.placing")
local reach = require("d20.reach")
local spells = require("d20.spells")
local stakes = require("d20.tactic.stakes")
local standing = require("d20.tactic.standing")
local targeting = require("d20.powers.targeting")
local use = require("d20.powers.use")
require("d20.tactic.worth")

-- What is left of a power's worth after a move.
local AFTER_MOVE = 0.85

---@class Prospect
---@field target Combatant
---@field gain number
---@field index integer

---Those against whom a power gains anything, best first.
---@param actor Combatant
---@param power Entity
---@param scene Scene
---@return Prospect[]
local function prospects(actor, power, scene)
  if scene.prospects[power] then return scene.prospects[power] end
  local ranked = {}
  for index, other in ipairs(power.personal and { actor } or scene.all) do
    local gain = rule.power_worth(actor, power, other)
    if gain > 0 then ranked[#ranked + 1] = { target = other, gain = gain, index = index } end
  end
  table.sort(ranked, function(a, b) return a.gain > b.gain or a.gain == b.gain and a.index < b.index end)
  scene.prospects[power] = ranked
  return ranked
end

---The targets that a power without an area serves best, and what they are worth together.
---@param actor Combatant
---@param power Entity
---@param from Place? without one, all are taken to be in range
---@param scene Scene
---@return Action?, number?
local function best_targets(actor, power, from, scene)
  local most = rule.power_area(actor, power) and placing.CAUGHT_WITHOUT_GRID or entry.get(actor, power, "targets") or 1
  local targets, total = {}, 0
  for _, each in ipairs(prospects(actor, power, scene)) do
    if #targets < most and not (from and rule.spell_obstacle(actor, power, from, each.target)) then
      targets[#targets + 1], total = each.target, total + each.gain
    end
  end
  if total > 0 then return { targets = targets }, total end
end

---No less than a power is worth from any place, so that the tactic need not look for one in vain.
---@param actor Combatant
---@param power Entity
---@param scene Scene
---@return number
local function utmost(actor, power, scene)
  if entry.of(power).aims or rule.power_area(actor, power) then return math.huge end
  return select(2, best_targets(actor, power, nil, scene)) or 0
end

---The best options of an action with a power from a place, and their worth.
---@param actor Combatant
---@param power Entity
---@param from Place
---@param scene Scene
---@return Action?, number?
local function best_aim(actor, power, from, scene)
  local own = entry.of(power).aims
  if own then
    return lists.best(own(actor, power, scene.foes), function(action)
      return not targeting.impossible(actor, power, action, from) and (action.worth
        or placing.total(actor, power, area.victims(actor, power, action, from))) or nil
    end)
  end
  if area.manner(actor, power) == "around" or grid.active() and rule.power_area(actor, power) then
    return placing.best(actor, power, from, scene)
  end
  return best_targets(actor, power, from, scene)
end

---The cell from which a power would reach the one whom it serves best, if one move gets there.
---@param actor Combatant
---@param power Entity
---@param scene Scene
---@return Point?
local function vantage(actor, power, scene)
  if power.personal or entry.of(power).aims or targeting.cost(power) == "full" or not standing.can_move(actor) then
    return nil
  end
  local best, gain = lists.best(prospects(actor, power, scene), function(each)
    return each.target ~= actor and each.gain - grid.steps(actor, each.target) / 100 or nil
  end)
  local target = best and best.target
  if not target or gain <= 0 or power.touch and target.side ~= actor.side and not entry.get(actor, power, "range")
    and rule.is_frail(actor) then
    return nil
  end
  local _, size = rule.power_area(actor, power)
  local range = entry.get(actor, power, "range")
  local cells = range and math.floor(range / reach.CELL) or size and math.ceil((rule.is_frail(actor) and 2 or 1) * size / 3)
    or not power.touch and 6 or 1
  return rule.way_within(actor, target, math.max(1, cells))
end

---@param power Entity
---@param options Action
---@return Action
local function action_of(power, options)
  local is_spell = power.kind == "spell"
  return {
    name = is_spell and "cast" or "use", spell = is_spell and power or nil, power = not is_spell and power or nil,
    targets = options.targets, at = options.at,
  }
end

---The chance that a spell cast defensively is kept.
---@param actor Combatant
---@param spell Entity
---@return number
local function composure(actor, spell)
  return estimate.chance(actor.concentration + hooks.combat_concentration(actor, 0), rule.defensive_casting_dc(spell))
end

---What the attacks of opportunity of some foes can be expected to take.
---@param actor Combatant
---@param place Place
---@param foes Combatant[]
---@return number
local function toll(actor, place, foes)
  local total = 0
  for _, foe in ipairs(foes) do
    local weapon = rule.threatening_weapon(foe, place)
    if weapon then total = total + rule.promise(foe, actor, weapon) end
  end
  return total
end

---Offers a power from where the actor stands, or after a step to safety if it would provoke.
---@param choice Choice
---@param power Entity
---@param scene Scene
---@param thrift number
local function weigh_here(choice, power, scene, thrift)
  local actor = choice.actor
  local options, gain = best_aim(actor, power, actor, scene)
  if not options or gain * thrift <= choice:worth() then return end
  local action, worth = action_of(power, options), gain * thrift
  local exposed = scene.threatened and (power.kind == "spell" or power.kind == "item" and power.provokes)
  if exposed and scene.retreat then
    local safely, safe_gain = best_aim(actor, power, grid.placed(actor, scene.retreat), scene)
    if safely then
      choice:offer({ { name = "step", to = scene.retreat }, action_of(power, safely) }, safe_gain * thrift)
    end
  end
  if exposed and power.kind == "spell" then
    action.defensively, worth = true, worth * composure(actor, power)
  elseif exposed then
    worth = 0.9 * worth - toll(actor, actor, scene.foes)
  end
  choice:offer({ action }, worth)
end

---Offers a power after a move, which never takes a frail caster within a foe's reach.
---@param choice Choice
---@param power Entity
---@param scene Scene
---@param thrift number
local function weigh_elsewhere(choice, power, scene, thrift)
  local actor = choice.actor
  local cell = grid.active() and not scene.threatened and vantage(actor, power, scene)
  if not cell then return end
  local place = grid.placed(actor, cell)
  local options, gain = best_aim(actor, power, place, scene)
  if not options then return end
  local action, exposed = action_of(power, options), standing.is_threatened(actor, place)
  if exposed and rule.is_frail(actor) then return end
  action.defensively = exposed and power.kind == "spell" or nil
  local share = AFTER_MOVE * (action.defensively and composure(actor, power) or 1)
  choice:offer({ { name = "move", to = cell }, action }, gain * thrift * share)
end

---All that a combatant could use now, each once.
---@param actor Combatant
---@return Entity[]
local function ready_powers(actor)
  local all = actor.spells
  hooks.powers(actor, all)
  return lists.filter(lists.unique(all), function(power)
    if power.kind == "spell" then return spells.is_ready(actor, power) end
    return not use.obstacle(actor, power)
  end)
end

---Who is near, and how things stand, for all the powers that a turn weighs.
---@class Scene
---@field foes Combatant[] the nearest few
---@field friends Combatant[] the nearest few
---@field all Combatant[] those, and the actor
---@field rounds? number how long the friends would need alone, once that has been asked
---@field threatened boolean
---@field retreat? Point a step to where no foe threatens
---@field areas table<string, any> the placements that have been tried
---@field prospects table<Entity, Prospect[]>

---@param actor Combatant
---@param fallen? Combatant the foe that counts if none stands
---@return Scene
local function survey(actor, fallen)
  local foes = fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = lines.CANDIDATES + 1 })
  foes[1] = foes[1] or fallen
  local friends = fight.find(actor, { side = "friend", order = "nearest", limit = lines.CANDIDATES + 1 })
  local all = { actor, unpack(friends) }
  for _, foe in ipairs(foes) do all[#all + 1] = foe end
  local threatened = grid.active() and rule.is_threatened(actor, actor)
  local retreat = threatened and rule.safe_step(actor) or nil
  return {
    foes = foes, friends = friends, all = all, threatened = threatened, retreat = retreat,
    areas = {}, prospects = {},
  }
end

features.enter("powers", "combatant", {
  hooks = {
    plan = function(actor, choice)
      if choice.foe and not conditions.of(actor).prone then standing.keep_back(choice) end
      local ready = ready_powers(actor)
      if #ready == 0 then return end
      local scene = survey(actor, choice.foe)
      for _, power in ipairs(ready) do
        local thrift = power.cost ~= "free" and power.cost ~= "swift" and stakes.thrift(actor, power, scene) or 0
        local most = thrift > 0 and thrift * utmost(actor, power, scene) or 0
        if most > 0 and most > choice:worth() then
          weigh_here(choice, power, scene, thrift)
          if AFTER_MOVE * most > choice:worth() then weigh_elsewhere(choice, power, scene, thrift) end
        end
      end
    end,
    line_planned = function(actor, line)
      for _, power in ipairs(ready_powers(actor)) do
        if power.cost == "free" or power.cost == "swift" then
          local options, gain = best_aim(actor, power, actor, survey(actor))
          local action = options and gain > 0 and action_of(power, options)
          if action and lines.first(actor, { action, unpack(line) }) then table.insert(line, 1, action) end
        end
      end
    end,
  },
}, function(actor) return #actor.spells + #actor.abilities + #actor.items > 0 end)
