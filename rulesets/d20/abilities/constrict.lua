local abilities = require("d20.abilities")
local damage = require("d20.damage")

abilities.declare("constrict", {
  de = "würgen", type = "dice",
  printed_as = "constrict",
  help = { en = "Dealt with each grapple check that it wins.", de = "Schaden bei jedem gewonnenen Ringkampfwurf." },
  hooks = {
    grapple_won = function(holder, dealt, victim)
      if victim:has("dead") then return dealt end
      return dealt + damage.special(holder, victim, "constrict", holder.constrict, { "bludgeoning" })
    end,
    keeps_hold = true,
  },
})

rules.purposes({
  constrict = {
    de = "Würgen",
    help = { en = "The damage of constriction.", de = "Der Schaden durch Würgen." },
  },
})

rules.texts({
  constrict = {
    en = "{attacker} constricts {target}\t{constrict:dice} → {amount}",
    de = "{attacker} würgt {target}\t{constrict:dice} → {amount}",
    why = {
      en = "A constrictor deals this damage with each grapple check that it wins.",
      de = "Wer würgen kann, verursacht diesen Schaden mit jedem gewonnenen Ringkampfwurf.",
    },
  },
})
