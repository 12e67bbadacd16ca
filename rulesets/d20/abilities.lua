-- Declares the special abilities of creatures and weapons. Each is an entry under d20/abilities, or in a mod.
local features = require("d20.features")
require("d20.hooks")

local abilities = {}
local displaced = rules.displaced

---An ability is a field, and whoever has more in it than false, 0 or an empty list has the ability.
---@class AbilitySpec: FeatureSpec, FieldSpec
---@field of? "weapon" by default it is a combatant's
---@field changed? fun(owner: Entity) called when the game master has set the field

---@type table<string, table<string, fun(owner: Entity)>> by kind and field
local on_change = { combatant = {}, weapon = {} }

---@param name string
---@param spec AbilitySpec
function abilities.declare(name, spec)
  local kind = spec.of or "combatant"
  assert(on_change[kind], '`of` can only be "weapon"')
  local field = features.enter(name, kind, spec, function(owner)
    local value = owner[displaced[kind][name] or name]
    return value and value ~= 0 and (type(value) ~= "table" or #value > 0)
  end)
  field.of, field.changed = nil, nil
  rules.field(kind, name, field)
  on_change[kind][name] = spec.changed
end

---Tells the ability that a field stands for, if any, that the game master has set it.
---@param owner Entity a combatant or a weapon
---@param field string
function abilities.changed(owner, field)
  local changed = on_change[owner.kind][field]
  if changed and not displaced[owner.kind][field] then changed(owner) end
end

-- Mods know these by this module's name.
abilities.has_feat = require("d20.feats").has
abilities.modifier_of = require("d20.scores").modifier_of

return abilities
