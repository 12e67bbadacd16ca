-- The arguments, options and flags that actions and commands take, each with its help.

local MOST_TICKS = 1000000

---@type table<string, ParamSpec>
return {
  target = {
    "target", de = "ziel", type = "combatant",
    help = { en = "Whom it is aimed at.", de = "Wem es gilt." },
  },
  with = {
    "with", de = "mit", type = "weapon",
    help = { en = "The weapon; by default the first one carried.", de = "Die Waffe; ohne Angabe die erste." },
  },
  times = {
    "times", de = "mal", type = "integer", min = 1, max = 1000,
    help = { en = "How many attacks, up to the weapon's rate.", de = "Wie viele Angriffe, höchstens die Rate der Waffe." },
  },
  bonus = {
    "bonus", type = "integer", ruling = true,
    label = { en = "bonus", de = "Bonus" },
    help = { en = "The game master's modifier, on each attack.", de = "Der Modifikator der Spielleitung, auf jeden Angriff." },
  },
  defence = {
    "defence", de = "verteidigung", type = "defence", ruling = true,
    label = { en = "defence", de = "Verteidigung" },
    help = { en = "How the target defends: dodge, parry or none.", de = "Wie sich das Ziel verteidigt: ausweichen, parieren oder keine." },
  },
  using = {
    "using", de = "mittels", type = "weapon", owner = "target", ruling = true,
    help = { en = "The weapon with which the target parries.", de = "Die Waffe, mit der das Ziel pariert." },
  },
  stunt = {
    "stunt", type = "flag", ruling = true,
    label = { en = "stunt", de = "Stunt" },
    help = {
      en = "The target does a stunt. It permits a defence, and adds nothing.",
      de = "Das Ziel wagt einen Stunt. Er erlaubt eine Verteidigung, gibt aber keinen Bonus.",
    },
  },
  unaware = {
    "unaware", de = "ahnungslos", type = "flag", ruling = true,
    help = {
      en = "The game master rules an ambush won: the first attack meets no defence.",
      de = "Die Spielleitung erklärt den Hinterhalt für gelungen: Der erste Angriff trifft auf keine Verteidigung.",
    },
  },
  aim_ticks = {
    "ticks", type = "integer", min = 1, max = 3,
    label = { en = "ticks", de = "Ticks" },
    help = { en = "How long to aim: 1 to 3, by default 3.", de = "Wie lange gezielt wird: 1 bis 3, ohne Angabe 3." },
  },
  to = {
    "to", de = { "nach", "auf", "bis" }, type = "point",
    help = { en = "The cell to reach.", de = "Das Zielfeld." },
  },
  toward = {
    "toward", de = { "zu", "richtung" }, aliases = { "towards" }, type = "combatant",
    help = { en = "Whom to follow until in reach.", de = "Wem man folgt, bis er in Reichweite ist." },
  },
  within = {
    "within", de = "abstand", type = "length", min = 1,
    label = { en = "within", de = "Abstand" },
    help = {
      en = "With toward: how near to come; by default the first weapon's reach.",
      de = "Mit zu: wie nah man herangeht; ohne Angabe auf die Reichweite der ersten Waffe.",
    },
  },
  sprint_ticks = {
    "ticks", type = "integer", min = 3, max = MOST_TICKS,
    label = { en = "ticks", de = "Ticks" },
    help = { en = "How long to sprint: 3 or more.", de = "Wie lange der Sprint dauert: 3 oder mehr." },
  },
  wait_ticks = {
    "ticks", type = "integer", min = 1, max = MOST_TICKS,
    label = { en = "ticks", de = "Ticks" },
    help = { en = "How long to wait; by default 1.", de = "Wie lange gewartet wird; ohne Angabe 1." },
  },
  spell = {
    "spell", de = "zauber", type = "spell",
    help = { en = "One of the caster's spells.", de = "Einer der eigenen Zauber." },
  },
  spell_target = {
    "target", de = "ziel", type = "combatant", optional = true, friendly = true,
    help = { en = "Whom it falls on; by default the caster.", de = "Wen er trifft; ohne Angabe den Zaubernden." },
  },
  deed = {
    "text", type = "text",
    help = { en = "What the combatant does, in quotes.", de = "Was der Kämpfer tut, in Anführungszeichen." },
  },
  deed_ticks = {
    "ticks", type = "integer", min = 1, max = MOST_TICKS,
    label = { en = "ticks", de = "Ticks" },
    help = { en = "How long it takes; by default 5.", de = "Wie lange es dauert; ohne Angabe 5." },
  },
  deed_kwm = {
    "kwm", type = "integer", max = -3,
    label = { en = "KWM", de = "KWM" },
    help = { en = "Its KWM: -3 or worse.", de = "Der KWM: -3 oder schlechter." },
  },
  patient = {
    "target", de = "ziel", type = "combatant",
    help = { en = "Whose health changes.", de = "Wessen Gesundheit sich ändert." },
  },
  amount = {
    "amount", de = "menge", type = "integer", min = 0,
    help = { en = "How many points.", de = "Wie viele Punkte." },
  },
  stamina = {
    "stamina", de = "ausdauer", type = "flag",
    help = { en = "Stamina in place of hp.", de = "Ausdauer statt Leben." },
  },
}
