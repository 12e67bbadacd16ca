-- Initiative and ticks: who acts when.
local initiative = require("common.initiative")

---Everyone rolls d20 + initiative. The surprised roll no die.
---@param combatant Combatant
---@return integer
function rule.initiative_roll(combatant)
  local bonus = modifiers.sum():add(combatant.initiative, "initiative_value"):include(combatant, "initiative")
  local surprised = combatant.surprised
  local total = bonus.total + (surprised and 0 or dice.roll(combatant, "initiative", "d20", bonus.total))
  fight.emit("initiative", { combatant = combatant, surprised = surprised, bonus = bonus, total = total })
  return total
end

---The highest initiative acts on tick 0, the next on tick 1, and so on. Nobody starts later than tick 6.
---@param rank integer from 1
---@return integer
function rule.first_tick(rank)
  return math.min(rank - 1, 6)
end

---One who cannot act lets 5 ticks go by.
---@param _combatant Combatant
---@return integer
function rule.idle_ticks(_combatant)
  return 5
end

---An action takes effect at once. Its ticks are the wait until the next.
---@param combatant Combatant
---@param ticks integer
function rule.spend_ticks(combatant, ticks)
  timeline.schedule(combatant, timeline.now() + ticks)
end

---@param combatants Combatant[]
function rule.begin_fight(combatants)
  for rank, combatant in ipairs(initiative.rank(combatants)) do
    rule.spend_ticks(combatant, rule.first_tick(rank))
  end
end

---A latecomer first acts on the next tick. Its roll only orders it within a tick.
---@param latecomer Combatant
function rule.join_fight(latecomer)
  initiative.place_latecomer(latecomer)
  rule.spend_ticks(latecomer, 1)
end

---@param combatant Combatant
function rule.idle_turn(combatant)
  local ticks = rule.idle_ticks(combatant)
  rule.spend_ticks(combatant, ticks)
  fight.emit("idle", { combatant = combatant, ticks = ticks })
end
