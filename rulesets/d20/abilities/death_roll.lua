local abilities = require("d20.abilities")
local damage = require("d20.damage")
local size = require("d20.size")

abilities.declare("death_roll", {
  de = "Todesrolle", type = "dice",
  printed_as = "death roll",
  help = {
    en = "Dealt with each grapple check that keeps a hold on one who is no larger, and who falls prone.",
    de = "Schaden bei jedem Ringkampfwurf, der einen nicht größeren Gegner im Griff hält; dieser geht zu Boden.",
  },
  hooks = {
    grapple_won = function(holder, dealt, victim, attack)
      if not attack.keeping or victim:has("dead") or size.lead(holder, victim) < 0 then return dealt end
      if not victim:has("prone") then victim:apply("prone") end
      return dealt + damage.special(holder, victim, "death_roll", holder.death_roll, { "bludgeoning", "piercing", "slashing" })
    end,
    keeps_hold = true,
  },
})

rules.purposes({
  death_roll = { de = "Todesrolle", help = { en = "The damage of a death roll.", de = "Der Schaden einer Todesrolle." } },
})

rules.texts({
  death_roll = {
    en = "{attacker} rolls over with {target}\t{death_roll:dice} → {amount}",
    de = "{attacker} wälzt sich mit {target} herum\t{death_roll:dice} → {amount}",
  },
})
