-- The damage of a hit.
local health = require("d20.health")
local resistance = require("d20.resistance")
local weapons = require("d20.weapons")
local words = require("d20.words")

local damage = {}

---A part of an attack's damage that meets the target's defences as one.
---@class Harm
---@field amount integer
---@field types string[]
---@field nonlethal? boolean

---How much of the Strength bonus and of Power Attack a blow gets, in halves.
---@param attack Attack
---@return integer
function rule.strength_share(attack)
  local rank = rule.natural_rank(attack)
  if attack.offhand or rank == "secondary" then return 1 end
  if not attack.ranged and (rank == "sole" or attack.weapon.grip == "two") then return 3 end
  return 2
end

---A Strength penalty always counts in full. Bows take only the penalty, and crossbows nothing.
---@param attack Attack
---@param modifier integer
---@return integer
function rule.strength_damage(attack, modifier)
  local weapon = attack.weapon
  if attack.ranged and weapon.crossbow then return 0 end
  if modifier <= 0 then return modifier end
  if attack.ranged and not weapon.thrown then return 0 end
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
    :add(newly_broken and -2 or nil, "broken_weapon")
end

---What is added to each roll of the weapon's dice.
---@param attack Attack
---@return Sum
function rule.damage_bonus(attack)
  return wielding_bonus(attack)
    :add(rule.point_blank_bonus(attack), "point_blank_shot")
    :include(attack.attacker, "damage", attack)
end

---@param wielder Combatant
---@param weapon Entity
---@return Dice|string
function damage.dice_of(wielder, weapon)
  return weapon == weapons.unarmed() and rule.unarmed_damage(wielder) or weapon.damage
end

---Whether a weapon only touches, as a stat block's attack without dice does.
---@param weapon Entity
---@return boolean
function damage.is_harmless(weapon)
  return weapons.is_printed(weapon) and tostring(weapon.damage) == "0"
end

---One roll of the weapon's dice with its bonus.
---@param attack Attack
---@return integer
function rule.weapon_damage(attack)
  local attacker = attack.attacker
  return dice.roll(attacker, "damage", damage.dice_of(attacker, attack.weapon)) + rule.damage_bonus(attack).total
end

---@param attack Attack
---@return integer
function rule.critical_multiplier(attack)
  local multiplier = attack.weapon.multiplier
  return weapons.is_broken(attack.attacker, attack.weapon) and math.min(2, multiplier) or multiplier
end

---A critical hit rolls the weapon's damage, with its bonus, several times.
---@param attack Attack
---@return integer
function rule.critical_damage(attack)
  local total = 0
  for _ = 1, rule.critical_multiplier(attack) do total = total + rule.weapon_damage(attack) end
  return total
end

---@param attack Attack
---@return integer?
function rule.sneak_damage(attack)
  local attacker, target = attack.attacker, attack.target
  local formula = attacker.sneak
  if not formula or not (attack.flanking or attack.denied) or rule.is_immune(target, "sneak") then return nil end
  if attack.ranged and not rule.at_close_range(attacker, target, attack.distance) then return nil end
  return dice.roll(attacker, "sneak", formula)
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
      table.insert(attack.hurts, { amount = amount, types = { type } })
    else
      blow.amount = blow.amount + amount
    end
  end
end

---Rolls all the dice of a hit. A blow that comes to less than 1 deals 1 point of nonlethal damage.
---@param attack Attack
function damage.roll(attack)
  local weapon = attack.weapon
  local blow = { amount = 0, types = weapon.type }
  blow.nonlethal = attack.nonlethal or (weapon.deals == "nonlethal" and not attack.lethal)
  attack.hurts, attack.tally = { blow }, modifiers.sum()
  if not damage.is_harmless(weapon) then
    attack.tally:add(attack.critical and rule.critical_damage(attack) or rule.weapon_damage(attack), "weapon_damage")
    local sneak = not attack.maneuver and rule.sneak_damage(attack) or nil
    attack.sneaky = sneak ~= nil
    attack.tally:add(sneak, "sneak_attack")
    if attack.tally.total < 1 then
      blow.nonlethal = true
      attack.tally:add(1 - attack.tally.total, "least_damage")
    end
    blow.amount = attack.tally.total
  end
  if weapon.extra then roll_extra(attack) end
end

---The whole damage of a hit, after the target's reduction, resistances and immunities.
---@param attack Attack
---@return integer
function rule.damage(attack)
  damage.roll(attack)
  for index, harm in ipairs(attack.hurts) do
    resistance.absorb(attack.target, harm, attack.tally, index == 1 and attack.weapon.enhancement or nil)
  end
  return attack.tally.total
end

-- The parts of a tally that dice show.
local ROLLED = { weapon_damage = true, sneak_attack = true, extra_damage = true }

---Narrates the damage of a hit.
---@param attack Attack
---@param amount integer
function damage.tell(attack, amount)
  local bonus, tally = rule.damage_bonus(attack), attack.tally or modifiers.sum()
  local times = attack.critical and rule.critical_multiplier(attack) or 1
  tally:add(amount - tally.total, "house_rule")
  local rolled = tally:filter(function(_, label) return ROLLED[label] == true end).total
  fight.emit("damage", {
    attacker = attack.attacker, target = attack.target, weapon = attack.weapon, critical = attack.critical == true,
    amount = amount, bonus = bonus, tally = tally, added = bonus.total ~= 0 and bonus.total * times or nil,
    sneaky = attack.sneaky, extra = attack.weapon.extra ~= nil,
    reduced = rolled ~= amount, plain = rolled == amount and not attack.sneaky and not attack.weapon.extra,
  })
end

---Wounds the target of a hit, and returns by how much.
---@param attack Attack
---@return integer
function damage.deal(attack)
  local amount = math.max(0, math.floor(rule.damage(attack)))
  damage.tell(attack, amount)
  return health.harm(attack.target, amount, attack.hurts or {}, attack.attacker)
end

---Deals damage that is final as written, and that damage reduction still lessens: a rend or a constriction.
---@param attacker Combatant
---@param target Combatant
---@param purpose "rend"|"constrict"
---@param formula Dice
---@param types string[]
---@return integer
function damage.special(attacker, target, purpose, formula, types)
  local harm = { amount = math.max(0, dice.roll(attacker, purpose, formula)), types = types }
  local tally = modifiers.sum():add(harm.amount, "rolled")
  resistance.absorb(target, harm, tally, 0)
  fight.emit(purpose, { attacker = attacker, target = target, tally = tally, amount = harm.amount })
  return health.harm(target, harm.amount, { harm }, attacker)
end

return damage
