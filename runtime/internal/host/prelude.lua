-- What every game has. The order of the kinds, of a combatant's fields and of the purposes is the engine's.

rules.kind("combatant", {
  de = { "kämpfer", "kämpferin" },
  help = { en = "Someone who takes part in the fight.", de = "Jemand, der am Kampf teilnimmt." },
})
rules.kind("result", {})
rules.kind("fight", { de = "kampf" })

rules.field("combatant", "side", {
  type = "text", de = "seite",
  help = { en = "Whom it fights with; by default its own name.", de = "Mit wem er kämpft; ohne Angabe sein eigener Name." },
})
rules.field("combatant", "at", {
  type = "point", de = { "bei", "auf" }, aliases = { "position" }, label = { en = "position", de = "Position" },
  help = { en = "Its cell. Everyone has one, or nobody.", de = "Sein Feld. Alle haben eines, oder niemand." },
})
rules.field("combatant", "tactic", {
  type = "text", de = "taktik", nullable = true,
  help = { en = "The tactic that plays it.", de = "Die Taktik, die ihn spielt." },
})
rules.field("combatant", "count", {
  type = "integer", de = "anzahl", min = 0,
  help = { en = "Declares so many, numbered from 1.", de = "Deklariert so viele, ab 1 nummeriert." },
})
rules.field("combatant", "space", { type = "integer", default = 1, internal = true })
rules.field("combatant", "x", {
  type = "integer", readonly = true,
  help = { en = "Its column, growing eastward.", de = "Seine Spalte, nach Osten wachsend." },
})
rules.field("combatant", "y", {
  type = "integer", readonly = true,
  help = { en = "Its row, growing southward.", de = "Seine Zeile, nach Süden wachsend." },
})

rules.field("result", "bonus", {
  type = "integer", default = 0,
  help = { en = "All that was added to the die.", de = "Alles, was zum Würfel addiert wurde." },
})
rules.field("result", "total", {
  type = "integer", default = 0, de = { "gesamt", "summe" },
  help = { en = "The die and the bonus together.", de = "Würfel und Bonus zusammen." },
})
rules.field("result", "against", {
  type = "integer", default = 0, de = "gegen",
  help = { en = "The number to beat.", de = "Die Zahl, die es zu schlagen galt." },
})
rules.field("result", "success", {
  type = "flag", de = "erfolg",
  help = { en = "Whether it succeeded.", de = "Ob es gelang." },
})
rules.field("result", "damage", {
  type = "integer", default = 0, de = "schaden",
  help = { en = "The damage dealt.", de = "Der verursachte Schaden." },
})

rules.purposes({
  roll = { de = "wurf", help = { en = "Dice in a script's own expressions.", de = "Würfel in den Ausdrücken eines Skripts." } },
  target = { de = "ziel", help = { en = "Whom `random` picks.", de = "Wen `zufällig` auswählt." } },
  choice = { de = "wahl", help = { en = "No die: an answer, by name or number.", de = "Kein Würfel: eine Antwort, mit Name oder Nummer." } },
})

rules.texts({
  fight_start = { en = "The fight begins.", de = "Der Kampf beginnt." },
  fight_end = { en = "The fight ends.", de = "Der Kampf endet." },
  fight_over = {
    en = "The fight is decided: {winner?victory for {winner:title}|nobody is left standing}.",
    de = "Der Kampf ist entschieden: {winner?Sieg für {winner:title}|niemand steht mehr}.",
  },
  draw = {
    en = "The fight cannot be decided, and is called a draw after {turns} {turns|turn|turns}.",
    de = "Der Kampf lässt sich nicht entscheiden und endet nach {turns} {turns|Zug|Zügen} unentschieden.",
    seen = { en = "The fight is called a draw.", de = "Der Kampf endet unentschieden." },
  },
  joined = { en = "{combatant} joins the fight.", de = "{combatant} greift in den Kampf ein." },
  applied = {
    en = "{combatant} {effect?{free?now has the condition “{effect}”|comes under {effect}}|is now {condition:word}}{ends?, {ends}|}.",
    de = "{combatant} {effect?{free?hat nun den Zustand „{effect}“|steht nun unter {effect}}|ist nun {condition:word}}{ends?, {ends}|}.",
    seen = { en = "{combatant} is now {condition:word}.", de = "{combatant} ist nun {condition:word}." },
  },
  removed = {
    en = "{combatant} {free?loses the condition “{effect}”|is no longer {effect?under {effect}|{condition:word}}}.",
    de = "{combatant} {effect?{free?verliert den Zustand „{effect}“|steht nicht mehr unter {effect}}|ist nicht mehr {condition:word}}.",
  },
  lapsed = { en = "{combatant} cannot go on with {action:word}: {reason}", de = "{action:word} von {combatant} entfällt: {reason}" },
  set = { en = "The game master sets {field:noun} of {entity} to {value}.", de = "Die Spielleitung setzt {field:noun} von {entity} auf {value}." },
  postponed = {
    en = "{combatant} is put off until {ticks?tick|round} {time}.",
    de = "{combatant} muss bis {ticks?Tick|Runde} {time} warten.",
  },
  seed = { en = "Seed {seed}. Add `seed {seed}` to get these dice again.", de = "Startwert {seed}. Mit `startwert {seed}` fallen die Würfel wieder so." },
  roll = { en = "{formula}: {shown} = {total}", de = "{formula}: {shown} = {total}" },
  measure = { en = "Measured: {name} = {value}", de = "Gemessen: {name} = {value}" },
  say = { en = "{text}", de = "{text}" },
  refused = { en = "Refused, as expected: {reason}", de = "Wie erwartet abgelehnt: {reason}" },
  test_start = { en = "Test: {name}", de = "Test: {name}" },
  test_passed = { en = "Passed.", de = "Bestanden." },
  whatif_start = { en = "What if, with other dice:", de = "Angenommen, mit anderen Würfeln:" },
  whatif_end = { en = "None of this has happened.", de = "Nichts davon ist geschehen." },
  dice_asked = {
    en = "You throw {names?the dice of {names}|all dice}. `dice auto` ends that.",
    de = "Ihr werft {names?die Würfel von {names}|alle Würfel}. `würfel automatisch` beendet das.",
  },
  dice_auto = { en = "The program throws all dice.", de = "Das Programm wirft alle Würfel." },
  controlled = {
    en = "{names?You decide for {names}; `fight` plays the others.|Tactics decide for everyone.}",
    de = "{names?Ihr entscheidet für {names}; `kampf` spielt die anderen.|Taktiken entscheiden für alle.}",
  },
  your_turn = {
    en = "Your turn: {combatant}. `actions` lists what can be done.",
    de = "Ihr seid dran: {combatant}. `aktionen` zeigt, was möglich ist.",
  },
  ["engine.adjustment"] = { en = "as declared", de = "wie angegeben" },
})
