-- Initiative and ticks: who acts when.
local initiative = require("common.initiative")

---Everyone rolls d20 + initiative. The surprised roll no die.
---en: A combatant's initiative: d20 + initiative, without the die if surprised.
---de: Die Initiative eines Kämpfers: W20 + Initiativewert, bei Überraschung ohne Würfel.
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
---en: The tick on which a rank of initiative first acts: 0, 1, 2 and so on, 6 at the latest.
---de: Der Tick, in dem ein Initiativerang zuerst handelt: 0, 1, 2 und so weiter, spätestens 6.
---@param rank integer from 1
---@return integer
function rule.first_tick(rank)
  return math.min(rank - 1, 6)
end

---en: The ticks that one who cannot act lets go by: 5.
---de: Die Ticks, die Handlungsunfähige verstreichen lassen: 5.
---@param _combatant Combatant
---@return integer
function rule.idle_ticks(_combatant)
  return 5
end

---An action takes effect at once. Its ticks are the wait until the next.
---en: Makes a combatant due so many ticks from now.
---de: Setzt den nächsten Zug eines Kämpfers so viele Ticks später an.
---@param combatant Combatant
---@param ticks integer
function rule.spend_ticks(combatant, ticks)
  timeline.schedule(combatant, timeline.now() + ticks)
end

---en: Rolls initiative and gives everyone a first tick.
---de: Würfelt die Initiative und gibt allen ihren ersten Tick.
---@param combatants Combatant[]
function rule.begin_fight(combatants)
  for rank, combatant in ipairs(initiative.rank(combatants)) do
    rule.spend_ticks(combatant, rule.first_tick(rank))
  end
end

---A latecomer first acts on the next tick. Its roll only orders it within a tick.
---en: Lets a latecomer act on the next tick, ordered within it by initiative.
---de: Lässt Nachzügler im nächsten Tick handeln, darin nach Initiative geordnet.
---@param latecomer Combatant
---@param leader? Combatant whom it follows
function rule.join_fight(latecomer, leader)
  if leader then return initiative.share(latecomer, leader) end
  initiative.place_latecomer(latecomer)
  rule.spend_ticks(latecomer, 1)
end

---en: Plays the turn of one who cannot act.
---de: Spielt den Zug eines Handlungsunfähigen.
---@param combatant Combatant
function rule.idle_turn(combatant)
  local ticks = rule.idle_ticks(combatant)
  rule.spend_ticks(combatant, ticks)
  fight.emit("idle", { combatant = combatant, ticks = ticks })
end
