-- Armour class and combat manoeuvre defence.
local conditions = require("d20.conditions")
local features = require("d20.features")
local hooks = require("d20.hooks")

-- The types of bonus that a touch ignores, and those that also count against manoeuvres.
local WORN = { armor = true, shield = true, natural = true, enhancement = true }
local AGAINST_MANEUVERS = {
  circumstance = true, deflection = true, dodge = true, insight = true,
  luck = true, morale = true, profane = true, sacred = true,
}

---A Dex bonus can be denied; a Dex penalty stays.
---@param target Combatant
---@param attack Attack
---@return integer
local function dexterity(target, attack)
  local modifier = rule.ability_modifier(target, "dex")
  return attack.denied and math.min(0, modifier) or modifier
end

---The modifiers that AC and CMD have in common. Dodge bonuses go with the Dex bonus.
---@param target Combatant
---@param attack Attack
---@return Sum
local function circumstances(target, attack)
  local sum = modifiers.sum()
    :add(target.deflection, "deflection", "deflection")
    :add(target.dodge, "dodge", "dodge")
    :add(attack.defence_bonus, "game_master", "circumstance")
    :merge(features.modifiers(target, "ac", attack))
    :include(target, "ac", attack)
  if not attack.denied then return sum end
  return sum:filter(function(amount, _, type) return amount < 0 or type ~= "dodge" end)
end

---@param target Combatant
---@return integer
local function armor_bonus(target)
  local armor = target.armor
  return armor > 0 and target:has("broken") and math.floor(armor / 2) or armor
end

---en: What a shield adds to AC; a broken one half.
---de: Was ein Schild zur RK beiträgt; ein beschädigter die Hälfte.
---@param target Combatant
---@return integer
function rule.shield_bonus(target)
  local shield = target.shield
  return shield > 0 and target:has("broken") and math.floor(shield / 2) or shield
end

---en: A target's AC against an attack, as a sum.
---de: Die RK eines Ziels gegen einen Angriff, als Summe.
---@param target Combatant
---@param attack Attack only `ranged`, `touch`, `denied` and `cover` are sure to be there
---@return Sum
function rule.armor_class(target, attack)
  local sum = modifiers.sum()
    :add(10, "base")
    :add(armor_bonus(target), "armor", "armor")
    :add(rule.shield_bonus(target), "shield", "shield")
    :add(target.natural, "natural_armor", "natural")
    :add(math.min(dexterity(target, attack), target.max_dex or math.huge), "dex")
    :add(rule.size_modifier(target), "size")
    :merge(circumstances(target, attack))
    :add(attack.cover and rule.cover_bonus(target) or nil, "cover")
  if not attack.touch then return sum end
  return sum:filter(function(amount, _, type) return amount < 0 or not WORN[type] end)
end

---en: What cover adds to AC.
---de: Was Deckung zur RK beiträgt.
---@return integer
function rule.cover_bonus(_)
  return 4
end

---What a stat block's `ac` or `touch` says beyond the formula.
---@param sum Sum
---@param target Combatant
---@param field string
---@return Sum
local function as_printed(sum, target, field)
  return sum:add(target:adjustment(field), "printed")
end

---en: The sum that an attack must reach: `armor_class` and what a stat block declares beyond it.
---de: Die Summe, die ein Angriff erreichen muss: `armor_class` und was der Werteblock darüber hinaus angibt.
---@param attack Attack
---@return Sum
function rule.defence(attack)
  local target = attack.target
  local sum = rule.armor_class(target, attack)
  if attack.denied and not attack.touch then as_printed(sum, target, "flat_footed_ac") end
  as_printed(sum, target, attack.touch and "touch" or "ac")
  return attack.attacker and hooks.defence(attack.attacker, sum, attack) or sum
end

---en: A target's CMD against a manoeuvre, as a sum.
---de: Die KMV eines Ziels gegen ein Kampfmanöver, als Summe.
---@param target Combatant
---@param attack Attack only `denied` is sure to be there
---@return Sum
function rule.maneuver_defence(target, attack)
  local kind = attack.maneuver
  local footing = (kind == "trip" or kind == "overrun") and 2 * math.max(0, target.legs - 2) or nil
  return modifiers.sum()
    :add(10, "base")
    :add(target.bab, "bab")
    :add(rule.ability_modifier(target, "str"), "str")
    :add(dexterity(target, attack), "dex")
    :add(-rule.size_modifier(target), "size")
    :merge(circumstances(target, attack):filter(function(amount, _, type)
      return amount < 0 or AGAINST_MANEUVERS[type] == true
    end))
    :merge(features.modifiers(target, "cmd", attack))
    :include(target, "cmd", attack)
    :add(footing, "extra_legs")
    :merge(features.modifiers(target, "maneuver_defence", attack))
end

---A melee attack by nobody in particular, against which the derived fields are read.
---@param target Combatant
---@return table
local function any_blow(target)
  return { target = target, denied = conditions.of(target).denies_dex ~= nil }
end

rules.field("combatant", "ac", {
  de = { "rk", "Rüstungsklasse" },
  help = {
    en = "Armour class now, against a melee attack.",
    de = "Die Rüstungsklasse jetzt, gegen einen Nahkampfangriff.",
  },
  type = "integer",
  derive = function(combatant)
    local blow = any_blow(combatant)
    local sum = rule.armor_class(combatant, blow)
    return blow.denied and as_printed(sum, combatant, "flat_footed_ac") or sum
  end,
})

rules.field("combatant", "touch", {
  de = "Berührung",
  help = {
    en = "AC without armour, shield and natural armour.",
    de = "Die RK ohne Rüstung, Schild und natürliche Rüstung.",
  },
  type = "integer",
  derive = function(combatant)
    local blow = any_blow(combatant)
    blow.touch = true
    return rule.armor_class(combatant, blow)
  end,
})

rules.field("combatant", "flat_footed_ac", {
  de = { "rk_falscher_Fuß", "rk_auf_dem_falschen_Fuß" },
  help = { en = "AC without the Dex bonus and dodge bonuses.", de = "Die RK ohne GE-Bonus und Ausweichboni." },
  type = "integer",
  derive = function(combatant)
    local blow = any_blow(combatant)
    blow.denied = true
    return as_printed(rule.armor_class(combatant, blow), combatant, "ac")
  end,
})

rules.field("combatant", "cmd", {
  de = "kmv",
  help = {
    en = "Combat manoeuvre defence: 10 + base attack + Str + Dex + size, and much of what changes AC.",
    de = "Kampfmanöververteidigung: 10 + GAB + ST + GE + Größe und vieles, was die RK ändert.",
  },
  type = "integer",
  derive = function(combatant) return rule.maneuver_defence(combatant, any_blow(combatant)) end,
})
