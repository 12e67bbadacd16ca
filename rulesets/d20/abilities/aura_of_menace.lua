local bonds = require("d20.powers.bonds")
local powers = require("d20.powers")

powers.declare("ability", "aura_of_menace", {
  de = "Aura_der_Bedrohung",
  help = {
    en = "Foes within 20 ft take -2 on attacks, AC and saves until they hit its owner, unless a Will save succeeds. Each saves once.",
    de = "Feinde bis 6 m erleiden -2 auf Angriffe, RK und Rettungswürfe, bis sie den Besitzer treffen, wenn kein Willenswurf gelingt. Jeder würfelt einmal.",
  },
  acts_on = { "aura" }, range = 20, affects = "foes", once = true, save = "will", rounds = 14400,
  condition = {
    "menaced", de = "eingeschüchtert", disables = 20, modifies = { attack = -2, ac = -2, saves = -2 },
    help = {
      en = "-2 on attacks, AC and saves, until it hits the one who menaces it.",
      de = "-2 auf Angriffe, RK und Rettungswürfe, bis es den trifft, der es bedroht.",
    },
    hooks = {
      attack_made = function(victim, attack, roll)
        for _, mark in ipairs(roll.success and not attack.maneuver and victim:data("menaced") or {}) do
          if mark.source == attack.target then bonds.release(victim, mark) end
        end
      end,
    },
  },
})
