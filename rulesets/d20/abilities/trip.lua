local abilities = require("d20.abilities")
local aim = require("d20.aim")

abilities.declare("trip", {
  de = "zu_Fall_bringen", type = "flag", of = "weapon",
  printed_as = "trip",
  help = { en = "Each hit brings a free trip.", de = "Jeder Treffer bringt ein freies Zu-Fall-Bringen." },
  hooks = {
    weapon_wounds = function(_, attack) aim.follow_up(attack, "trip") end,
    saves_footing = true,
  },
})
