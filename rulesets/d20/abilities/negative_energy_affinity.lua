local abilities = require("d20.abilities")

abilities.declare("negative_energy_affinity", {
  de = "Affinität_zu_negativer_Energie", type = "flag",
  printed_as = "negative energy affinity",
  help = {
    en = "Negative energy heals it and positive energy harms it, as with the undead.",
    de = "Negative Energie heilt es und positive schadet ihm, wie bei Untoten.",
  },
  hooks = { lives_on_negative = true },
})
