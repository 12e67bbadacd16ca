-- The fields of weapons and effects.

---@param kind string
---@return fun(name: string, spec: FieldSpec)
local function fields_of(kind)
  return function(name, spec) rules.field(kind, name, spec) end
end

local weapon = fields_of("weapon")
weapon("damage", {
  de = "Schaden", type = "dice", required = true,
  help = {
    en = "Its damage dice. Strength is added, unless it has a printed `attack`.",
    de = "Ihre Schadenswürfel. Stärke kommt hinzu, außer bei angegebenem `angriff`.",
  },
})
weapon("attack", {
  de = "Angriff", type = "integer", list = true,
  help = {
    en = "The bonus or bonuses as a stat block prints them. Attack and damage are then final.",
    de = "Der Bonus oder die Boni laut Werteblock. Angriff und Schaden sind dann Endwerte.",
  },
})
weapon("threat", {
  de = "Bedrohung", type = "integer", default = 20, min = 2, max = 20,
  help = {
    en = "The lowest die that threatens a critical hit.",
    de = "Der niedrigste Wurf, der einen kritischen Treffer androht.",
  },
})
weapon("multiplier", {
  de = "Multiplikator", type = "integer", default = 2, min = 1, max = 10,
  help = {
    en = "How often a critical hit rolls the damage.",
    de = "Wie oft ein kritischer Treffer den Schaden würfelt.",
  },
})
weapon("enhancement", {
  de = "Verbesserung", type = "integer", default = 0,
  help = {
    en = "Its magic bonus on attack and damage; it also helps against damage reduction.",
    de = "Ihr magischer Bonus auf Angriff und Schaden; er hilft auch gegen Schadensreduzierung.",
  },
})
weapon("extra", {
  de = { "Zusatzschaden", "Zusatz" }, type = "dice",
  help = {
    en = "Dice that a critical does not multiply, typed by a label: `1d6 [fire]`.",
    de = "Würfel, die ein kritischer Treffer nicht vervielfacht, mit ihrer Art in Klammern: `1W6 [Feuer]`.",
  },
})
weapon("type", {
  de = "Art", type = "damage_type", list = true,
  help = {
    en = "Its damage types, materials and alignments.",
    de = "Ihre Schadensarten, Materialien und Gesinnungen.",
  },
})
weapon("grip", {
  de = { "Griff", "Führung" }, type = "grip", default = "one",
  help = {
    en = "`light`, `one` or `two`. Two hands add half the Str bonus again.",
    de = "`leicht`, `einhändig` oder `zweihändig`. Zwei Hände geben den anderthalbfachen ST-Bonus.",
  },
})
weapon("natural", {
  de = "natürlich", type = "natural_rank",
  help = {
    en = "Makes it part of the body: `primary`, or `secondary` at -5 with half the Str bonus.",
    de = "Macht sie zum Körperteil: `primär`, oder `sekundär` mit -5 und halbem ST-Bonus.",
  },
})
weapon("deals", {
  de = "verursacht", type = "lethality", default = "lethal",
  help = { en = "`lethal` or `nonlethal` damage.", de = "`tödlich` oder `nichttödlich`." },
})
weapon("times", {
  de = "Anzahl", type = "integer", default = 1, min = 1, max = 100,
  help = {
    en = "So many attacks in a full attack, as in \"2 claws\".",
    de = "So viele Angriffe im vollen Angriff, wie bei „2 Klauen“.",
  },
})
weapon("range", {
  de = { "Grundreichweite", "Entfernung" }, type = "length", min = 1,
  help = {
    en = "The range increment, which makes it a ranged weapon. Each further increment gives -2 on the attack.",
    de = "Die Grundreichweite; sie macht sie zur Fernkampfwaffe. Jede weitere gibt -2 auf den Angriff.",
  },
})
weapon("thrown", {
  de = { "Wurfwaffe", "geworfen" }, type = "flag",
  help = {
    en = "Adds Str to damage, and carries 5 increments and not 10.",
    de = "Addiert ST zum Schaden und reicht 5 statt 10 Grundreichweiten.",
  },
})
weapon("crossbow", {
  de = "Armbrust", type = "flag",
  help = { en = "Ignores Str, and can be shot while prone.", de = "Ignoriert ST und schießt auch im Liegen." },
})
weapon("composite", {
  de = "komposit", type = "flag",
  help = { en = "A bow that adds Str to damage.", de = "Ein Bogen, der ST zum Schaden addiert." },
})
weapon("reach", {
  de = "Reichweite", type = "flag",
  help = {
    en = "Doubles its wielder's reach, and cannot strike within it.",
    de = "Verdoppelt die Reichweite des Trägers und trifft nicht innerhalb davon.",
  },
})
weapon("touch", {
  de = "Berührung", type = "flag",
  help = { en = "Is rolled against touch AC.", de = "Wird gegen die Berührungs-RK gewürfelt." },
})
weapon("hardness", {
  de = "Härte", type = "integer", default = 10, min = 0,
  help = {
    en = "Taken off the damage of a sunder; by default 10, plus 2 for each point of enhancement.",
    de = "Wird beim Zerschmettern vom Schaden abgezogen; ohne Angabe 10, plus 2 je Punkt Verbesserung.",
  },
})
weapon("hp", {
  de = "tp", type = "integer", default = 5,
  help = {
    en = "Its hit points; by default 5, plus 10 for each point of enhancement.",
    de = "Ihre Trefferpunkte; ohne Angabe 5, plus 10 je Punkt Verbesserung.",
  },
})
weapon("max_hp", {
  de = "max_tp", type = "integer", default = 5, readonly = true,
  help = { en = "Its hit points when whole.", de = "Ihre Trefferpunkte im heilen Zustand." },
})
weapon("broken", {
  de = "beschädigt", type = "flag",
  help = {
    en = "At half its hit points: -2 on attack and damage, and criticals at 20/×2.",
    de = "Bei halben Trefferpunkten: -2 auf Angriff und Schaden, kritisch mit 20/×2.",
  },
})
weapon("destroyed", {
  de = "zerstört", type = "flag", readonly = true,
  help = {
    en = "Below 0 hit points, and of no more use.",
    de = "Unter 0 Trefferpunkten und nicht mehr zu gebrauchen.",
  },
})
weapon("dropped", {
  de = "fallen_gelassen", type = "flag", readonly = true,
  help = { en = "It lies on the ground.", de = "Sie liegt am Boden." },
})
weapon("lies_at", { type = "point", internal = true })

-- What a printed `attack` was printed for: the formula's bonus and the Strength modifier of its first wielder.
weapon("baseline_attack", { type = "integer", internal = true })
weapon("baseline_strength", { type = "integer", internal = true })

rules.item("weapon", "unarmed", { damage = "1d3", grip = "light", deals = "nonlethal", type = { "bludgeoning" } }, {
  de = { "waffenlos", "unbewaffnet" },
  label = { en = "bare hands", de = "bloßen Händen" },
  help = { en = "The unarmed strike, which everyone has.", de = "Der waffenlose Schlag, den jeder beherrscht." },
})

local effect = fields_of("effect")
effect("type", {
  de = "Art", type = "bonus_type",
  help = {
    en = "Of one type only the best bonus counts, except dodge, circumstance and racial.",
    de = "Von einer Art zählt nur der beste Bonus, außer bei Ausweichen, Situation und Volk.",
  },
})
for _, statistic in ipairs({
  { "attack", "Angriff", "On attacks and manoeuvres.", "Auf Angriffe und Kampfmanöver." },
  { "damage", "Schaden", "On weapon damage.", "Auf den Waffenschaden." },
  { "ac", "rk", "On AC, and by its type on touch AC and CMD.", "Auf die RK, je nach Art auch auf Berührungs-RK und KMV." },
  { "saves", "Rettungswürfe", "On all saves.", "Auf alle Rettungswürfe." },
  { "str", "st", "On Strength.", "Auf Stärke." },
  { "dex", "ge", "On Dexterity.", "Auf Geschicklichkeit." },
  { "con", "ko", "On Constitution.", "Auf Konstitution." },
  { "int", "in", "On Intelligence.", "Auf Intelligenz." },
  { "wis", "we", "On Wisdom.", "Auf Weisheit." },
  { "cha", "ch", "On Charisma.", "Auf Charisma." },
  { "fort", "zäh", "On Fortitude saves.", "Auf Zähigkeitswürfe." },
  { "ref", "Reflex", "On Reflex saves.", "Auf Reflexwürfe." },
  { "will", "wil", "On Will saves.", "Auf Willenswürfe." },
  { "cmb", "kmb", "On CMB.", "Auf den KMB." },
  { "cmd", "kmv", "On CMD.", "Auf die KMV." },
  { "checks", "Proben", "On skill and ability checks.", "Auf Fertigkeits- und Attributswürfe." },
  { "initiative", "ini", "On initiative.", "Auf die Initiative." },
}) do
  effect(statistic[1], { de = statistic[2], type = "integer", help = { en = statistic[3], de = statistic[4] } })
end
effect("speed", {
  de = { "Bewegungsrate", "Bewegung" }, type = "length",
  help = { en = "On speed.", de = "Auf die Bewegungsrate." },
})
