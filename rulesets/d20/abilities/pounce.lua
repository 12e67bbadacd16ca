local abilities = require("d20.abilities")

abilities.declare("pounce", {
  de = "anspringen", type = "flag",
  printed_as = "pounce",
  help = { en = "Its charge ends in a full attack.", de = "Sein Sturmangriff endet in einem vollen Angriff." },
  hooks = { charge_attack = "full_attack" },
})
