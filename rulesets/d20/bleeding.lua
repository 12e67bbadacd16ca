-- What the condition `bleed` costs in each turn.
local hooks = require("d20.hooks")

rules.field("combatant", "bleed_damage", {
  de = "Blutungsschaden", type = "integer", default = 1, min = 1,
  help = {
    en = "What the condition `bleed` costs it each turn.",
    de = "Die Trefferpunkte, die der Zustand `blutend` in jedem Zug kostet.",
  },
})

---en: Deals a turn's bleeding.
---de: Fügt die Blutung eines Zuges zu.
---@param creature Combatant
function rule.bleed_out(creature)
  fight.emit("bleeds", { actor = creature })
  rule.wound(creature, hooks.bleeding(creature, creature.bleed_damage), false)
end
