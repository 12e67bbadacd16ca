-- Healing that comes by itself: in each turn, and with rest.
local hooks = require("d20.hooks")
local parameters = require("d20.parameters")
local scores = require("d20.scores")

local ROUNDS_AN_HOUR = 600

-- The hours in each span, and the hit points a level that it heals.
local SPANS = {
  hours = { hours = 1, heals = 0 },
  night = { hours = 8, heals = 1 },
  days = { hours = 24, heals = 2 },
}

---en: The healing that comes first in each of a creature's turns.
---de: Die Heilung, mit der jeder Zug einer Kreatur beginnt.
---@param creature Combatant
function rule.regenerate(creature)
  local amount = hooks.healing_per_turn(creature, 0)
  if amount > 0 then rule.heal(creature, amount, amount) end
end

---en: Whether rest heals a creature: not a construct, nor the mindless undead.
---de: Ob Rast eine Kreatur heilt: kein Konstrukt und keine geistlosen Untoten.
---@param creature Combatant
---@return boolean
function rule.heals_naturally(creature)
  return creature.type ~= "construct" and not (creature.type == "undead" and not creature.int)
end

---en: An hour's rest leaves the exhausted fatigued, and eight end that.
---de: Nach einer Stunde Rast sind Entkräftete nur noch erschöpft, und acht Stunden beenden das.
---@param creature Combatant
---@param hours integer
function rule.shake_off_fatigue(creature, hours)
  if creature:has("exhausted") then
    creature:remove("exhausted")
    if hours < SPANS.night.hours and not creature:has("fatigued") then creature:apply("fatigued") end
  end
  if hours >= SPANS.night.hours then creature:remove("fatigued") end
end

---en: The hit points that a night or a day of rest heals.
---de: Die Trefferpunkte, die eine Nacht oder ein Tag Rast heilt.
---@param creature Combatant
---@param span "hours"|"night"|"days"
---@return integer
function rule.natural_healing(creature, span)
  return rule.heals_naturally(creature) and creature.level * SPANS[span].heals or 0
end

---en: The nonlethal damage that an hour heals.
---de: Der nichttödliche Schaden, den eine Stunde heilt.
---@param creature Combatant
---@return integer
function rule.nonlethal_healing_per_hour(creature)
  return creature.level
end

---en: What regeneration and fast healing restore in so many hours.
---de: Was Regeneration und schnelle Heilung in so vielen Stunden heilen.
---@param creature Combatant
---@param hours integer
---@return integer
function rule.healing_over_hours(creature, hours)
  return hooks.healing_to_come(creature, 0) * hours * ROUNDS_AN_HOUR
end

---Before anyone rests, the dying become stable or die.
---@param creature Combatant
local function await_fate(creature)
  if creature:has("dying") then rule.regenerate(creature) end
  while creature:has("dying") do rule.dying_turn(creature) end
end

---en: Lets one creature rest. For the dismissed, only the time passes.
---de: Lässt eine Kreatur rasten. Für Entlassene vergeht nur die Zeit.
---@param creature Combatant
---@param count integer
---@param span "hours"|"night"|"days"
function rule.rest(creature, count, span)
  local hours = count * SPANS[span].hours
  if creature:has("dismissed") then return hooks.time_passes(creature, hours * ROUNDS_AN_HOUR) end
  local regrown = rule.healing_over_hours(creature, hours)
  if regrown > 0 then rule.heal(creature, regrown, regrown) end
  await_fate(creature)
  hooks.time_passes(creature, hours * ROUNDS_AN_HOUR)
  await_fate(creature)
  if creature:has("dead") then return end
  rule.shake_off_fatigue(creature, hours)
  rule.heal(creature, count * rule.natural_healing(creature, span), hours * rule.nonlethal_healing_per_hour(creature))
  if span == "hours" then return end
  for _, ability in ipairs(scores.NAMES) do rule.restore_ability(creature, ability, count * SPANS[span].heals) end
  creature.temporary_hp = 0
  hooks.rested(creature)
end

local length = parameters.new("length", "Dauer", { "time_span", "integer" }, "`night`, or a number.",
  "`Nacht` oder eine Zahl.")
local unit = parameters.new("unit", "Einheit", "time_span", "`hours`, `nights` or `days`.",
  "`Stunden`, `Nächte` oder `Tage`.")
unit.optional = true

rules.command("rest", {
  de = { "rasten", "Rast" },
  help = {
    en = "Outside a fight everyone rests: `rest night`, `rest N hours`, or `rest N days` in bed.",
    de = "Außerhalb des Kampfes rasten alle: `rasten Nacht`, `rasten N Stunden` oder `rasten N Tage` im Bett.",
  },
  args = { length, unit },
  allowed = function(command)
    if fight.started() then return refusal("rest_in_fight") end
    local counted = type(command.length) == "number"
    if counted ~= (command.unit ~= nil) or (counted and command.length < 1) then return refusal("rest_how_long") end
  end,
  perform = function(command)
    local count, span = command.unit and command.length or 1, command.unit or command.length
    fight.emit("rest", { hours = count * SPANS[span].hours })
    for _, creature in ipairs(fight.combatants()) do fight.step("rest", creature, count, span) end
  end,
})
