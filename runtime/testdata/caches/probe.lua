-- The fixed part of a generated mod. `note` folds all that Lua can see of some values into a combatant's trail.

rules.words("colour", { red = {}, green = {}, blue = {} })
rules.kind("trinket", { gear = true })
rules.field("trinket", "worth", { type = "integer", default = 0 })
rules.field("trinket", "span", { type = "length", default = 0 })
rules.item("trinket", "Pebble", { worth = 1 })
rules.field("combatant", "trail", { type = "integer", default = 0, readonly = true })
rules.field("combatant", "rival", { type = "combatant", internal = true })
rules.field("fight", "omen", { type = "integer", default = 0 })
rules.field("fight", "marked", { type = "combatant", reset = "round" })
rules.option("mood", { type = "integer", default = 0 })
rules.purposes({ whim = {} })
rules.condition("inked", { quiet = true, modifies = { attack = -1 } })
rules.condition("smudged", { quiet = true, implies = { "inked" } })
rules.texts({ probed = "{what}" })

function rule.begin_time(now) fight.omen = fight.omen + now % 2 end

-- Without initiative, whose ties can be thrown for ever.
rules.override("join_fight", function() end)

local PRIME = 999983

---@param value any
---@param met table<any, integer> Numbers the tables and userdata, so that the digest tells which are one.
---@return integer
local function digest(value, met)
  local sum = 0
  local function add(n) sum = (sum * 31 + n) % PRIME end
  local text = type(value) .. tostring(value)
  for i = 1, #text do add(text:byte(i)) end
  if type(value) == "number" and 1 / value < 0 then add(1) end
  if type(value) == "table" or type(value) == "userdata" or type(value) == "function" then
    if met[value] then return met[value] end
    met.count = met.count + 1
    met[value] = met.count
  end
  if type(value) == "table" then
    for key, item in pairs(value) do add(digest(key, met) + digest(item, met)) end
  end
  return sum
end

---@param combatant Combatant
---@param amount integer
function rule.extend_trail(combatant, amount) combatant.trail = (combatant.trail * 7 + amount) % PRIME end

---@param combatant Combatant
---@param ... any
local function note(combatant, ...)
  fight.step("extend_trail", combatant, digest({ select("#", ...), ... }, { count = 0 }))
end

return note
