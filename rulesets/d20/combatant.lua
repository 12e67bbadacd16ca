-- The fields that a script gives a combatant. Derived fields stand beside their formulas.

---@param name string
---@param spec FieldSpec
local function field(name, spec) rules.field("combatant", name, spec) end

---@param name string
---@param de string
---@param english string
---@param german string
local function score(name, de, english, german)
  field(name, { de = de, type = "integer", default = 10, min = 0, nullable = true, help = { en = english, de = german } })
end

score("str", "st", "Strength; `none` if the creature lacks it.", "Stärke; `nichts`, wenn sie der Kreatur fehlt.")
score("dex", "ge", "Dexterity; `none` if the creature lacks it.", "Geschicklichkeit; `nichts`, wenn sie der Kreatur fehlt.")
score("con", "ko", "Constitution; `none` if the creature lacks it.", "Konstitution; `nichts`, wenn sie der Kreatur fehlt.")
score("int", "in", "Intelligence; `none` if the creature lacks it.", "Intelligenz; `nichts`, wenn sie der Kreatur fehlt.")
score("wis", "we", "Wisdom; `none` if the creature lacks it.", "Weisheit; `nichts`, wenn sie der Kreatur fehlt.")
score("cha", "ch", "Charisma; `none` if the creature lacks it.", "Charisma; `nichts`, wenn es der Kreatur fehlt.")

field("hp", {
  de = { "tp", "Trefferpunkte" }, label = { en = "hp", de = "TP" }, type = "integer", required = true,
  help = {
    en = "Hit points. The declared value is the maximum.",
    de = "Trefferpunkte. Der angegebene Wert ist das Maximum.",
  },
})
field("max_hp", {
  de = "max_tp", type = "integer", default = 0, readonly = true,
  help = {
    en = "The most hit points that healing restores.",
    de = "Bis hierhin stellt Heilung Trefferpunkte wieder her.",
  },
})
field("nonlethal", {
  de = "nichttödlich", type = "integer", default = 0, readonly = true,
  help = { en = "The nonlethal damage taken.", de = "Der erlittene nichttödliche Schaden." },
})
field("level", {
  de = "Stufe", type = "integer", default = 1, min = 1,
  help = {
    en = "Level or Hit Dice, for natural healing and concentration.",
    de = "Stufe oder Trefferwürfel, für natürliche Heilung und Konzentration.",
  },
})
field("bab", {
  de = "gab", type = "integer", default = 0, min = 0,
  help = {
    en = "Base attack bonus. At 6, 11 and 16 a full attack gains an attack.",
    de = "Grund-Angriffsbonus. Bei 6, 11 und 16 gewinnt der volle Angriff einen Angriff.",
  },
})
field("base_saves", {
  de = "Grundrettungswürfe", type = "integer", list = true,
  help = {
    en = "Fortitude, Reflex and Will before the ability modifiers.",
    de = "Zähigkeit, Reflex und Willen ohne die Attributsmodifikatoren.",
  },
})
field("size", {
  de = "Größe", type = "size", default = "medium",
  help = {
    en = "From `fine` to `colossal`. It sets space, reach and the size modifier.",
    de = "Von `mini` bis `kolossal`. Bestimmt Fläche, Reichweite und Größenmodifikator.",
  },
})
field("type", {
  de = { "Art", "Typ" }, type = "creature_type", default = "humanoid",
  help = {
    en = "The creature's type, which brings its immunities. Undead and constructs are destroyed at 0 hit points.",
    de = "Die Kreaturenart, samt ihren Immunitäten. Untote und Konstrukte werden bei 0 Trefferpunkten zerstört.",
  },
})
field("subtypes", {
  de = "Unterarten", type = "text", list = true,
  help = { en = "Such as `elf` or `elemental`.", de = "Etwa `elf` oder `elemental`." },
})
field("alignment", {
  de = "Gesinnung", type = "damage_type", list = true,
  help = {
    en = "Any of `good`, `evil`, `lawful` and `chaotic`.",
    de = "Eine Auswahl aus `gut`, `böse`, `rechtschaffen` und `chaotisch`.",
  },
})
field("speed", {
  de = { "Bewegungsrate", "Bewegung" }, type = "length", default = 30, min = 0,
  help = { en = "How far one move action goes.", de = "Wie weit eine Bewegungsaktion reicht." },
})
field("legs", {
  de = "Beine", type = "integer", default = 2, min = 0,
  help = {
    en = "Each leg beyond two gives +2 against trip and overrun. With none it cannot be tripped.",
    de = "Jedes Bein über zwei gibt +2 gegen Zu-Fall-Bringen und Überrennen. Ohne Beine stürzt man nicht.",
  },
})

field("armor", {
  de = "Rüstung", type = "integer", default = 0,
  help = { en = "The armour bonus to AC.", de = "Der Rüstungsbonus auf die RK." },
})
field("shield", {
  de = "Schild", type = "integer", default = 0,
  help = { en = "The shield bonus to AC.", de = "Der Schildbonus auf die RK." },
})
field("natural", {
  de = "natürlich", type = "integer", default = 0,
  help = { en = "The natural armour bonus to AC.", de = "Der Bonus durch natürliche Rüstung auf die RK." },
})
field("deflection", {
  de = "Ablenkung", type = "integer", default = 0,
  help = { en = "The deflection bonus to AC and CMD.", de = "Der Ablenkungsbonus auf RK und KMV." },
})
field("dodge", {
  de = "Ausweichen", type = "integer", default = 0,
  help = {
    en = "The dodge bonus to AC and CMD, lost with the Dex bonus.",
    de = "Der Ausweichbonus auf RK und KMV; er entfällt mit dem GE-Bonus.",
  },
})
field("max_dex", {
  de = "max_ge", type = "integer", min = 0, nullable = true,
  help = {
    en = "The most Dex bonus that the armour allows to AC.",
    de = "Der höchste GE-Bonus, den die Rüstung auf die RK zulässt.",
  },
})

rules.kind("weapon", {
  de = "Waffe", gear = true,
  help = {
    en = "A weapon, made or natural. Each combatant carries its own copy.",
    de = "Eine Waffe, gefertigt oder natürlich. Jeder Kämpfer trägt sein eigenes Exemplar.",
  },
})
rules.kind("spell", {
  de = "Zauber", gear = true,
  help = {
    en = "A spell that deals damage, heals, or puts on a condition or an effect.",
    de = "Ein Zauber, der schadet, heilt oder einen Zustand oder Effekt bewirkt.",
  },
})
rules.kind("effect", {
  de = "Effekt", effect = true,
  help = {
    en = "Bonuses and penalties of one type, put on with `apply` or by a spell.",
    de = "Boni und Mali einer Art, von der Spielleitung oder einem Zauber auferlegt.",
  },
})

field("weapons", {
  de = "Waffen", type = "weapon", list = true,
  help = {
    en = "The weapons carried; the first is in hand.",
    de = "Die mitgeführten Waffen; die erste ist in der Hand.",
  },
})
field("weapon", {
  de = "Waffe", type = "weapon", readonly = true,
  help = { en = "The weapon in hand, or `unarmed`.", de = "Die Waffe in der Hand oder `waffenlos`." },
})
field("routines", {
  de = "Angriffsfolgen", type = "weapon", list = "nested",
  help = {
    en = "A stat block's alternative full attacks, each a weapon or a list of them.",
    de = "Die wählbaren vollen Angriffe eines Werteblocks, je eine Waffe oder eine Liste.",
  },
})
field("spells", {
  de = "Zauber", type = "spell", list = true,
  help = { en = "The spells that it can cast.", de = "Die Zauber, die der Kämpfer wirken kann." },
})
field("feats", {
  de = "Talente", type = "feat", list = true,
  help = { en = "Its feats.", de = "Seine Talente." },
})
field("surprised", {
  de = "überrascht", type = "flag", reset = "fight",
  help = { en = "Gets no turn in the surprise round.", de = "Kommt in der Überraschungsrunde nicht zum Zug." },
})
field("opportunities", {
  de = "Gelegenheitsangriffe", type = "readiness", default = "always",
  help = {
    en = "Whether it takes attacks of opportunity: `always` or `never`.",
    de = "Ob der Kämpfer Gelegenheitsangriffe nutzt: `immer` oder `nie`.",
  },
})

field("dr", {
  de = { "Schadensreduzierung", "sr" }, type = "integer", default = 0, min = 0,
  help = {
    en = "Damage reduction: taken off each hit of a weapon.",
    de = "Schadensreduzierung: wird von jedem Waffentreffer abgezogen.",
  },
})
field("bypass", {
  de = "überwunden_von", type = "damage_type", list = true,
  help = {
    en = "Any one of these types gets past its damage reduction.",
    de = "Jede dieser Arten überwindet die Schadensreduzierung.",
  },
})
field("bypass_all", {
  de = "überwunden_von_allen", type = { "damage_type", "flag" }, list = true,
  help = {
    en = "Only all these types together get past its damage reduction. As a flag it says so of `bypass`.",
    de = "Nur alle diese Arten zusammen überwinden die Schadensreduzierung. Ohne Wert gilt das für `überwunden_von`.",
  },
})
field("resist", {
  de = "Resistenz", type = { "damage_type", "integer" }, list = true,
  help = {
    en = "Pairs of a damage type and what is taken off it: `[fire, 10, cold, 5]`.",
    de = "Paare aus Schadensart und Abzug: `[Feuer, 10, Kälte, 5]`.",
  },
})
field("vulnerable", {
  de = { "empfindlich", "verwundbar" }, type = "damage_type", list = true,
  help = { en = "These damage types deal half as much again.", de = "Diese Schadensarten wirken anderthalbfach." },
})
field("immune", {
  de = "immun", type = { "damage_type", "maneuver", "immunity", "condition" }, list = true,
  help = {
    en = "Damage types, conditions, manoeuvres, and the likes of `criticals` and `poison`, that do nothing to it.",
    de = "Schadensarten, Zustände, Kampfmanöver und Dinge wie `kritische_Treffer` und `Gift`, die ihm nichts anhaben.",
  },
})

rules.field("result", "critical", {
  de = "kritisch", type = "flag",
  help = { en = "Whether it was a critical hit.", de = "Ob es ein kritischer Treffer war." },
})

rules.texts({
  needs_pairs = {
    en = "`{field}` takes a word and a number or dice in turn",
    de = "`{field}` nimmt abwechselnd ein Wort und eine Zahl oder Würfel",
  },
})
