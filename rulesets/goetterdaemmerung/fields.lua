-- What a script can declare: combatants, weapons, spells and the options.

rules.words("skill", {
  melee = { de = "nahkampf", label = { en = "melee", de = "Nahkampf" } },
  martial_arts = { de = "kampfkunst", label = { en = "martial arts", de = "Kampfkunst" } },
  throwing = { de = "wurfwaffen", label = { en = "throwing", de = "Wurfwaffen" } },
  archery = { de = "bogenschiessen", label = { en = "archery", de = "Bogenschießen" } },
})

rules.words("defence", {
  best = { de = { "beste", "bestens" } },
  parry = { de = { "parieren", "parade" }, label = { en = "parry", de = "Parade" } },
  dodge = { de = "ausweichen", label = { en = "dodge", de = "Ausweichen" } },
  none = { de = { "keine" } },
})

rules.words("harm", {
  lethal = { de = "tödlich" },
  stamina = { de = "ausdauer" },
})

rules.words("hit_count", {
  example = { de = "beispiel" },
  prose = { de = { "wortlaut", "prosa" } },
})

rules.kind("weapon", {
  de = "waffe", gear = true,
  help = {
    en = "Something to attack or parry with. Each combatant gets its own copy.",
    de = "Etwas, womit man angreift oder pariert. Jeder Kämpfer erhält ein eigenes Exemplar.",
  },
})
rules.field("weapon", "damage", {
  de = "schaden", type = "dice", required = true,
  help = {
    en = "Rolled once for an attack, and multiplied by the hits.",
    de = "Wird je Angriff einmal gewürfelt und mit den Treffern malgenommen.",
  },
})
rules.field("weapon", "ticks", {
  type = "integer", default = 5, min = 1, max = 1000000,
  help = {
    en = "The wait after an attack or a full defence with it.",
    de = "Die Wartezeit nach einem Angriff oder einer Vollverteidigung damit.",
  },
})
rules.field("weapon", "rate", {
  type = "integer", default = 1, min = 1,
  help = { en = "How often it can attack in one action.", de = "Wie oft sie in einer Handlung angreifen kann." },
})
rules.field("weapon", "am", {
  type = "integer", default = 0,
  help = {
    en = "The attack modifier: added to attacks with it.",
    de = "Der Angriffsmodifikator: zählt auf Angriffe damit.",
  },
})
rules.field("weapon", "vm", {
  type = "integer", default = 0,
  help = {
    en = "The defence modifier: added to parries with it.",
    de = "Der Verteidigungsmodifikator: zählt auf Paraden damit.",
  },
})
rules.field("weapon", "skill", {
  de = "fähigkeit", type = "skill", default = "melee",
  help = {
    en = "The skill that wields it. An archery weapon shoots arrows.",
    de = "Die Fähigkeit, mit der sie geführt wird. Bogenschießen heißt: Sie verschießt Pfeile.",
  },
})
rules.field("weapon", "deals", {
  de = { "schadensart", "verursacht" }, type = "harm", default = "lethal",
  help = {
    en = "Lethal damage, to hp, or stamina damage.",
    de = "Tödlicher Schaden, auf das Leben, oder Ausdauerschaden.",
  },
})
rules.field("weapon", "reach", {
  de = "reichweite", type = "length", default = 1, min = 1,
  help = { en = "How far it reaches in close combat.", de = "Wie weit sie im Nahkampf reicht." },
})
rules.field("weapon", "range", {
  de = { "schussweite", "wurfweite" }, type = "length", min = 1, nullable = true,
  help = {
    en = "How far it is thrown or shot; by default any distance.",
    de = "Wie weit sie fliegt oder schießt; ohne Angabe beliebig weit.",
  },
})
rules.field("weapon", "shield", {
  de = "schild", type = "flag",
  help = { en = "A mortal may parry arrows with it.", de = "Damit dürfen auch Sterbliche Pfeile parieren." },
})
rules.field("weapon", "bare", {
  de = "bloß", type = "flag",
  help = {
    en = "It counts as unarmed, like a kick, both in parrying and in being parried.",
    de = "Sie gilt wie ein Tritt als unbewaffnet, ob sie pariert oder pariert wird.",
  },
})

rules.item("weapon", "unarmed", { skill = "martial_arts", damage = "1d4", deals = "stamina", rate = 2, bare = true }, {
  de = { "unbewaffnet", "waffenlos" },
  label = { en = "bare hands", de = "bloßen Händen" },
  help = {
    en = "Bare hands, which everyone has: martial arts, 1d4 to stamina, 5 ticks, rate 2.",
    de = "Die bloßen Hände, die jeder hat: Kampfkunst, 1W4 auf die Ausdauer, 5 Ticks, Rate 2.",
  },
})

rules.kind("spell", {
  de = "zauber", gear = true,
  help = {
    en = "Magic with its own ticks and KWM. It needs no roll and meets no defence.",
    de = "Magie mit eigenen Ticks und eigenem KWM. Sie braucht keinen Wurf und kennt keine Verteidigung.",
  },
})
rules.field("spell", "ticks", {
  type = "integer", default = 5, min = 1, max = 1000000,
  help = { en = "The wait after casting it.", de = "Die Wartezeit nach dem Wirken." },
})
rules.field("spell", "kwm", {
  type = "integer", default = -3,
  help = {
    en = "What casting it adds to every defence until the next turn.",
    de = "Was das Wirken bis zum nächsten Zug auf jede Verteidigung gibt.",
  },
})
rules.field("spell", "range", {
  de = "reichweite", type = "length", min = 0, nullable = true,
  help = { en = "How far it carries; by default any distance.", de = "Wie weit er reicht; ohne Angabe beliebig weit." },
})
rules.field("spell", "damage", {
  de = "schaden", type = "dice",
  help = { en = "The damage to its target.", de = "Der Schaden an seinem Ziel." },
})
rules.field("spell", "deals", {
  de = { "schadensart", "verursacht" }, type = "harm", default = "lethal",
  help = {
    en = "Whether it harms and heals hp (lethal) or stamina.",
    de = "Ob er auf das Leben (tödlich) oder die Ausdauer wirkt.",
  },
})
rules.field("spell", "heals", {
  de = "heilt", type = "dice",
  help = { en = "What its target regains.", de = "Was sein Ziel zurückgewinnt." },
})
rules.field("spell", "applies", {
  de = "bewirkt", type = "condition",
  help = { en = "The condition or effect that it puts on.", de = "Der Zustand oder Effekt, den er bewirkt." },
})
rules.field("spell", "lasts", {
  de = "dauer", type = "integer", min = 1, max = 1000000,
  help = {
    en = "The ticks that the condition lasts; by default until it is removed.",
    de = "Wie viele Ticks der Zustand anhält; ohne Angabe, bis er entfernt wird.",
  },
})

---@param name string
---@param word Word
local function ability(name, word)
  rules.field("combatant", name, { de = word.de, help = word.help, type = "integer", default = 0 })
end

ability("melee", {
  de = "nahkampf",
  help = {
    en = "The skill to attack and parry with a melee weapon.",
    de = "Die Fähigkeit, mit Nahkampfwaffen anzugreifen und zu parieren.",
  },
})
ability("martial_arts", {
  de = "kampfkunst",
  help = {
    en = "The skill to attack and parry unarmed.",
    de = "Die Fähigkeit, unbewaffnet anzugreifen und zu parieren.",
  },
})
ability("dodge", {
  de = "ausweichen",
  help = { en = "The skill to get out of an attack's way.", de = "Die Fähigkeit, einem Angriff auszuweichen." },
})
ability("throwing", {
  de = "wurfwaffen",
  help = { en = "The skill to attack with a thrown weapon.", de = "Die Fähigkeit, mit Wurfwaffen anzugreifen." },
})
ability("archery", {
  de = "bogenschiessen",
  help = { en = "The skill to shoot arrows.", de = "Die Fähigkeit, Pfeile zu schießen." },
})
ability("initiative", {
  help = {
    en = "Added to the d20 that decides the first tick; it also breaks ties.",
    de = "Kommt zu dem W20, der über den ersten Tick entscheidet, und gibt bei Gleichstand den Ausschlag.",
  },
})
ability("quickness", {
  de = { "snl", "schnelligkeit" },
  help = { en = "Sets the speed of walking and sprinting.", de = "Bestimmt, wie schnell man geht und sprintet." },
})
ability("agility", {
  de = { "gew", "gewandtheit" },
  help = { en = "Sets the length and height of a jump.", de = "Bestimmt Weite und Höhe eines Sprungs." },
})
ability("encumbrance", {
  de = "behinderung",
  help = {
    en = "What armour takes off walking, sprinting and jumping.",
    de = "Was die Rüstung vom Gehen, Sprinten und Springen abzieht.",
  },
})
ability("stealth", {
  de = "heimlichkeit",
  help = {
    en = "Rolled against the target's awareness in an ambush.",
    de = "Wird im Hinterhalt gegen die Aufmerksamkeit des Ziels gewürfelt.",
  },
})
ability("awareness", {
  de = "aufmerksamkeit",
  help = {
    en = "Rolled against an ambusher's stealth.",
    de = "Wird gegen die Heimlichkeit eines verborgenen Angreifers gewürfelt.",
  },
})

rules.field("combatant", "hp", {
  de = "leben", type = "integer", required = true,
  help = {
    en = "What lethal damage takes away. At 0 the combatant is incapacitated.",
    de = "Was tödlicher Schaden nimmt. Bei 0 wird man handlungsunfähig.",
  },
})
rules.field("combatant", "stamina", {
  de = "ausdauer", type = "integer",
  help = {
    en = "What stamina damage takes away; by default equal to hp. At 0 the combatant is incapacitated.",
    de = "Was Ausdauerschaden nimmt; ohne Angabe so hoch wie das Leben. Bei 0 wird man handlungsunfähig.",
  },
})
rules.field("combatant", "weapons", {
  de = "waffen", type = "weapon", list = true,
  help = {
    en = "The weapons carried. The first is the default, any may parry, and `unarmed` is always at hand.",
    de = "Die geführten Waffen. Die erste gilt ohne Angabe, jede darf parieren, und `unbewaffnet` geht immer.",
  },
})
rules.field("combatant", "spells", {
  de = "zauber", type = "spell", list = true,
  help = { en = "The spells that the combatant can cast.", de = "Die Zauber, die der Kämpfer wirken kann." },
})
rules.field("combatant", "hero", {
  de = "held", type = "flag",
  help = {
    en = "No mortal: dodges and parries arrows, does stunts, and may ambush again.",
    de = "Kein Sterblicher: weicht Pfeilen aus, pariert sie, wagt Stunts und darf erneut überraschen.",
  },
})
rules.field("combatant", "surprised", {
  de = "überrascht", type = "flag", reset = "fight",
  help = { en = "Rolls no die for initiative.", de = "Würfelt keinen W20 für die Initiative." },
})
rules.field("combatant", "hidden", {
  de = "verborgen", type = "flag",
  help = {
    en = "Has the condition `hidden`: the next attack is an ambush.",
    de = "Hat den Zustand `verborgen`: Der nächste Angriff ist ein Hinterhalt.",
  },
})
rules.field("combatant", "defends", {
  de = "verteidigt", type = "defence", default = "best",
  help = {
    en = "The defence taken where an attack names none: best, parry, dodge or none.",
    de = "Die Verteidigung, wenn der Angriff keine nennt: beste, parieren, ausweichen oder keine.",
  },
})

rules.field("combatant", "max_hp", {
  de = "max_leben", type = "integer", readonly = true,
  help = { en = "The declared hp, where healing stops.", de = "Das angegebene Leben, bei dem Heilung endet." },
})
rules.field("combatant", "max_stamina", {
  de = "max_ausdauer", type = "integer", readonly = true,
  help = { en = "The declared stamina, where healing stops.", de = "Die angegebene Ausdauer, bei der Heilung endet." },
})
rules.field("combatant", "kwm", {
  type = "integer", default = 0, readonly = true, reset = "turn",
  help = {
    en = "The Kampfwertmodifikator, or combat value modifier: what the last action adds to every defence until the next turn.",
    de = "Der Kampfwertmodifikator: was die letzte Handlung bis zum nächsten Zug auf jede Verteidigung gibt.",
  },
})
rules.field("combatant", "defences", {
  de = "verteidigungen", type = "integer", default = 0, readonly = true, reset = "turn",
  help = {
    en = "The defence rolls since the last action began.",
    de = "Die Verteidigungswürfe seit Beginn der letzten Handlung.",
  },
})
rules.field("combatant", "next_tick", {
  de = "nächster_tick", type = "integer", readonly = true,
  help = { en = "The tick on which the combatant is due.", de = "Der Tick, in dem der Kämpfer dran ist." },
  derive = function(combatant) return timeline.due(combatant) end,
})

rules.field("result", "hits", {
  de = "treffer", type = "integer", default = 0,
  help = { en = "The hits that an attack scored.", de = "Die Treffer, die ein Angriff erzielt hat." },
})
rules.field("result", "length", {
  de = "weite", type = "integer", default = 0,
  help = { en = "How far a jump can go, in feet.", de = "Wie weit ein Sprung reicht, in Fuß." },
})
rules.field("result", "height", {
  de = "höhe", type = "integer", default = 0,
  help = { en = "How high a jump can go, in feet.", de = "Wie hoch ein Sprung reicht, in Fuß." },
})

rules.option("hit_count", {
  de = "trefferzahl", type = "hit_count", default = "example",
  help = {
    en = "`example`: a hit for every full 5 of the margin, at least one. `prose`: one hit, and another for every full 5.",
    de = "`beispiel`: ein Treffer je volle 5 Vorsprung, mindestens einer. `wortlaut`: ein Treffer und je volle 5 ein weiterer.",
  },
})
rules.option("arrow_dodge", {
  de = "pfeil_ausweichen", type = "integer", default = -6, max = 0,
  help = {
    en = "What a mortal's dodge takes against arrows.",
    de = "Was Sterbliche beim Ausweichen gegen Pfeile abziehen.",
  },
})

rules.purposes({
  attack = {
    de = "angriff",
    help = { en = "The attacker's d20.", de = "Der W20 des Angreifers." },
  },
  defence = {
    de = "verteidigung",
    help = { en = "The d20 of a parry or a dodge.", de = "Der W20 einer Parade oder eines Ausweichens." },
  },
  damage = {
    de = "schaden",
    help = {
      en = "A weapon's damage, and a spell's damage or healing.",
      de = "Der Schaden einer Waffe sowie Schaden oder Heilung eines Zaubers.",
    },
  },
  stealth = {
    de = "heimlichkeit",
    help = { en = "A hidden attacker's d20.", de = "Der W20 eines verborgenen Angreifers." },
  },
  awareness = {
    de = "aufmerksamkeit",
    help = {
      en = "The d20 with which a target may notice an ambush.",
      de = "Der W20, mit dem ein Ziel den Hinterhalt bemerken kann.",
    },
  },
})

---Stamina equals hp unless it is declared, and both start at their maximum.
---en: Gives a new combatant its stamina and its maximum values.
---de: Gibt einem neuen Kämpfer seine Ausdauer und seine Höchstwerte.
---@param entity Entity
function rule.prepare(entity)
  if entity.kind ~= "combatant" then return end
  entity.stamina = entity:declared("stamina") or entity.hp
  entity.max_hp = entity.hp
  entity.max_stamina = entity.stamina
end

---The conditions follow the fields that the game master sets.
---en: Updates the conditions after `set` has changed hp, stamina or hidden.
---de: Gleicht die Zustände an, nachdem Leben, Ausdauer oder Verborgenheit gesetzt wurden.
---@param entity Entity
---@param field string
function rule.changed(entity, field)
  if entity.kind ~= "combatant" then return end
  ---@cast entity Combatant
  if field == "hp" or field == "stamina" then rule.check_health(entity) end
  if field == "hidden" then rule.check_hiding(entity) end
  if field == "initiative" then rule.follow_initiative(entity) end
end

rules.on("declared", function(event)
  rule.check_health(event.combatant)
  rule.check_hiding(event.combatant)
end)
