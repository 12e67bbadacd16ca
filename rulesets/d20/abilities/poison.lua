local powers = require("d20.powers")

powers.declare("ability", "poison", {
  de = "Gift",
  help = {
    en = "A Fortitude save now and in each round, with its effect on each failure. Give it `saps`, `times` and `cure`.",
    de = "Ein Zähigkeitswurf sofort und in jeder Runde; jeder misslungene bringt die Wirkung. Ergänze `schwächt`, `anzahl` und `geheilt_nach`.",
  },
  acts_on = { "hit" }, save = "fort", descriptors = { "poison" }, every = "round", times = 6, cure = 1,
})
