local powers = require("d20.powers")

powers.declare("ability", "paralysis", {
  de = "Lähmung",
  help = {
    en = "Paralyses for 1d4 rounds, unless a Fortitude save succeeds.",
    de = "Lähmt für 1W4 Runden, wenn kein Zähigkeitswurf gelingt.",
  },
  acts_on = { "hit" }, save = "fort", applies = "paralyzed", rounds = "1d4",
})
