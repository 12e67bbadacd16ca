-- How a turn may be said as a sentence. Each action's names need no phrasing, and all that its narration says has one.

-- The rulebook's own names.
for action, names in pairs({
  attack = { "angriff" },
  full_attack = { "vollständiger_Angriff", "voller_Angriff" },
  full_defence = { "vollständige_Verteidigung", "volle_Verteidigung" },
  wait = { "aussetzen" },
  move = { "gehen" },
  sprint = { "rennen" },
  flee = { "flüchten" },
  jump = { "sprung" },
  cast = { "Magie_wirken" },
  other = { "diverse_Handlung" },
}) do
  for _, name in ipairs(names) do rules.alias("action", action, name, "de") end
end
rules.alias("action", "full_defence", "total_defence")
rules.alias("action", "sprint", "run")

rules.phrasings("action", {
  attack = {
    en = {
      "(attacks|strikes|hits|stabs|slashes) [at] {target}", "swings at {target}", "swings {with} at {target}",
      "makes {times} attacks (on|at|against) {target}",
      "(punches|kicks) {target} {with=unarmed}",
      "(shoots|fires) [an arrow] [at] {target} {with has skill archery}", "(shoots|fires|throws|hurls) {with} at {target}",
    },
    de = {
      "greift {target} an", "(attackiert|schlägt|schlagt|trifft|haut) {target}",
      "(schlägt|schlagt|sticht|stecht|haut) (auf|nach) {target} [ein]", "(schlägt|schlagt|sticht|stecht) auf {target} zu",
      "macht {times} Angriffe (auf|gegen) {target}", "(boxt|tritt|tretet) {target} {with=unarmed}",
      "(schießt|feuert) [einen Pfeil] (auf|nach) {target} {with has skill archery}", "beschießt {target} {with has skill archery}",
      "(wirft|werft|schleudert) {with} (auf|nach) {target}",
    },
  },
  full_attack = {
    en = { "attacks {target} (all out|in full)", "drops all defence for a full attack (on|and attacks) {target}", "goes all out against {target}" },
    de = {
      "greift {target} (voll|vollständig|mit voller Wucht) an",
      "(gibt|gebt) für einen Vollangriff auf {target} jede Deckung auf",
      "(gibt|gebt) für einen Vollangriff jede Deckung auf und greift {target} an",
    },
  },
  full_defence = {
    en = { "defends [himself|herself|itself|myself] [only|fully]", "does nothing but defend", "goes (on|into) (full|total) defence" },
    de = { "verteidigt sich [nur|voll|vollständig]", "geht in die (volle Verteidigung|vollständige Verteidigung|Vollverteidigung)" },
  },
  aim = {
    en = { "aims at {target}", "aims {with} at {target}", "takes aim at {target}" },
    de = { "zielt auf {target}", "legt auf {target} an", "visiert {target} an" },
  },
  wait = {
    en = { "waits [[for] (a|one|1) tick]", "does nothing" },
    de = { "wartet [(einen|1) Tick [lang]] [ab]", "tut nichts" },
  },
  move = {
    en = { "(moves|walks|goes|steps)", "approaches {toward}", "closes in on {toward}" },
    de = { "geht", "bewegt sich", "nähert sich {toward}" },
  },
  sprint = { en = "(sprints|runs|dashes)", de = "(sprintet|rennt|läuft|lauft) [los]" },
  flee = {
    en = { "flees", "turns and flees", "runs away" },
    de = { "flieht", "ergreift die Flucht", "(rennt|läuft|lauft) (weg|davon)" },
  },
  jump = { en = "(jumps|leaps)", de = "springt" },
  cast = {
    en = "casts [the spell] {spell} [(on|at) {target}]",
    de = "(wirkt|zaubert|spricht) [den Zauber|Magie] {spell} [(auf|gegen) {target}]",
  },
  hide = { en = { "hides", "slips out of sight" }, de = "(versteckt|verbirgt) sich" },
})

rules.phrasings("argument", {
  times = { en = "{times} (times|time|x)", de = "{times} (mal|x)" },
  stunt = { en = "(with|as|in) a stunt", de = "(mit|als) einem Stunt" },
  ticks = { en = "[for] {ticks} (ticks|tick)", de = "[für] {ticks} (Ticks|Tick) [lang]" },
  with = { en = "{with=unarmed} (unarmed|barehanded)", de = "{with=unarmed} (unbewaffnet|waffenlos|ohne Waffe|mit der Faust)" },
  unaware = { en = "from ambush", de = "aus dem Hinterhalt" },
  to = { en = "to [the] (cell|square) {to}", de = "(zu|auf [das] Feld) {to}" },
  toward = { en = "(to|up to) {toward}", de = { "auf {toward} zu", "in Richtung {toward}", "zu {toward} hin" } },
})
