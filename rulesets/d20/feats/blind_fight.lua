local feats = require("d20.feats")

feats.declare("blind_fight", {
  de = "Blind_kämpfen",
  help = {
    en = "In melee it rolls a miss chance twice, and an unseen attacker has no advantage.",
    de = "Würfelt die Fehlschlagchance im Nahkampf zweimal, und ungesehene Angreifer haben dort keinen Vorteil.",
  },
  hooks = {
    concealment_tries = function(_, tries, attack) return attack.ranged and tries or 2 end,
    braves_unseen = function(_, keeps, attack) return keeps or not attack.ranged end,
  },
})
