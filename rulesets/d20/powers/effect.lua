-- What a power does once it is used: its attack roll, its dice, and its consequences for each target.
local affliction = require("d20.powers.affliction")
local aim = require("d20.aim")
local area = require("d20.powers.area")
local bonds = require("d20.powers.bonds")
local checks = require("d20.checks")
local defences = require("d20.powers.defences")
local duration = require("d20.powers.duration")
local entry = require("d20.powers.entry")
local health = require("d20.health")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local resistance = require("d20.resistance")
local scores = require("d20.scores")
local weapons = require("d20.weapons")

local effect = {}

---How a power has reached a target.
---@class Delivery
---@field origin? Place of its area
---@field critical? boolean
---@field met? Meeting[] whom this casting has struck before; it gets a new entry for anyone else

---Spell resistance is rolled once for each casting, however often that strikes.
---@class Meeting
---@field target Combatant
---@field resisted boolean

---en: What a save leaves of the damage or healing of a power with `half`.
---de: Was ein Rettungswurf vom Schaden oder der Heilung einer Kraft übrig lässt, die er halbiert.
---@param amount integer damage or healing
---@return integer
function rule.after_save(amount)
  return math.floor(amount / 2)
end

---A power's damage as it meets a target's defences.
---@param source Combatant
---@param power Entity
---@param amount number
---@return Harm
function effect.harm(source, power, amount)
  local types = power.type
  local bodily = power.kind == "ability" and lists.find(types, resistance.is_physical) ~= nil
  local harm = {
    amount = amount, types = types, source = source, magical = not (bodily or power.kind == "item" and not power.spell),
    bodily = bodily, area = rule.power_area(source, power) ~= nil,
  }
  local alters = entry.of(power).alters
  if alters then alters(harm) end
  return harm
end

---The `alters` of an ability whose damage is magic, whatever its type.
---@param harm Harm
function effect.supernatural(harm)
  harm.magical, harm.bodily = true, false
end

---@param source Combatant
---@param power Entity
---@param target Combatant
---@param times integer 2 on a critical hit
local function sap(source, power, target, times)
  for _, field in ipairs({ "saps", "drains" }) do
    local deal = field == "saps" and rule.damage_ability or rule.drain_ability
    for ability, formula in lists.pairs(entry.get(source, power, field)) do
      local amount = 0
      for _ = 1, times do amount = amount + dice.roll(source, "sap", formula) end
      fight.emit("saps", { actor = source, power = power, amount = amount, ability = ability })
      deal(target, ability, amount)
      if power.deadly and scores.is_spent(target, ability) then rule.slay(target) end
    end
  end
end

---The consequences of a failed save, other than damage.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param critical? boolean
local function afflict(source, power, target, critical)
  sap(source, power, target, critical and #power.descriptors == 0 and 2 or 1)
  local levels = entry.get(source, power, "negative_levels")
  if levels and not rule.is_immune(target, "energy_drain") then
    rule.drain_levels(target, dice.roll(source, "sap", levels) * (critical and 2 or 1), rule.spell_dc(source, power))
  end
  if target:has("dead") then return end
  if power.applies then
    bonds.bind(target, { source = source, power = power }, duration.roll(source, entry.get(source, power, "rounds")))
  end
  for _, further in ipairs(power.also) do fight.step("inflict", source, further, target) end
end

---Throws a power's damage or its healing, if it has any.
---@param source Combatant
---@param power Entity
---@param purpose "damage"|"heal"
---@param formula? string in place of the power's
---@return integer
function effect.roll(source, power, purpose, formula)
  formula = formula or entry.get(source, power, purpose == "heal" and "heals" or "damage")
  if not formula then return 0 end
  local amount = math.max(0, dice.roll(source, purpose, formula))
  fight.emit("spell_" .. purpose, { actor = source, spell = power, amount = amount })
  return amount
end

---en: All that a power does to one who has failed a later save, or gets none.
---de: Alles, was eine Kraft bewirkt, wenn ein späterer Rettungswurf misslingt oder es keinen gibt.
---@param source Combatant
---@param power Entity
---@param target Combatant
function rule.suffer(source, power, target)
  health.afflict(target, effect.harm(source, power, effect.roll(source, power, "damage")), source)
  afflict(source, power, target)
end

---@param source Combatant
---@param power Entity
---@param target Combatant
---@param met Meeting[]
---@return boolean
local function is_resisted(source, power, target, met)
  local meeting = lists.find(met, function(earlier) return earlier.target == target end)
  if not meeting then
    meeting = { target = target, resisted = hooks.resists(target, false, power, source) }
    met[#met + 1] = meeting
  elseif meeting.resisted then
    fight.emit("unaffected", { target = target, power = power })
  end
  return meeting.resisted
end

---Whether a power gets as far as a target's save. If not, that is narrated.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param hostile boolean
---@param met? Meeting[]
---@return boolean
function effect.reaches(source, power, target, hostile, met)
  if not defences.fits(source, power, target) then
    fight.emit("unaffected", { target = target, power = power })
    return false
  end
  local immunity = rule.power_immunity(source, power, target)
  if immunity then fight.emit("immune", { target = target, to = immunity }) end
  return not immunity and not (hostile and is_resisted(source, power, target, met or {}))
end

---en: What a spell, an ability or an item does to one target, from its save on.
---de: Was ein Zauber, eine Fähigkeit oder ein Gegenstand bei einem Ziel bewirkt, samt Rettungswurf.
---@param caster Combatant
---@param spell Entity
---@param target Combatant
---@param harm integer the damage that was rolled
---@param cure integer the healing that was rolled
---@param delivery? Delivery
---@return integer dealt
function rule.spell_effect(caster, spell, target, harm, cure, delivery)
  local own, how, hostile = entry.of(spell), delivery or {}, defences.hurts(spell, target)
  if target:has("dead") or not effect.reaches(caster, spell, target, hostile and target ~= caster, how.met) then
    return 0
  end
  if defences.is_reversed(spell, target) then harm, cure = cure, harm end
  if own.adjust then harm = own.adjust(caster, target, spell, harm) end
  local saved = hostile and spell.save ~= nil and rule.saves_against(caster, spell, target, how.origin)
  if saved and spell.half then
    harm, cure = hooks.saved_damage(target, rule.after_save(harm), spell.save), rule.after_save(cure)
  elseif saved and not spell.partial then
    harm, cure = 0, 0
  elseif spell.half then
    harm = hooks.unsaved_damage(target, harm, spell.save)
  end
  if own.after_save then harm = own.after_save(caster, target, spell, harm) end
  local delayed = #spell.onset > 0
  if cure > 0 then rule.heal(target, cure, cure) end
  local dealt = health.afflict(target, effect.harm(caster, spell, delayed and 0 or harm), caster)
  if not saved and not delayed and not target:has("dead") then afflict(caster, spell, target, how.critical) end
  if not saved and (spell.every or delayed) and not target:has("dead") then
    affliction.contract(caster, spell, target, affliction.dc(target, spell, rule.spell_dc(caster, spell)))
  end
  if own.effect then
    own.effect(caster, target, spell, { saved = saved, harm = harm, dealt = dealt, critical = how.critical })
  end
  return dealt
end

---en: Brings a power to bear on one target, without an action or an attack roll.
---de: Lässt eine Kraft auf ein Ziel wirken, ohne Aktion und ohne Angriffswurf.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param critical? boolean it rides on a critical hit
---@param met? Meeting[] for a power that strikes again and again
function rule.inflict(source, power, target, critical, met)
  if target:has("dead") or not defences.fits(source, power, target) then return end
  fight.emit("exposed", { actor = source, power = power, target = target })
  local immune = rule.power_immunity(source, power, target)
  local harm = (immune or #power.onset > 0) and 0 or effect.roll(source, power, "damage")
  rule.spell_effect(source, power, target, harm, immune and 0 or effect.roll(source, power, "heal"),
    { critical = critical, met = met })
end

---The dice of a power that harm a target: those of its damage, or of its healing where that is reversed.
---@param power Entity
---@param target Combatant
---@return "damage"|"heal"
local function harming_dice(power, target)
  return defences.is_reversed(power, target) and "heal" or "damage"
end

---@param source Combatant
---@param power Entity
---@param target Combatant
---@param manner Manner
---@return Attack
function effect.attack(source, power, target, manner)
  local harming = harming_dice(power, target) == "heal" and "heals" or "damage"
  return aim.attack(source, target, weapons.unarmed(), aim.manner(manner, {
    spell = power, from_afar = entry.get(source, power, "range") and true, printed_bonus = power.attack,
    damaging = entry.get(source, power, harming) and true,
  }))
end

---Rolls a power's touch attack.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param manner Manner
---@return Check
function effect.touch(source, power, target, manner)
  return rule.attack_roll(effect.attack(source, power, target, manner))
end

---Touches each target; the user itself needs no roll, nor does a friend for a power that does it no damage.
---The amounts are rolled at the first hit, and a critical hit rolls the damage once more.
---Where each hit has dice of its own, each is a step, so that exact odds merge the outcomes between them.
---en: Makes the touch attacks of a power.
---de: Führt die Berührungsangriffe einer Kraft aus.
---@param source Combatant
---@param power Entity
---@param targets Combatant[]
---@param manner Manner
---@param met? Meeting[] of the steps before
function rule.touch_all(source, power, targets, manner, met)
  if not source:can_act() then return end
  local own_dice, harm, cure = entry.of(power).dice, nil, nil
  met = met or {}
  for index, target in ipairs(targets) do
    if own_dice and index > 1 then return fight.step("touch_all", source, power, { unpack(targets, 2) }, manner, met) end
    local harmful = (entry.get(source, power, "damage") ~= nil) ~= defences.is_reversed(power, target)
    local willing = target == source or (target.side == source.side and not harmful)
    local roll, dealt = not willing and not target:has("dead") and effect.touch(source, power, target, manner), 0
    if willing or roll and roll.success then
      local own = own_dice and own_dice(source, target, power, targets)
      harm = not own and harm or effect.roll(source, power, "damage", own)
      cure = cure or effect.roll(source, power, "heal")
      local critical = roll and roll.critical
      local amounts = { damage = harm, heal = cure }
      if critical then
        local harming = harming_dice(power, target)
        amounts[harming] = amounts[harming] + effect.roll(source, power, harming, own)
      end
      dealt = rule.spell_effect(source, power, target, amounts.damage, amounts.heal, { critical = critical or nil, met = met })
    end
    if roll then checks.record(roll, dealt) end
    if manner.distracts then opportunity.distract(target, dealt) end
  end
end

---Queues the attacks that a touch provokes if it is a shot, and returns whether there are any.
---@param source Combatant
---@param power Entity
---@param target? Combatant
---@return boolean?
function effect.provoke(source, power, target)
  return grid.active() and entry.get(source, power, "range") and target ~= source and rule.all_attacks_provoke()
    and opportunity.provoke(source, "shooting")
end

---Sets off a power that has been paid for and announced.
---@param source Combatant
---@param power Entity
---@param targets Combatant[]
---@param manner Manner with `at` if an area was aimed
function effect.release(source, power, targets, manner)
  local own = entry.of(power)
  hooks.power_used(source, power, targets)
  if own.used then own.used(source, power, targets, manner) end
  if own.resolve then return own.resolve(source, power, targets, manner) end
  if own.hits then targets = own.hits(source, power, targets, manner) end
  if power.touch then
    if effect.provoke(source, power, targets[1]) then return fight.step("touch_all", source, power, targets, manner) end
    return rule.touch_all(source, power, targets, manner)
  end
  local shared = not own.dice and effect.roll(source, power, "damage") or nil
  local cure = effect.roll(source, power, "heal")
  local function harm_to(target)
    local formula = own.dice and own.dice(source, target, power, targets)
    if formula then return effect.roll(source, power, "damage", formula) end
    shared = shared or effect.roll(source, power, "damage")
    return shared
  end
  if manner.distracts and targets[1] then
    return opportunity.distract(targets[1], rule.spell_effect(source, power, targets[1], harm_to(targets[1]), cure))
  end
  local shape = grid.active() and rule.power_area(source, power)
  local origin = shape and shape ~= "spread" and (area.manner(source, power) == "placed" and manner.at or source)
  for _, target in ipairs(targets) do
    fight.step("spell_effect", source, power, target, harm_to(target), cure, origin and { origin = origin } or nil)
  end
end

rules.purposes({
  sap = {
    de = "Schwächung",
    help = {
      en = "Ability damage, drain and negative levels.",
      de = "Attributsschaden, Attributsentzug und negative Stufen.",
    },
  },
})

rules.texts({
  exposed = { en = "{target} is exposed to {power}", de = "{target} ist {power} ausgesetzt" },
  unaffected = { en = "{power} does nothing to {target}", de = "{power} hat auf {target} keine Wirkung" },
  saps = {
    en = "{power} saps {ability:word}\t{sap:dice→amount}",
    de = "{power} zehrt an {ability:word}\t{sap:dice→amount}",
  },
})

return effect
