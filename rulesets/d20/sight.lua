-- Who sees whom, and what it costs not to. Everyone knows in which cell an unseen foe stands.
local conditions = require("d20.conditions")
local hooks = require("d20.hooks")

---en: Whether one need not see a creature, because the two are in a grapple.
---de: Ob man ein Wesen nicht zu sehen braucht, weil man mit ihm ringt.
---@param viewer Combatant
---@param creature Combatant
---@return boolean
function rule.feels(viewer, creature)
  return creature.held_by == viewer or creature.holding == viewer
end

---en: Whether a creature is invisible to a viewer.
---de: Ob eine Kreatur für einen Betrachter unsichtbar ist.
---@param creature Combatant
---@param viewer Combatant
---@return boolean
function rule.is_unseen(creature, viewer)
  return creature:has("invisible") and not rule.feels(viewer, creature) and not hooks.sees_invisible(viewer, false, creature)
end

---en: What an invisible attacker adds against one who relies on sight.
---de: Was ein unsichtbarer Angreifer gegen jemanden erhält, der auf seine Augen angewiesen ist.
---@param attack Attack
---@return integer?
function rule.unseen_bonus(attack)
  local target = attack.target
  local surprised = not target:has("blinded") and rule.is_unseen(attack.attacker, target)
  return surprised and not hooks.braves_unseen(target, false, attack) and 2 or nil
end

---en: The chance in percent that a hit goes astray.
---de: Die Chance in Prozent, dass ein Treffer danebengeht.
---@param attacker Combatant
---@param target Combatant
---@return integer
function rule.miss_chance(attacker, target)
  local state = conditions.of(target)
  local blind = state.invisible and rule.is_unseen(target, attacker) or attacker:has("blinded")
  local chance = hooks.concealment(target, blind and 50 or state.concealed and 20 or 0, attacker)
  return hooks.miss_chance(attacker, chance, target)
end
