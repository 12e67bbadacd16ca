local feats = require("d20.feats")

feats.declare("combat_reflexes", {
  de = "Kampfreflexe",
  help = {
    en = "As many more attacks of opportunity a round as the Dex bonus, even while flat-footed.",
    de = "So viele weitere Gelegenheitsangriffe je Runde wie der GE-Bonus, auch auf dem falschen Fuß.",
  },
  hooks = {
    opportunities = function(combatant, count) return count + math.max(0, rule.ability_modifier(combatant, "dex")) end,
    reacts_flat_footed = true,
  },
})
