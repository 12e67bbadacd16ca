-- Ability scores, and damage to them.
local features = require("d20.features")

local scores = {}
local displaced = rules.displaced

local ABILITIES = {
  { "str", "st", "Strength", "Stärke" }, { "dex", "ge", "Dexterity", "Geschicklichkeit" },
  { "con", "ko", "Constitution", "Konstitution" }, { "int", "in", "Intelligence", "Intelligenz" },
  { "wis", "we", "Wisdom", "Weisheit" }, { "cha", "ch", "Charisma", "Charisma" },
}

---@type string[]
scores.NAMES = {}

for index, ability in ipairs(ABILITIES) do
  scores.NAMES[index] = ability[1]
  rules.field("combatant", ability[1] .. "_damage", {
    de = ability[2] .. "_Schaden", type = "integer", default = 0, min = 0,
    help = {
      en = "Damage to " .. ability[3] .. ": -1 on its modifier for each 2 points. At the score it fells.",
      de = "Schaden an " .. ability[4] .. ": -1 auf den Modifikator je 2 Punkte. Erreicht er den Wert, fällt man.",
    },
  })
end

---The field that holds the damage to an ability.
---@param ability string
---@return string
function scores.damage_field(ability)
  local name = ability .. "_damage"
  return displaced.combatant[name] or name
end

---@param field string
---@return boolean
function scores.is_damage_field(field)
  for _, ability in ipairs(scores.NAMES) do
    if field == scores.damage_field(ability) then return true end
  end
  return false
end

---@param combatant Combatant
---@return boolean
function scores.is_damaged(combatant)
  for _, ability in ipairs(scores.NAMES) do
    if combatant[scores.damage_field(ability)] > 0 then return true end
  end
  return false
end

---Whether the damage to an ability has reached its score.
---@param combatant Combatant
---@param ability string
---@return boolean
function scores.is_spent(combatant, ability)
  local damage = combatant[scores.damage_field(ability)]
  return damage > 0 and damage >= (combatant[ability] or math.huge)
end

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

---en: Half of a score's lead over 10, less half of the damage to it, each rounded down.
---de: Die Hälfte dessen, was ein Wert über 10 liegt, minus die Hälfte des Schadens daran, jeweils abgerundet.
---@param combatant Combatant
---@param ability string
---@return integer
function rule.ability_modifier(combatant, ability)
  local modifier = scores.modifier_of(rule.ability_score(combatant, ability))
  return math.max(-5, modifier - math.floor(combatant[scores.damage_field(ability)] / 2))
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
