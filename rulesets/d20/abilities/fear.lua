local powers = require("d20.powers")

powers.declare("ability", "fear", {
  de = "Furcht",
  help = {
    en = "Panics for a round a level; a Will save leaves one shaken for a round. Give it a `cone`, or make it an `aura`.",
    de = "Versetzt je Stufe eine Runde in Panik; nach gelungenem Willenswurf ist man eine Runde erschüttert. Ergänze `kegel` oder mache es zur `Aura`.",
  },
  affects = "foes", once = true, save = "will", descriptors = { "fear" }, applies = "panicked",
  rounds = function(_, source) return source.level end,
  effect = function(_, target, power, outcome)
    if outcome.saved and power.applies == "panicked" then target:apply("shaken", { lasts = 1 }) end
  end,
})
