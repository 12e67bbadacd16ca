local abilities = require("d20.abilities")
local armoury = require("d20.armoury")
local pool = require("d20.classes.pool")
local weapons = require("d20.weapons")

abilities.declare("flurry_of_blows", {
  de = "Schlaghagel", type = "flag",
  help = {
    en = "A full attack with fists or a `monk` weapon has its level - 2 for base attack, and a further attack from levels 1, 8 and 15.",
    de = "Ein voller Angriff mit Fäusten oder einer `Mönchswaffe` hat Stufe - 2 als GAB und je einen weiteren Angriff ab Stufe 1, 8 und 15.",
  },
  modifies = {
    attack = function(monk, attack)
      local level = pool.level(monk)
      return attack.flurry and level - math.floor(3 * level / 4) - 2 or nil
    end,
    -- Both hands on the weapon add no more Str than one.
    damage = function(monk, attack)
      if not attack.flurry then return nil end
      local strength = rule.ability_modifier(monk, "str")
      return math.min(0, strength - rule.strength_damage(attack, strength))
    end,
  },
  hooks = {
    full_attack = function(monk, blows, action)
      local weapon, level = blows[1].weapon, pool.level(monk)
      if action.offhand or weapons.is_printed(weapon) or not (weapon.monk or weapon == weapons.unarmed()) then
        return
      end
      local hasted = blows[2] == blows[1]
      for index = #blows, 1, -1 do blows[index] = nil end
      local base, extra = monk.bab + level - math.floor(3 * level / 4), level >= 15 and 3 or level >= 8 and 2 or 1
      for iterative = 1, math.min(4, math.ceil(base / 5)) do
        for _ = 1, (iterative <= extra and 2 or 1) + (hasted and iterative == 1 and 1 or 0) do
          blows[#blows + 1] = { weapon = weapon, manner = { iterative = iterative, flurry = true } }
        end
      end
    end,
  },
})

abilities.declare("unarmed_damage", {
  de = "waffenloser_Schaden", type = "dice",
  help = { en = "The dice of a monk's unarmed strike.", de = "Die Würfel des waffenlosen Schlags eines Mönchs." },
  hooks = {
    attack_planned = function(_, action, weapon)
      action.lethal = action.lethal or weapon == weapons.unarmed() or nil
    end,
    wielder_dice = function(monk, formula, attack)
      if attack.weapon ~= weapons.unarmed() then return formula end
      return monk:has("enlarged") and armoury.resize(monk.unarmed_damage, 1) or monk.unarmed_damage
    end,
  },
})
