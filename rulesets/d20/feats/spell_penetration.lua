local feats = require("d20.feats")

feats.declare("spell_penetration", {
  de = "Durchschlagende_Zauber",
  help = { en = "+2 against spell resistance.", de = "+2 gegen Zauberresistenz." },
  modifies = { penetration = 2 },
})
