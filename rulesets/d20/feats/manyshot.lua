local aim = require("d20.aim")
local damage = require("d20.damage")
local feats = require("d20.feats")

feats.declare("manyshot", {
  de = "Mehrfachschuss",
  help = {
    en = "The first shot of a full attack with a bow has a second arrow, without critical or sneak damage.",
    de = "Der erste Schuss eines vollen Angriffs mit dem Bogen hat einen zweiten Pfeil, ohne kritischen oder hinterhältigen Schaden.",
  },
  hooks = {
    full_attack = function(_, blows)
      local weapon = blows[1].weapon
      if weapon.range and weapon.grip == "two" and not weapon.crossbow and not weapon.thrown then
        blows[1] = { weapon = weapon, manner = aim.manner(blows[1].manner, { two_arrows = true }) }
      end
    end,
    hit = function(archer, attack)
      if not attack.two_arrows or attack.target:has("dead") then return end
      local arrow = aim.attack(archer, attack.target, attack.weapon, { iterative = 1, distance = attack.distance })
      arrow.denied = false
      damage.deal(arrow)
    end,
  },
})
