local feats = require("d20.feats")

feats.declare("multiattack", {
  de = "Mehrfachangriff",
  help = {
    en = "Secondary natural attacks take -2 in place of -5.",
    de = "Sekundäre natürliche Angriffe erhalten -2 statt -5.",
  },
  hooks = { secondary_penalty = -2 },
})
