-- What onlookers can tell, for the players' page.
local lists = require("common.lists")

local CONDITIONS = lists.set_of([[
  prone grappled pinned entangled webbed engulfed swallowed burning bleed staggered
  blinded nauseated frightened panicked fleeing running charging defending raging
  enlarged airborne mirrored blurred glittering performing chanting
]])

local EVENTS = lists.set_of([[
  attack confirm wound healed opportunity charge cleaves spring_attack flyby_attack
  coup_de_grace maneuver escape release reversal constrict rend dragged pushed pulled
  passes_through swarms cuts_free breaks_free image_struck splashed move move_freely step
  run withdraw crawl flee stand draw_weapon drop pick_up total_defence aid first_aid
  begins_casting cast use channels lays_on_hands pass surprise_round delay spring
  concealment backfire not_pushed sundered gropes rises_as_spawn
]])

local OWN_EVENTS = lists.set_of([[
  save stabilize strain bleeds score_damaged score_drained score_restored levels_drained
  temporary_gained temporary_lost confusion obeys miscast ready concentration_check
]])

---en: Whether a viewer's player is kept from seeing a combatant.
---de: Ob ein Kämpfer dem Spieler eines Betrachters verborgen bleibt.
---@param combatant Combatant
---@param viewer Combatant
---@return boolean
function rule.hidden_from(combatant, viewer)
  return rule.is_unseen(combatant, viewer) or grid.active() and grid.cover(viewer, combatant).walls == 4
end

---en: Whether onlookers notice a condition, or an event of this type; "own" if only whom it befalls does.
---de: Ob Umstehende einen Zustand oder ein Ereignis dieser Art bemerken; "own", wenn nur der Betroffene es tut.
---@param name string
---@return boolean|"own"
function rule.is_evident(name)
  return CONDITIONS[name] or EVENTS[name] or OWN_EVENTS[name] and "own" or false
end
