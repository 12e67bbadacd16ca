local feats = require("d20.feats")

feats.declare("improved_two_weapon_fighting", {
  de = "verbesserter_Kampf_mit_zwei_Waffen",
  help = {
    en = "A second attack with the off hand in a full attack.",
    de = "Beim Vollangriff ein zweiter Angriff mit der Zweithand.",
  },
  hooks = { offhand_attacks = 2 },
})
