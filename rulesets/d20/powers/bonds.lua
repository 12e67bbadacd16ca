-- Two ways out of a power's condition: a new save in each turn, and breaking free.
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local duration = require("d20.powers.duration")
local entry = require("d20.powers.entry")
local features = require("d20.features")

local bonds = {}

---What a power's conditions carry as their data.
---@class Mark
---@field source Combatant
---@field power Entity
---@field [string] any what a spell notes besides

---Takes off a power's condition, with the way out of it.
---@param victim Combatant
---@param mark Mark
function bonds.release(victim, mark)
  for _, what in ipairs({ "resisting", "ensnared", mark.power.applies }) do victim:remove(what, mark) end
end

---The mark, if its power's condition carries it. A mod's may expect data of its own, so only if it needs the mark
---or `disables` as the game's do.
---@param mark Mark
---@return Mark?
local function carried(mark)
  local power = mark.power
  local condition = rules.conditions[power.applies]
  if not condition or condition.disables or power.entry or power.shake_off or power.snares then return mark end
  return nil
end

---Puts on a power's condition, with any way out of it.
---@param victim Combatant
---@param mark Mark
---@param rounds? integer
function bonds.bind(victim, mark, rounds)
  local power = mark.power
  duration.impose(victim, power.applies, rounds, carried(mark))
  if not victim:has(power.applies) then return end
  if power.shake_off then duration.apply(victim, "resisting", rounds, mark) end
  if power.snares then duration.apply(victim, "ensnared", rounds, mark) end
end

rules.condition("resisting", {
  de = "widerstrebend", quiet = true,
  help = {
    en = "Gets a new save against a condition as each of its turns ends.",
    de = "Hat am Ende jedes Zuges einen neuen Rettungswurf gegen einen Zustand.",
  },
  turn_end = function(victim)
    for _, mark in ipairs(victim:data("resisting")) do
      local power = mark.power
      if not victim:has(power.applies) or rule.saves_against(mark.source, power, victim) then
        bonds.release(victim, mark)
      end
    end
  end,
})

---@param victim Combatant
---@param power Entity
---@return Sum
local function bonus_to_break(victim, power)
  local way = entry.of(power).way_out or {}
  local force = way.force == "cmb" and modifiers.sum():add(features.for_roll(victim, "cmb"), "cmb")
    or modifiers.sum():add(rule.ability_modifier(victim, "str"), "str"):include(victim, "checks")
  force:add(way.penalty, "bursting")
  if way.force_only then return force end
  local skill = rule.skill_bonus(victim, "escape_artist")
  return skill.total > force.total and skill or force
end

---Rolls the check that gets a creature out of a power's hold, or through it.
---@param victim Combatant
---@param mark Mark
---@param bonus? integer
---@return boolean
function bonds.struggle(victim, mark, bonus)
  local dc = rule.spell_dc(mark.source, mark.power)
  local check = checks.roll(victim, "maneuver", bonus_to_break(victim, mark.power):add(bonus, "game_master"), dc)
  check.power = mark.power
  return checks.report("breaks_free", check)
end

---Offers the tactic an escape from a power that disables a percentage of its threat.
---@param choice Choice
---@param mark Mark
---@param hindrance number
function bonds.offer_escape(choice, mark, hindrance)
  local victim = choice.actor
  local chance = (21 + bonus_to_break(victim, mark.power).total - rule.spell_dc(mark.source, mark.power)) / 20
  choice:offer({ { name = "escape" } }, math.min(1, chance) * hindrance / 100 * 3 * rule.threat(victim))
end

---Whether a condition is the one that `escape` would try to end now.
---@param victim Combatant
---@param condition string
---@return boolean
local function is_next(victim, condition)
  return conditions.of(victim).escape == (rules.displaced.condition[condition] or condition)
end

---Returns the hook `escape_cost` of a condition that takes a full-round action to get out of.
---@param condition string
---@return fun(victim: Combatant, cost: string): string
function bonds.takes_a_round(condition)
  return function(victim, cost) return is_next(victim, condition) and "full" or cost end
end

conditions.declare("ensnared", {
  de = "gefangen", quiet = true,
  help = {
    en = "Can `escape` from a condition, with Strength or Escape Artist against its DC.",
    de = "Kann sich aus einem Zustand `befreien`, mit Stärke oder Entfesselungskunst gegen dessen SG.",
  },
  escape = function(victim, bonus)
    local mark = victim:data("ensnared")[1]
    if not mark then return victim:remove("ensnared") end
    if bonds.struggle(victim, mark, bonus) then bonds.release(victim, mark) end
  end,
  hooks = {
    escape_cost = function(victim, cost)
      local mark = is_next(victim, "ensnared") and victim:data("ensnared")[1]
      return mark and (entry.of(mark.power).way_out or {}).cost or cost
    end,
    plan = function(victim, choice)
      local mark = victim:data("ensnared")[1]
      if mark then bonds.offer_escape(choice, mark, (rules.conditions[mark.power.applies] or {}).disables or 25) end
    end,
  },
})

rules.texts({
  bursting = { en = "bursting it", de = "Zerreißen" },
  breaks_free = {
    en = "{actor} {success?breaks free of|struggles against} {power}\t{maneuver:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} {success?befreit sich aus|wehrt sich vergeblich gegen} {power}\t{maneuver:dice} {bonus:add} = {total} gegen SG {against}",
  },
})

return bonds
