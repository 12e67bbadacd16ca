-- Casting a spell: its uses, the concentration that it takes, and the action `cast`.
local area = require("d20.powers.area")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local effect = require("d20.powers.effect")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local targeting = require("d20.powers.targeting")
local waiting = require("d20.waiting")

local spells = {}

-- The chance in percent that the deafened get a spell's words wrong.
local MISCAST = 20

rules.field("combatant", "concentration", {
  de = "Konzentration",
  help = {
    en = "The total for keeping a spell; by default caster level + the best mental modifier.",
    de = "Der Gesamtwert, um einen Zauber zu halten; ohne Angabe Zauberstufe + bester geistiger Modifikator.",
  },
  type = "integer",
  derive = function(caster)
    return modifiers.sum():add(caster.caster_level or caster.level, "level"):add(rule.casting_modifier(caster), "casting_ability")
  end,
})

rules.field("spell", "at_will", {
  de = "beliebig_oft", type = "flag",
  help = {
    en = "Without limit. Else each mention of a library's spell above level 0 is one use.",
    de = "Ohne Begrenzung. Sonst ist jede Nennung eines Zaubers der Bibliothek über Grad 0 eine Anwendung.",
  },
})

---The uses of a spell after a night's rest; nil for no limit.
---@param caster Combatant
---@param spell Entity
---@return integer?
local function daily_uses(caster, spell)
  if spell:declared("uses") or not spell.entry or spell.at_will or spell.level == 0 then return spell:declared("uses") end
  return #lists.filter(caster.spells, function(other) return other == spell end)
end

---@param caster Combatant
local function prepare(caster)
  for _, spell in ipairs(caster.spells) do spell.uses = daily_uses(caster, spell) end
end

---Only the library's spells are shown. Those that slots pay for have no uses of their own.
---@param caster Combatant
---@param supplies table[]
local function list_uses(caster, supplies)
  for _, spell in ipairs(caster.spells) do
    if not hooks.takes_slot(caster, false, spell) then
      supplies[#supplies + 1] = { what = spell, left = spell.uses, hidden = not spell.entry }
    end
  end
end

features.enter("spells", "combatant", {
  hooks = { prepared = prepare, rested = prepare, supplies = list_uses },
}, function(caster) return #caster.spells > 0 end)

---Whether a caster can still cast a spell.
---@param caster Combatant
---@param spell Entity
---@return boolean
function spells.is_ready(caster, spell)
  return spell.uses ~= 0 or hooks.can_pay(caster, false, spell)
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
  if caster:has("energy_drained") then total:add(-caster.negative_levels, "energy_drained") end
  local check = checks.roll(caster, "concentration", total, dc)
  check.spell = spell
  return checks.report("concentration_check", check)
end

---A grapple asks for 10 + the grappler's CMB + the spell's level; an entanglement or a whirlwind for 15 + its level.
---en: The DC of the concentration that a grapple or an entanglement asks for, if any.
---de: Der SG der Konzentration, die ein Ringkampf oder eine Verstrickung verlangt, falls es einen gibt.
---@param caster Combatant
---@param spell Entity
---@return integer?
function rule.hindered_casting_dc(caster, spell)
  local state = conditions.of(caster)
  if state.grappled then
    local captivity = state.swallowed and caster.captivity
    local partner = caster.held_by or caster.holding or captivity and captivity.source
    return 10 + (partner and partner.cmb or 5) + spell.level
  end
  return (state.entangled or state.whirled) and 15 + spell.level or nil
end

---en: Whether a deafened caster gets the words wrong: one time in five.
---de: Ob ein tauber Zauberwirker die Worte verfehlt: in einem von fünf Fällen.
---@param caster Combatant
---@param spell Entity
---@return boolean
function rule.miscasts(caster, spell)
  if not caster:has("deafened") or dice.roll(caster, "concentration", "d100") > MISCAST then return false end
  fight.emit("miscast", { actor = caster, spell = spell })
  return true
end

---Rolls all that can lose a spell as it is cast, or read from a scroll.
---@param caster Combatant
---@param spell Entity
---@param manner Manner
---@param distractions integer[] the wounds taken meanwhile
---@return boolean
function spells.keeps(caster, spell, manner, distractions)
  local practised = (manner.bonus or 0) + hooks.combat_concentration(caster, 0)
  if manner.defensively and not rule.concentrates(caster, spell, rule.defensive_casting_dc(spell), practised) then
    return false
  end
  for _, suffered in ipairs(distractions) do
    if not rule.concentrates(caster, spell, rule.injured_casting_dc(spell, suffered), manner.bonus) then return false end
  end
  local dc = rule.hindered_casting_dc(caster, spell)
  if dc and not rule.concentrates(caster, spell, dc, caster:has("grappled") and practised or manner.bonus) then
    return false
  end
  return not rule.miscasts(caster, spell)
end

---@param caster Combatant
---@param spell Entity
---@param targets Combatant[]
---@param manner Manner
local function finish(caster, spell, targets, manner)
  if grid.active() and rule.power_area(caster, spell) then
    targets = area.victims(caster, spell, { name = "cast", at = manner.at, targets = targets })
  end
  fight.emit("cast", {
    actor = caster, spell = spell, targets = targets, at = manner.at, aimless = #targets == 0 or spell.entry and spell.summons,
    uses = spell.uses, limited = spell.uses ~= nil and not manner.paid_otherwise,
  })
  effect.release(caster, spell, targets, manner)
end

---Casts a spell, unless the caster's concentration breaks. Either way one use is spent.
---en: Casts a spell, if the caster keeps its concentration.
---de: Wirkt einen Zauber, wenn die Konzentration hält.
---@param caster Combatant
---@param spell Entity
---@param targets Combatant[]
---@param manner Manner
function rule.cast(caster, spell, targets, manner)
  local distractions = opportunity.take_distractions(caster)
  manner.paid_otherwise = hooks.pays(caster, false, spell) or nil
  if not manner.paid_otherwise and spell.uses then spell.uses = spell.uses - 1 end
  if not caster:can_act() or not spells.keeps(caster, spell, manner, distractions) then return end
  if spell.cost ~= "round" or not fight.started() then return finish(caster, spell, targets, manner) end
  fight.emit("begins_casting", { actor = caster, spell = spell })
  caster:apply("chanting", { data = { spell = spell, targets = targets, manner = manner } })
end

conditions.declare("chanting", {
  de = "beschwörend", quiet = true, no_opportunities = true,
  help = {
    en = "Casts a spell that takes effect as its next turn begins. Each wound asks for concentration.",
    de = "Wirkt einen Zauber, der zu Beginn des nächsten Zuges eintritt. Jede Wunde verlangt Konzentration.",
  },
  turn_start = function(caster)
    local chant = caster:data("chanting")[1]
    caster:remove("chanting")
    if chant and caster:can_act() then finish(caster, chant.spell, chant.targets, chant.manner) end
  end,
  hooks = {
    harmed = function(caster, parts)
      local chant, suffered = caster:data("chanting")[1], 0
      for _, part in ipairs(parts) do suffered = suffered + part.amount end
      if chant and not rule.concentrates(caster, chant.spell, rule.injured_casting_dc(chant.spell, suffered)) then
        caster:remove("chanting")
      end
    end,
    fight_end = function(caster) caster:remove("chanting") end,
  },
})

local p = parameters

rules.action("cast", {
  de = "zaubern",
  help = {
    en = "Casts a spell on each one named, on the caster, or `at` a cell. Outside a fight anyone may, at any time.",
    de = "Wirkt einen Zauber auf alle Genannten, auf den Zaubernden oder `bei` einem Feld. Außerhalb des Kampfes darf das jeder jederzeit.",
  },
  cost = function(_, action) return targeting.cost(action.spell) end,
  between_fights = true,
  phrasings = {
    en = {
      "casts [the spell] {spell} [(on|at) {targets}]", "(throws|hurls|shoots|fires) {spell} [at {targets}]",
      "(attacks|heals) {targets} with {spell}", "heals {targets} ([with the] spell {spell}|{spell has heals or curative})",
    },
    de = {
      "(wirkt|zaubert|spricht) [den Zauber] {spell} [(auf|gegen) {targets}]", "(wirft|werft|schleudert|schießt) {spell} [auf {targets}]",
      "greift {targets} mit {spell} an", "heilt {targets} (mit {spell}|[mit dem] Zauber {spell}|{spell has heals or curative})",
    },
  },
  args = { p.new("spell", "Zauber", "spell", "One of the caster's spells.", "Einer der eigenen Zauber."), targeting.targets },
  options = {
    p.new("defensively", "defensiv", "flag", "Provokes nothing, but needs a concentration check.",
      "Provoziert nicht, verlangt aber einen Konzentrationswurf."),
    targeting.at, p.bonus, p.flanking, p.into_melee, p.cover, p.distance,
  },
  possible = function(actor, action, plan)
    local spell = action.spell
    if not spells.is_ready(actor, spell) then return refusal("no_uses_left", { actor = actor, spell = spell }) end
    return targeting.cannot_cast(actor) or targeting.impossible(actor, spell, action, plan.from)
  end,
  perform = function(actor, action)
    local spell = action.spell
    waiting.trigger(actor, "cast")
    if not action.defensively then targeting.provoke(actor, spell) end
    fight.step("cast", actor, spell, area.victims(actor, spell, action), targeting.manner(actor, spell, action))
  end,
})

rules.texts({
  begins_casting = {
    en = "{actor} begins to cast {spell:own}",
    de = "{actor} beginnt, {spell:own} zu wirken",
    seen = { en = "{actor} begins to cast a spell", de = "{actor} beginnt, einen Zauber zu wirken" },
  },
  miscast = {
    en = "{actor} cannot hear the words, and loses {spell}\t{concentration:dice}",
    de = "{actor} hört die eigenen Worte nicht und verliert {spell}\t{concentration:dice}",
  },
})

return spells
