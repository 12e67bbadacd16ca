local feats = require("d20.feats")

feats.declare("improved_feint", {
  de = "verbesserte_Finte",
  help = { en = "A feint takes only a move action.", de = "Eine Finte kostet nur eine Bewegungsaktion." },
  hooks = { feint_cost = "move" },
})
