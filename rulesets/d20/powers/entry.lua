-- Declares the spells, abilities and items of the library, and reads any power's fields.
local conditions = require("d20.conditions")
local lists = require("common.lists")

local entry = {}
local displaced = rules.displaced

---How a power has fared against one target.
---@class Outcome
---@field saved boolean
---@field harm integer what its damage came to before the target's defences
---@field dealt integer
---@field critical? boolean

---How `escape` gets one out of a power's hold.
---@class WayOut
---@field cost? string
---@field force? "cmb" what stands in for Strength
---@field penalty? integer on that
---@field force_only? boolean Escape Artist is of no use

---Besides these keys it has the fields of its kind.
---A number or dice may be a function of the caster level and the user.
---@class PowerSpec: Word
---@field condition? ConditionSpec one that it `applies`, with its name as the first item; it may have `hooks`
---@field fits? fun(source: Combatant, target: Combatant, power: Entity): any whether it can affect a target
---@field refuse? fun(source: Combatant, power: Entity, action: Action): Message? pure
---@field victims? fun(source: Combatant, power: Entity, action: Action, from: Place): Combatant[] pure; whom it takes
---@field used? fun(source: Combatant, power: Entity, targets: Combatant[], manner: Manner) before the first target
---@field resolve? fun(source: Combatant, power: Entity, targets: Combatant[], manner: Manner) in place of all else
---@field hits? fun(source: Combatant, power: Entity, targets: Combatant[], manner: Manner): Combatant[] whom it strikes
---@field dice? fun(source: Combatant, target: Combatant, power: Entity, targets: Combatant[]): string? one target's own
---@field eases? fun(source: Combatant, target: Combatant, power: Entity): integer? a bonus on one target's save
---@field alters? fun(harm: Harm) changes its damage before any defence does
---@field innate? boolean every script has it, for `fight.item`, and it is not in the library
---@field adjust? fun(source: Combatant, target: Combatant, power: Entity, harm: integer): integer one target's damage
---@field after_save? fun(source: Combatant, target: Combatant, power: Entity, harm: integer): integer a limit on it
---@field shares_recharge? boolean using one ability that is like this entry uses up the others too
---@field way_out? WayOut for `snares`
---@field effect? fun(source: Combatant, target: Combatant, power: Entity, outcome: Outcome) after any save
---@field worth? fun(source: Combatant, target: Combatant, power: Entity, usual: number): number for the tactic
---@field aims? fun(source: Combatant, power: Entity, foes: Combatant[]): Action[] for the tactic: the options to weigh
---@field [string] any

local WORDS = lists.set_of("de aliases printed_as help label")
local FUNCTIONS = lists.set_of(
  "fits refuse victims used resolve hits dice eases alters adjust after_save way_out shares_recharge effect worth aims")
local NONE = { scaled = {} }

---@type table<string, PowerSpec> by key
local entries = {}

---Puts a power in the library, and returns the fields that it has there.
---@param kind "spell"|"ability"|"item"
---@param name string
---@param spec PowerSpec
---@return table<string, any>
function entry.declare(kind, name, spec)
  local key = kind .. " " .. name
  while entries[key] do key = key .. "'" end
  local word, fields, own = {}, { entry = key }, { name = name, scaled = {} }
  for field, value in pairs(spec) do
    local belongs = WORDS[field] and word or FUNCTIONS[field] and own or type(value) == "function" and own.scaled or fields
    belongs[field] = value
  end
  local condition = spec.condition
  if condition then
    fields.condition, fields.applies, condition.help = nil, table.remove(condition, 1), condition.help or spec.help
    conditions.declare(fields.applies, condition)
  end
  entries[key] = own
  fields.innate = nil
  fields.curative = kind == "spell" and spec.heals ~= nil or nil
  rules[spec.innate and "item" or "library"](kind, name, fields, word)
  return fields
end

---The functions of the entry that a power comes from; none for one that a script has made up.
---@param power Entity
---@return PowerSpec
function entry.of(power)
  return entries[power.entry] or NONE
end

---en: The caster level of a power: its own, or its user's less any negative levels.
---de: Die Zauberstufe einer Kraft: ihre eigene, oder die des Anwenders abzüglich negativer Stufen.
---@param source Combatant
---@param power Entity
---@return integer
function rule.caster_level(source, power)
  if power.kind == "item" then return power.caster_level or 1 end
  return math.max(1, (power.caster_level or source.caster_level or source.level) - source.negative_levels)
end

---A field of a power as the script gave it, or else as its entry works it out for a user.
---@param source Combatant
---@param power Entity
---@param field string
---@return any
function entry.get(source, power, field)
  local value, scale = power[displaced[power.kind][field] or field], entry.of(power).scaled[field]
  if scale and (value == nil or type(value) == "table" and #value == 0) then
    return scale(rule.caster_level(source, power), source)
  end
  return value
end

-- It marks the library's healing spells, whose `heals` is worked out only for a caster.
rules.field("spell", "curative", { type = "flag", internal = true })

rules.field("combatant", "caster_level", {
  de = "Zauberstufe", type = "integer", min = 1, max = 100,
  help = {
    en = "What its spells scale by; by default its level.",
    de = "Wonach sich seine Zauber bemessen; ohne Angabe die Stufe.",
  },
})

return entry
