-- One attack, from the die to the wound. `threshold`, `hits` and `damage` stand in goetterdaemmerung.lua.
local aim = require("goetterdaemmerung.aim")
local ambush = require("goetterdaemmerung.ambush")
local lists = require("common.lists")
local weapons = require("goetterdaemmerung.weapons")

local attacks = {}

---One attack, as the rules pass it around. The first three fields are enough for `fight.step("strike", attack)`.
---@class Attack
---@field attacker Combatant
---@field target Combatant
---@field weapon Weapon
---@field manoeuvre? string the action's name
---@field full? boolean part of a full attack
---@field bonus? integer the game master's modifier
---@field penalty? integer for being part of a multiple action
---@field unaware? boolean the game master rules that the target does not see it coming
---@field defence? string the defence that the line names
---@field using? Weapon the parrying weapon that the line names
---@field stunt? boolean the defender's
---@field defence_bonus? integer the game master's modifier on the defence
---@field aim? integer the bonus for aiming
---@field die? integer once it is rolled
---@field total? integer once it is rolled
---@field against? integer the defence's total, once that is known
---@field hits? integer once the defence is known

-- Those whom the combatant has brought down this turn.
rules.field("combatant", "felled", { type = "combatant", list = true, internal = true, reset = "turn" })

-- The game master's modifier on the defence that is being made.
rules.field("combatant", "favoured_by", { type = "integer", internal = true })

---The attack that an action declares.
---@param actor Combatant
---@param action Action
---@param penalty integer
---@return Attack
function attacks.declare(actor, action, penalty)
  return {
    attacker = actor,
    target = action.target,
    weapon = weapons.wielded(actor, action),
    manoeuvre = action.name,
    full = rules.actions[action.name].full,
    bonus = action.bonus,
    penalty = penalty,
    defence = action.defence,
    using = action.using,
    stunt = action.stunt,
    defence_bonus = action.defence_bonus,
  }
end

---The attacker adds the weapon's skill and its AM.
---en: All that is added to the attack die: skill, AM, aim, the multiple action and the game master's bonus.
---de: Alles, was zum Angriffswürfel kommt: Fähigkeit, AM, Zielen, Mehrfachhandlung und der Bonus der Spielleitung.
---@param attack Attack
---@return Sum
function rule.attack_bonus(attack)
  local attacker, weapon = attack.attacker, attack.weapon
  local skill = weapon.skill
  return modifiers.sum()
    :add(attacker[skill], skill)
    :add(weapon.am, "weapon_am")
    :add(attack.aim, "for_aiming")
    :add(attack.penalty, "multiple_action")
    :add(attack.bonus, "game_master")
    :include(attacker, "attack", attack)
end

---en: The die plus the bonus. In a full attack the die counts double.
---de: Würfel plus Bonus. Im Vollangriff zählt der Würfel doppelt.
---@param attack Attack
---@param bonus integer
---@return integer
function rule.attack_total(attack, bonus)
  return attack.die * (attack.full and 2 or 1) + bonus
end

---en: Throws the d20 of an attack.
---de: Wirft den W20 eines Angriffs.
---@param attack Attack
---@param bonus? integer what will be added
---@return integer
function rule.attack_die(attack, bonus)
  return dice.roll(attack.attacker, "attack", "d20", bonus)
end

---@param attack Attack
---@return integer bonus
local function roll(attack)
  local bonus = rule.attack_bonus(attack)
  attack.die = rule.attack_die(attack, attack.full and 0 or bonus.total)
  attack.total = rule.attack_total(attack, bonus.total)
  fight.emit("attack", {
    attacker = attack.attacker, target = attack.target, weapon = attack.weapon, full = attack.full,
    die = attack.die, bonus = bonus, total = attack.total,
  })
  return bonus.total
end

---Lets the target answer an attack that is good enough, and finds `against` and `hits`.
---@param attack Attack
---@param unaware boolean
local function contest(attack, unaware)
  local attacker, target = attack.attacker, attack.target
  attack.against, attack.hits = 0, 0
  local threshold = rule.threshold(attack)
  if attack.total < threshold then
    return fight.emit("miss", { attacker = attacker, target = target, total = attack.total, threshold = threshold })
  end
  if unaware then
    fight.emit("caught_unaware", { defender = target })
  else
    -- It waits with the defender, since a mod's `defend` may pass on no more than the arguments that it names.
    if attack.defence_bonus then target.favoured_by = attack.defence_bonus end
    attack.against = rule.defend(target, attacker, attack.weapon, attack.defence, attack.using, attack.stunt)
    if attack.defence_bonus then target.favoured_by = nil end
  end
  attack.hits = rule.hits(attack.total - attack.against)
  if attack.hits <= 0 then
    fight.emit("defended", { attacker = attacker, defender = target, total = attack.total, against = attack.against })
  end
end

---@param attack Attack
---@return integer damage
local function land(attack)
  local attacker, target = attack.attacker, attack.target
  local amount = math.max(rule.damage(attack), 0)
  fight.emit("hit", {
    attacker = attacker, target = target, weapon = attack.weapon, total = attack.total, against = attack.against,
    margin = attack.total - attack.against, hits = attack.hits, amount = amount,
    each = amount % attack.hits == 0 and amount / attack.hits or nil,
    prose = fight.option("hit_count") == "prose",
  })
  fight.count_damage(attacker, target, amount)
  if rule.wound(target, amount, attack.weapon.deals) then
    local felled = attacker.felled
    felled[#felled + 1] = target
    attacker.felled = felled
  end
  return amount
end

---Plays one attack. Those left over against a target that has dropped are not made.
---en: Plays one attack, from the ambush to the wound.
---de: Spielt einen Angriff, vom Hinterhalt bis zur Wunde.
---@param attack Attack
function rule.strike(attack)
  local attacker, target = attack.attacker, attack.target
  if lists.contains(attacker.felled, target) then return end
  local unaware = ambush.spring(attack)
  ambush.flush_out(target)
  attack.aim = aim.release(attack)
  local bonus = roll(attack)
  contest(attack, unaware)
  local success = attack.hits > 0
  fight.result({
    actor = attacker, target = target, attack = true, bonus = bonus, total = attack.total, against = attack.against,
    success = success, hits = attack.hits, damage = success and land(attack) or 0,
  })
end

return attacks
