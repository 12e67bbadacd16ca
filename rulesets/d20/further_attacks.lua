-- Deciding after the first attack: a further `attack` in the same turn makes the two a full attack.
local aim = require("d20.aim")
local full_attack = require("d20.full_attack")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local parameters = require("d20.parameters")

---The attacks that a full attack would still have. None, if its first would differ from a lone attack.
---@param actor Combatant
---@param struck Action[] the attacks so far, each with its weapon
---@return Blow[]
local function blows_left(actor, struck)
  local opening = struck[1]
  local blows = full_attack.blows(actor, { name = "full_attack", with = opening.with }, opening.with)
  local first = blows[1].manner
  if first.paired or first.flurry or hooks.strikes_alone(actor, false, opening) then return {} end
  for _, attack in ipairs(struck) do
    local index = 1
    while blows[index] and blows[index].weapon ~= attack.with do index = index + 1 end
    if not blows[index] then return {} end
    table.remove(blows, index)
  end
  return blows
end

---A stance is taken with the first attack or not at all, and a friend is no target.
---en: The attack of a full attack that a further `attack` in a turn stands for, if one is left.
---de: Der Angriff eines vollen Angriffs, für den ein weiteres `angreifen` im Zug steht, falls einer übrig ist.
---@param actor Combatant
---@param action Action
---@param struck Action[] the attacks so far, each with its weapon
---@return Action?
function rule.further_attack(actor, action, struck)
  local function is_new(flag) return action[flag[1]] and not struck[1][flag[1]] end
  if is_new(parameters.defensively) or lists.find(parameters.stances, is_new) then return nil end
  if action.target and action.target.side == actor.side then return nil end
  local blow = lists.find(blows_left(actor, struck), function(each) return each.weapon == (action.with or each.weapon) end)
  if not blow then return nil end
  local further = aim.manner(action, blow.manner) --[[@as Action]]
  further.name, further.target, further.with = action.name, action.target, blow.weapon
  return further
end
