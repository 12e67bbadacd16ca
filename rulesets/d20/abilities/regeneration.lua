local abilities = require("d20.abilities")
local health = require("d20.health")
local lists = require("common.lists")

abilities.declare("regeneration", {
  type = "integer", default = 0, min = 0,
  printed_as = "regeneration",
  help = {
    en = "As fast healing, and it cannot die while this works.",
    de = "Wie schnelle Heilung, und solange sie wirkt, kann die Kreatur nicht sterben.",
  },
  changed = health.update,
  always = true,
  hooks = {
    healing_per_turn = function(creature, amount)
      return rule.regenerates(creature) and amount + creature.regeneration or amount
    end,
    healing_to_come = function(creature, amount) return amount + creature.regeneration end,
    stays_nonlethal = function(creature, part, amount) return creature.regeneration > 0 and amount or part end,
    survives_wounds = function(creature, survives) return rule.regenerates(creature) or survives end,
    survives_slaying = function(creature, survives)
      if not rule.regenerates(creature) then return survives end
      fight.emit("regenerates_anyway", { target = creature })
      return true
    end,
    harmed = function(creature, parts)
      local banes = creature.stopped_by
      local function is_bane(type) return lists.contains(banes, type) end
      if lists.find(parts, function(part) return part.amount > 0 and lists.find(part.types, is_bane) end) then
        creature:apply("regeneration_stopped", { until_end = creature })
      end
    end,
  },
})

rules.field("combatant", "stopped_by", {
  de = "gestoppt_von", type = "damage_type", list = true,
  help = {
    en = "The damage types that stop its regeneration through its next turn.",
    de = "Die Schadensarten, die seine Regeneration bis nach dem nächsten Zug stoppen.",
  },
})

rules.condition("regeneration_stopped", {
  de = "Regeneration_gestoppt",
  label = { en = "unable to regenerate", de = "ohne Regeneration" },
  help = {
    en = "Does not regenerate, and can die, through its next turn.",
    de = "Regeneriert bis nach dem nächsten Zug nicht und kann sterben.",
  },
})

---en: Whether a creature's regeneration works now.
---de: Ob die Regeneration einer Kreatur gerade wirkt.
---@param creature Combatant
---@return boolean
function rule.regenerates(creature)
  return creature.regeneration > 0 and not creature:has("regeneration_stopped")
end

rules.texts({
  regenerates_anyway = {
    en = "{target} cannot die while it regenerates",
    de = "{target} kann nicht sterben, solange die Regeneration wirkt",
  },
})
