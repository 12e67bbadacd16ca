-- At death's door: stabilising, first aid, and the coup de grace.
local aim = require("d20.aim")
local checks = require("d20.checks")
local damage = require("d20.damage")
local features = require("d20.features")
local health = require("d20.health")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

---en: The DC of the check to become stable: 10.
---de: Der SG der Probe, um sich zu stabilisieren: 10.
---@return integer
function rule.stabilize_dc()
  return 10
end

---A Constitution check, with the negative hit points as a penalty. A natural 20 succeeds.
---en: Rolls whether one who is dying becomes stable.
---de: Würfelt, ob ein Sterbender stabil wird.
---@param creature Combatant
---@return boolean
function rule.stabilize_check(creature)
  local bonus = modifiers.sum()
    :add(rule.ability_modifier(creature, "con"), "con")
    :add(math.min(0, creature.hp), "negative_hp")
    :merge(features.modifiers(creature, "checks"))
    :include(creature, "checks")
  local check = checks.roll(creature, "stabilize", bonus, rule.stabilize_dc())
  check.natural = not check.success and check.die == 20
  check.success = check.success or check.natural
  fight.emit("stabilize", check)
  return check.success
end

---@param creature Combatant
local function stabilize(creature)
  health.update(creature, true)
  creature:remove("dying")
end

---@param condition string
---@return boolean?
local function keeps_hurting(condition)
  return (rules.conditions[condition] or {}).continuous_damage
end

---The dying become stable or lose a hit point. Those who take continuous damage fail without a roll.
---en: The dying become stable or lose a hit point.
---de: Sterbende werden stabil oder verlieren einen Trefferpunkt.
---@param creature Combatant
function rule.dying_turn(creature)
  if lists.find(creature:conditions(), keeps_hurting) or not rule.stabilize_check(creature) then
    rule.wound(creature, 1, false)
  else
    stabilize(creature)
  end
end

---A standard action costs the disabled a hit point, unless it has healed them.
---en: What a standard action costs the disabled.
---de: Was eine Standard-Aktion Kampfunfähige kostet.
---@param creature Combatant
function rule.strain(creature)
  if not creature:has("disabled") then return end
  fight.emit("strain", { actor = creature })
  rule.wound(creature, 1, false)
end

---en: The DC of first aid.
---de: Der SG der Ersten Hilfe.
---@return integer
function rule.first_aid_dc(_, _)
  return 15
end

---en: Rolls first aid.
---de: Würfelt die Erste Hilfe.
---@param healer Combatant
---@param patient Combatant
---@param bonus? integer
function rule.first_aid(healer, patient, bonus)
  if not healer:can_act() then return end
  local skill = rule.skill_bonus(healer, "heal"):add(bonus, "game_master")
  local check = checks.roll(healer, "heal", skill, rule.first_aid_dc(healer, patient))
  check.target = patient
  if not checks.report("first_aid", check) then return end
  patient:remove("bleed")
  stabilize(patient)
end

rules.action("first_aid", {
  de = "Erste_Hilfe",
  help = {
    en = "A Heal check against 15 that stabilises the dying and stops bleeding. It provokes.",
    de = "Ein Wurf auf Heilkunde gegen 15, der Sterbende stabilisiert und Blutungen stillt. Er provoziert.",
  },
  cost = "standard",
  args = { parameters.patient },
  options = { parameters.bonus },
  possible = function(actor, action, plan)
    local patient = action.target
    if not (patient:has("dying") or patient:has("bleed")) then return refusal("needs_no_aid", { target = patient }) end
    return patient ~= actor and aim.unreachable(actor, weapons.unarmed(), plan.from, patient) or nil
  end,
  perform = function(actor, action)
    opportunity.provoke(actor, "tending")
    fight.step("first_aid", actor, action.target, action.bonus or 0)
  end,
})

---en: The DC of the save against a coup de grace.
---de: Der SG des Rettungswurfs gegen einen Gnadenstoß.
---@param dealt integer
---@return integer
function rule.coup_de_grace_dc(_, dealt)
  return 10 + dealt
end

---A critical hit without a roll. Who survives its damage must save or die.
---en: Deals a coup de grace.
---de: Führt einen Gnadenstoß aus.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
function rule.coup_de_grace(attacker, target, weapon)
  if not attacker:can_act() then return end
  local attack = aim.attack(attacker, target, weapon, { critical = true })
  fight.emit("coup_de_grace", { attacker = attacker, target = target, weapon = weapon })
  hooks.attack_made(attacker, attack, {
    actor = attacker, target = target, die = 20, bonus = modifiers.sum(), total = 20, against = 0, success = true,
  })
  local dealt = damage.deal(attack)
  fight.result({ actor = attacker, target = target, bonus = 0, total = 0, against = 0,
    success = true, critical = true, damage = dealt })
  if dealt == 0 or attack.hurts and attack.hurts[1].nonlethal or target:has("dead") then return end
  if not rule.saving_throw(target, "fort", rule.coup_de_grace_dc(target, dealt)) then rule.slay(target) end
end

rules.action("coup_de_grace", {
  de = "Gnadenstoß",
  help = {
    en = "A full-round action on the helpless: a critical hit, then a Fortitude save against 10 + the damage.",
    de = "Eine volle Aktion gegen Hilflose: ein kritischer Treffer, dann ein Zähigkeitswurf gegen 10 + Schaden.",
  },
  cost = "full",
  args = { parameters.target },
  options = { parameters.with },
  possible = function(actor, action, plan)
    local target, weapon = action.target, weapons.chosen(actor, action.with, plan.hand)
    local refused = aim.impossible(actor, action, plan, weapon)
    if refused then return refused end
    if not target:has("helpless") then return refusal("not_helpless", { target = target }) end
    if rule.is_immune(target, "criticals") then return refusal("is_immune", { target = target, to = "criticals" }) end
    return weapon.range and aim.unreachable(actor, weapons.unarmed(), plan.from, target)
  end,
  allowed = function(actor, action) return aim.hampered(actor, weapons.chosen(actor, action.with)) end,
  perform = function(actor, action)
    opportunity.provoke(actor, "finishing")
    fight.step("coup_de_grace", actor, action.target, weapons.chosen(actor, action.with))
  end,
})
