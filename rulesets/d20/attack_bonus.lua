-- What is added to the die of an attack.
local abilities = require("d20.abilities")
local weapons = require("d20.weapons")

local has_feat = abilities.has_feat

---Dex for a shot, Str for a blow; with Weapon Finesse the better of them, if the weapon is light enough.
---@param wielder Combatant
---@param weapon Entity
---@return "str"|"dex"
function rule.attack_ability(wielder, weapon)
  if weapon.range then return "dex" end
  local nimble = has_feat(wielder, "weapon_finesse") and (weapon.finesse or weapon.natural or weapon.grip == "light")
  return nimble and rule.ability_modifier(wielder, "dex") > rule.ability_modifier(wielder, "str") and "dex" or "str"
end

---What a weapon's own quality adds to a roll.
---@param wielder Combatant
---@param weapon Entity
---@return Sum
function rule.weapon_quality(wielder, weapon)
  return modifiers.sum()
    :add(weapon.enhancement, "enhancement", "enhancement")
    :add(weapons.is_broken(wielder, weapon) and -2 or nil, "broken_weapon")
end

---@param wielder Combatant
---@param ability string
---@return Sum
local function prowess(wielder, ability)
  return modifiers.sum()
    :add(wielder.bab, "bab")
    :add(rule.ability_modifier(wielder, ability), ability)
    :add(rule.size_modifier(wielder), "size")
end

---Base attack, ability, size and the weapon's quality.
---@param wielder Combatant
---@param weapon Entity
---@return Sum
function rule.weapon_bonus(wielder, weapon)
  return prowess(wielder, rule.attack_ability(wielder, weapon)):merge(rule.weapon_quality(wielder, weapon))
end

---Whether a creature has only one natural attack.
---@param creature Combatant
---@param weapon Entity
---@return boolean
local function is_sole(creature, weapon)
  return weapon.times == 1 and #weapons.naturals(creature) == 1
end

---Beside a weapon all natural attacks are secondary; otherwise a creature's only one never is.
---@param attack Attack
---@return "sole"|"primary"|"secondary"|nil
function rule.natural_rank(attack)
  local rank = attack.weapon.natural
  if not rank then return nil end
  if attack.beside_weapon then return "secondary" end
  return is_sole(attack.attacker, attack.weapon) and "sole" or rank
end

---@param attack Attack
---@return integer
function rule.secondary_penalty(attack)
  return has_feat(attack.attacker, "multiattack") and -2 or -5
end

---@param attack Attack
---@return integer
function rule.two_weapon_penalty(attack)
  local penalty = attack.offhand and -10 or -6
  if has_feat(attack.attacker, "two_weapon_fighting") then penalty = -4 end
  return attack.paired == "light" and penalty + 2 or penalty
end

---@param attack Attack a weapon's second or later one
---@return integer
function rule.iterative_penalty(attack)
  return -5 * (attack.iterative - 1)
end

---The bonus for an attack's place in a routine. A stat block has counted that already.
---@param attack Attack
---@return Sum
local function routine_bonus(attack)
  local weapon, iterative = attack.weapon, attack.iterative or 1
  local sum, printed = rule.weapon_bonus(attack.attacker, weapon), weapon.attack
  if #printed > 0 then
    return sum:add(printed[1] - weapon.baseline_attack, "printed"):add(printed[iterative] - printed[1], "iterative")
  end
  return sum
    :add(iterative > 1 and rule.iterative_penalty(attack) or nil, "iterative")
    :add(attack.paired and rule.two_weapon_penalty(attack), "two_weapons")
    :add(rule.natural_rank(attack) == "secondary" and rule.secondary_penalty(attack) or nil, "secondary_attack")
end

---Using a weapon against its nature costs 4, unless one is trained to kill with bare hands.
---@param attack Attack
---@return integer?
function rule.lethality_penalty(attack)
  if not (attack.lethal or attack.nonlethal) then return nil end
  local weapon = attack.weapon
  if weapon.deals == (attack.lethal and "lethal" or "nonlethal") then return nil end
  if weapon == weapons.unarmed() and has_feat(attack.attacker, "improved_unarmed_strike") then return nil end
  return -4
end

---@param attack Attack
---@return integer?
function rule.point_blank_bonus(attack)
  local near = attack.ranged and has_feat(attack.attacker, "point_blank_shot")
    and rule.at_close_range(attack.attacker, attack.target, attack.distance)
  return near and 1 or nil
end

---@param attack Attack
---@return Sum
function rule.shot_modifiers(attack)
  local shooter, target = attack.attacker, attack.target
  local sum = modifiers.sum():add(rule.point_blank_bonus(attack), "point_blank_shot")
  if not attack.spell then
    sum:add(-2 * (rule.range_increments(attack.weapon, shooter, target, attack.distance) - 1), "range")
  end
  if has_feat(shooter, "precise_shot") then return sum end
  if grid.active() then return sum:add(rule.into_melee_penalty(shooter, target), "into_melee") end
  return sum:add(attack.into_melee and -4 or nil, "into_melee")
end

---@return integer
function rule.flanking_bonus(_)
  return 2
end

---@return integer
function rule.charge_bonus(_)
  return 2
end

---What counts on attacks and manoeuvres alike.
---@param attack Attack
---@return Sum
function rule.attack_modifiers(attack)
  return modifiers.sum()
    :add(attack.flanking and rule.flanking_bonus(attack) or nil, "flanking")
    :add(attack.charge and rule.charge_bonus(attack) or nil, "charge_bonus")
    :include(attack.attacker, "attack", attack)
    :add(attack.bonus, "game_master")
end

---@param attack Attack
---@return Sum
function rule.attack_bonus(attack)
  local sum = attack.spell and prowess(attack.attacker, attack.ranged and "dex" or "str") or routine_bonus(attack)
  if attack.ranged then sum:merge(rule.shot_modifiers(attack)) end
  return sum:add(rule.lethality_penalty(attack), "lethality"):merge(rule.attack_modifiers(attack))
end
