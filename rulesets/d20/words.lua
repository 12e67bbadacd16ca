-- The sets of words that fields and actions take, and what dice are thrown for.
local words = {}

---@param set string
---@param german table<string, string|string[]> each word's German aliases
local function declare(set, german)
  local specs = {}
  for name, de in pairs(german) do specs[name] = { de = de } end
  rules.words(set, specs)
end

---@type table<string, string>
local DAMAGE_TYPES = {
  bludgeoning = "Wucht", piercing = "Stich", slashing = "Hieb",
  silver = "Silber", cold_iron = "Kaltes_Eisen", adamantine = "Adamant",
  magic = "Magie", good = "gut", evil = "böse", lawful = "rechtschaffen", chaotic = "chaotisch",
  acid = "Säure", cold = "Kälte", electricity = "Elektrizität", fire = "Feuer", sonic = "Schall",
}

declare("damage_type", DAMAGE_TYPES)
declare("lethality", { lethal = "tödlich", nonlethal = "nichttödlich" })
declare("grip", { light = "leicht", one = "einhändig", two = "zweihändig" })
declare("natural_rank", { primary = "primär", secondary = "sekundär" })
declare("readiness", { always = "immer", never = "nie" })
declare("saving_throw", { fort = { "Zähigkeit", "zäh" }, ref = "Reflex", will = { "Willen", "wil" } })
declare("immunity", { criticals = "kritische_Treffer", sneak = "hinterhältig" })
declare("trigger", { attack = { "Angriff", "angreifen" }, cast = { "Zauber", "zaubern" }, approach = "Annäherung" })

declare("maneuver", {
  trip = "zu_Fall_bringen", disarm = "Entwaffnen", sunder = "Zerschmettern",
  bull_rush = "Ansturm", overrun = "Überrennen", grapple = "Ringkampf",
})

declare("size", {
  fine = "mini", diminutive = "winzig", tiny = "sehr_klein", small = "klein", medium = "mittelgroß",
  large = "groß", huge = "riesig", gargantuan = "gigantisch", colossal = "kolossal",
})

declare("creature_type", {
  aberration = "Aberration", animal = "Tier", construct = "Konstrukt", dragon = "Drache", fey = "Feenwesen",
  humanoid = "Humanoider", magical_beast = "magische_Bestie", monstrous_humanoid = "monströser_Humanoider",
  ooze = "Schlick", outsider = "Externar", plant = "Pflanze", undead = { "Untoter", "untot" }, vermin = "Ungeziefer",
})

declare("bonus_type", {
  alchemical = "alchemistisch", armor = "Rüstung", circumstance = "Situation", competence = "Kompetenz",
  deflection = "Ablenkung", dodge = "Ausweichen", enhancement = "Verbesserung", inherent = "innewohnend",
  insight = "Verständnis", luck = "Glück", morale = "Moral", natural = "natürlich", profane = "unheilig",
  racial = "Volk", resistance = "Resistenz", sacred = "heilig", shield = "Schild", size = "Größe",
})
modifiers.stacking("dodge", "circumstance", "racial")

declare("feat", {
  combat_reflexes = "Kampfreflexe",
  improved_bull_rush = "verbesserter_Ansturm",
  improved_disarm = "verbessertes_Entwaffnen",
  improved_feint = "verbesserte_Finte",
  improved_grapple = "verbesserter_Ringkampf",
  improved_initiative = "verbesserte_Initiative",
  improved_overrun = "verbessertes_Überrennen",
  improved_sunder = "verbessertes_Zerschmettern",
  improved_trip = "verbessertes_Zu_Fall_bringen",
  improved_two_weapon_fighting = "verbesserter_Kampf_mit_zwei_Waffen",
  improved_unarmed_strike = "verbesserter_waffenloser_Schlag",
  multiattack = "Mehrfachangriff",
  point_blank_shot = "Kernschuss",
  power_attack = "heftiger_Angriff",
  precise_shot = "Präzisionsschuss",
  two_weapon_fighting = "Kampf_mit_zwei_Waffen",
  weapon_finesse = "Waffenfinesse",
})

rules.words("time_span", {
  night = { de = { "Nacht", "Nächte" }, aliases = { "nights" } },
  hours = { de = { "Stunden", "Stunde" }, aliases = { "hour" } },
  days = { de = { "Tage", "Tag" }, aliases = { "day" } },
})

rules.purposes({
  attack = { de = "Angriff" },
  confirm = { de = { "Bestätigung", "bestätigen" } },
  damage = { de = "Schaden" },
  extra = { de = { "Zusatzschaden", "Zusatz" } },
  sneak = { de = "hinterhältig" },
  constrict = { de = "Würgen" },
  rend = { de = "Zerreißen" },
  concealment = { de = "Tarnung" },
  maneuver = { de = { "Manöver", "Kampfmanöver" } },
  bluff = { de = "Bluffen" },
  stabilize = { de = "Stabilisieren" },
  heal = { de = { "Heilung", "heilen", "Heilkunde" } },
  save = { de = "Rettungswurf" },
  concentration = { de = "Konzentration" },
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
