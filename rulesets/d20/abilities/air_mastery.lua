local abilities = require("d20.abilities")
local hooks = require("d20.hooks")

---@param other Combatant?
---@return boolean
local function is_airborne(other) return other ~= nil and hooks.flies(other, false) end

abilities.declare("air_mastery", {
  de = "Luftmeisterschaft", type = "flag",
  printed_as = "air mastery",
  help = {
    en = "+1 AC against a flier, whose weapons deal it 1 less.",
    de = "+1 RK gegen Fliegende, deren Waffen ihm 1 weniger zufügen.",
  },
  modifies = { ac = function(_, attack) return is_airborne(attack.attacker) and 1 or nil end },
  shown_as = "in_its_element",
  hooks = {
    withstands = function(_, harm, change)
      if harm.weapon and is_airborne(harm.source) then change(-1, "in_its_element") end
    end,
  },
})

rules.texts({ in_its_element = { en = "air mastery", de = "Luftmeisterschaft" } })
