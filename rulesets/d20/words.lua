-- The sets of words that fields and actions take, and what dice are thrown for.
local words = {}

---@param set string
---@param german table<string, string|string[]> each word's German aliases
---@param printed? table<string, string|string[]> how else stat blocks spell some
local function declare(set, german, printed)
  local specs = {}
  for name, de in pairs(german) do specs[name] = { de = de, printed_as = printed and printed[name] } end
  rules.words(set, specs)
end

---@type table<string, string>
local DAMAGE_TYPES = {
  bludgeoning = "Wucht", piercing = "Stich", slashing = "Hieb",
  silver = "Silber", cold_iron = "Kaltes_Eisen", adamantine = "Adamant",
  magic = "Magie", good = "gut", evil = "böse", lawful = "rechtschaffen", chaotic = "chaotisch",
  acid = "Säure", cold = "Kälte", electricity = "Elektrizität", fire = "Feuer", sonic = "Schall",
  force = "Energie", negative = "negativ", positive = "positiv",
}

declare("damage_type", DAMAGE_TYPES, {
  bludgeoning = "Wuchtwaffe", piercing = "Stichwaffe", slashing = "Hiebwaffe", cold_iron = "Kalteisen",
  magic = "magisch", lawful = { "law", "Ordnung" }, chaotic = "chaos",
  electricity = { "electrical", "electric", "lightning" },
  negative = { "negative energy", "negative Energie" }, positive = { "positive energy", "positive Energie" },
})
declare("lethality", { lethal = "tödlich", nonlethal = "nichttödlich" })
declare("grip", { light = "leicht", one = "einhändig", two = "zweihändig" })
declare("natural_rank", { primary = "primär", secondary = "sekundär" })
declare("readiness", { always = "immer", never = "nie" })
declare("saving_throw", { fort = { "Zähigkeit", "zäh" }, ref = "Reflex", will = { "Willen", "wil" } },
  { fort = "Fortitude" })
declare("score", {
  str = { "Stärke", "st" }, dex = { "Geschicklichkeit", "ge" }, con = { "Konstitution", "ko" },
  int = { "Intelligenz", "in" }, wis = { "Weisheit", "we" }, cha = { "Charisma", "ch" },
}, { str = "Strength", dex = "Dexterity", con = "Constitution", int = "Intelligence", wis = "Wisdom" })

-- What a creature can be immune to, or save better against, besides damage types and conditions.
declare("immunity", {
  criticals = "kritische_Treffer", flanking = "Zange", poison = "Gift", disease = "Krankheit", fear = "Furcht",
  mind_affecting = "geistesbeeinflussend", sleep = "Schlaf", death = "Todeseffekte", curse = "Fluch",
  energy_drain = "Lebenskraftentzug", ability_damage = "Attributsschaden", ability_drain = "Attributsentzug",
  sight = "Sichteffekte", spells = "Zauber", enchantment = "Verzauberung", illusion = "Trugbild",
  necromancy = "Nekromantie", compulsion = "Zwang", channel = "Fokussieren",
}, {
  criticals = "critical hit", flanking = "flanking", poison = "poison", disease = "disease", fear = "fear",
  mind_affecting = { "mind-affecting", "Geistesbeeinflussung" }, sleep = { "sleep", "magic sleep", "magical sleep" },
  death = { "death", "death spells", "death magic" }, curse = "curse", energy_drain = { "energy drain", "level drain" },
  ability_damage = "ability damage", ability_drain = "ability drain",
  sight = { "gaze", "gaze attacks", "visual", "sight-based", "sight-based attacks" },
  spells = { "spell", "spell-like abilities", "spell-like" }, enchantment = "enchantment", illusion = "illusion",
  necromancy = "necromancy", compulsion = "compulsion", channel = "channel",
})
declare("trigger", { attack = { "Angriff", "angreifen" }, cast = { "Zauber", "zaubern" }, approach = "Annäherung" })

declare("maneuver", {
  trip = "zu_Fall_bringen", disarm = "Entwaffnen", sunder = "Zerschmettern",
  bull_rush = "Ansturm", overrun = "Überrennen", grapple = "Ringkampf",
}, {
  trip = { "tripped", "zu Fall gebracht" }, disarm = { "disarmed", "entwaffnet" }, sunder = "Gegenstand zerschmettern",
  bull_rush = "bull rushed", overrun = "überrannt", grapple = { "grappled", "grappling" },
})

declare("size", {
  fine = "mini", diminutive = "winzig", tiny = "sehr_klein", small = "klein", medium = "mittelgroß",
  large = "groß", huge = "riesig", gargantuan = "gigantisch", colossal = "kolossal",
})

declare("creature_type", {
  aberration = "Aberration", animal = "Tier", construct = "Konstrukt", dragon = "Drache", fey = "Feenwesen",
  humanoid = "Humanoider", magical_beast = "magische_Bestie", monstrous_humanoid = "monströser_Humanoider",
  ooze = "Schlick", outsider = "Externar", plant = "Pflanze", undead = { "Untoter", "untot" }, vermin = "Ungeziefer",
}, { fey = "Fee" })

declare("bonus_type", {
  alchemical = "alchemistisch", armor = "Rüstung", circumstance = "Situation", competence = "Kompetenz",
  deflection = "Ablenkung", dodge = "Ausweichen", enhancement = "Verbesserung", inherent = "innewohnend",
  insight = "Verständnis", luck = "Glück", morale = "Moral", natural = "natürlich", profane = "unheilig",
  racial = "Volk", resistance = "Resistenz", sacred = "heilig", shield = "Schild", size = "Größe",
}, { armor = "armour", natural = { "natural armor", "natürliche Rüstung" } })
modifiers.stacking("dodge", "circumstance", "racial")

rules.words("feat", {}) -- see d20/feats.lua

rules.words("time_span", {
  night = { de = { "Nacht", "Nächte" }, aliases = { "nights" } },
  hours = { de = { "Stunden", "Stunde" }, aliases = { "hour" } },
  days = { de = { "Tage", "Tag" }, aliases = { "day" } },
})

rules.purposes({
  attack = {
    de = "Angriff",
    help = { en = "The d20 of an attack, or of aiding another.", de = "Der W20 eines Angriffs oder beim Helfen." },
  },
  confirm = {
    de = { "Bestätigung", "bestätigen" },
    help = { en = "The d20 that confirms a critical hit.", de = "Der W20, der einen kritischen Treffer bestätigt." },
  },
  damage = {
    de = "Schaden",
    help = { en = "The damage of a weapon or a spell.", de = "Der Schaden einer Waffe oder eines Zaubers." },
  },
  extra = {
    de = { "Zusatzschaden", "Zusatz" },
    help = { en = "A weapon's extra dice.", de = "Die Zusatzwürfel einer Waffe." },
  },
  concealment = {
    de = "Tarnung",
    help = {
      en = "The d100 of a miss chance; low misses.",
      de = "Der W100 der Fehlschlagchance; niedrig geht daneben.",
    },
  },
  maneuver = {
    de = { "Manöver", "Kampfmanöver" },
    help = { en = "The d20 of a manoeuvre or an escape.", de = "Der W20 eines Kampfmanövers oder einer Befreiung." },
  },
  bluff = {
    de = "Bluffen",
    help = { en = "The d20 of a feint.", de = "Der W20 einer Finte." },
  },
  stabilize = {
    de = "Stabilisieren",
    help = { en = "The d20 with which the dying stabilise.", de = "Der W20, mit dem sich Sterbende stabilisieren." },
  },
  heal = {
    de = { "Heilung", "heilen", "Heilkunde" },
    help = {
      en = "The d20 of first aid, or a spell's healing.",
      de = "Der W20 der Ersten Hilfe oder die Heilung eines Zaubers.",
    },
  },
  save = {
    de = "Rettungswurf",
    help = { en = "The d20 of a saving throw.", de = "Der W20 eines Rettungswurfs." },
  },
  concentration = {
    de = "Konzentration",
    help = { en = "The d20 that keeps a spell.", de = "Der W20, der einen Zauber aufrechterhält." },
  },
})

---@param text string
---@return string
local function fold(text)
  return (text:lower():gsub("ä", "ae"):gsub("ö", "oe"):gsub(" ", "_"))
end

local LABELS = {}
for name, de in pairs(DAMAGE_TYPES) do LABELS[fold(de)] = name end

---The damage type that the label of some dice names, in either language.
---@param label string
---@return string
function words.damage_type(label)
  local folded = fold(label)
  return LABELS[folded] or folded
end

return words
