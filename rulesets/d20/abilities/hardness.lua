local abilities = require("d20.abilities")
local lists = require("common.lists")

-- Adamantine cuts through so much.
local CUT_THROUGH = 20

abilities.declare("hardness", {
  de = "Härte", type = "integer", default = 0, min = 0,
  printed_as = "hardness",
  help = {
    en = "Taken off all damage, energy too. Adamantine ignores up to 20.",
    de = "Wird von jedem Schaden abgezogen, auch von Energie. Adamant übergeht bis zu 20.",
  },
  hooks = {
    withstands = function(creature, harm, change)
      local hardness = creature.hardness
      if hardness > CUT_THROUGH or not lists.contains(harm.types, "adamantine") then change(-hardness, "hard_body") end
    end,
  },
})

rules.texts({ hard_body = { en = "hardness", de = "Härte" } })
