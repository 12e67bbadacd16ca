-- The kinds `ability` and `item`, and the fields that they share with `spell`.

rules.kind("ability", {
  de = "Fähigkeit",
  help = {
    en = "What a creature can do besides its attacks: whom it affects, what saves, and what happens.",
    de = "Was eine Kreatur außer ihren Angriffen kann: wen es trifft, was dagegen hilft und was geschieht.",
  },
})
rules.kind("item", {
  de = "Gegenstand", gear = true,
  help = {
    en = "A potion, a wand, a scroll or a flask. It holds a `spell`, or has an effect of its own.",
    de = "Ein Trank, ein Zauberstab, eine Schriftrolle oder eine Flasche, mit einem `zauber` oder eigener Wirkung.",
  },
})

rules.words("audience", { everyone = { de = "jeden" }, foes = { de = "Feinde" }, friends = { de = "Freunde" } })
rules.words("interval", {
  round = { de = "Runde" }, minute = { de = "Minute" }, hour = { de = "Stunde" }, day = { de = "Tag" },
})
rules.words("effort", {
  free = { de = "frei" }, swift = { de = "schnell" }, move = { de = "Bewegung" }, standard = { de = "Standard" },
  full = { de = "voll" }, round = { de = "Runde" },
})

-- Each has its name, its German names, its type, and its help in both languages.
local SHARED = {
  -- Who is affected
  { "range", "Reichweite", { type = "length", min = 0 },
    "How far it carries; by default as far as one sees, or with `touch` one's reach.",
    "Wie weit es reicht; ohne Angabe so weit man sieht, mit `berührung` so weit man greift." },
  { "touch", "Berührung", { type = "flag" },
    "Needs an attack roll against touch AC: a ranged one if it has a `range`.",
    "Verlangt einen Angriffswurf gegen die Berührungs-RK, mit `reichweite` im Fernkampf." },
  { "personal", "persönlich", { type = "flag" },
    "It affects its user alone.",
    "Es wirkt nur auf den Anwender." },
  { "targets", "Ziele", { type = "integer", min = 1 },
    "The most targets that may be named.",
    "So viele Ziele dürfen höchstens genannt werden." },
  { "burst", "Radius", { type = "length", min = 0, max = 500 },
    "A radius: around a point within `range`, or without that around its user.",
    "Ein Radius: um einen Punkt in `reichweite`, oder ohne diese um den Anwender." },
  { "spread", "Ausbreitung", { type = "length", min = 0, max = 500 },
    "As `burst`, but it goes round corners.",
    "Wie `radius`, aber es wirkt um Ecken." },
  { "cone", "Kegel", { type = "length", min = 5, max = 500 },
    "The length of a cone.",
    "Die Länge eines Kegels." },
  { "line", "Linie", { type = "length", min = 5, max = 500 },
    "The length of a line.",
    "Die Länge einer Linie." },
  { "affects", "betrifft", { type = "audience", default = "everyone" },
    "Whom an area takes: `everyone`, `foes` or `friends`.",
    "Wen eine Fläche erfasst: `jeden`, `Feinde` oder `Freunde`." },
  { "only", "nur", { type = "creature_type", list = true },
    "It affects only these types of creature.",
    "Es wirkt nur auf diese Kreaturenarten." },
  { "living", "lebend", { type = "flag" },
    "It affects neither undead nor constructs.",
    "Es wirkt weder auf Untote noch auf Konstrukte." },
  { "spares", "verschont", { type = "text", list = true },
    "It does not affect these subtypes, such as `elf`.",
    "Es wirkt nicht auf diese Unterarten, etwa `elf`." },
  { "max_level", "max_Stufe", { type = "integer" },
    "It affects nobody of a higher level.",
    "Es wirkt auf niemanden mit höherer Stufe." },
  { "smaller", "kleiner", { type = "integer" },
    "It affects only those so many sizes smaller than its user.",
    "Es wirkt nur auf Ziele, die um so viele Größen kleiner sind als der Anwender." },

  -- What saves
  { "save", "Rettungswurf", { type = "saving_throw", nullable = true },
    "The saving throw that negates it: `fort`, `ref` or `will`.",
    "Der Rettungswurf, der es abwehrt: `Zähigkeit`, `Reflex` oder `Willen`." },
  { "dc", "sg", { type = "integer" },
    "The DC of the save; by default 10 + a spell's level, or half its user's, + a modifier.",
    "Der SG des Rettungswurfs; ohne Angabe 10 + Zaubergrad oder halbe Stufe + Modifikator." },
  { "based_on", "beruht_auf", { type = "score" },
    "The score behind the DC; by default a caster's best mental one, else Con, or Cha for Will.",
    "Das Attribut hinter dem SG; sonst bei Zaubern das beste geistige, ansonsten KO, oder CH für Willen." },
  { "half", { "halbiert", "halb" }, { type = "flag" },
    "A save only halves its damage.",
    "Ein Rettungswurf halbiert nur den Schaden." },
  { "partial", "teilweise", { type = "flag" },
    "A save leaves its damage whole, and stops only the rest.",
    "Ein Rettungswurf lässt den Schaden ganz und wehrt nur den Rest ab." },
  { "harmless", "harmlos", { type = "flag" },
    "Nobody resists it whom it does not hurt.",
    "Niemand wehrt sich dagegen, dem es nicht schadet." },
  { "descriptors", "Kategorien", { type = { "immunity", "damage_type" }, list = true },
    "What it counts as, for immunities and bonuses: `poison`, `fear` and so on.",
    "Als was es für Immunitäten und Boni gilt: `Gift`, `Furcht` und so weiter." },
  { "shake_off", "abschütteln", { type = "flag" },
    "A new save at the end of each of the victim's turns ends its condition.",
    "Ein neuer Rettungswurf am Ende jedes Zuges des Opfers beendet seinen Zustand." },
  { "snares", "fesselt", { type = "flag" },
    "`escape` ends its condition, with Strength or Escape Artist against the DC.",
    "`befreien` beendet seinen Zustand, mit Stärke oder Entfesselungskunst gegen den SG." },

  -- What happens
  { "damage", "Schaden", { type = "dice" },
    "Its damage, rolled once for all targets.",
    "Sein Schaden, einmal für alle Ziele gewürfelt." },
  { "heals", "heilt", { type = "dice" },
    "Its healing, rolled once for all targets.",
    "Seine Heilung, einmal für alle Ziele gewürfelt." },
  { "type", "Art", { type = "damage_type", list = true },
    "The types of its damage. For the undead, `positive` healing and `negative` damage change places.",
    "Die Arten seines Schadens. Bei Untoten tauschen `positiv` heilen und `negativ` schaden die Rollen." },
  { "applies", "bewirkt", { type = "condition" },
    "The condition or effect that it puts on.",
    "Der Zustand oder Effekt, den es bewirkt." },
  { "saps", "schwächt", { type = { "score", "dice" }, list = true },
    "Ability damage, in pairs: `[str, 1d4]`.",
    "Attributsschaden, in Paaren: `[st, 1W4]`." },
  { "drains", "entzieht", { type = { "score", "dice" }, list = true },
    "Ability drain, in pairs: `[con, 1d6]`.",
    "Attributsentzug, in Paaren: `[ko, 1W6]`." },
  { "deadly", "todbringend", { type = "flag" },
    "Its ability damage kills when it reaches the score.",
    "Sein Attributsschaden tötet, wenn er den Wert erreicht." },
  { "negative_levels", "negative_Stufen", { type = "dice" },
    "The negative levels that it bestows.",
    "Die negativen Stufen, die es verleiht." },
  { "also", "dazu", { type = "ability", list = true },
    "Abilities that follow on a failed save, each with a save of its own.",
    "Fähigkeiten, die nach misslungenem Rettungswurf folgen, jede mit eigenem." },
  { "every", "Frequenz", { type = "interval" },
    "The save and the effect come again each `round`, `minute`, `hour` or `day`.",
    "Rettungswurf und Wirkung wiederholen sich je `Runde`, `Minute`, `Stunde` oder `Tag`." },
  { "times", "Anzahl", { type = "integer", min = 1 },
    "How often they come again; by default until it is cured.",
    "Wie oft sie sich wiederholen; ohne Angabe bis zur Heilung." },
  { "cure", "geheilt_nach", { type = "integer", min = 1 },
    "So many saves in a row end that.",
    "So viele gelungene Rettungswürfe in Folge beenden das." },
  { "onset", "Inkubation", { type = { "interval", "dice" }, list = true },
    "Nothing happens until this time has passed: `[day, 1d3]`.",
    "Erst nach dieser Zeit geschieht etwas: `[Tag, 1W3]`." },

  -- What it takes
  { "cost", "Kosten", { type = "effort", default = "standard" },
    "The action that it takes: `free`, `swift`, `move`, `standard`, `full`, or a whole `round`.",
    "Die Aktion, die es kostet: `frei`, `schnell`, `Bewegung`, `Standard`, `voll` oder eine ganze `Runde`." },
  { "uses", "Anwendungen", { type = "integer", min = 0 },
    "How often it can still be used before a night's rest; by default without limit.",
    "Wie oft es bis zur nächsten Nachtruhe noch nutzbar ist; ohne Angabe unbegrenzt." },
  { "level", { "Grad", "Stufe" }, { type = "integer", default = 1, min = 0, max = 9 },
    "A spell's level, for the DC and for concentration.",
    "Der Grad eines Zaubers, für den SG und die Konzentration." },
  { "caster_level", "Zauberstufe", { type = "integer", min = 1, max = 100 },
    "Its caster level, if that is not its user's.",
    "Seine Zauberstufe, wenn es nicht die des Anwenders ist." },
  { "attack", "Angriff", { type = "integer" },
    "The bonus of its touch attack, as a stat block prints it.",
    "Der Bonus seines Berührungsangriffs laut Werteblock." },
}

local fields = {}

---The names of the shared fields.
---@type string[]
fields.SHARED = { "rounds", "resistible", "entry" }

for _, shared in ipairs(SHARED) do
  local spec = shared[3]
  spec.de, spec.help = shared[2], { en = shared[4], de = shared[5] }
  for _, kind in ipairs({ "spell", "ability", "item" }) do rules.field(kind, shared[1], spec) end
  table.insert(fields.SHARED, shared[1])
end

for _, kind in ipairs({ "spell", "ability", "item" }) do
  rules.field(kind, "rounds", {
    de = "Runden", type = kind == "spell" and "integer" or { "integer", "dice" }, min = 1,
    help = {
      en = "How long its condition lasts; by default for good.",
      de = "Wie lange sein Zustand anhält; ohne Angabe dauerhaft.",
    },
  })
  rules.field(kind, "resistible", {
    de = "abwehrbar", type = "flag", default = kind == "spell",
    help = {
      en = "Spell resistance counts against it, as it does by default for a spell.",
      de = "Zauberresistenz wirkt dagegen, wie ohne Angabe bei jedem Zauber.",
    },
  })
  -- The key of the entry that it comes from, which may have functions of its own.
  rules.field(kind, "entry", { type = "text", internal = true })
end

return fields
