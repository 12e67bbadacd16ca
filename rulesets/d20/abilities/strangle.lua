local abilities = require("d20.abilities")

abilities.declare("strangle", {
  de = "erdrosseln", type = "flag",
  printed_as = "strangle",
  help = {
    en = "The one whom it holds cannot speak, and so neither casts a spell nor reads a scroll.",
    de = "Wen es hält, der kann nicht sprechen und daher weder zaubern noch eine Schriftrolle lesen.",
  },
  hooks = { silences = true },
})
