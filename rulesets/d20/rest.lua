-- Healing that comes by itself: in each turn, and with rest.
local hooks = require("d20.hooks")
local parameters = require("d20.parameters")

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

---en: The hit points that a night or a day of rest heals.
---de: Die Trefferpunkte, die eine Nacht oder ein Tag Rast heilt.
---@param creature Combatant
---@param span "hours"|"night"|"days"
---@return integer
function rule.natural_healing(creature, span)
  return creature.level * SPANS[span].heals
end

---en: The nonlethal damage that an hour heals.
---de: Der nichttödliche Schaden, den eine Stunde heilt.
---@param creature Combatant
---@return integer
function rule.nonlethal_healing_per_hour(creature)
  return creature.level
end

---Before anyone rests, the dying become stable or die.
---@param creature Combatant
local function await_fate(creature)
  if creature:has("dying") then rule.regenerate(creature) end
  while creature:has("dying") do rule.dying_turn(creature) end
end

---en: Lets one creature rest.
---de: Lässt eine Kreatur rasten.
---@param creature Combatant
---@param count integer
---@param span "hours"|"night"|"days"
function rule.rest(creature, count, span)
  await_fate(creature)
  if creature:has("dead") then return end
  local hours = count * SPANS[span].hours
  rule.heal(creature, count * rule.natural_healing(creature, span), hours * rule.nonlethal_healing_per_hour(creature))
  if span == "hours" then return end
  for _, spell in ipairs(creature.spells) do spell.uses = spell:declared("uses") end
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
