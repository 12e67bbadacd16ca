-- What a blow and a line are worth to the tactic, without a die.
local aim = require("d20.aim")
local damage = require("d20.damage")
local full_attack = require("d20.full_attack")
local hooks = require("d20.hooks")
local resistance = require("d20.resistance")
local weapons = require("d20.weapons")
local words = require("d20.words")

local estimate = {}

---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function estimate.mean_damage(actor, target, weapon)
  return dice.mean(damage.dice_of(actor, weapon)) + rule.damage_bonus(aim.attack(actor, target, weapon, {})).total
end

---The mean damage less the target's damage reduction; it may be negative.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function estimate.felt_damage(actor, target, weapon)
  return estimate.mean_damage(actor, target, weapon) - rule.damage_reduction(target, weapon.type, weapon.enhancement)
end

---The chance that a d20 with a bonus reaches a number, where a 1 always fails and a 20 always succeeds.
---@param bonus integer
---@param against integer
---@return number
function estimate.chance(bonus, against)
  return math.max(1, math.min(19, 21 + bonus - against)) / 20
end

---What is left of some damage after a target's defences.
---@param target Combatant
---@param harm Harm
---@param enhancement? integer of a weapon
---@return integer
function estimate.felt(target, harm, enhancement)
  harm.amount, harm.expected = math.ceil(harm.amount), true
  resistance.absorb(target, harm, modifiers.sum(), enhancement)
  return harm.amount
end

---Whether a creature is disabled, and so will rather flee than fight.
---@param creature Combatant
---@return boolean
function estimate.is_spent(creature)
  return creature:has("disabled") and not hooks.fights_on(creature, false)
end

---What damage to a foe is worth. More than it can take is wasted, and felling it saves a round of its blows.
---@param target Combatant
---@param amount number
---@return number
function estimate.wound_worth(target, amount)
  if amount <= 0 or not target:standing() then return amount / 2 end
  local hp = target.hp
  return amount < hp and amount or math.max(hp, 1) + rule.threat(target)
end

---An attack as it would be anywhere, so that what follows from it is the same wherever the two stand.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Attack
local function anywhere(actor, target, weapon)
  return { attacker = actor, target = target, weapon = weapon, ranged = weapon.range ~= nil, touch = weapon.touch }
end

---@param actor Combatant
---@param weapon Entity
---@return number
local function plain_damage(actor, weapon)
  if damage.is_harmless(weapon) then return 0 end
  local strength = weapons.is_printed(weapon) and 0
    or rule.strength_damage(anywhere(actor, actor, weapon), rule.ability_modifier(actor, "str")) + weapon.enhancement
  return math.max(1, dice.mean(damage.dice_of(actor, weapon)) + strength)
end

---en: What the tactic expects one hit to do to a target, in hit points, with all that rides on it.
---de: Was die Taktik von einem Treffer auf ein Ziel erwartet, in Trefferpunkten, samt aller Nebenwirkungen.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function rule.hit_worth(actor, target, weapon)
  local blow = damage.blow(actor, weapon)
  blow.amount = plain_damage(actor, weapon)
  local felt = estimate.felt(target, blow, weapons.enhancement(actor, weapon))
  for _, part in ipairs(weapon.extra and dice.parts(weapon.extra) or {}) do
    local types = { part.label and words.damage_type(part.label) }
    felt = felt + estimate.felt(target, {
      amount = dice.mean(part.dice), types = types, source = actor, magical = blow.magical,
    })
  end
  return hooks.hit_worth(weapon, felt, actor, target)
end

---en: The chance that the tactic gives an attack, wherever the two stand.
---de: Die Trefferchance, mit der die Taktik rechnet, gleich wo beide stehen.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@param iterative integer 1 for a weapon's first attack
---@return number
function rule.hit_chance(actor, target, weapon, iterative)
  local bonus = weapon.attack[iterative] or rule.weapon_bonus(actor, weapon).total - 5 * (iterative - 1)
  local seen = 1 - rule.miss_chance(actor, target) / 100
  return seen * estimate.chance(bonus, weapon.touch and target.touch or target.ac)
end

---en: How much a weapon can be expected to do to a target with one attack. The tactic passes over much weaker choices.
---de: Wie viel ein Angriff mit einer Waffe bei einem Ziel erwarten lässt.
---de: Viel schwächere Optionen übergeht die Taktik.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function rule.promise(actor, target, weapon)
  return rule.hit_chance(actor, target, weapon, 1) * rule.hit_worth(actor, target, weapon)
end

---en: What a round of a combatant's attacks is worth, in hit points.
---de: Was eine Runde der Angriffe eines Kämpfers wert ist, in Trefferpunkten.
---@param combatant Combatant
---@return number
function rule.armed_threat(combatant)
  local blows = 0
  for _, blow in ipairs(full_attack.blows(combatant, { name = "full_attack" })) do
    blows = blows + math.max(plain_damage(combatant, blow.weapon), 2) * (blow.manner.iterative > 1 and 0.4 or 0.6)
  end
  return blows
end

---en: What a round of a combatant's attacks or spells is worth, in hit points.
---de: Was eine Runde der Angriffe oder Zauber eines Kämpfers wert ist, in Trefferpunkten.
---@param combatant Combatant
---@return number
function rule.threat(combatant)
  return math.max(rule.armed_threat(combatant), #combatant.spells > 0 and 2 + 2 * combatant.level or 0)
end

---What some attacks on one target are worth.
---@param actor Combatant
---@param target Combatant
---@param blows Blow[]
---@return number
function estimate.blows_worth(actor, target, blows)
  local worth = 0
  for _, blow in ipairs(blows) do
    local weapon = blow.weapon
    worth = worth + rule.hit_chance(actor, target, weapon, blow.manner.iterative or 1)
      * estimate.wound_worth(target, rule.hit_worth(actor, target, weapon))
  end
  return worth
end

-- The share of a round's threat that the usual line is worth, if it attacks nobody.
local SHARES = { move = 0.25, stand = 0.8, draw = 0.5, pick_up = 0.5, escape = 0.6, first_aid = 0.2, grapple = 0.9 }

---@param actor Combatant
---@param line Action[]?
---@return number
function estimate.line_worth(actor, line)
  local last = line and line[#line]
  if not line or not last then return 0 end
  if last.name == "full_attack" then
    return estimate.blows_worth(actor, last.targets[1], full_attack.blows(actor, last))
  end
  if last.name == "coup_de_grace" then return estimate.wound_worth(last.target, math.max(1, last.target.hp)) end
  if last.name == "attack" or last.name == "charge" then
    local pounces = last.name == "charge" and hooks.charge_attack(actor, "attack") == "full_attack"
    local blows = pounces and full_attack.blows(actor, last)
      or { { weapon = weapons.chosen(actor, last.with), manner = {} } }
    return estimate.blows_worth(actor, last.target, blows)
  end
  return (SHARES[line[1].name] or 0) * rule.armed_threat(actor)
end

return estimate
