-- What a class feature can do only so often in a day.
local features = require("d20.features")

local pool = {}
local displaced = rules.displaced

---@class PoolSpec: Word
---@field of? string the field whose owners have it even if they do not declare it
---@field usual? fun(owner: Combatant): integer how many those have

---@class Pool
---@field left fun(owner: Combatant): integer
---@field spend fun(owner: Combatant)
---@field refuse fun(owner: Combatant): Message? if none is left

---Declares the field that counts what is left. A night's rest restores what the script declared.
---@param name string
---@param spec PoolSpec
---@return Pool
function pool.declare(name, spec)
  rules.field("combatant", name, {
    de = spec.de, help = spec.help, label = spec.label, type = "integer", default = 0, min = 0,
  })
  local function field() return displaced.combatant[name] or name end
  local function fill(owner) owner[field()] = owner:declared(field()) or math.max(0, spec.usual(owner)) end
  features.enter(name, "combatant", {
    hooks = {
      prepared = fill, rested = fill,
      supplies = function(owner, supplies) supplies[#supplies + 1] = { what = name, left = owner[field()] } end,
    },
  }, function(owner) return owner:declared(field()) or spec.of and owner[displaced.combatant[spec.of] or spec.of] end)
  return {
    left = function(owner) return owner[field()] end,
    spend = function(owner) owner[field()] = owner[field()] - 1 end,
    refuse = function(owner)
      return owner[field()] == 0 and refusal("pool_empty", { actor = owner, pool = name }) or nil
    end,
  }
end

rules.field("combatant", "class_level", {
  de = "Klassenstufe", type = "integer", min = 1, max = 100,
  help = {
    en = "What its class features scale by; by default its level.",
    de = "Wonach sich seine Klassenmerkmale bemessen; ohne Angabe die Stufe.",
  },
})

---@param owner Combatant
---@return integer
function pool.level(owner) return owner.class_level or owner.level end

rules.texts({ pool_empty = { en = "{actor} has no {pool:word} to spend.", de = "{actor} stehen keine {pool:word} zur Verfügung." } })

return pool
