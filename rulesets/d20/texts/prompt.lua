-- What the prompt says of a turn that is not used up.

---en: What is left of a turn, for the prompt: a standard action, a move action, or nothing.
---de: Was von einem Zug übrig ist, für die Eingabezeile: eine Standard-Aktion, eine Bewegungsaktion oder nichts.
---@param actor Combatant
---@return Message?
function rule.rest_of_turn(actor)
  local spent = actor.spent or {}
  local standard = spent.standard or 0
  local left = (rule.restriction(actor) and 1 or 2) - standard - (spent.move or 0) - 2 * (spent.full or 0)
  if spent.passed or left <= 0 then return nil end
  return message(left == 2 and "both_left" or standard == 0 and "action_left" or "move_left")
end

rules.texts({
  both_left = { en = "all actions left", de = "noch alle Aktionen" },
  action_left = { en = "an action left", de = "noch eine Aktion" },
  move_left = { en = "a move left", de = "noch eine Bewegung" },
})
