-- Ability scores and feats.
local lists = require("common.lists")

local abilities = {}

-- The condition under which a score counts as 0.
local VOIDED_BY = { dex = "helpless", str = "paralyzed" }

---@param score integer? nil for a creature that lacks it
---@return integer
function abilities.modifier_of(score)
  return score and math.floor((score - 10) / 2) or 0
end

---A score as conditions and effects leave it. No penalty takes it below 1.
---@param combatant Combatant
---@param ability string
---@return integer?
function rule.ability_score(combatant, ability)
  local score = combatant[ability]
  if not score then return nil end
  if VOIDED_BY[ability] and combatant:has(VOIDED_BY[ability]) then return 0 end
  return math.max(math.min(score, 1), score + modifiers.sum():include(combatant, ability).total)
end

---@param combatant Combatant
---@param ability string
---@return integer
function rule.ability_modifier(combatant, ability)
  return abilities.modifier_of(rule.ability_score(combatant, ability))
end

---The best of Intelligence, Wisdom and Charisma.
---@param combatant Combatant
---@return integer
function rule.casting_modifier(combatant)
  local function of(ability) return rule.ability_modifier(combatant, ability) end
  return math.max(of("int"), of("wis"), of("cha"))
end

---@param combatant Combatant
---@param feat string
---@return boolean
function abilities.has_feat(combatant, feat)
  return lists.contains(combatant.feats, feat)
end

return abilities
