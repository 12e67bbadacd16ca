local feats = require("d20.feats")

feats.declare("precise_shot", {
  de = "Präzisionsschuss",
  help = { en = "No penalty for shooting into melee.", de = "Kein Abzug beim Schuss in einen Nahkampf." },
  hooks = { minds_melee = false },
})
