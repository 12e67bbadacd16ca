-- What stands between a power and one target: what the target is, its immunities, and its save.
local affliction = require("d20.powers.affliction")
local entry = require("d20.powers.entry")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local size = require("d20.size")

local defences = {}

---A power's own `dc`, or 10 + a spell's level or half the user's + a modifier. An item's is the least for its level.
---en: The DC of the save against a spell, an ability or an item.
---de: Der SG des Rettungswurfs gegen einen Zauber, eine Fähigkeit oder einen Gegenstand.
---@param caster Combatant
---@param spell Entity
---@return integer
function rule.spell_dc(caster, spell)
  if spell.dc then return spell.dc end
  if spell.kind == "item" then return 10 + spell.level + math.floor(spell.level / 2) end
  local score = spell.based_on
  if spell.kind == "spell" then
    local modifier = score and rule.ability_modifier(caster, score) or rule.casting_modifier(caster)
    return hooks.power_dc(caster, 10 + spell.level + modifier, spell)
  end
  score = score or (spell.save == "will" or caster.type == "undead") and "cha" or "con"
  return hooks.power_dc(caster, 10 + math.floor(caster.level / 2) + rule.ability_modifier(caster, score), spell)
end

---Whether energy treats a creature as undead.
---@param creature Combatant
---@return boolean
function defences.is_unliving(creature)
  return hooks.lives_on_negative(creature, creature.type == "undead")
end

---Whether positive healing harms a target, or negative damage heals it.
---@param power Entity
---@param target Combatant
---@return boolean
function defences.is_reversed(power, target)
  return (lists.contains(power.type, "positive") or lists.contains(power.type, "negative")) and defences.is_unliving(target)
end

---Whether a power is bad for a target.
---@param power Entity
---@param target Combatant
---@return boolean
function defences.hurts(power, target)
  return power.harmless == defences.is_reversed(power, target)
end

---Whether a target is the sort of creature that a power affects.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@return boolean
function defences.fits(source, power, target)
  local only, most, own = power.only, entry.get(source, power, "max_level"), entry.of(power).fits
  if #only > 0 and not lists.contains(only, target.type) or power.living and rule.is_lifeless(target) then
    return false
  end
  if most and target.level > most or power.smaller and size.lead(source, target) < power.smaller then return false end
  if lists.find(power.spares, function(subtype) return lists.contains(target.subtypes, subtype) end) then return false end
  return not own or own(source, target, power) and true or false
end

---Whether a condition is all that a power does.
---@param source Combatant
---@param power Entity
---@return boolean
local function only_applies(source, power)
  return power.applies ~= nil and not (entry.get(source, power, "damage") or entry.get(source, power, "heals")
    or power.negative_levels or #power.saps + #power.drains + #power.also > 0 or entry.of(power).effect)
end

---The lifeless ignore what a Fortitude save would negate or halve.
---en: The word for a target's immunity to a power, if it has one.
---de: Das Wort für die Immunität eines Ziels gegen eine Kraft, falls es eine hat.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@return string|Entity|nil
function rule.power_immunity(source, power, target)
  local descriptor = lists.find(power.descriptors, function(word) return rule.is_immune(target, word) end)
  if descriptor then return descriptor end
  if power.save == "fort" and not power.partial and rule.is_lifeless(target) then return "fortitude_effects" end
  if power.resistible and rule.is_immune(target, "spells") then return "spells" end
  if only_applies(source, power) and rule.is_immune(target, power.applies) then return power.applies end
  return hooks.repels(target, nil, power, source)
end

---What a save against a power is made against.
---@param source Combatant
---@param power Entity
---@return Danger
function defences.danger(source, power)
  local against = power.descriptors
  for _, type in ipairs(power.type) do against[#against + 1] = type end
  against[#against + 1] = type(power.applies) == "string" and power.applies or nil
  against[#against + 1] = (power.kind == "spell" or power.kind == "item" and power.spell) and "spells" or nil
  local broader = rules.conditions[power.applies or ""]
  against[#against + 1] = broader and broader.counts_as
  return { against = against, source = source }
end

---en: Rolls a target's save against a power. Walls between it and the middle of a burst give +2 on Reflex.
---de: Würfelt den Rettungswurf eines Ziels gegen eine Kraft. Wände zur Mitte einer Explosion geben +2 auf Reflex.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param origin? Place of its area
---@return boolean
function rule.saves_against(source, power, target, origin)
  local danger = defences.danger(source, power)
  local eases = entry.of(power).eases
  danger.eased = eases and eases(source, target, power)
  danger.cover = origin and power.save == "ref" and grid.cover(origin, target).walls > 0
  return rule.saving_throw(target, power.save, affliction.dc(target, power, rule.spell_dc(source, power)), danger)
end

rules.texts({ fortitude_effects = { en = "effects on the body", de = "Wirkungen auf den Körper" } })

return defences
