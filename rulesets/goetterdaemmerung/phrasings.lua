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

local RANGED = "{with has skill archery throwing}"

rules.phrasings("action", {
  attack = {
    en = {
      "(attacks|strikes|hits|stabs|slashes) [at] {target}", "swings at {target}", "swings {with} at {target}",
      "makes {times} attacks (on|at|against) {target}",
      "(punches|kicks) {target} {with=unarmed}",
      "(shoots|fires) [an arrow] [at] {target} {with has skill archery}", "(shoots|fires|throws|hurls) {with} at {target}",
      "(shoots|fires) {times} arrows at {target} {with has skill archery}", "(shoots|fires) {target only foe} {with has skill archery}",
    },
    de = {
      "greift {target} an", "(attackiert|schlägt|schlagt|trifft|haut) {target}",
      "(schlägt|schlagt|sticht|stecht|haut) (auf|nach) {target} [ein]", "(schlägt|schlagt|sticht|stecht) auf {target} zu",
      "macht {times} Angriffe (auf|gegen) {target}", "(boxt|tritt|tretet) {target} {with=unarmed}",
      "(schießt|feuert) [einen Pfeil] (auf|nach) {target} {with has skill archery}", "beschießt {target} {with has skill archery}",
      "(wirft|werft|schleudert) {with} (auf|nach) {target}", "(schießt|feuert) {with} auf {target} [ab]",
      "(schießt|feuert) {times} Pfeile auf {target} [ab] {with has skill archery}", "schießt {target only foe} {with has skill archery}",
      "führt {times} Angriffe (auf|gegen) {target} aus", "stürzt sich auf {target}", "geht auf {target} los",
    },
  },
  full_attack = {
    en = { "attacks {target} (all out|in full)", "drops all defence for a full attack (on|and attacks) {target}", "goes all out against {target}", "full attacks {target}" },
    de = {
      "greift {target} (voll|vollständig|mit voller Wucht) an",
      "(gibt|gebt) für einen Vollangriff auf {target} jede Deckung auf",
      "(gibt|gebt) für einen Vollangriff jede Deckung auf und greift {target} an",
    },
  },
  full_defence = {
    en = { "defends [himself|herself|itself|myself] [only|fully]", "does nothing but defend", "goes (on|into) (full|total) defence" },
    de = { "verteidigt sich [nur|voll|vollständig]", "geht in die (volle Verteidigung|vollständige Verteidigung|Vollverteidigung|Verteidigung)" },
  },
  aim = {
    en = { "aims at {target} " .. RANGED, "aims {with} at {target}", "takes aim at {target} " .. RANGED },
    de = { "zielt auf {target} " .. RANGED, "legt auf {target} an " .. RANGED, "visiert {target} an " .. RANGED },
  },
  wait = {
    en = { "waits", "does nothing", "ends his turn" },
    de = { "wartet [ab]", "(tut|macht) nichts", "beendet seinen Zug" },
  },
  move = {
    en = { "(moves|walks|goes|steps)", "approaches {toward}", "closes in on {toward}" },
    de = { "geht", "bewegt sich", "nähert sich {toward}" },
  },
  sprint = { en = "(sprints|runs|dashes)", de = "(sprintet|rennt|läuft|lauft) [los]" },
  flee = {
    en = { "flees [from {anyone}]", "turns and flees", "runs away [from {anyone}]" },
    de = { "(flieht|flüchtet) [vor {anyone}]", "ergreift die Flucht", "(rennt|läuft|lauft) [vor {anyone}] (weg|davon)" },
  },
  jump = { en = "(jumps|leaps)", de = "springt" },
  cast = {
    en = {
      "casts [the spell] {spell} [(on|at) {target}]", "(throws|hurls|shoots|fires) {spell} at {target}",
      "(attacks|heals) {target} with {spell}", "heals {target} {spell has heals}",
    },
    de = {
      "(wirkt|zaubert|spricht) [den Zauber|Magie] {spell} [(auf|gegen) {target}]", "(wirft|werft|schleudert|schießt) {spell} (auf|nach) {target}",
      "greift {target} mit {spell} an", "heilt {target} (mit {spell}|{spell has heals})",
    },
  },
  hide = { en = { "hides", "slips out of sight" }, de = "(versteckt|verbirgt) sich" },
})

rules.phrasings("argument", {
  times = { en = "{times} (times|time|x)", de = "{times} (mal|x)" },
  stunt = { en = "(with|as|in) a stunt", de = "(mit|als) einem Stunt" },
  ticks = { en = "[for] {ticks} (ticks|tick)", de = "[für] {ticks} (Ticks|Tick) [lang]" },
  unaware = { en = "from ambush", de = "aus dem Hinterhalt" },
  to = { en = "to [the] (cell|square) {to}", de = "(zu|auf [das] Feld) {to}" },
  toward = { en = "(to|up to|next to) {toward}", de = { "auf {toward} zu", "in Richtung {toward}", "zu {toward} hin" } },
})
