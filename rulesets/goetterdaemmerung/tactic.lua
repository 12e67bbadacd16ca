-- The ruleset's own tactic: use what hurts the nearest enemy most for its ticks, and close in if that needs it.
local attacks = require("goetterdaemmerung.attack")
local defence = require("goetterdaemmerung.defence")
local lists = require("common.lists")
local movement = require("goetterdaemmerung.movement")
local weapons = require("goetterdaemmerung.weapons")

---A way to hurt the foe.
---@class Plan
---@field action Action
---@field worth number the damage to expect for each tick
---@field reach integer? metres; nil for any distance

-- Faces that stand for a whole d20 in an estimate, rising.
local ATTACK_FACES = { 3, 7, 11, 15, 19 }
local DEFENCE_FACES = { 2, 6, 10, 14, 18 }
-- A further attack weakens the attacker's own defence, so it must promise this much more.
local WORTH_THE_RISK = 1.15
-- Arrows punish a sprinter, so under fire a walk may take this many times as long before a sprint is better.
local PATIENCE_UNDER_FIRE = 4
-- Beyond this many attacks, weighing one more is not worth the time.
local MOST_ATTACKS = 12

---Roughly how many hits to expect.
---@param bonus integer
---@param guard integer? the foe's defence value, if it has a defence
---@param threshold integer
---@return number
local function expected_hits(bonus, guard, threshold)
  local hits, defends = 0, guard and guard >= 0
  for _, die in ipairs(ATTACK_FACES) do
    local total = die + bonus
    for _, answer in ipairs(DEFENCE_FACES) do
      local margin = total - (defends and answer + guard or 0)
      if total < threshold or margin <= 0 then break end
      hits = hits + (margin < 5 and 1 or math.floor(margin / 5))
    end
  end
  return hits / (#ATTACK_FACES * #DEFENCE_FACES)
end

---The best number of attacks with one weapon.
---@param actor Combatant
---@param foe Combatant
---@param weapon Weapon
---@return Plan
local function weapon_plan(actor, foe, weapon)
  local action = { name = "attack", target = foe, with = weapon }
  local attack = attacks.declare(actor, action, 0)
  local bonus, threshold = rule.attack_bonus(attack).total, rule.threshold(attack)
  local usual = defence.usual(foe, defence.threat(actor, weapon))
  local guard = usual and usual.value.total
  local best = expected_hits(bonus, guard, threshold)
  local kwm = rule.action_kwm(actor, action)
  for times = 2, math.min(rule.rate(actor, weapon, false), MOST_ATTACKS) do
    if not rule.can_attack_at(bonus + rule.multiple_penalty(kwm * times, times - 1)) then break end
    local hits = 0
    for earlier = 0, times - 1 do
      local penalty = rule.multiple_penalty(kwm * times, earlier)
      hits = hits + expected_hits(bonus + penalty, guard and guard - 3 * earlier, threshold)
    end
    if hits > best * WORTH_THE_RISK then best, action.times = hits, times end
  end
  local worth = best * dice.mean(weapon.damage) / rule.action_ticks(actor, action)
  return { action = action, worth = worth, reach = rule.reach(actor, weapon) }
end

---Bare hands are weighed only by one who has no weapon or has learnt to use them.
---@param actor Combatant
---@param foe Combatant
---@return Plan[]
local function plans_against(actor, foe)
  local plans, arms = {}, actor.weapons
  if #arms == 0 or actor.martial_arts > 0 then arms = weapons.at_hand(actor) end
  for index, weapon in ipairs(arms) do plans[index] = weapon_plan(actor, foe, weapon) end
  for _, spell in ipairs(actor.spells) do
    if spell.damage and spell.range ~= 0 then
      local action = { name = "cast", spell = spell, target = foe }
      local worth = dice.mean(spell.damage) / rule.action_ticks(actor, action)
      plans[#plans + 1] = { action = action, worth = worth, reach = spell.range }
    end
  end
  return plans
end

---@param actor Combatant
---@param plan Plan
---@param from Place
---@return boolean
local function in_reach(actor, plan, from)
  return not rules.actions[plan.action.name].out_of_reach(actor, plan.action, from)
end

---@param combatant Combatant
---@return boolean
local function shoots(combatant)
  return weapons.ranged(weapons.wielded(combatant))
end

---A sprint leaves no defence, so it stops short of where a foe could walk up and strike.
---It is not worth it over a short way.
---@param actor Combatant
---@param foe Combatant
---@param within integer
---@return Action?
local function sprint_toward(actor, foe, within)
  local ticks = rule.action_ticks(actor, { name = "sprint" })
  if not shoots(foe) then
    within = math.max(within, weapons.close_reach(foe) + ticks * rule.walk_speed(foe) + 1)
  end
  local under_fire = lists.find(fight.find(actor, { side = "enemy", standing = true }), shoots)
  local short_way = ticks * rule.walk_speed(actor) * (under_fire and PATIENCE_UNDER_FIRE or 1)
  if grid.distance(actor, foe) - within <= short_way then return nil end
  return { name = "sprint", toward = foe, within = within }
end

---Whether a chase would go on for ever: the foe has room to flee, and a walk does not gain on it.
---@param foe Combatant
---@param pursuer Combatant
---@return boolean
local function outruns(foe, pursuer)
  if rule.walk_speed(pursuer) > rule.sprint_speed(foe) then return false end
  local path = grid.path(foe, { away = true, through = "friends", limit = rule.sprint_speed(foe) })
  return path ~= nil and #path.cells > 0
end

---Follows one who flees a tick at a time, since a standing course would spend each walk before the foe has moved.
---@param actor Combatant
---@param foe Combatant
---@param approach Action
---@return Action[]?
local function pursue(actor, foe, approach)
  local path = not outruns(foe, actor) and movement.stretch(actor, approach)
  local cell = path and path.cells[#path.cells] or actor.course and actor.at
  return cell and { { name = "move", to = cell }, { name = "wait" } } or nil
end

---Brings a plan into reach, using a lesser one on the way if it is worth half as much.
---@param actor Combatant
---@param foe Combatant
---@param plans Plan[]
---@param favourite Plan
---@return Action[]?
local function close_in(actor, foe, plans, favourite)
  local within = favourite.reach or math.max(1, grid.distance(actor, foe))
  local approach = { name = "move", toward = foe, within = within }
  local way_is_open = movement.stretch(actor, approach) ~= nil
  if way_is_open and in_reach(actor, favourite, movement.destination(actor, { approach })) then
    return { approach, favourite.action }
  end
  local lesser = lists.best(plans, function(plan) return in_reach(actor, plan, actor) and plan.worth or nil end)
  if not way_is_open then return lesser and { lesser.action } end
  if lesser and lesser.worth * 2 >= favourite.worth then return { lesser.action, approach } end
  if foe:has("fleeing") then return pursue(actor, foe, approach) end
  local sprint = sprint_toward(actor, foe, within)
  if sprint then return { sprint } end
  local course = actor.course
  if course and course.toward == foe then return nil end
  return { approach, { name = "wait" } }
end

---en: The turn of one without a tactic: whatever hurts the nearest enemy most, closing in if need be.
---de: Der Zug ohne eigene Taktik: was dem nächsten Gegner am meisten schadet, notfalls nach dem Herangehen.
---@param actor Combatant
---@return Action[]?
function rule.tactic(actor)
  local foe = fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = 1 })[1]
  if not foe then return nil end
  local plans = plans_against(actor, foe)
  local favourite = lists.best(plans, function(plan) return plan.worth end) --[[@as Plan]]
  if not grid.active() then return { favourite.action } end
  if not in_reach(actor, favourite, actor) then return close_in(actor, foe, plans, favourite) end
  if actor.course then return { { name = "move", to = actor.at }, favourite.action } end
  return { favourite.action }
end
