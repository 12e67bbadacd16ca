-- How feats and abilities take part in the core rules, which name none of them.
--
-- The core calls a hook of d20/hooks.lua for an owner: a combatant or a weapon. That runs the entries which have the
-- hook and which the owner has, in the order of their declaration.
local lists = require("common.lists")

local features = {}

---What a feat's or an ability's entry may have besides its words.
---@class FeatureSpec: Word
---@field modifies? table<string, integer|fun(bearer: Combatant, attack: Attack): integer?> by statistic
---@field bonus_type? string the stacking type of its modifiers
---@field shown_as? string the label of its modifiers, if that is not its name
---@field hooks? table<string, any> by the name of a hook: a function or, for a value, what the value becomes
---@field always? boolean it is asked for everyone, because a named rule says whom it serves and a mod may override that

---@class Listener
---@field name string of the entry
---@field kind string of its owners
---@field has fun(owner: Entity): any
---@field does any its function or its constant
---@field spec FeatureSpec

---@type table<string, {kind: string, is_event: boolean, listeners: Listener[]}>
local hooks = {}

---@type table<string, Listener[]>
local statistics = {}

local NOTHING = modifiers.sum()

---@param name string
---@param kind string
---@param is_event boolean
---@return Listener[]
local function new_hook(name, kind, is_event)
  assert(not hooks[name], "the hook `" .. name .. "` exists already")
  hooks[name] = { kind = kind, is_event = is_event, listeners = {} }
  return hooks[name].listeners
end

---Declares a hook for something that happens, and returns the function that raises it.
---@param name string
---@param kind string of the owner, which is the first argument
---@return function
function features.event(name, kind)
  local listeners = new_hook(name, kind, true)
  return function(owner, ...)
    for _, listener in ipairs(listeners) do
      if listener.has(owner) then listener.does(owner, ...) end
    end
  end
end

---Declares a hook for a value, and returns the function that asks for it. That takes the owner and the usual value.
---An entry's function gets the same, and returns another value, or nil to leave it.
---@param name string
---@param kind string of the owner
---@return function
function features.value(name, kind)
  local listeners = new_hook(name, kind, false)
  return function(owner, value, ...)
    for _, listener in ipairs(listeners) do
      if listener.has(owner) then
        local new = listener.does
        if type(new) == "function" then new = new(owner, value, ...) end
        if new ~= nil then value = new end
      end
    end
    return value
  end
end

---Declares what entries may modify.
---@param ... string
function features.statistics(...)
  for _, name in ipairs({ ... }) do statistics[name] = statistics[name] or {} end
end

---What a combatant's feats and abilities add to a statistic. Those of its weapons count too, once each.
---The sum is only to be read or merged.
---@param bearer Combatant
---@param statistic string
---@param attack? Attack|Danger
---@return Sum
function features.modifiers(bearer, statistic, attack)
  local sum = NOTHING
  for _, listener in ipairs(statistics[statistic]) do
    if listener.kind == "combatant" and listener.has(bearer)
      or listener.kind == "weapon" and lists.find(bearer.weapons, listener.has) then
      local spec = listener.spec
      if sum == NOTHING then sum = modifiers.sum() end
      sum:add(listener.does, spec.shown_as or listener.name, spec.bonus_type, bearer, attack)
    end
  end
  return sum
end

---A derived field as it counts on a roll. This throws any dice among its modifiers; the field has their mean.
---@param combatant Combatant
---@param field string
---@return integer
---@return Sum? formula its modifiers, unless a mod has made a plain number of them
function features.for_roll(combatant, field)
  local derived = rule["combatant." .. field](combatant)
  local formula = type(derived) == "userdata" and derived --[[@as Sum]] or nil
  return (formula and formula.total or derived or 0) + (combatant:adjustment(field) or 0), formula
end

---@param known table<string, any>
---@param name string
---@param what string
---@return any
local function need(known, name, what)
  if known[name] then return known[name] end
  local names = {}
  for other in pairs(known) do names[#names + 1] = other end
  table.sort(names)
  error("there is no " .. what .. " `" .. name .. "`, only " .. table.concat(names, ", "), 0)
end

local OWN_KEYS = { "modifies", "bonus_type", "shown_as", "hooks", "always" }

---Enters an entry's hooks and modifiers, and returns the rest of it, which declares its words.
---@param name string
---@param kind string of its owners
---@param spec FeatureSpec
---@param has fun(owner: any): any
---@return table
function features.enter(name, kind, spec, has)
  if spec.always then has = function() return true end end
  local function listener(does) return { name = name, kind = kind, has = has, does = does, spec = spec } end
  for hook_name, does in pairs(spec.hooks or {}) do
    local hook = need(hooks, hook_name, "hook")
    assert(hook.kind == kind, "the hook `" .. hook_name .. "` is for a " .. hook.kind .. ", not a " .. kind)
    assert(not hook.is_event or type(does) == "function", "the hook `" .. hook_name .. "` must be a function")
    table.insert(hook.listeners, listener(does))
  end
  for statistic, amount in pairs(spec.modifies or {}) do
    assert(type(amount) == "number" or type(amount) == "function", "`" .. statistic .. "` must be a number or a function")
    table.insert(need(statistics, statistic, "statistic"), listener(amount))
  end
  local rest = {}
  for key, value in pairs(spec) do
    if not lists.contains(OWN_KEYS, key) then rest[key] = value end
  end
  return rest
end

return features
