-- Throwing a melee weapon, such as a dagger or a spear. A weapon with a `range` needs none of this.
local aim = require("d20.aim")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local weapons = require("d20.weapons")

local throwing = {}

local MOST_INCREMENTS = 5

rules.field("weapon", "throw_range", {
  de = "Wurfweite", type = "length", min = 1,
  help = {
    en = "The range increment of a melee weapon that can also be thrown.",
    de = "Die Grundreichweite einer Nahkampfwaffe, die sich auch werfen lässt.",
  },
})

throwing.flag = parameters.new("thrown", "geworfen", "flag",
  "Throws a melee weapon that has a `throw_range`. So does naming it, or a `distance`, for a target out of reach.",
  "Wirft eine Nahkampfwaffe mit `wurfweite`. Außer Reichweite genügt es, sie oder eine `entfernung` zu nennen.")

---Whether an attack throws its melee weapon.
---@param actor Combatant
---@param action Action
---@param weapon Entity
---@param from Place? nil if it is not known yet
---@return boolean
function throwing.is_meant(actor, action, weapon, from)
  if action.thrown then return not weapon.range end
  if not (action.with or action.distance) or not weapon.throw_range or weapon.range or not from then return false end
  return rule.obstacle(actor, weapon, from, action.target, action.distance) == "out_of_reach"
end

---@param weapon Entity
---@param from Place
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return integer
local function increments(weapon, from, target, distance)
  local feet = grid.active() and reach.CELL * grid.distance(from, target) or distance or 0
  return math.max(1, math.ceil(feet / weapon.throw_range))
end

---The key of the refusal that keeps a throw from a target, if any.
---@param actor Combatant
---@param weapon Entity
---@param from Place
---@param target Combatant
---@param distance? integer
---@return string?
function throwing.obstacle(actor, weapon, from, target, distance)
  local usual = rule.obstacle(actor, weapon, from, target, distance)
  if usual ~= "out_of_reach" then return usual end
  if increments(weapon, from, target, distance) > MOST_INCREMENTS then return "out_of_range" end
  if grid.active() and rule.cover(from, target, true) == "total" then return "total_cover" end
end

---The checks of a throw that need no die.
---@param actor Combatant
---@param action Action
---@param plan Plan
---@param weapon Entity
---@return Message?
function throwing.impossible(actor, action, plan, weapon)
  local about = { actor = actor, target = action.target, weapon = weapon }
  if not weapon.throw_range then return refusal("not_for_throwing", about) end
  if plan.prone then return refusal("prone_shot", about) end
  local obstacle = plan.from and throwing.obstacle(actor, weapon, plan.from, action.target, action.distance)
  return aim.bad_target(actor, action.target) or aim.bad_manner(actor, action, weapon, true)
    or weapons.unusable(actor, weapon, plan) or obstacle and refusal(obstacle, about) or nil
end

---What a throw adds to the manner of an attack.
---@param actor Combatant
---@param action Action
---@param weapon Entity
---@return Manner
function throwing.manner(actor, action, weapon)
  return { hurled = true, from_afar = true, increments = increments(weapon, actor, action.target, action.distance) }
end

rules.texts({
  not_for_throwing = {
    en = "{weapon} has no `throw_range`, and is not made for throwing.",
    de = "{weapon} hat keine `wurfweite` und taugt nicht zum Werfen.",
  },
})

return throwing
