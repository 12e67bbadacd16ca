local abilities = require("d20.abilities")
local hooks = require("d20.hooks")

---@param owner Combatant
---@param attack Attack
---@return integer?
local function footing(owner, attack)
  local target = attack.target
  if not target or target == owner then return nil end
  if hooks.flies(target, false) and target:can_act() then return -4 end
  return not hooks.flies(owner, false) and 1 or nil
end

abilities.declare("earth_mastery", {
  de = "Erdmeisterschaft", type = "flag",
  printed_as = "earth mastery",
  help = {
    en = "+1 on attacks and damage while it and its foe are on the ground, and -4 against a flier.",
    de = "+1 auf Angriff und Schaden, solange es und sein Gegner am Boden sind, und -4 gegen Fliegende.",
  },
  modifies = { attack = footing, damage = footing },
  shown_as = "on_the_ground",
})

rules.texts({ on_the_ground = { en = "earth mastery", de = "Erdmeisterschaft" } })
