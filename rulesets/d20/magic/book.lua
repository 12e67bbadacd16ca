-- Declares a spell of the library, with its potion, wand and scroll; and the measures that spells share.
local entry = require("d20.powers.entry")
local lists = require("common.lists")
local parameters = require("d20.parameters")
require("d20.powers")

local book = {}
local displaced = rules.displaced

---@class SpellSpec: PowerSpec
---@field de string
---@field level? integer the lowest at which a wizard, a cleric or a druid has it
---@field school? string

rules.words("immunity", {
  abjuration = { de = "Bannzauber" }, conjuration = { de = "Beschwörung" }, divination = { de = "Erkenntnis" },
  evocation = { de = "Hervorrufung" }, transmutation = { de = "Verwandlung" },
})

-- The ranges, in feet.
---@type fun(level: integer): integer
book.close = function(level) return 25 + 5 * math.floor(level / 2) end
---@type fun(level: integer): integer
book.medium = function(level) return 100 + 10 * level end
---@type fun(level: integer): integer
book.long = function(level) return 400 + 40 * level end

---So many of something for each caster level: rounds, or targets.
---@param count integer
---@return fun(level: integer): integer
function book.per_level(count)
  return function(level) return count * level end
end

book.rounds, book.minutes, book.ten_minutes, book.hours =
  book.per_level(1), book.per_level(10), book.per_level(100), book.per_level(600)

---One die for each so many caster levels, at least one and at most so many.
---@param die string such as "d6"
---@param most integer
---@param levels? integer by default 1
---@return fun(level: integer): string
function book.dice(die, most, levels)
  return function(level) return math.max(1, math.min(most, math.floor(level / (levels or 1)))) .. die end
end

---Some dice, and 1 for each caster level up to a limit.
---@param formula string
---@param most integer
---@return fun(level: integer): string
function book.plus_level(formula, most)
  return function(level) return formula .. "+" .. math.min(most, level) end
end

---The marks of the spells that have put a condition on.
---@param bearer Combatant
---@param condition string
---@return Mark[]
function book.marks(bearer, condition)
  return bearer:data(displaced.condition[condition] or condition)
end

---A modifier that follows the highest caster level behind a condition.
---@param condition string
---@param amount fun(level: integer): integer
---@return fun(bearer: Combatant): integer
function book.by_level(condition, amount)
  return function(bearer)
    local highest = 1
    for _, mark in ipairs(book.marks(bearer, condition)) do
      highest = math.max(highest, rule.caster_level(mark.source, mark.power))
    end
    return amount(highest)
  end
end

---A modifier of `saves_against` for one sort of danger.
---@param what string
---@param amount integer|fun(bearer: Combatant): integer
---@return fun(bearer: Combatant, danger: Danger): integer?
function book.against(what, amount)
  return function(bearer, danger)
    if not lists.contains(danger.against, what) then return nil end
    return type(amount) == "function" and amount(bearer) or amount --[[@as integer]]
  end
end

---For the tactic: each of the nearest foes as the only target.
---@param foes Combatant[]
---@return Action[]
function book.one_foe(_, _, foes)
  local aims = {}
  for index, foe in ipairs(foes) do aims[index] = { targets = { foe } } end
  return aims
end

-- What the spell in progress was told to do, for those that leave a choice.
rules.field("combatant", "spell_choice", { type = "any", internal = true })

---Gives `cast` and `use` an option, and returns a function for `used` that keeps its value in `spell_choice`.
---@param name string
---@param de string
---@param type string
---@param help {en: string, de: string}
---@return fun(source: Combatant, power: Entity, targets: Combatant[], manner: Manner)
function book.choice(name, de, type, help)
  for _, action in ipairs({ "cast", "use" }) do
    rules.action_option(action, parameters.new(name, de, type, help.en, help.de))
  end
  return function(source, _, _, manner) source.spell_choice = manner[name] end
end

-- What holds a spell: its names, the highest level that it takes, and its own fields.
---@type any[][]
local VESSELS = {
  { "Potion of ", "Trank ", 3, { potion = true, targets = 1, range = 5, touch = false, cost = "standard" },
    "One draught of the spell.", "Ein Schluck des Zaubers." },
  { "Wand of ", "Zauberstab ", 4, { uses = 50, provokes = false },
    "Fifty charges of the spell.", "Fünfzig Ladungen des Zaubers." },
  { "Scroll of ", "Schriftrolle ", 9, {}, "One reading of the spell.", "Eine Lesung des Zaubers." },
}

---Declares a spell. Its potion, wand and scroll have the least caster level that can cast it.
---@param name string
---@param spec SpellSpec
function book.spell(name, spec)
  spec.descriptors = { spec.school, unpack(spec.descriptors or {}) }
  spec.school = nil
  local level = spec.level
  local drinkable = spec.harmless and spec.targets and not spec.personal
  entry.declare("spell", name, spec)
  for _, vessel in ipairs(VESSELS) do
    if level <= vessel[3] and (drinkable or not vessel[4].potion) then
      local fields = { spell = name, caster_level = math.max(1, 2 * level - 1) } ---@type table<string, any>
      for field, value in pairs(vessel[4]) do fields[field] = value end
      rules.library("item", vessel[1] .. name, fields, {
        de = spec.de and vessel[2] .. spec.de, help = { en = vessel[5], de = vessel[6] },
      })
    end
  end
end

return book
