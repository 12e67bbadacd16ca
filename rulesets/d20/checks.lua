-- Rolls of a d20 against a number: saving throws and skill checks.
local features = require("d20.features")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local scores = require("d20.scores")

local checks = {}

---A roll as events carry it.
---@class Check
---@field actor Combatant
---@field target? Combatant
---@field die integer
---@field bonus Sum
---@field total integer
---@field against integer
---@field success boolean
---@field [string] any

---A natural 20 always succeeds and a natural 1 never does: on attacks, manoeuvres and saves.
---en: Whether an attack, a manoeuvre or a save succeeds, natural 1 and 20 included.
---de: Ob ein Angriff, Kampfmanöver oder Rettungswurf gelingt, samt natürlicher 1 und 20.
---@param die integer
---@param total integer
---@param against integer
---@return boolean
function rule.succeeds(die, total, against)
  return die == 20 or (die ~= 1 and total >= against)
end

---en: Throws the d20 of a save, a skill or another check, a threat's confirmation among them.
---de: Wirft den W20 eines Rettungswurfs, einer Fertigkeit oder einer anderen Probe, auch den einer Bestätigung.
---@param actor Combatant
---@param purpose string
---@param bonus? integer what will be added
---@return integer
function rule.check_die(actor, purpose, bonus)
  return dice.roll(actor, purpose, "d20", bonus)
end

---Throws a d20 on which no face succeeds or fails by itself.
---@param actor Combatant
---@param purpose string
---@param bonus Sum
---@param against integer
---@return Check
function checks.roll(actor, purpose, bonus, against)
  local die = rule.check_die(actor, purpose, bonus.total)
  local total = die + bonus.total
  return { actor = actor, die = die, bonus = bonus, total = total, against = against, success = total >= against }
end

---Makes a roll one of the line's results.
---@param check Check
---@param damage? integer
function checks.record(check, damage)
  fight.result({
    actor = check.actor,
    target = check.target,
    attack = check.is_attack,
    bonus = check.bonus.total,
    total = check.total,
    against = check.against,
    success = check.success,
    critical = check.critical == true,
    damage = damage or 0,
  })
end

---Narrates a roll as an event and records it.
---@param event string
---@param check Check
---@return boolean success
function checks.report(event, check)
  fight.emit(event, check)
  checks.record(check)
  return check.success
end

local SAVES = {
  {
    name = "fort", de = { "zäh", "Zähigkeit" }, ability = "con",
    help = { en = "The Fortitude save: base + Con.", de = "Der Zähigkeitswurf: Grundbonus + KO." },
  },
  {
    name = "ref", de = "Reflex", ability = "dex",
    help = { en = "The Reflex save: base + Dex.", de = "Der Reflexwurf: Grundbonus + GE." },
  },
  {
    name = "will", de = { "wil", "Willen" }, ability = "wis",
    help = { en = "The Will save: base + Wis.", de = "Der Willenswurf: Grundbonus + WE." },
  },
}

---en: The ability behind a save. The undead use Charisma for Fortitude.
---de: Das Attribut hinter einem Rettungswurf. Untote nutzen Charisma für Zähigkeit.
---@param combatant Combatant
---@param usual string
---@return string
function rule.save_ability(combatant, usual)
  return usual == "con" and combatant.type == "undead" and "cha" or usual
end

for index, save in ipairs(SAVES) do
  rules.field("combatant", save.name, {
    de = save.de,
    help = save.help,
    type = "integer",
    derive = function(combatant)
      local situation = modifiers.sum()
        :merge(features.modifiers(combatant, "saves")):include(combatant, "saves")
        :merge(features.modifiers(combatant, save.name)):include(combatant, save.name)
      local ability = rule.save_ability(combatant, save.ability)
      return modifiers.sum()
        :add(combatant.base_saves[index], "base_save")
        :add(rule.ability_modifier(combatant, ability), ability)
        :merge(situation)
    end,
  })
end

---What a save is made against.
---@class Danger
---@field eased? integer a bonus that the danger itself allows
---@field against string[] words of the set "immunity", damage types and conditions
---@field source? Combatant
---@field cover? boolean a wall stands between the one who saves and where it comes from
---@field bonus? integer the game master's modifier

rules.field("combatant", "save_bonuses", {
  de = "Rettungswurfboni", type = { "immunity", "damage_type", "condition", "integer" }, list = true,
  help = {
    en = "Pairs of a danger and the bonus on saves against it: `[poison, 2, fear, 1]`. The best that fits counts.",
    de = "Paare aus Gefahr und Bonus auf Rettungswürfe dagegen: `[Gift, 2, Furcht, 1]`. Der beste passende zählt.",
  },
})

---en: What counts on a save only against some danger, as a sum.
---de: Was bei einem Rettungswurf nur gegen eine bestimmte Gefahr zählt, als Summe.
---@param combatant Combatant
---@param save string
---@param danger Danger
---@return Sum
function rule.save_modifiers(combatant, save, danger)
  local sum = modifiers.sum()
  for against, bonus in lists.pairs(combatant.save_bonuses) do
    if lists.contains(danger.against, against) then sum:add(bonus, against, "conditional") end
  end
  return sum:merge(features.modifiers(combatant, "saves_against", danger)):include(combatant, "saves_against", danger)
    :add(danger.cover and save == "ref" and 2 or nil, "cover")
    :add(danger.eased, "circumstance")
    :add(danger.bonus, "game_master")
end

---How much of the modifiers against a danger is lost to general ones of the same type.
---@param general Sum
---@param particular Sum
---@return integer
local function overlap(general, particular)
  return general.total + particular.total - modifiers.sum():merge(general):merge(particular).total
end

---en: Rolls a save against a DC.
---de: Würfelt einen Rettungswurf gegen einen SG.
---@param combatant Combatant
---@param save "fort"|"ref"|"will"
---@param dc integer
---@param danger? Danger
---@return boolean
function rule.saving_throw(combatant, save, dc, danger)
  local usual, formula = features.for_roll(combatant, save)
  local bonus = modifiers.sum():add(usual, save)
  if danger then
    local particular = rule.save_modifiers(combatant, save, danger)
    bonus:merge(particular):add(formula and -overlap(formula, particular), "same_type")
  end
  local check = checks.roll(combatant, "save", bonus, dc)
  check.save = save
  check.success = rule.succeeds(check.die, check.total, dc)
  return checks.report("save", check)
end

local against = parameters.new("against", "gegen", { "immunity", "damage_type", "condition" },
  "What it is made against, such as `poison`.", "Wogegen er geht, etwa `Gift`.")
against.list = true

rules.command("saving_throw", {
  de = "Rettungswurf",
  help = {
    en = "Has someone roll a save against a DC, and sets `last`.",
    de = "Lässt jemanden einen Rettungswurf gegen einen SG würfeln und setzt `letzter`.",
  },
  args = {
    parameters.target,
    parameters.new("save", "Wurf", "saving_throw", "`fort`, `ref` or `will`.", "`Zähigkeit`, `Reflex` oder `Willen`."),
    parameters.new("dc", "sg", "integer", "The number to reach.", "Die Zahl, die zu erreichen ist."),
  },
  options = { against, parameters.bonus },
  reports = true,
  perform = function(command)
    local danger = { against = command.against or {}, bonus = command.bonus }
    rule.saving_throw(command.target, command.save, command.dc, danger)
  end,
})

local SKILLS = {
  acrobatics = {
    de = "Akrobatik", ability = "dex",
    help = {
      en = "The total for keeping one's feet; by default the Dex modifier.",
      de = "Der Gesamtwert, um auf den Beinen zu bleiben; ohne Angabe der GE-Modifikator.",
    },
  },
  bluff = {
    de = "Bluffen", ability = "cha",
    help = {
      en = "The total for feints; by default the Cha modifier.",
      de = "Der Gesamtwert für Finten; ohne Angabe der CH-Modifikator.",
    },
  },
  escape_artist = {
    de = "Entfesselungskunst", ability = "dex",
    help = {
      en = "The total for escaping a grapple; by default the Dex modifier.",
      de = "Der Gesamtwert zum Befreien; ohne Angabe der GE-Modifikator.",
    },
  },
  heal = {
    de = "Heilkunde", ability = "wis",
    help = {
      en = "The total for first aid; by default the Wis modifier.",
      de = "Der Gesamtwert für Erste Hilfe; ohne Angabe der WE-Modifikator.",
    },
  },
  sense_motive = {
    de = "Motiv_erkennen", ability = "wis",
    help = {
      en = "The total against feints. Declaring it means trained.",
      de = "Der Gesamtwert gegen Finten. Wer ihn angibt, ist geübt.",
    },
  },
}

for name, skill in pairs(SKILLS) do
  rules.field("combatant", name, {
    de = skill.de,
    help = skill.help,
    type = "integer",
    derive = function(combatant) return scores.modifier_of(combatant[skill.ability]) end,
  })
end

---@param combatant Combatant
---@param skill string
---@return boolean
function checks.is_trained(combatant, skill)
  local field = rules.displaced.combatant[skill] or skill
  return combatant:declared(field) ~= nil or combatant:adjustment(field) ~= nil
end

---A declared total, or else the ability's modifier, with what conditions do to all checks.
---en: What is added to a skill check, as a sum.
---de: Was zu einem Fertigkeitswurf hinzukommt, als Summe.
---@param combatant Combatant
---@param skill string
---@return Sum
function rule.skill_bonus(combatant, skill)
  local sum, ability = modifiers.sum(), SKILLS[skill].ability
  if checks.is_trained(combatant, skill) then
    sum:add(combatant[skill], skill)
  else
    sum:add(rule.ability_modifier(combatant, ability), ability)
  end
  local groping = ability == "dex" and combatant:has("blinded")
  return sum:add(groping and -4 or nil, "blinded")
    :merge(features.modifiers(combatant, "checks")):include(combatant, "checks")
end

return checks
