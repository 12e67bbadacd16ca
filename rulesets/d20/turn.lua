-- What happens by itself as turns and fights begin and end.
local conditions = require("d20.conditions")
local grapple = require("d20.grapple")
local hooks = require("d20.hooks")
local lists = require("common.lists")

local turn = {}

---The conditions for whose sake a simulation plays on after the fight is decided.
turn.LINGERING = { "dying" }

---en: Healing, bleeding and dying as a turn begins.
---de: Heilen, Bluten und Sterben zu Beginn eines Zuges.
---@param combatant Combatant
function rule.begin_turn(combatant)
  rule.regenerate(combatant)
  local state = conditions.of(combatant)
  if state.bleed then rule.bleed_out(combatant) end
  if state.dying then
    rule.dying_turn(combatant)
  else
    hooks.turn_start(combatant)
  end
end

---A grapple that its holder has not kept up ends with the holder's turn.
---en: Ends a hold that was not kept up.
---de: Beendet einen Griff, der nicht gehalten wurde.
---@param combatant Combatant
function rule.end_turn(combatant)
  if combatant.holding and not combatant.kept_hold then grapple.release(combatant) end
  hooks.turn_end(combatant)
end

---en: Ends all grapples and flights.
---de: Beendet alle Ringkämpfe und jede Flucht.
---@param combatants Combatant[]
function rule.end_fight(combatants)
  for _, combatant in ipairs(combatants) do
    grapple.release(combatant)
    combatant:remove("fleeing")
    hooks.fight_end(combatant)
  end
end

---A simulation plays on until nobody is dying.
---en: Whether anyone is still dying, or in a like danger.
---de: Ob noch jemand im Sterben liegt oder in ähnlicher Gefahr ist.
---@return boolean
function rule.undecided()
  local function is_borne(condition) return #fight.combatants({ has = condition, limit = 1 }) > 0 end
  return lists.find(turn.LINGERING, is_borne) ~= nil
end

return turn
