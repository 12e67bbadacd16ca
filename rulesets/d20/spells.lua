-- Simple spells: damage, healing, and a condition or an effect, with a touch attack or a saving throw.
local aim = require("d20.aim")
local checks = require("d20.checks")
local health = require("d20.health")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")

rules.field("combatant", "concentration", {
  de = "Konzentration",
  help = {
    en = "The total for keeping a spell; by default level + the best mental modifier.",
    de = "Der Gesamtwert, um einen Zauber zu halten; ohne Angabe Stufe + bester geistiger Modifikator.",
  },
  type = "integer",
  derive = function(caster)
    return modifiers.sum():add(caster.level, "level"):add(rule.casting_modifier(caster), "casting_ability")
  end,
})

---A spell's own `dc`, or 10 + its level + the caster's best mental modifier.
---en: The DC of a spell's save.
---de: Der SG des Rettungswurfs gegen einen Zauber.
---@param caster Combatant
---@param spell Entity
---@return integer
function rule.spell_dc(caster, spell)
  return spell.dc or 10 + spell.level + rule.casting_modifier(caster)
end

---en: The DC of casting defensively.
---de: Der SG für defensives Zaubern.
---@param spell Entity
---@return integer
function rule.defensive_casting_dc(spell)
  return 15 + 2 * spell.level
end

---en: The DC of keeping a spell when hurt.
---de: Der SG, um einen Zauber trotz Schaden zu halten.
---@param spell Entity
---@param suffered integer
---@return integer
function rule.injured_casting_dc(spell, suffered)
  return 10 + suffered + spell.level
end

---en: Rolls a concentration check.
---de: Würfelt einen Konzentrationswurf.
---@param caster Combatant
---@param spell Entity
---@param dc integer
---@param bonus? integer
---@return boolean
function rule.concentrates(caster, spell, dc, bonus)
  local total = modifiers.sum():add(caster.concentration, "concentration"):add(bonus, "game_master")
  local check = checks.roll(caster, "concentration", total, dc)
  check.spell = spell
  return checks.report("concentration_check", check)
end

---Why a spell cannot reach a target, if it cannot. A touch spell with no `range` needs the caster's reach.
---en: Why a spell cannot reach a target, if so.
---de: Warum ein Zauber ein Ziel nicht erreicht, falls es so ist.
---@param caster Combatant
---@param spell Entity
---@param from Place
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return string? refusal its key
function rule.spell_obstacle(caster, spell, from, target, distance)
  if target == caster then return nil end
  if spell.touch and not spell.range then return rule.obstacle(caster, weapons.unarmed(), from, target, distance) end
  local on_grid = grid.active()
  if spell.range and (on_grid and reach.CELL * grid.distance(from, target) or distance or 0) > spell.range then
    return "out_of_range"
  end
  if on_grid and rule.cover(from, target, true) == "total" then return "total_cover" end
end

---en: What a save leaves of the damage or healing of a spell with `half`.
---de: Was ein Rettungswurf vom Schaden oder der Heilung eines Zaubers übrig lässt, den er halbiert.
---@param amount integer damage or healing
---@return integer
function rule.after_save(amount)
  return math.floor(amount / 2)
end

---en: What a spell does to one target, after its save.
---de: Was ein Zauber bei einem Ziel bewirkt, nach dessen Rettungswurf.
---@param caster Combatant
---@param spell Entity
---@param target Combatant
---@param harm integer the damage that was rolled
---@param cure integer the healing that was rolled
---@return integer dealt
function rule.spell_effect(caster, spell, target, harm, cure)
  if target:has("dead") then return 0 end
  local saved = spell.save and rule.saving_throw(target, spell.save, rule.spell_dc(caster, spell))
  if saved and not spell.half then return 0 end
  local function share(amount) return saved and rule.after_save(amount) or amount end
  if cure > 0 then rule.heal(target, share(cure), share(cure)) end
  local dealt = health.afflict(target, { amount = share(harm), types = spell.type }, caster)
  if spell.applies and not saved and not target:has("dead") then
    target:apply(spell.applies, { lasts = spell.rounds })
  end
  return dealt
end

---@param caster Combatant
---@param spell Entity
---@param purpose "damage"|"heal"
---@param formula Dice?
---@return integer
local function roll_amount(caster, spell, purpose, formula)
  if not formula then return 0 end
  local amount = math.max(0, dice.roll(caster, purpose, formula))
  fight.emit("spell_" .. purpose, { actor = caster, spell = spell, amount = amount })
  return amount
end

---Touches each target; the caster itself needs no roll, nor does a friend for a spell that does no damage.
---The amounts are rolled at the first hit, and a critical hit rolls the damage once more.
---@param caster Combatant
---@param spell Entity
---@param targets Combatant[]
---@param manner Manner
local function touch_all(caster, spell, targets, manner)
  local harm, cure
  for _, target in ipairs(targets) do
    local willing = target == caster or (target.side == caster.side and not spell.damage)
    local attack = not willing and aim.attack(caster, target, weapons.unarmed(), aim.manner(manner, { spell = spell }))
    local roll, dealt = attack and rule.attack_roll(attack), 0
    if not roll or roll.success then
      harm = harm or roll_amount(caster, spell, "damage", spell.damage)
      cure = cure or roll_amount(caster, spell, "heal", spell.heals)
      local again = roll and roll.critical and roll_amount(caster, spell, "damage", spell.damage) or 0
      dealt = rule.spell_effect(caster, spell, target, harm + again, cure)
    end
    if roll then checks.record(roll, dealt) end
    if manner.distracts then opportunity.distract(target, dealt) end
  end
end

---Casts a spell, unless damage has broken the caster's concentration. Either way one use is spent.
---en: Casts a spell, if the caster keeps its concentration.
---de: Wirkt einen Zauber, wenn die Konzentration hält.
---@param caster Combatant
---@param spell Entity
---@param targets Combatant[]
---@param manner Manner
function rule.cast(caster, spell, targets, manner)
  local distractions = opportunity.take_distractions(caster)
  if spell.uses then spell.uses = spell.uses - 1 end
  if not caster:can_act() then return end
  if manner.defensively and not rule.concentrates(caster, spell, rule.defensive_casting_dc(spell), manner.bonus) then
    return
  end
  for _, suffered in ipairs(distractions) do
    if not rule.concentrates(caster, spell, rule.injured_casting_dc(spell, suffered), manner.bonus) then return end
  end
  fight.emit("cast", {
    actor = caster, spell = spell, targets = targets, uses = spell.uses, limited = spell.uses ~= nil,
  })
  if spell.touch then return touch_all(caster, spell, targets, manner) end
  local harm, cure = roll_amount(caster, spell, "damage", spell.damage), roll_amount(caster, spell, "heal", spell.heals)
  if manner.distracts then
    return opportunity.distract(targets[1], rule.spell_effect(caster, spell, targets[1], harm, cure))
  end
  for _, target in ipairs(targets) do fight.step("spell_effect", caster, spell, target, harm, cure) end
end

local p = parameters
local targets = p.new("targets", "Ziele", "combatant", "Whom it affects; by default the caster.",
  "Auf wen er wirkt; sonst auf den Zaubernden.")
targets.list, targets.optional, targets.friendly = true, true, true

---@param actor Combatant
---@param action Action
---@return Combatant[]
local function targets_of(actor, action)
  return action.targets and #action.targets > 0 and action.targets or { actor }
end

rules.action("cast", {
  de = "zaubern",
  help = {
    en = "Casts a spell on each one named, or on the caster, as a standard action.",
    de = "Wirkt als Standard-Aktion einen Zauber auf alle Genannten oder auf den Zaubernden.",
  },
  cost = "standard",
  args = { p.new("spell", "Zauber", "spell", "One of the caster's spells.", "Einer der eigenen Zauber."), targets },
  options = {
    p.new("defensively", "defensiv", "flag", "Provokes nothing, but needs a concentration check.",
      "Provoziert nicht, verlangt aber einen Konzentrationswurf."),
    p.bonus, p.flanking, p.into_melee, p.cover, p.distance,
  },
  possible = function(actor, action, plan)
    local spell = action.spell
    if spell.uses == 0 then return refusal("no_uses_left", { actor = actor, spell = spell }) end
    for _, target in ipairs(targets_of(actor, action)) do
      if target:has("dead") then return refusal("target_dead", { target = target }) end
      local obstacle = plan.from and rule.spell_obstacle(actor, spell, plan.from, target, action.distance)
      if obstacle then return refusal(obstacle, { actor = actor, target = target, weapon = spell }) end
    end
    return aim.declared_on_grid(action)
  end,
  perform = function(actor, action)
    waiting.trigger(actor, "cast")
    if grid.active() and not action.defensively then opportunity.provoke(actor, "casting") end
    fight.step("cast", actor, action.spell, targets_of(actor, action), aim.manner(action))
  end,
})
