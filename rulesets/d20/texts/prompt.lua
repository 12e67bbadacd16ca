-- What the prompt says of a turn that is not used up.

---en: What is left of a turn, for the prompt: a standard action, a move action, or nothing.
---de: Was von einem Zug übrig ist, für die Eingabezeile: eine Standard-Aktion, eine Bewegungsaktion oder nichts.
---@param actor Combatant
---@return Message?
function rule.rest_of_turn(actor)
  local spent = actor.spent or {}
  local standard = spent.standard or 0
  local left = (rule.restriction(actor) and 1 or 2) - standard - (spent.move or 0) - 2 * (spent.full or 0)
  if spent.passed then return nil end
  local may_strike = spent.struck and not spent.move and not rule.restriction(actor)
  if may_strike and rule.further_attack(actor, { name = "attack" }, spent.struck) then
    return message(left > 0 and "move_or_attack_left" or "attack_left")
  end
  if left <= 0 then return nil end
  return message(left == 2 and "both_left" or standard == 0 and "action_left" or "move_left")
end

rules.texts({
  both_left = { en = "all actions left", de = "noch alle Aktionen" },
  action_left = { en = "an action left", de = "noch eine Aktion" },
  attack_left = { en = "an attack left", de = "noch ein Angriff" },
  move_or_attack_left = { en = "a move or an attack left", de = "noch eine Bewegung oder ein Angriff" },
  move_left = { en = "a move left", de = "noch eine Bewegung" },
})
