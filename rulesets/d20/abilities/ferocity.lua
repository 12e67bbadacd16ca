local abilities = require("d20.abilities")
local health = require("d20.health")

abilities.declare("ferocity", {
  de = "Wildheit", type = "flag",
  printed_as = "ferocity",
  help = {
    en = "Below 0 hit points it is staggered, not dying, and loses a hit point each turn.",
    de = "Unter 0 Trefferpunkten wankt die Kreatur, statt im Sterben zu liegen, und verliert jeden Zug einen Trefferpunkt.",
  },
  changed = health.update,
  hooks = {
    fights_on = true,
    turn_start = function(creature) rule.ferocious_turn(creature) end,
  },
})

---en: Below 0 the ferocious lose a hit point.
---de: Unter 0 verlieren wilde Kreaturen einen Trefferpunkt.
---@param creature Combatant
function rule.ferocious_turn(creature)
  if creature.hp >= 0 or creature:has("dead") then return end
  fight.emit("ferocity", { actor = creature })
  rule.wound(creature, 1, false)
end

rules.texts({
  ferocity = {
    en = "{actor} fights on in spite of mortal wounds",
    de = "{actor} kämpft trotz tödlicher Wunden weiter",
    why = {
      en = "Below 0 hit points a ferocious creature stays up, staggered, and loses a hit point each turn.",
      de = "Unter 0 Trefferpunkten bleibt eine wilde Kreatur wankend auf den Beinen und verliert jeden Zug einen Trefferpunkt.",
    },
  },
})
