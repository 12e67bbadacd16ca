local powers = require("d20.powers")

powers.declare("ability", "distraction", {
  de = "Ablenkung",
  help = {
    en = "The living whom it wounds are nauseated for a round, unless a Fortitude save succeeds.",
    de = "Lebende, die es verwundet, plagt eine Runde lang Übelkeit, wenn kein Zähigkeitswurf gelingt.",
  },
  acts_on = { "hit" }, living = true, save = "fort", applies = "nauseated", rounds = 1,
})
