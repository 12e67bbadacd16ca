-- What a creature's type, and the lack of a mind, make it immune to.
local lists = require("common.lists")

local LIFELESS = "mind_affecting bleed death disease paralyzed poison sleep stunned fatigued exhausted "
  .. "ability_drain energy_drain "

local IMMUNITIES = {
  construct = lists.set_of(LIFELESS .. "necromancy ability_damage"),
  undead = lists.set_of(LIFELESS),
  dragon = lists.set_of("sleep paralyzed"),
  ooze = lists.set_of("poison sleep paralyzed stunned criticals flanking sneak sight illusion blinded"),
  plant = lists.set_of("mind_affecting paralyzed poison sleep stunned"),
}
local ELEMENTAL = lists.set_of("bleed paralyzed poison sleep stunned criticals flanking sneak")

---en: Whether a creature's type, or its lack of a mind, makes it immune.
---de: Ob die Kreaturenart oder fehlender Verstand immun macht.
---@param creature Combatant
---@param what string|Entity
---@return boolean
function rule.immune_by_type(creature, what)
  if what == "mind_affecting" and not creature.int then return true end
  local immunities = IMMUNITIES[creature.type]
  return immunities ~= nil and immunities[what] == true
    or ELEMENTAL[what] == true and lists.contains(creature.subtypes, "elemental")
end
