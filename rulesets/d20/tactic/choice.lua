-- The best line that the tactic has found so far. Feats, abilities and spells offer theirs.
local economy = require("d20.economy")
local estimate = require("d20.tactic.estimate")

---@class Choice
---@field actor Combatant
---@field foe? Combatant the nearest
---@field line? Action[]
---@field known? number the line's worth, once that has been asked
local Choice = {}
Choice.__index = Choice

---@param actor Combatant
---@param foe Combatant?
---@param line Action[]?
---@return Choice
function Choice.new(actor, foe, line)
  return setmetatable({ actor = actor, foe = foe, line = line }, Choice)
end

---What the line is worth, in the hit points that it can be expected to take from foes or save friends.
---@return number
function Choice:worth()
  self.known = self.known or estimate.line_worth(self.actor, self.line)
  return self.known
end

---Takes a line that is worth more, if the rules allow it.
---@param line Action[]
---@param worth number
function Choice:offer(line, worth)
  if worth > self:worth() and economy.playable(self.actor, line) then self.line, self.known = line, worth end
end

return Choice
