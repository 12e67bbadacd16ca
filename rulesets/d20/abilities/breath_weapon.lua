local powers = require("d20.powers")

powers.declare("ability", "breath_weapon", {
  de = { "Odemwaffe", "Odem" },
  help = {
    en = "Once in 1d4 rounds, with a Reflex save for half. Give it `damage`, `type`, and a `cone` or a `line`.",
    de = "Einmal in 1W4 Runden, Reflex halbiert. Ergänze `schaden`, `art` und `kegel` oder `linie`.",
  },
  save = "ref", half = true, recharge = "1d4",
})
