local abilities = require("d20.abilities")

---@param creature Combatant
---@param amount integer
---@param save string
---@return integer
local function evades(creature, amount, save) return save == "ref" and not creature:has("helpless") and 0 or amount end

abilities.declare("evasion", {
  de = "Entrinnen", type = "flag",
  printed_as = "evasion",
  help = {
    en = "A Reflex save for half leaves no damage, unless it is helpless.",
    de = "Ein Reflexwurf, der halbiert, lässt keinen Schaden übrig, außer bei Hilflosen.",
  },
  hooks = { saved_damage = evades },
})

abilities.declare("improved_evasion", {
  de = "verbessertes_Entrinnen", type = "flag",
  printed_as = "improved evasion",
  help = {
    en = "As `evasion`, and a failed save leaves only half.",
    de = "Wie `Entrinnen`, und ein misslungener Wurf lässt nur die Hälfte übrig.",
  },
  hooks = {
    saved_damage = evades,
    unsaved_damage = function(creature, amount, save)
      return evades(creature, 1, save) == 0 and rule.after_save(amount) or amount
    end,
  },
})
