-- What onlookers can tell, for the players' page.
local lists = require("common.lists")

local CONDITIONS = lists.set_of("aiming moving sprinting fleeing")

local EVENTS = lists.set_of([[
  attack miss defence defended fumble caught_unaware wound healing goes_all_out guards
  aims waits casts spell_harms spell_heals step approaches sprints flees jumps ambush
]])

local OWN_EVENTS = lists.set_of("defence_spent aim_wasted multiple manoeuvre hides")

---en: Whether a viewer's player is kept from seeing a combatant.
---de: Ob ein Kämpfer dem Spieler eines Betrachters verborgen bleibt.
---@param combatant Combatant
---@param viewer Combatant
---@return boolean
function rule.hidden_from(combatant, viewer)
  return combatant:has("hidden") or grid.active() and grid.cover(viewer, combatant).walls == 4
end

---en: Whether onlookers notice a condition, or an event of this type; "own" if only whom it befalls does.
---de: Ob Umstehende einen Zustand oder ein Ereignis dieser Art bemerken; "own", wenn nur der Betroffene es tut.
---@param name string
---@return boolean|"own"
function rule.is_evident(name)
  return CONDITIONS[name] or EVENTS[name] or OWN_EVENTS[name] and "own" or false
end
