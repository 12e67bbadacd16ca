-- The damage of a hit.
local features = require("d20.features")
local health = require("d20.health")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local resistance = require("d20.resistance")
local weapons = require("d20.weapons")
local words = require("d20.words")

local damage = {}

---A part of an attack's damage that meets the target's defences as one.
---@class Harm
---@field amount integer
---@field types string[]
---@field nonlethal? boolean
---@field source? Combatant nil for the game master's
---@field weapon? boolean it is a weapon's own damage
---@field magical? boolean it comes from a spell, a supernatural ability or a magic weapon
---@field bodily? boolean a body deals it without a weapon, as by trampling
---@field area? boolean
---@field unhalved? boolean the incorporeal take all of it, as they do channelled energy
---@field irreducible? boolean no damage reduction counts against it
---@field expected? boolean it is only an estimate, so nothing may be used up

---en: How much of the Str bonus, and of bonuses like it, a blow gets, in halves.
---de: Wie viel vom ST-Bonus und von ähnlichen Boni ein Schlag erhält, in Hälften.
---@param attack Attack
---@return integer
function rule.strength_share(attack)
  local rank = rule.natural_rank(attack)
  if attack.offhand or rank == "secondary" then return 1 end
  if not attack.ranged and (rank == "sole" or attack.weapon.grip == "two") then return 3 end
  return 2
end

---A Strength penalty always counts in full. Bows take only the penalty, and crossbows nothing.
---en: What a Str modifier adds to damage.
---de: Was ein ST-Modifikator zum Schaden beiträgt.
---@param attack Attack
---@param modifier integer
---@return integer
function rule.strength_damage(attack, modifier)
  local weapon = attack.weapon
  if attack.ranged and weapon.crossbow then return 0 end
  if modifier <= 0 then return modifier end
  if attack.hurled then return modifier end
  if attack.ranged and not (weapon.thrown or weapon.composite) then return 0 end
  return math.floor(modifier * rule.strength_share(attack) / 2)
end

---What Strength and the weapon's quality add. A stat block has counted them as they were at first.
---@param attack Attack
---@return Sum
local function wielding_bonus(attack)
  local attacker, weapon = attack.attacker, attack.weapon
  local strength = rule.strength_damage(attack, rule.ability_modifier(attacker, "str"))
  if not weapons.is_printed(weapon) then
    return modifiers.sum():add(strength, "str"):merge(rule.weapon_quality(attacker, weapon))
  end
  local newly_broken = weapons.is_broken(attacker, weapon) and not weapon:declared("broken")
  return modifiers.sum()
    :add(strength - rule.strength_damage(attack, weapon.baseline_strength), "str")
    :add(weapons.enhancement(attacker, weapon) - weapon.enhancement, "enhancement")
    :add(newly_broken and -2 or nil, "broken_weapon")
end

---en: What is added to each roll of the weapon's dice, as a sum.
---de: Was zu jedem Wurf der Waffenwürfel hinzukommt, als Summe.
---@param attack Attack
---@return Sum
function rule.damage_bonus(attack)
  return wielding_bonus(attack)
    :merge(features.modifiers(attack.attacker, "damage", attack))
    :include(attack.attacker, "damage", attack)
end

---@param wielder Combatant
---@param weapon Entity
---@return Dice|string
function damage.dice_of(wielder, weapon)
  return weapon == weapons.unarmed() and rule.unarmed_damage(wielder) or weapon.damage
end

---The dice of an attack's weapon, as abilities leave them.
---@param attack Attack
---@return Dice|string
function damage.dice_for(attack)
  local attacker, weapon = attack.attacker, attack.weapon
  return hooks.wielder_dice(attacker, hooks.weapon_dice(weapon, damage.dice_of(attacker, weapon), attack), attack)
end

---en: The types of a weapon's damage. Damage reduction that magic overcomes makes its owner's natural weapons magic.
---de: Die Schadensarten einer Waffe. Natürliche Waffen gelten als magisch, wenn Magie die eigene SR überwindet.
---@param wielder Combatant
---@param weapon Entity
---@return string[]
function rule.weapon_types(wielder, weapon)
  local types = weapon.type
  if weapon.natural and wielder.dr > 0 and not lists.contains(types, "magic")
    and (lists.contains(wielder.bypass, "magic") or lists.contains(wielder.bypass_all or {}, "magic")) then
    types[#types + 1] = "magic"
  end
  return types
end

---A weapon's own part of a hit, before any amount is known.
---@param attacker Combatant
---@param weapon Entity
---@return Harm
function damage.blow(attacker, weapon)
  local types = rule.weapon_types(attacker, weapon)
  local magical = resistance.counts_as(types, weapons.enhancement(attacker, weapon), "magic")
  return { amount = 0, types = types, source = attacker, weapon = true, magical = magical }
end

---Whether a weapon only touches, as a stat block's attack without dice does.
---@param weapon Entity
---@return boolean
function damage.is_harmless(weapon)
  return weapons.is_printed(weapon) and tostring(weapon.damage) == "0"
end

---en: One roll of the weapon's dice with its bonus.
---de: Ein Wurf der Waffenwürfel samt Bonus.
---@param attack Attack
---@return integer
function rule.weapon_damage(attack)
  local attacker = attack.attacker
  local rolled = dice.roll(attacker, "damage", damage.dice_for(attack))
  local bonus = rule.damage_bonus(attack)
  if bonus.thrown then
    attack.thrown_bonuses = attack.thrown_bonuses or {}
    table.insert(attack.thrown_bonuses, bonus)
  end
  return rolled + bonus.total
end

---en: How often a critical hit rolls its damage.
---de: Wie oft ein kritischer Treffer seinen Schaden würfelt.
---@param attack Attack
---@return integer
function rule.critical_multiplier(attack)
  local multiplier = attack.weapon.multiplier
  return weapons.is_broken(attack.attacker, attack.weapon) and math.min(2, multiplier) or multiplier
end

---A critical hit rolls the weapon's damage, with its bonus, several times.
---en: The weapon's damage on a critical hit.
---de: Der Waffenschaden bei einem kritischen Treffer.
---@param attack Attack
---@return integer
function rule.critical_damage(attack)
  local total = 0
  for _ = 1, rule.critical_multiplier(attack) do total = total + rule.weapon_damage(attack) end
  return total
end

---Rolls a weapon's `extra`. Dice of no type of their own join the weapon's part.
---@param attack Attack
local function roll_extra(attack)
  local blow = attack.hurts[1]
  for _, part in ipairs(dice.parts(attack.weapon.extra)) do
    local amount = math.max(0, dice.roll(attack.attacker, "extra", part.dice))
    local type = part.label and words.damage_type(part.label)
    attack.tally:add(amount, "extra_damage")
    if type and not resistance.is_physical(type) then
      table.insert(attack.hurts, { amount = amount, types = { type }, source = blow.source, magical = blow.magical })
    else
      blow.amount = blow.amount + amount
    end
  end
end

---Rolls all the dice of a hit. A blow that comes to less than 1 deals 1 point of nonlethal damage.
---@param attack Attack
function damage.roll(attack)
  local weapon = attack.weapon
  local blow = damage.blow(attack.attacker, weapon)
  blow.nonlethal = attack.nonlethal or (weapon.deals == "nonlethal" and not attack.lethal)
  attack.hurts, attack.tally = { blow }, modifiers.sum()
  if not damage.is_harmless(weapon) then
    attack.tally:add(attack.critical and rule.critical_damage(attack) or rule.weapon_damage(attack), "weapon_damage")
    hooks.damage_rolled(attack.attacker, attack)
    if attack.tally.total < 1 then
      blow.nonlethal = true
      attack.tally:add(1 - attack.tally.total, "least_damage")
    end
    blow.amount = attack.tally.total
  end
  if weapon.extra then roll_extra(attack) end
end

---en: The whole damage of a hit, after the target's reduction, resistances and immunities.
---de: Der ganze Schaden eines Treffers, nach Reduzierung, Resistenzen und Immunitäten des Ziels.
---@param attack Attack
---@return integer
function rule.damage(attack)
  damage.roll(attack)
  local enhancement = weapons.enhancement(attack.attacker, attack.weapon)
  for index, harm in ipairs(attack.hurts) do
    resistance.absorb(attack.target, harm, attack.tally, index == 1 and enhancement or nil)
  end
  return attack.tally.total
end

-- The parts of a tally that dice show.
damage.ROLLED = { weapon_damage = true, extra_damage = true }

---The bonus on the weapon's dice, and what it came to over all their rolls. Its own dice are not thrown anew.
---@param attack Attack
---@return Sum bonus
---@return integer added
function damage.bonus_added(attack)
  local thrown = attack.thrown_bonuses or {}
  local bonus = thrown[#thrown] or rule.damage_bonus(attack)
  local times = attack.critical and rule.critical_multiplier(attack) or 1
  if #thrown ~= times then return bonus, bonus.total * times end
  local added = 0
  for _, each in ipairs(thrown) do added = added + each.total end
  return bonus, added
end

---Narrates the damage of a hit.
---@param attack Attack
---@param amount integer
function damage.tell(attack, amount)
  local bonus, added = damage.bonus_added(attack)
  local tally = attack.tally or modifiers.sum()
  tally:add(amount - tally.total, "house_rule")
  local rolled = tally:filter(function(_, label) return damage.ROLLED[label] == true end).total
  -- A touch that only delivers something has no damage to speak of.
  local delivers = hooks.delivers(attack.weapon, attack.weapon.touch and damage.is_harmless(attack.weapon))
  if rolled == 0 and amount == 0 and delivers then return end
  local fields = {
    attacker = attack.attacker, target = attack.target, weapon = attack.weapon, critical = attack.critical == true,
    amount = amount, bonus = bonus, tally = tally, added = added ~= 0 and added or nil,
    extra = attack.weapon.extra ~= nil, reduced = rolled ~= amount, plain = rolled == amount and not attack.weapon.extra,
  }
  hooks.damage_told(attack.attacker, fields, attack)
  fight.emit("damage", fields)
end

---Wounds the target of a hit, and returns by how much.
---@param attack Attack
---@return integer
function damage.deal(attack)
  local amount = math.max(0, math.floor(rule.damage(attack)))
  damage.tell(attack, amount)
  return health.harm(attack.target, amount, attack.hurts or {}, attack.attacker)
end

---Deals damage that is final as written, and that damage reduction still lessens.
---@param attacker Combatant
---@param target Combatant
---@param purpose string of the dice, and the type of the event
---@param formula Dice
---@param types string[]
---@return integer
function damage.special(attacker, target, purpose, formula, types)
  local harm = { amount = math.max(0, dice.roll(attacker, purpose, formula)), types = types }
  harm.source, harm.weapon = attacker, true
  local tally = modifiers.sum():add(harm.amount, "rolled")
  resistance.absorb(target, harm, tally, 0)
  fight.emit(purpose, { attacker = attacker, target = target, tally = tally, amount = harm.amount })
  return health.harm(target, harm.amount, { harm }, attacker)
end

return damage
