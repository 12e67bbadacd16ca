local feats = require("d20.feats")

feats.declare("improved_initiative", {
  de = "verbesserte_Initiative",
  help = { en = "+4 on initiative.", de = "+4 auf die Initiative." },
  modifies = { initiative = 4 },
})
