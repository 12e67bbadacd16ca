-- Fear upon fear, and fatigue upon fatigue.

-- Marks what came by worsening, which does not worsen anything in turn.
local WORSENED = "worsened"

---The worse condition lasts as long as its cause.
---en: Makes a condition worse that is put on a second time: fear, or fatigue.
---de: Verschlimmert einen Zustand, der ein zweites Mal eintritt: Furcht oder Erschöpfung.
---@param bearer Combatant
---@param condition string that holds
---@param worse string
function rule.worsen(bearer, condition, worse)
  if bearer:has(condition) and not bearer:has(worse) then
    bearer:apply(worse, { lasts = timeline.remaining(bearer, condition), data = WORSENED })
  end
end

rules.on("applied_again", function(event)
  local worse = (rules.conditions[event.condition] or {}).worsens_to
  if worse then rule.worsen(event.combatant, event.condition, worse) end
end)

-- The shaken who are frightened, and the frightened who are shaken, panic.
rules.on("applied", function(event)
  local bearer, condition = event.combatant, event.condition
  if condition ~= "shaken" and condition ~= "frightened" then return end
  if bearer:has("shaken") and bearer:has("frightened") and bearer:data("frightened")[1] ~= WORSENED then
    rule.worsen(bearer, condition, "panicked")
  end
end)
