local powers = require("d20.powers")

powers.declare("ability", "disease", {
  de = "Krankheit",
  help = {
    en = "A Fortitude save now; after a day another each day, with its effect on each failure. Give it `saps`.",
    de = "Ein Zähigkeitswurf sofort, nach einem Tag täglich ein weiterer; jeder misslungene bringt die Wirkung. Ergänze `schwächt`.",
  },
  acts_on = { "hit" }, save = "fort", descriptors = { "disease" }, onset = { "day", 1 }, every = "day", cure = 2,
})
