local feats = require("d20.feats")

feats.declare("blind_fight", {
  de = "Blind_kämpfen",
  help = {
    en = "In melee it rolls a miss chance twice, and an unseen attacker has no advantage. Blinded, it moves at full speed.",
    de = "Würfelt die Fehlschlagchance im Nahkampf zweimal, und ungesehene Angreifer haben dort keinen Vorteil. Auch blind bewegt es sich mit voller Rate.",
  },
  hooks = {
    sure_footed = true,
    concealment_tries = function(_, tries, attack) return attack.ranged and tries or 2 end,
    braves_unseen = function(_, keeps, attack) return keeps or not attack.ranged end,
  },
})
