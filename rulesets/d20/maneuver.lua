-- What all combat manoeuvres share: the opportunity that they give, and the roll of CMB against CMD.
local aim = require("d20.aim")
local attacks = require("d20.attack")
local checks = require("d20.checks")
local features = require("d20.features")
local guard = require("d20.guard")
local hooks = require("d20.hooks")
local opportunity = require("d20.opportunity")
local size = require("d20.size")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")

local maneuver = {}

local MADE_WITH_WEAPON = { trip = true, disarm = true, sunder = true }
local LIMITED_BY_SIZE = { trip = true, bull_rush = true, overrun = true }

rules.field("combatant", "cmb", {
  de = "kmb",
  help = { en = "Combat manoeuvre bonus: base attack + Str + size.", de = "Kampfmanöverbonus: GAB + ST + Größe." },
  type = "integer",
  derive = function(combatant)
    local ability = size.is_tiny_or_smaller(combatant) and "dex" or "str"
    return modifiers.sum()
      :add(combatant.bab, "bab")
      :add(rule.ability_modifier(combatant, ability), ability)
      :add(-rule.size_modifier(combatant), "size")
      :merge(features.modifiers(combatant, "cmb"))
      :include(combatant, "cmb")
  end,
})

---CMB stands for base attack, Strength and size; all else that modifies an attack still counts.
---en: All that is added to a manoeuvre's die, as a sum.
---de: Alles, was zum Würfel eines Kampfmanövers hinzukommt, als Summe.
---@param attack Attack
---@return Sum
function rule.maneuver_bonus(attack)
  local attacker, kind = attack.attacker, attack.maneuver
  local sum = modifiers.sum():add(features.for_roll(attacker, "cmb"), "cmb")
  if MADE_WITH_WEAPON[kind] then sum:merge(rule.weapon_quality(attacker, attack.weapon)) end
  if kind == "grapple" then sum:merge(rule.grapple_modifiers(attack)) end
  return sum
    :merge(features.modifiers(attacker, "maneuver", attack))
    :add(kind == "disarm" and attack.weapon == weapons.unarmed() and -4 or nil, "no_weapon")
    :add(attack.target:has("stunned") and 4 or nil, "stunned_target")
    :merge(rule.attack_modifiers(attack))
end

---en: Throws the d20 of a manoeuvre.
---de: Wirft den W20 eines Kampfmanövers.
---@param attack Attack
---@param bonus? integer what will be added
---@return integer
function rule.maneuver_die(attack, bonus)
  return dice.roll(attack.attacker, "maneuver", "d20", bonus)
end

---Rolls against the target's CMD. Against the helpless no die is thrown: it counts as a natural 20.
---@param attack Attack
---@param bonus Sum
---@param is_skill? boolean no face succeeds or fails by itself
---@return Check
function maneuver.roll(attack, bonus, is_skill)
  local target = attack.target
  local cmd = rule.maneuver_defence(target, attack):add(target:adjustment("cmd"), "printed")
  local automatic = target:has("helpless")
  local die = automatic and 20 or rule.maneuver_die(attack, bonus.total)
  local roll = {
    actor = attack.attacker, target = target, maneuver = attack.maneuver, automatic = automatic,
    die = die, bonus = bonus, total = die + bonus.total, cmd = cmd, against = cmd.total,
    keeping = attack.keeping, pin = attack.pin, sunder = attack.maneuver == "sunder",
  }
  roll.success = roll.total >= roll.against
  if not is_skill then roll.success = rule.succeeds(die, roll.total, roll.against) end
  fight.emit(attack.maneuver == "escape" and "escape" or "maneuver", roll)
  return roll
end

---Rolls a manoeuvre and gives it its effect: the named rule "KIND_effect".
---en: Rolls a manoeuvre and gives it its effect.
---de: Würfelt ein Kampfmanöver und lässt es wirken.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
function rule.maneuver(attacker, target, weapon, manner)
  local suffered = 0
  for _, amount in ipairs(opportunity.take_distractions(attacker)) do suffered = suffered + amount end
  if not attacker:can_act() or rule.obstacle(attacker, weapon, attacker, target) then return end
  local attack = aim.attack(attacker, target, weapon, manner)
  local roll = maneuver.roll(attack, rule.maneuver_bonus(attack):add(-suffered, "damage_taken"))
  guard.use_up(attack)
  roll.success = roll.success and (roll.automatic or attacks.finds_target(attack))
  -- A free manoeuvre has counted with its hit, and a holder need not find its victim anew.
  if not attack.free and not attack.keeping then roll.success = hooks.attacked(target, roll.success, attack, roll) end
  hooks.attack_made(attacker, attack, roll)
  local lead = roll.total - roll.against
  local margin = roll.success and math.max(0, lead) or math.min(-1, lead)
  checks.record(roll, rule[attack.maneuver .. "_effect"](attack, margin))
end

---en: Why a manoeuvre cannot work on a target, if so.
---de: Warum ein Kampfmanöver bei einem Ziel nicht wirken kann, falls es so ist.
---@param attacker Combatant
---@param target Combatant
---@param kind string
---@return string? refusal its key
function rule.maneuver_obstacle(attacker, target, kind)
  if rule.is_immune(target, kind) then return "is_immune" end
  if not hooks.can_maneuver(attacker, true, kind) then return "cannot_maneuver" end
  if LIMITED_BY_SIZE[kind] and size.lead(target, attacker) > 1 then return "too_large" end
  if kind == "trip" and (target.legs == 0 or target.type == "ooze" or rule.is_immune(target, "prone")) then
    return "is_immune"
  end
  if (kind == "disarm" or kind == "sunder") and not weapons.is_manufactured(target.weapon) then
    return "holds_nothing"
  end
  if kind == "grapple" then return rule.grapple_obstacle(attacker, target) end
end

---A creature seizes in this way only what is no larger than itself.
---en: A manoeuvre that comes free with a hit.
---de: Ein Kampfmanöver, das ein Treffer mit sich bringt.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param kind string
---@param manner Manner
function rule.free_maneuver(attacker, target, weapon, kind, manner)
  if not target:standing() or rule.maneuver_obstacle(attacker, target, kind) then return end
  if kind == "grapple" and size.lead(target, attacker) > hooks.grab_limit(attacker, 0) then return end
  rule.maneuver(attacker, target, weapon, aim.manner(manner, { maneuver = kind, free = true }))
end

---The weapon that a manoeuvre is made with: bare hands, unless it is one that a melee weapon can make.
---@param actor Combatant
---@param action Action
---@param hand? Entity
---@return Entity
function maneuver.weapon(actor, action, hand)
  if not MADE_WITH_WEAPON[action.name] then return weapons.unarmed() end
  local weapon = weapons.chosen(actor, action.with, hand)
  return weapon.range and not action.with and weapons.unarmed() or weapon
end

---@param actor Combatant
---@param action Action
---@param plan Plan
---@return Message?
function maneuver.possible(actor, action, plan)
  local weapon, target = maneuver.weapon(actor, action, plan.hand), action.target
  if weapon.range then return refusal("melee_only", { weapon = weapon }) end
  local refused = aim.impossible(actor, action, action.charging and { hand = plan.hand } or plan, weapon)
  local obstacle = not refused and rule.maneuver_obstacle(actor, target, action.name)
  return obstacle and refusal(obstacle, { actor = actor, target = target, to = action.name }) or refused
end

---A manoeuvre provokes its target.
---en: Gives the target of a manoeuvre its attack of opportunity.
---de: Gibt dem Ziel eines Kampfmanövers seinen Gelegenheitsangriff.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
function rule.begin_maneuver(attacker, target, weapon, manner)
  if not attacker:can_act() then return end
  waiting.trigger(attacker, "attack")
  if hooks.maneuver_provokes(attacker, true, manner.maneuver) then
    opportunity.provoke(attacker, "maneuvering", { target })
  end
  fight.step("maneuver", attacker, target, weapon, manner)
end

---@param actor Combatant
---@param action Action
---@param more? Manner
function maneuver.perform(actor, action, more)
  local manner = aim.manner(action, more)
  manner.maneuver = action.name
  guard.take_stance(actor, action)
  fight.step("begin_maneuver", actor, action.target, maneuver.weapon(actor, action), manner)
end

return maneuver
