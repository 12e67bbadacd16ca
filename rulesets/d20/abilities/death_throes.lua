local effect = require("d20.powers.effect")
local powers = require("d20.powers")

powers.declare("ability", "death_throes", {
  de = "Todeskampf",
  help = {
    en = "Goes off as its owner dies. Give it a `burst`, a `save` and an effect.",
    de = "Bricht los, wenn sein Besitzer stirbt. Ergänze `radius`, `rettungswurf` und eine Wirkung.",
  },
  acts_on = { "death" }, alters = effect.supernatural,
})
