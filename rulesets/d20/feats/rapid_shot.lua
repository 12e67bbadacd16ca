local feats = require("d20.feats")
local parameters = require("d20.parameters")

rules.condition("shooting_rapidly", {
  de = "schnell_schießend", quiet = true, label = { en = "Rapid Shot", de = "Schnelles Schießen" },
  help = { en = "-2 on the shots of a full attack, which has one more.", de = "-2 auf die Schüsse eines vollen Angriffs, der einen mehr hat." },
  modifies = { attack = function(_, attack) return attack.ranged and attack.rapid and attack.iterative and -2 or nil end },
})

feats.declare("rapid_shot", {
  de = "Schnelles_Schießen",
  help = {
    en = "Allows the flag `rapid`: one more shot in a full attack, and -2 on them all.",
    de = "Erlaubt `rasch`: ein Schuss mehr im vollen Angriff, und -2 auf alle.",
  },
  stance = {
    flag = parameters.new("rapid", "rasch", "flag", "Uses the feat rapid_shot in a full attack.", "Nutzt Schnelles Schießen im vollen Angriff."),
    condition = "shooting_rapidly",
  },
  hooks = {
    strikes_alone = function(_, alone, action) return alone or action.rapid == true end,
    full_attack = function(_, blows, action)
      if action.rapid and blows[1].weapon.range then table.insert(blows, 2, blows[1]) end
    end,
    attack_planned = function(_, action, weapon) action.rapid = action.name == "full_attack" and weapon.range and not weapon.crossbow or nil end,
  },
})
