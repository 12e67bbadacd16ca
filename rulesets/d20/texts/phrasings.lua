-- How a turn may be said as a sentence. Each action's names need no phrasing, and all that its narration says has one.

-- The words that Götterdämmerung has for the same things, and the rulebook's own.
rules.alias("command", "hurt", "verletze", "de")
rules.alias("command", "heal", "heile", "de")
rules.alias("action", "total_defence", "full_defence")
rules.alias("action", "delay", "wait")
rules.alias("action", "run", "sprint")
for action, names in pairs({
  total_defence = { "Vollverteidigung", "vollständige_Verteidigung" },
  full_attack = { "vollständiger_Angriff" },
  delay = { "warten" },
  run = { "sprinten" },
  sunder = { "Gegenstand_zerschmettern" },
  aid = { "jemand_anderem_helfen" },
  trip = { "Gegner_zu_Fall_bringen" },
}) do
  for _, name in ipairs(names) do rules.alias("action", action, name, "de") end
end

-- Attacks. To attack once is no full attack, so the numbers start at 2.
local SEVERAL = "((2|two|zwei) {stop_after=2}|(3|three|drei) {stop_after=3}"
  .. "|(4|four|vier) {stop_after=4}|(5|five|fünf) {stop_after=5}|(6|six|sechs) {stop_after=6})"
rules.phrasings("action", {
  attack = {
    en = {
      "(attacks|hits|misses|strikes|stabs|slashes) [at] {target}", "swings at {target}", "swings {with} at {target}",
      "(punches|kicks) {target} {with=unarmed}",
      "(shoots|fires) [an arrow|a bolt] [at] {target} {with has range}", "(shoots|fires) {with} at {target}",
      "(throws|hurls) {with} at {target} {thrown}",
      "(shoots|fires) {target only foe} {with has range}", "attacks {target} (with it|one (time|times))", "power attacks {target} {power}",
    },
    de = {
      "greift {target} an", "(trifft|verfehlt|attackiert|schlägt|schlagt|haut) {target}",
      "(schlägt|schlagt|sticht|stecht|haut) (auf|nach) {target} [ein|zu]", "(boxt|tritt|tretet) {target} {with=unarmed}",
      "(schießt|feuert) [einen Pfeil|einen Bolzen] (auf|nach) {target} {with has range}", "beschießt {target} {with has range}",
      "(wirft|werft|schleudert) {with} (auf|nach) {target} {thrown}", "(schießt|feuert) {with} auf {target} [ab]",
      "schießt {target only foe} {with has range}", "greift (damit {target}|{target} damit|{target} (ein|1) mal) an",
    },
  },
  full_attack = {
    en = {
      "full attacks {targets}", "attacks {targets} (in full|with a full attack)",
      "(attacks|hits|strikes) {targets} " .. SEVERAL .. " (times|x)", "(shoots|fires) [at] {targets} " .. SEVERAL .. " (times|x) {with has range}",
      "attacks {targets} with {with} and {offhand}",
    },
    de = {
      "greift {targets} (voll|vollständig|mit einem Vollangriff|mit einem vollen Angriff) an",
      "greift {targets} " .. SEVERAL .. " (mal|x) an", "greift " .. SEVERAL .. " (mal|x) {targets} an",
      "(schießt|feuert) " .. SEVERAL .. " (mal|x) auf {targets} {with has range}", "greift {targets} mit {with} und {offhand} an",
    },
  },
  charge = {
    en = "charges [at] {target}",
    de = { "stürmt auf {target} [los|zu]", "greift {target} (im|mit einem) Sturmangriff an" },
  },
  coup_de_grace = {
    en = { "(deals|gives) {target} a coup de grace", "delivers a coup de grace to {target}", "finishes off {target}", "finishes {target} off" },
    de = "(versetzt|gibt|gebt) {target} den Gnadenstoß",
  },
  feint = {
    en = { "feints [at|against] {target}", "feints and {target} (falls for|sees through) it" },
    de = { "täuscht {target} [an]", "fintiert gegen {target}", "täuscht an und {target} (fällt darauf herein|durchschaut die Finte)" },
  },
  aid = {
    en = "(helps|aids) {friend} [[to] attack {against}|[to] fend off {against} {defence}]",
    de = "(hilft|helft|unterstützt) {friend} [beim Angriff auf {against}|bei der Abwehr von {against} {defence}]",
  },
})

-- Manoeuvres.
rules.phrasings("action", {
  trip = {
    en = { "trips {target} [up]", "knocks {target} (down|over|prone)" },
    de = { "bringt {target} zu Fall", "(wirft|werft) {target} (um|zu Boden)", "stellt {target} ein Bein" },
  },
  disarm = { en = "disarms {target}", de = "entwaffnet {target}" },
  sunder = {
    en = { "(sunders|strikes|breaks) {target}'s weapon", "(sunders|strikes|breaks) the weapon of {target}" },
    de = { "(zerschmettert|trifft|trefft) die Waffe [von] {target}", "zerschmettert {target} [die] Waffe" },
  },
  bull_rush = {
    en = { "bull rushes {target}", "(pushes|shoves) {target} [back]" },
    de = { "stürmt gegen {target} an", "(drängt|stößt|stoßt|schiebt) {target} (zurück|weg)" },
  },
  overrun = {
    en = { "overruns {target}", "barges past {target}" },
    de = { "überrennt {target}", "rennt {target} (um|nieder|über den Haufen)" },
  },
  grapple = {
    en = { "(grapples|grabs|wrestles) [with] {target}", "keeps hold of {target}", "pins {target} {pin}", "drags {target} [along] {move}" },
    de = {
      "(ringt|beginnt einen Ringkampf) mit {target}", "(packt|ergreift) {target}", "(hält|haltet) {target} weiter fest",
      "(nimmt|nehmt) {target} in den Haltegriff {pin}", "zerrt {target} [mit sich] {move}",
    },
  },
  release = { en = { "lets go [of {anyone}]", "lets {anyone} go", "releases {anyone}" }, de = "(lässt|lasst) [{anyone}] los" },
  escape = {
    en = { "breaks free [(of|from) {anyone}]", "[cannot] (escapes|escape) [from] {anyone}" },
    de = { "befreit sich [von {anyone}]", "reißt sich [von {anyone}] los", "kommt [nicht] von {anyone} los" },
  },
})

-- Movement.
rules.phrasings("action", {
  move = {
    en = { "(moves|walks|goes|crawls)", "approaches {toward}", "closes in on {toward}", "gets no nearer to {toward}" },
    de = { "bewegt sich", "(geht|läuft|lauft|kriecht)", "nähert sich {toward}", "kommt {toward} nicht näher" },
  },
  step = {
    en = { "takes a step", "[takes a|makes a] ((5|five) (foot|ft)|5ft|5foot) (step|steps)" },
    de = { "(macht|geht|tritt) einen Schritt", "[macht einen] (5 Fuß|5Fuß|1 5 (m|Meter)|1.5m|1.50m) Schritt" },
  },
  run = { en = "runs", de = "rennt" },
  withdraw = { en = "(withdraws|retreats|falls back)", de = { "zieht sich zurück", "weicht zurück" } },
  flee = { en = { "flees", "runs away" }, de = { "flieht", "ergreift die Flucht", "(rennt|läuft|lauft) (weg|davon)" } },
  stand = { en = "(gets|stands) up", de = { "steht auf", "rappelt sich auf", "erhebt sich" } },
  drop_prone = {
    en = { "(drops|falls|goes) prone", "lies down", "drops to the ground", "is now prone" },
    de = { "(legt|wirft|werft) sich (hin|zu Boden|auf den Boden)", "(lässt|lasst) sich fallen", "ist nun liegend" },
  },
})

-- The rest.
rules.phrasings("action", {
  draw = { en = { "(draws|unsheathes) {weapon}", "switches to {weapon}" }, de = { "(zieht|zückt) {weapon}", "wechselt (zu|auf) {weapon}" } },
  pick_up = {
    en = { "picks up {weapon}", "picks {weapon} up" },
    de = { "hebt {weapon} auf", "(nimmt|nehmt) {weapon} (an sich|auf)" },
  },
  total_defence = {
    en = { "goes (on|into) (total|full) defence", "defends [himself|herself|itself|myself] [only|fully]", "does nothing but defend" },
    de = { "geht in die (volle Verteidigung|vollständige Verteidigung|Vollverteidigung)", "verteidigt sich [nur|voll|vollständig]" },
  },
  first_aid = {
    en = { "(tends|stabilises|bandages) [to] {target} [in vain]", "gives {target} first aid", "gives first aid to {target}" },
    de = { "(versorgt|stabilisiert|verbindet) {target}", "leistet [bei] {target} Erste Hilfe", "leistet Erste Hilfe (bei|an|für) {target}" },
  },
  delay = {
    en = "(waits|delays) [until {after} has acted|until after {after}|for {after}|until the end of the round]",
    de = { "wartet [ab] [bis {after} gehandelt hat]", "wartet das Ende der Runde ab", "wartet auf {after}", "zögert", "verzögert [seinen Zug]" },
  },
  ready = {
    en = "(holds {with} ready|readies {with}|readies an (attack|action)) (until|for when|in case) {target} "
      .. "(attacks {on=attack}|casts [a spell] {on=cast}|(approaches|comes within reach) {on=approach})",
    de = "(wartet darauf, dass|hält {with} bereit, (bis|falls)|bereitet (einen Angriff|eine Aktion) vor, (falls|wenn)) {target} "
      .. "(angreift {on=attack}|zaubert {on=cast}|(sich nähert|in Reichweite kommt) {on=approach})",
  },
  pass = { en = { "does nothing", "ends his turn" }, de = { "(tut|macht) nichts", "setzt aus", "beendet seinen Zug" } },
})

rules.phrasings("command", {
  saving_throw = {
    en = "{target} (makes|rolls|passes|fails) a {save} (save|saving throw) [against|at|vs] [DC] {dc}",
    de = "{target} (macht|würfelt|besteht) einen (Zähigkeitswurf {save=fort}|Reflexwurf {save=ref}|Willenswurf {save=will}"
      .. "|Rettungswurf [auf] {save}) [gegen|mit] [SG] {dc}",
  },
})

rules.phrasings("argument", {
  flanking = { en = "from the flank {flanking off grid}", de = "(aus der Flanke|in der Zange) {flanking off grid}" },
  cover = { en = "(behind|in) cover {cover off grid}", de = "(in|hinter) Deckung {cover off grid}" },
  power = { en = "(with|using) power attack", de = "mit heftigem Angriff" },
  defensively = { en = "fighting defensively", de = "defensiv kämpfend" },
  nonlethal = { en = "(nonlethally|for nonlethal damage)", de = "mit nichttödlichem Schaden" },
  to = { en = "to [the] (cell|square) {to}", de = "(auf|bis) [[das] Feld] {to}" },
  toward = {
    en = "(to|up to|next to) {toward}",
    de = { "zu {toward} [hin]", "auf {toward} zu", "in Richtung {toward}" },
  },
})
