local feats = require("d20.feats")

feats.declare("mobility", {
  de = "Beweglichkeit",
  help = {
    en = "+4 dodge against the attacks of opportunity that moving provokes.",
    de = "+4 Ausweichen gegen Gelegenheitsangriffe, die eine Bewegung provoziert.",
  },
  bonus_type = "dodge",
  modifies = { ac = function(_, attack) return attack.provoked_by == "moving" and 4 or nil end },
})
