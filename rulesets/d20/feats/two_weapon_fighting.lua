local feats = require("d20.feats")

feats.declare("two_weapon_fighting", {
  de = "Kampf_mit_zwei_Waffen",
  help = {
    en = "Lowers the penalties for two weapons to -4 each, or -2 with a light off-hand weapon.",
    de = "Senkt die Abzüge für zwei Waffen auf je -4, mit leichter Zweitwaffe auf -2.",
  },
  hooks = { two_weapon_penalty = -4 },
})
