-- What a simulation says about an encounter beside its odds: what was left out, and the challenge rating.

rules.field("combatant", "unmodelled", {
  de = "nicht_abgebildet", type = "text", list = true,
  help = {
    en = "Abilities that matter in a fight and are not played. Every simulation names them.",
    de = "Fähigkeiten, die im Kampf zählen und nicht gespielt werden. Jede Simulation nennt sie.",
  },
})
-- A fraction reaches the rules as a formula without dice.
rules.field("combatant", "challenge", {
  aliases = "cr", de = { "hg", "Herausforderungsgrad" }, type = { "integer", "text", "dice" }, nullable = true,
  help = {
    en = "The challenge rating, such as `3` or `1/2`. A simulation shows that of each side.",
    de = "Der Herausforderungsgrad, etwa `3` oder `1/2`. Eine Simulation zeigt den jeder Seite.",
  },
})
rules.field("combatant", "xp", {
  de = { "ep", "Erfahrungspunkte" }, type = "integer", min = 0, nullable = true,
  help = {
    en = "The experience points for defeating it; by default those of its challenge rating.",
    de = "Die Erfahrungspunkte für den Sieg über ihn; ohne Angabe die seines Herausforderungsgrads.",
  },
})
