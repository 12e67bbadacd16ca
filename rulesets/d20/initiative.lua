-- The start of a fight: initiative, the surprise round, and being flat-footed.
local abilities = require("d20.abilities")
local lists = require("common.lists")
local order = require("common.initiative")
local reach = require("d20.reach")

local SURPRISE_ROUND, FIRST_ROUND = 0, 1

rules.field("combatant", "initiative", {
  de = { "ini" },
  type = "integer",
  derive = function(combatant)
    return modifiers.sum()
      :add(rule.ability_modifier(combatant, "dex"), "dex")
      :add(abilities.has_feat(combatant, "improved_initiative") and 4 or nil, "improved_initiative")
      :include(combatant, "initiative")
      :include(combatant, "checks")
  end,
})

---@param combatant Combatant
---@return integer
function rule.initiative_roll(combatant)
  local bonus = combatant.initiative
  local die = dice.roll(combatant, "initiative", "d20", bonus)
  fight.emit("initiative", { combatant = combatant, die = die, bonus = bonus, total = die + bonus })
  return die + bonus
end

---There is a surprise round if some, but not all, are surprised.
---@param combatants Combatant[]
---@return boolean
function rule.has_surprise_round(combatants)
  local standing = lists.filter(combatants, function(combatant) return combatant:standing() end)
  local surprised = lists.filter(standing, function(combatant) return combatant.surprised end)
  return #surprised > 0 and #surprised < #standing
end

---Whether a combatant's turn is one of the surprise round.
---@return boolean
function rule.in_surprise_round(_)
  return fight.started() and timeline.now() == SURPRISE_ROUND
end

---@param combatant Combatant
---@param round integer the first in which it could act
local function enter(combatant, round)
  timeline.schedule(combatant, combatant.surprised and math.max(round, FIRST_ROUND) or round)
  combatant:apply("flat_footed", { until_start = combatant })
end

---@param combatants Combatant[]
function rule.begin_fight(combatants)
  fight.step("line_up", order.rank(combatants))
end

---Everyone is due in the first round in which they may act, flat-footed.
---@param ranked Combatant[] in the order of initiative
function rule.line_up(ranked)
  local surprise = rule.has_surprise_round(ranked)
  for _, combatant in ipairs(ranked) do enter(combatant, surprise and SURPRISE_ROUND or FIRST_ROUND) end
  if surprise then fight.emit("surprise_round") end
  reach.survey(ranked)
end

---A latecomer acts in this round if its place is still to come.
---@param latecomer Combatant
function rule.join_fight(latecomer)
  order.place_latecomer(latecomer)
  local current = timeline.current()
  local missed = current ~= nil and timeline.precedes(latecomer, current)
  enter(latecomer, timeline.now() + (missed and 1 or 0))
  reach.note(latecomer)
end
