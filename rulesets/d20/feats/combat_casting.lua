local feats = require("d20.feats")

feats.declare("combat_casting", {
  de = "Im_Kampf_zaubern",
  help = { en = "+4 on concentration on the defensive or in a grapple.", de = "+4 auf Konzentration beim defensiven Zaubern und im Ringkampf." },
  hooks = { combat_concentration = function(_, bonus) return bonus + 4 end },
})
