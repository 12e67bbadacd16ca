-- A game master's everyday moves, as far as they are d20's own. The rest is in common/everyday.lua.
local everyday = require("common.everyday")
local features = require("d20.features")
local lists = require("common.lists")
local parameters = require("d20.parameters")

local ABILITIES = {
  str = { "strength", "st", "stärke" }, dex = { "dexterity", "ge", "geschicklichkeit" },
  con = { "constitution", "ko", "konstitution" }, int = { "intelligence", "in", "intelligenz" },
  wis = { "wisdom", "we", "weisheit" }, cha = { "charisma", "ch" },
}
local SKILLS = {
  acrobatics = { "akrobatik" }, bluff = { "bluffen" }, heal = { "heilkunde" },
  escape_artist = { "escape artist", "entfesselungskunst" },
  sense_motive = { "sense motive", "motiv_erkennen", "motiv erkennen" },
}

local SAVES = {}
for _, word in ipairs({ "fort", "fortitude", "ref", "reflex", "will", "zäh", "zähigkeit", "wil", "wille", "willen" }) do
  SAVES[word] = "save_is_no_check"
end

everyday.declare({
  refusals = SAVES,
  skills = everyday.by_spelling(ABILITIES, SKILLS),
  bonus = function(combatant, skill)
    if SKILLS[skill] then return rule.skill_bonus(combatant, skill) end
    return modifiers.sum():add(skill and rule.ability_modifier(combatant, skill), skill or "checks")
      :merge(features.modifiers(combatant, "checks")):include(combatant, "checks")
  end,
  throw = function(combatant, bonus) return rule.check_die(combatant, "check", bonus) end,
  unused = function(combatant) return not combatant.spent end,
})

local new = parameters.new

rules.action("other", {
  de = { "handlung", "aktion" },
  help = {
    en = "Anything else, such as opening a door. It is a standard action unless the game master says otherwise.",
    de = "Alles Übrige, etwa eine Tür öffnen. Es ist eine Standard-Aktion, wenn die Spielleitung nichts anderes sagt.",
  },
  args = { new("text", "Text", "text", "What the combatant does, in quotes.", "Was der Kämpfer tut, in Anführungszeichen.") },
  options = {
    new("free", "frei", "flag", "It is a free action.", "Es ist eine freie Aktion."),
    new("swift", "schnell", "flag", "It is a swift action.", "Es ist eine schnelle Aktion."),
    new("move_action", "Bewegungsaktion", "flag", "It is a move action.", "Es ist eine Bewegungsaktion."),
    new("full_round", "volle_Aktion", "flag", "It takes the whole round.", "Es dauert die ganze Runde."),
  },
  phrasings = {
    en = { "does something else {text}", "takes the action {text}" },
    de = { "tut etwas anderes {text}", "führt die Handlung {text} aus" },
  },
  cost = function(_, action)
    return action.full_round and "full" or action.move_action and "move"
      or action.swift and "swift" or action.free and "free" or "standard"
  end,
  perform = function(actor, action) fight.emit("deed", { actor = actor, text = action.text }) end,
})

rules.texts({
  save_is_no_check = {
    en = "{skill} is a saving throw, not a check", de = "{skill} ist ein Rettungswurf, keine Probe",
    hint = { en = "Write it as in `saving_throw Anna reflex 15`.", de = "Schreibe ihn wie `Rettungswurf Anna Reflex 15`." },
  },
  deed = { en = "{actor} does something else: \"{text}\"", de = "{actor} tut etwas anderes: „{text}“" },
})

-- Whatever can flank is rolled against AC or CMD.
for name, action in pairs(rules.actions) do
  if lists.contains(action.options or {}, parameters.flanking) then rules.action_option(name, everyday.defence_bonus) end
end
