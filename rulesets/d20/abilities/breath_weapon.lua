local effect = require("d20.powers.effect")
local powers = require("d20.powers")

powers.declare("ability", "breath_weapon", {
  de = { "Odemwaffe", "Odem" },
  help = {
    en = "Once in 1d4 rounds, whichever of its breaths, with a Reflex save for half. Give it `damage`, `type`, and a `cone` or a `line`.",
    de = "Einmal in 1W4 Runden, gleich welcher Odem; Reflex halbiert. Ergänze `schaden`, `art` und `kegel` oder `linie`.",
  },
  save = "ref", half = true, recharge = "1d4", shares_recharge = true, alters = effect.supernatural,
})

rules.condition("repelled", {
  de = "abgestoßen", counts_as = "compulsion", afraid = true, no_attacks = true, disables = 90,
  help = {
    en = "Does nothing but move away, as from a bronze dragon's breath.",
    de = "Tut nichts, als sich zu entfernen, wie nach dem Odem eines Bronzedrachen.",
  },
})
