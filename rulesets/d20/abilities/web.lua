local powers = require("d20.powers")

powers.declare("ability", "web", {
  de = "Netz",
  help = {
    en = "A ranged touch attack up to 50 ft, 8 times a day, that entangles one at most a size larger until it escapes.",
    de = "Ein Berührungsangriff bis 15 m, achtmal am Tag, der ein höchstens eine Größe größeres Ziel verstrickt, bis es sich befreit.",
  },
  touch = true, range = 50, targets = 1, uses = 8, smaller = -1, applies = "entangled", snares = true,
})
