-- What is added to the die of an attack.
local features = require("d20.features")
local hooks = require("d20.hooks")
local weapons = require("d20.weapons")

---Dex for a shot, Str for a blow.
---en: The ability that an attack uses.
---de: Das Attribut, das ein Angriff nutzt.
---@param wielder Combatant
---@param weapon Entity
---@return "str"|"dex"
function rule.attack_ability(wielder, weapon)
  return weapon.range and "dex" or hooks.attack_ability(wielder, "str", weapon)
end

---What a weapon's own quality adds to a roll.
---en: What enhancement and breakage do to a weapon's rolls.
---de: Was Verbesserung und Beschädigung an den Würfen einer Waffe ändern.
---@param wielder Combatant
---@param weapon Entity
---@return Sum
function rule.weapon_quality(wielder, weapon)
  return modifiers.sum()
    :add(weapons.enhancement(wielder, weapon), "enhancement", "enhancement")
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

---en: Base attack, ability, size and the weapon's quality.
---de: GAB, Attribut, Größe und die Güte der Waffe.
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
---en: Whether a natural attack is the sole, a primary or a secondary one.
---de: Ob ein natürlicher Angriff der einzige, ein primärer oder ein sekundärer ist.
---@param attack Attack
---@return "sole"|"primary"|"secondary"|nil
function rule.natural_rank(attack)
  local rank = attack.weapon.natural
  if not rank then return nil end
  if attack.beside_weapon then return "secondary" end
  return is_sole(attack.attacker, attack.weapon) and "sole" or rank
end

---en: The penalty on a secondary natural attack.
---de: Der Malus auf einen sekundären natürlichen Angriff.
---@param attack Attack
---@return integer
function rule.secondary_penalty(attack)
  return hooks.secondary_penalty(attack.attacker, -5)
end

---en: The penalty for fighting with two weapons.
---de: Der Malus für den Kampf mit zwei Waffen.
---@param attack Attack
---@return integer
function rule.two_weapon_penalty(attack)
  local penalty = hooks.two_weapon_penalty(attack.attacker, attack.offhand and -10 or -6, attack)
  return attack.paired == "light" and penalty + 2 or penalty
end

---en: What a weapon's later attacks in a full attack take: 5 for each earlier one.
---de: Was spätere Angriffe einer Waffe im vollen Angriff verlieren: 5 je früherem.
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
  local sum = attack.hurled and prowess(attack.attacker, "dex"):merge(rule.weapon_quality(attack.attacker, weapon))
    or rule.weapon_bonus(attack.attacker, weapon)
  local printed = weapon.attack
  if #printed > 0 then
    return sum:add(printed[1] - weapon.baseline_attack, "printed"):add(printed[iterative] - printed[1], "iterative")
  end
  return sum
    :add(iterative > 1 and rule.iterative_penalty(attack) or nil, "iterative")
    :add(attack.paired and rule.two_weapon_penalty(attack), "two_weapons")
    :add(rule.natural_rank(attack) == "secondary" and rule.secondary_penalty(attack) or nil, "secondary_attack")
end

---Using a weapon against its nature costs 4.
---en: The penalty for swapping lethal and nonlethal damage.
---de: Der Malus für den Wechsel zwischen tödlichem und nichttödlichem Schaden.
---@param attack Attack
---@return integer?
function rule.lethality_penalty(attack)
  if not (attack.lethal or attack.nonlethal) then return nil end
  if attack.weapon.deals == (attack.lethal and "lethal" or "nonlethal") then return nil end
  local penalty = hooks.lethality_penalty(attack.attacker, -4, attack)
  return penalty ~= 0 and penalty or nil
end

---en: What feats, range and a melee around the target do to a shot.
---de: Was Talente, Entfernung und ein Nahkampf um das Ziel bei einem Schuss bewirken.
---@param attack Attack
---@return Sum
function rule.shot_modifiers(attack)
  local shooter, target = attack.attacker, attack.target
  local sum = modifiers.sum():merge(features.modifiers(shooter, "shot", attack))
  local increments = attack.increments or not attack.spell and rule.range_increments(attack.weapon, shooter, target, attack.distance)
  sum:add(increments and -2 * (increments - 1) or nil, "range")
  if not hooks.minds_melee(shooter, true) then return sum end
  if grid.active() then return sum:add(rule.into_melee_penalty(shooter, target), "into_melee") end
  return sum:add(attack.into_melee and -4 or nil, "into_melee")
end

---en: What flanking adds.
---de: Was die Zange einbringt.
---@return integer
function rule.flanking_bonus(_)
  return 2
end

---en: What a charge adds.
---de: Was ein Sturmangriff einbringt.
---@return integer
function rule.charge_bonus(_)
  return 2
end

---en: What counts on attacks and manoeuvres alike.
---de: Was für Angriffe und Kampfmanöver gleichermaßen zählt.
---@param attack Attack
---@return Sum
function rule.attack_modifiers(attack)
  return modifiers.sum()
    :add(attack.flanking and rule.flanking_bonus(attack) or nil, "flanking")
    :add(attack.charge and rule.charge_bonus(attack) or nil, "charge_bonus")
    :merge(features.modifiers(attack.attacker, "attack", attack))
    :include(attack.attacker, "attack", attack)
    :add(attack.bonus, "game_master")
end

---en: All that is added to an attack's die, as a sum.
---de: Alles, was zum Würfel eines Angriffs hinzukommt, als Summe.
---@param attack Attack
---@return Sum
function rule.attack_bonus(attack)
  if attack.own_bonus then return attack.own_bonus end
  local sum = attack.spell and prowess(attack.attacker, attack.ranged and "dex" or "str") or routine_bonus(attack)
  if attack.printed_bonus then sum = modifiers.sum():add(attack.printed_bonus, "printed") end
  if attack.ranged then sum:merge(rule.shot_modifiers(attack)) end
  return sum:add(rule.lethality_penalty(attack), "lethality"):merge(rule.attack_modifiers(attack))
end
