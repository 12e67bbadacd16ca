-- What a blow is worth to the tactic, without a die.
local aim = require("d20.aim")
local damage = require("d20.damage")

local estimate = {}

---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function estimate.mean_damage(actor, target, weapon)
  return dice.mean(damage.dice_of(actor, weapon)) + rule.damage_bonus(aim.attack(actor, target, weapon, {})).total
end

---The mean damage less the target's damage reduction; it may be negative.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return number
function estimate.felt_damage(actor, target, weapon)
  return estimate.mean_damage(actor, target, weapon) - rule.damage_reduction(target, weapon.type, weapon.enhancement)
end

return estimate
