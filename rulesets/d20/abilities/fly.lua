local abilities = require("d20.abilities")

abilities.declare("fly", {
  de = "fliegen", type = "length", default = 0, min = 0,
  help = {
    en = "Its speed in flight. It stays low enough to be reached, passes over creatures and difficult ground, and cannot be tripped.",
    de = "Seine Fluggeschwindigkeit. Es bleibt in Reichweite, überfliegt Kreaturen und schwieriges Gelände und kann nicht zu Fall gebracht werden.",
  },
  hooks = {
    base_speed = function(flier, feet) return math.max(feet, flier.fly) end,
    flies = true,
    immune = function(flier, immune, what) return immune or what == "trip" and flier:can_act() end,
  },
})
