-- Being inside a creature, or under it: what swallowing, engulfing, crushing and a whirlwind share.
local conditions = require("d20.conditions")
local effect = require("d20.powers.effect")
local features = require("d20.features")
local grapple = require("d20.grapple")
local lists = require("common.lists")
local resistance = require("d20.resistance")
local health = require("d20.health")

local captive = {}

---@class Captivity: Mark
---@field condition string

rules.field("combatant", "captivity", { type = "any", internal = true })
rules.field("combatant", "captives", { type = "combatant", list = true, internal = true })

---Lets a captive out, into the nearest free cell.
---@param victim Combatant
function captive.release(victim)
  local captivity = victim.captivity
  if not captivity then return end
  local captor = captivity.source
  victim.captivity, captor.captives = nil, lists.filter(captor.captives, function(other) return other ~= victim end)
  victim:remove(captivity.condition)
  if grid.active() and not victim:has("dead") then victim.at = grid.around(victim, captor, 3)[1] or victim.at end
end

---@param captor Combatant
local function release_all(captor)
  for _, victim in ipairs(captor.captives) do captive.release(victim) end
end

---@param captor Combatant
---@param power Entity
---@param victim Combatant
---@param condition string
function captive.take(captor, power, victim, condition)
  if victim.captivity or victim:has("dead") or not captor:standing() then return end
  grapple.break_off(victim)
  victim:apply(condition)
  if not victim:has(condition) then return end
  local held = captor.captives
  held[#held + 1] = victim
  captor.captives, victim.captivity = held, { source = captor, power = power, condition = condition }
  if grid.active() then victim.at = grid.point(captor.x, captor.y) end
end

---Deals a power's damage, which damage reduction lessens where it is of the body.
---@param source Combatant
---@param power Entity
---@param victim Combatant
function captive.squeeze(source, power, victim)
  local harm = effect.harm(source, power, effect.roll(source, power, "damage"))
  resistance.absorb(victim, harm, modifiers.sum())
  health.harm(victim, harm.amount, { harm }, source)
  for _, further in ipairs(power.also) do fight.step("inflict", source, further, victim) end
end

---Rolls to get out, against the captor's CMD.
---@param victim Combatant
---@param bonus integer
function captive.struggle(victim, bonus)
  local captivity = victim.captivity
  if captivity and grapple.struggle(victim, captivity.source, bonus) then captive.release(victim) end
end

---Declares the condition of a captive. Unless it says otherwise, it escapes as from a grapple, and the tactic tries to.
---@param name string
---@param spec ConditionSpec
function captive.declare(name, spec)
  local hooks = spec.hooks or {}
  hooks.plan = hooks.plan or function(victim, choice) choice:offer({ { name = "escape" } }, rule.threat(victim) + 1) end
  spec.hooks, spec.escape = hooks, spec.escape or captive.struggle
  spec.blocks, spec.rooted, spec.removed = false, true, captive.release
  conditions.declare(name, spec)
end

features.enter("captor", "combatant", {
  hooks = {
    moved = function(captor)
      for _, victim in ipairs(captor.captives) do victim.at = grid.point(captor.x, captor.y) end
    end,
    turn_start = function(captor)
      for _, victim in ipairs(captor.captives) do
        if not victim:has("dead") then captive.squeeze(captor, victim.captivity.power, victim) end
      end
    end,
    fight_end = release_all,
  },
}, function(captor) return #captor.captives > 0 end)

rules.on("applied", function(event)
  if #event.combatant.captives > 0 and not event.combatant:standing() then release_all(event.combatant) end
end)

return captive
