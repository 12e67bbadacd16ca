local abilities = require("d20.abilities")

abilities.declare("uncanny_dodge", {
  de = "Reflexbewegung", type = "flag",
  printed_as = "uncanny dodge",
  help = {
    en = "It is never flat-footed, and keeps its Dex bonus against the invisible.",
    de = "Es ist nie auf dem falschen Fuß und behält seinen GE-Bonus gegen Unsichtbare.",
  },
  hooks = { immune = function(_, immune, what) return immune or what == "flat_footed" end, keeps_dex = true },
})

abilities.declare("improved_uncanny_dodge", {
  de = "verbesserte_Reflexbewegung", type = "flag",
  printed_as = "improved uncanny dodge",
  help = {
    en = "As `uncanny_dodge`, and it cannot be flanked.",
    de = "Wie `Reflexbewegung`, und es kann nicht in die Zange genommen werden.",
  },
  hooks = {
    immune = function(_, immune, what) return immune or what == "flat_footed" or what == "flanking" end,
    keeps_dex = true,
  },
})
