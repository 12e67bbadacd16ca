-- Declares feats. Each is an entry under d20/feats, or in a mod.
local features = require("d20.features")
local lists = require("common.lists")
local parameters = require("d20.parameters")
require("d20.hooks")

local feats = {}
local displaced = rules.displaced

---A way to attack that a feat opens: a flag of the action puts a condition on until the next turn.
---@class Stance
---@field flag string|ParamSpec
---@field condition string
---@field melee? boolean it is refused with a ranged weapon

---@class FeatSpec: FeatureSpec
---@field stance? Stance

---@type {feat: string, flag: string, condition: string, melee: boolean?}[]
local stances = {}

---@param combatant Combatant
---@param feat string
---@return boolean
function feats.has(combatant, feat)
  return lists.contains(combatant.feats, feat)
end

---@param name string
---@param spec FeatSpec
function feats.declare(name, spec)
  local word = features.enter(name, "combatant", spec, function(owner)
    return lists.contains(owner.feats, displaced.feat[name] or name)
  end)
  word.stance = nil
  rules.words("feat", { [name] = word })
  local stance = spec.stance
  if not stance then return end
  local flag = stance.flag
  if type(flag) == "string" then flag = { flag, type = "flag" } end
  assert(flag and rules.conditions[stance.condition], "a stance needs a `flag`, and a `condition` that is declared before it")
  stances[#stances + 1] = { feat = name, flag = flag[1], condition = stance.condition, melee = stance.melee }
  parameters.add_stance(flag)
end

---Why the stances that an action asks for cannot be taken, if they cannot.
---@param actor Combatant
---@param action Action
---@param weapon Entity
---@param hurled? boolean the weapon is thrown
---@return Message?
function feats.refuse_stances(actor, action, weapon, hurled)
  for _, stance in ipairs(stances) do
    if action[stance.flag] then
      if not feats.has(actor, stance.feat) then return refusal("lacks_feat", { actor = actor, feat = stance.feat }) end
      if stance.melee and (weapon.range or hurled) then return refusal("melee_only", { weapon = weapon }) end
    end
  end
end

---@param actor Combatant
---@param action Action
function feats.take_stances(actor, action)
  for _, stance in ipairs(stances) do
    if action[stance.flag] then actor:apply(stance.condition, { until_start = actor }) end
  end
end

return feats
