local abilities = require("d20.abilities")
local aim = require("d20.aim")

abilities.declare("grab", {
  de = "ergreifen", type = "flag", of = "weapon",
  printed_as = "grab",
  help = {
    en = "Each hit brings a free grapple at +4, on a target that is no larger.",
    de = "Jeder Treffer bringt einen freien Ringkampf mit +4, wenn das Ziel nicht größer ist.",
  },
  modifies = { grapple = 4 },
  shown_as = "grabbing",
  hooks = {
    weapon_wounds = function(_, attack) aim.follow_up(attack, "grapple") end,
    holds_on = true,
  },
})

rules.texts({ grabbing = { en = "grab", de = "Ergreifen" } })
