-- The start of a fight: initiative, the surprise round, and being flat-footed.
local features = require("d20.features")
local lists = require("common.lists")
local order = require("common.initiative")
local reach = require("d20.reach")

local SURPRISE_ROUND, FIRST_ROUND = 0, 1

rules.field("combatant", "initiative", {
  de = { "ini" },
  help = { en = "The modifier on initiative.", de = "Der Modifikator auf die Initiative." },
  type = "integer",
  derive = function(combatant)
    return modifiers.sum()
      :add(rule.ability_modifier(combatant, "dex"), "dex")
      :merge(features.modifiers(combatant, "initiative")):include(combatant, "initiative")
      :merge(features.modifiers(combatant, "checks")):include(combatant, "checks")
  end,
})

---en: Rolls initiative and returns the total.
---de: Würfelt die Initiative und liefert das Ergebnis.
---@param combatant Combatant
---@return integer
function rule.initiative_roll(combatant)
  local bonus = features.for_roll(combatant, "initiative")
  local die = dice.roll(combatant, "initiative", "d20", bonus)
  fight.emit("initiative", { combatant = combatant, die = die, bonus = bonus, total = die + bonus })
  return die + bonus
end

---en: Whether some, but not all, are surprised.
---de: Ob manche, aber nicht alle überrascht sind.
---@param combatants Combatant[]
---@return boolean
function rule.has_surprise_round(combatants)
  local standing = lists.filter(combatants, function(combatant) return combatant:standing() end)
  local surprised = lists.filter(standing, function(combatant) return combatant.surprised end)
  return #surprised > 0 and #surprised < #standing
end

---en: Whether a turn belongs to the surprise round.
---de: Ob ein Zug zur Überraschungsrunde gehört.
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

---en: Rolls initiative, and leaves everyone flat-footed.
---de: Würfelt die Initiative und lässt alle auf dem falschen Fuß.
---@param combatants Combatant[]
function rule.begin_fight(combatants)
  fight.step("line_up", order.rank(combatants))
end

---Everyone is due in the first round in which they may act, flat-footed.
---en: Puts everyone into the first round.
---de: Reiht alle in die erste Runde ein.
---@param ranked Combatant[] in the order of initiative
function rule.line_up(ranked)
  local surprise = rule.has_surprise_round(ranked)
  for _, combatant in ipairs(ranked) do enter(combatant, surprise and SURPRISE_ROUND or FIRST_ROUND) end
  if surprise then fight.emit("surprise_round") end
  reach.survey(ranked)
end

---A latecomer acts in this round if its place is still to come.
---en: Gives a latecomer its place by initiative.
---de: Gibt einem Nachzügler seinen Platz nach der Initiative.
---@param latecomer Combatant
---@param leader? Combatant whom it follows, as a summoned creature does its summoner
function rule.join_fight(latecomer, leader)
  if leader then
    order.share(latecomer, leader)
  else
    order.place_latecomer(latecomer)
    local current = timeline.current()
    local missed = current ~= nil and timeline.precedes(latecomer, current)
    enter(latecomer, timeline.now() + (missed and 1 or 0))
  end
  reach.note(latecomer)
end
