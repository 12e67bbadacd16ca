-- Ability scores.
local features = require("d20.features")

local scores = {}

-- The condition under which a score counts as 0.
local VOIDED_BY = { dex = "helpless", str = "paralyzed" }

---@param score integer? nil for a creature that lacks it
---@return integer
function scores.modifier_of(score)
  return score and math.floor((score - 10) / 2) or 0
end

---A score as conditions and effects leave it. No penalty takes it below 1.
---en: A score as conditions and effects leave it, or nil.
---de: Ein Attributswert nach Zuständen und Effekten, oder nil.
---@param combatant Combatant
---@param ability string
---@return integer?
function rule.ability_score(combatant, ability)
  local score = combatant[ability]
  if not score then return nil end
  if VOIDED_BY[ability] and combatant:has(VOIDED_BY[ability]) then return 0 end
  local change = modifiers.sum():merge(features.modifiers(combatant, ability)):include(combatant, ability)
  return math.max(math.min(score, 1), score + change.total)
end

---en: Half of a score's lead over 10, rounded down.
---de: Die Hälfte dessen, was ein Wert über 10 liegt, abgerundet.
---@param combatant Combatant
---@param ability string
---@return integer
function rule.ability_modifier(combatant, ability)
  return scores.modifier_of(rule.ability_score(combatant, ability))
end

---The best of Intelligence, Wisdom and Charisma.
---en: The best of the three mental modifiers.
---de: Der beste der drei geistigen Modifikatoren.
---@param combatant Combatant
---@return integer
function rule.casting_modifier(combatant)
  local function of(ability) return rule.ability_modifier(combatant, ability) end
  return math.max(of("int"), of("wis"), of("cha"))
end

return scores
