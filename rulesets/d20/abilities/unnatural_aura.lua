local powers = require("d20.powers")

powers.declare("ability", "unnatural_aura", {
  de = "Unnatürliche_Aura",
  help = {
    en = "An animal that begins a turn within 30 ft panics for a round.",
    de = "Ein Tier, das einen Zug bis 9 m entfernt beginnt, gerät für eine Runde in Panik.",
  },
  acts_on = { "aura" }, only = { "animal" }, applies = "panicked", rounds = 1,
})
