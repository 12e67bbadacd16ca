local abilities = require("d20.abilities")
local features = require("d20.features")
local lists = require("common.lists")

abilities.declare("bleed", {
  de = "Blutung", type = "dice", of = "weapon",
  printed_as = "bleed",
  help = {
    en = "Its wounds bleed so much as each turn begins, until first aid or healing.",
    de = "Ihre Wunden bluten zu Beginn jedes Zuges so viel, bis zu Erster Hilfe oder Heilung.",
  },
  hooks = {
    weapon_wounds = function(weapon, attack)
      if not attack.target:has("dead") then attack.target:apply("bleed", { data = weapon.bleed }) end
    end,
  },
})

-- Of several wounds the worst counts.
features.enter("bleed", "combatant", {
  hooks = {
    bleeding = function(creature, usual)
      local worst = lists.best(creature:data("bleed"), function(formula)
        return type(formula) == "userdata" and dice.mean(formula --[[@as Dice]]) or nil
      end)
      return worst and math.max(1, dice.roll(creature, "damage", worst)) or usual
    end,
  },
}, function(creature) return creature:has("bleed") end)
