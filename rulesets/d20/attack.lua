-- One attack, from the die to the wound.
local aim = require("d20.aim")
local checks = require("d20.checks")
local damage = require("d20.damage")
local guard = require("d20.guard")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local throwing = require("d20.throwing")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")

local attacks = {}

---en: Throws the d20 of an attack.
---de: Wirft den W20 eines Angriffs.
---@param attack Attack
---@param bonus? integer what will be added
---@return integer
function rule.attack_die(attack, bonus)
  return dice.roll(attack.attacker, "attack", "d20", bonus)
end

---Rolls the miss chance of an attack or a manoeuvre that would succeed.
---@param attack Attack
---@return boolean
function attacks.finds_target(attack)
  local chance = rule.miss_chance(attack.attacker, attack.target)
  if chance == 0 then return true end
  local function throw() return dice.roll(attack.attacker, "concealment", "d100") end
  local die = throw()
  for _ = 2, hooks.concealment_tries(attack.attacker, 1, attack) do
    if die <= chance then die = dice.reroll(die, throw) end
  end
  local hit = die > chance
  fight.emit("concealment", { attacker = attack.attacker, target = attack.target, chance = chance, hit = hit })
  return hit
end

---en: The lowest die that threatens a critical hit.
---de: Der niedrigste Wurf, der einen kritischen Treffer androht.
---@param attack Attack
---@return integer
function rule.threat_range(attack)
  if attack.spell or weapons.is_broken(attack.attacker, attack.weapon) then return 20 end
  return attack.weapon.threat
end

---A spell that deals no damage has nothing to multiply.
---@param attack Attack
---@param die integer
---@return boolean
local function threatens(attack, die)
  if attack.spell and not (attack.damaging or attack.spell.damage) then return false end
  return die >= rule.threat_range(attack) and not rule.is_immune(attack.target, "criticals")
end

---A threat is a critical hit if a second roll with the same modifiers hits too.
---en: Rolls to confirm a critical hit.
---de: Würfelt die Bestätigung eines kritischen Treffers.
---@param attacker Combatant
---@param target Combatant
---@param bonus integer
---@param against integer
---@return boolean
function rule.confirms(attacker, target, bonus, against)
  local check = checks.roll(attacker, "confirm", modifiers.sum():add(bonus, "attack_bonus"), against)
  check.target, check.success = target, rule.succeeds(check.die, check.total, check.against)
  fight.emit("confirm", check)
  return check.success
end

---Nothing in the core rules reacts, so this is where a mod raises a shield.
---en: The AC that an attack meets, once its total is known.
---de: Die RK, auf die ein Angriff trifft, wenn sein Ergebnis feststeht.
---@param attack Attack
---@param defence Sum
---@param total integer
---@return Sum
function rule.react(attack, defence, total) -- luacheck: no unused args
  return defence
end

---Rolls an attack up to the question of its damage.
---en: Rolls an attack: the hit, the miss chance and the critical.
---de: Würfelt einen Angriff: Treffer, Fehlschlagchance und kritischer Treffer.
---@param attack Attack
---@return Check
function rule.attack_roll(attack)
  local attacker, target = attack.attacker, attack.target
  local bonus, defence = rule.attack_bonus(attack), rule.defence(attack)
  local die = rule.attack_die(attack, bonus.total)
  defence = rule.react(attack, defence, die + bonus.total)
  local roll = { actor = attacker, target = target, die = die, bonus = bonus, is_attack = true }
  roll.total, roll.against = die + bonus.total, defence.total
  roll.success = rule.succeeds(die, roll.total, roll.against)
  fight.emit("attack", {
    attacker = attacker, target = target, weapon = attack.spell or attack.weapon, touch = attack.touch,
    die = die, bonus = bonus, total = roll.total, ac = defence, hit = roll.success,
    natural = roll.success ~= (roll.total >= roll.against), flanking = attack.flanking, cover = attack.cover,
  })
  guard.use_up(attack)
  roll.success = hooks.attacked(target, roll.success and attacks.finds_target(attack), attack, roll)
  hooks.attack_made(attacker, attack, roll)
  roll.critical = roll.success and threatens(attack, die) and rule.confirms(attacker, target, bonus.total, roll.against)
  return roll
end

---What a hit brings besides its damage. Nothing rides on a hit that was wholly absorbed.
---en: What the feats and abilities of the attacker and its weapon add to a hit.
---de: Was Talente und Fähigkeiten des Angreifers und seiner Waffe zu einem Treffer beitragen.
---@param attack Attack
---@param dealt integer
function rule.after_hit(attack, dealt)
  local weapon = attack.weapon
  hooks.hit(attack.attacker, attack, dealt)
  hooks.weapon_hit(weapon, attack, dealt)
  if dealt ~= 0 or damage.is_harmless(weapon) then hooks.weapon_wounds(weapon, attack) end
  hooks.was_hit(attack.target, attack, dealt)
end

---Makes an attack that nothing interrupts any more.
---en: Makes an attack, from the die to the wound.
---de: Führt einen Angriff aus, vom Würfel bis zur Wunde.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
function rule.strike(attacker, target, weapon, manner)
  if not attacker:can_act() or weapons.is_lost(weapon) then return end
  local attack = aim.attack(attacker, target, weapon, manner)
  if hooks.strikes(weapon, false, attack) then return end
  local roll = rule.attack_roll(attack)
  if not roll.success then return checks.record(roll) end
  attack.critical = roll.critical
  local dealt = damage.deal(attack)
  checks.record(roll, dealt)
  if attack.distracts then opportunity.distract(target, dealt) end
  rule.after_hit(attack, dealt)
end

---en: Makes an attack that others have interrupted, unless they have thwarted it.
---de: Führt einen unterbrochenen Angriff aus, sofern er nicht vereitelt wurde.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
function rule.resume_strike(attacker, target, weapon, manner)
  if not rule.is_thwarted(attacker, weapon, manner.hurled) then rule.strike(attacker, target, weapon, manner) end
end

---One of the attacks of a turn. It goes to the first target that is still up and that the weapon can strike.
---en: One attack of a turn: picks its target, and lets others interrupt.
---de: Ein Angriff eines Zuges: wählt sein Ziel und lässt andere dazwischengehen.
---@param attacker Combatant
---@param targets Combatant[]
---@param weapon Entity
---@param manner Manner with `finishing` if the first target was down from the start
function rule.swing(attacker, targets, weapon, manner)
  if not attacker:can_act() or weapons.is_lost(weapon) then return end
  local obstacle = manner.hurled and throwing.obstacle or rule.obstacle
  local target = lists.find(targets, function(candidate)
    local up = candidate:standing() or (manner.finishing and candidate == targets[1] and not candidate:has("dead"))
    return up and not obstacle(attacker, weapon, attacker, candidate, manner.distance)
  end)
  -- The run of a charge, or an earlier shot, may have provoked a trip or a grab.
  if not target or (manner.charge or weapon.range) and rule.is_thwarted(attacker, weapon) then return end
  local awaited = waiting.trigger(attacker, "attack")
  if opportunity.lower_guard(attacker, target, weapon, manner) or awaited then
    return fight.step("resume_strike", attacker, target, weapon, manner)
  end
  rule.strike(attacker, target, weapon, manner)
end

---Queues one attack of a turn.
---@param attacker Combatant
---@param targets Combatant[]
---@param weapon Entity
---@param manner Manner
function attacks.queue(attacker, targets, weapon, manner)
  manner.finishing = not targets[1]:standing() or nil
  fight.step("swing", attacker, targets, weapon, manner)
end

rules.action("attack", {
  de = { "angreifen", "Angriff" },
  help = {
    en = "One attack, as a standard action: d20 + attack bonus against the target's AC.",
    de = "Ein Angriff als Standard-Aktion: W20 + Angriffsbonus gegen die RK des Ziels.",
  },
  cost = "standard",
  args = { parameters.target },
  options = parameters.of_attack(throwing.flag),
  possible = function(actor, action, plan)
    local weapon = weapons.chosen(actor, action.with, plan.hand)
    local impossible = throwing.is_meant(actor, action, weapon, plan.from) and throwing.impossible or aim.impossible
    return impossible(actor, action, plan, weapon)
  end,
  allowed = function(actor, action) return aim.hampered(actor, weapons.chosen(actor, action.with)) end,
  perform = function(actor, action)
    guard.take_stance(actor, action)
    local manner = aim.manner(action, { attack_action = not action.iterative or nil })
    local weapon = weapons.chosen(actor, action.with)
    if throwing.is_meant(actor, action, weapon, actor) then manner = aim.manner(manner, throwing.manner(actor, action, weapon)) end
    attacks.queue(actor, { action.target }, weapon, manner)
  end,
})

return attacks
