local feats = require("d20.feats")
local weapons = require("d20.weapons")

feats.declare("improved_unarmed_strike", {
  de = "verbesserter_waffenloser_Schlag",
  help = {
    en = "Bare hands count as a weapon: they threaten, provoke nothing, and may deal lethal damage.",
    de = "Bloße Hände gelten als Waffe: Sie bedrohen, provozieren nicht und dürfen tödlichen Schaden verursachen.",
  },
  hooks = {
    hands_are_weapons = true,
    provokes = function(_, provokes, cause) return provokes and cause ~= "punching" end,
    lethality_penalty = function(_, penalty, attack) return attack.weapon == weapons.unarmed() and 0 or penalty end,
  },
})
