-- Jumping. It is measured in feet, three to the metre.
local movement = require("goetterdaemmerung.movement")

local jump = {}

local FEET_PER_METRE = 3

---en: Feet jumped far: agility / 2 less encumbrance, at least 1.
---de: Sprungweite in Fuß: Gew / 2 abzüglich Behinderung, mindestens 1.
---@param jumper Combatant
---@return integer feet
function rule.jump_length(jumper)
  return math.max(1, math.floor(jumper.agility / 2) - jumper.encumbrance)
end

---en: Feet jumped high: agility / 4 less encumbrance, at least 1.
---de: Sprunghöhe in Fuß: Gew / 4 abzüglich Behinderung, mindestens 1.
---@param jumper Combatant
---@return integer feet
function rule.jump_height(jumper)
  return math.max(1, math.floor(jumper.agility / 4) - jumper.encumbrance)
end

---@param jumper Combatant
---@param action Action
---@return Message?
function jump.allowed(jumper, action)
  return action.to and movement.check_cell(jumper, action.to)
end

---@param jumper Combatant
---@param action Action
---@param from Place
---@return Message?
function jump.out_of_reach(jumper, action, from)
  if not action.to then return nil end
  local metres, length = grid.distance(from, action.to), rule.jump_length(jumper)
  local feet = metres * FEET_PER_METRE
  if feet > length then
    return refusal("jump_too_far", { actor = jumper, to = action.to, metres = metres, feet = feet, length = length })
  end
  if grid.cover(from, action.to).walls == 4 then return refusal("behind_wall", { target = action.to }) end
  return nil
end

---A jump to a cell ends any walk.
---@param jumper Combatant
---@param action Action
function jump.perform(jumper, action)
  local length, height = rule.jump_length(jumper), rule.jump_height(jumper)
  if action.to then jumper.at, jumper.course = action.to, nil end
  fight.emit("jumps", { actor = jumper, to = action.to, length = length, height = height })
  fight.result({ actor = jumper, success = true, length = length, height = height })
end

return jump
