local abilities = require("d20.abilities")
local lists = require("common.lists")
local resistance = require("d20.resistance")

abilities.declare("more_dr", {
  de = "weitere_sr", type = { "damage_type", "integer" }, list = true,
  help = {
    en = "Further damage reductions, as pairs of what overcomes one and its amount: `[piercing, 15]`. The highest counts.",
    de = "Weitere Schadensreduzierungen, als Paare aus dem, was sie überwindet, und ihrem Wert: `[Stich, 15]`. Die höchste zählt.",
  },
  hooks = {
    damage_reduction = function(creature, amount, types, enhancement)
      for bypass, more in lists.pairs(lists.is_pairs(creature.more_dr) and creature.more_dr or {}) do
        if not resistance.counts_as(types, enhancement, bypass) then amount = math.max(amount, more) end
      end
      return amount
    end,
  },
})
