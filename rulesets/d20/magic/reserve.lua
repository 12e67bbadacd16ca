-- What a creature's wards can still take: points of stone or of an energy, and mirror images.
local reserve = {}

rules.field("combatant", "wards", { type = "any", internal = true })

---@param bearer Combatant
---@param key string
---@return integer
function reserve.left(bearer, key) return (bearer.wards or {})[key] or 0 end

---@param bearer Combatant
---@param key string
---@param amount integer
function reserve.set(bearer, key, amount)
  local wards = bearer.wards or {}
  wards[key] = amount > 0 and amount or nil
  bearer.wards = wards
end

---Of two castings the stronger counts.
---@param bearer Combatant
---@param key string
---@param amount integer
function reserve.raise(bearer, key, amount) reserve.set(bearer, key, math.max(amount, reserve.left(bearer, key))) end

return reserve
