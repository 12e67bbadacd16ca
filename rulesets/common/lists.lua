-- What Lua's table library lacks for lists.
local lists = {}

---@generic T
---@param list T[]
---@param wanted T
---@return boolean
function lists.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

---The items that pass a test, in their order.
---@generic T
---@param list T[]
---@param keep fun(item: T): any
---@return T[]
function lists.filter(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end

---The first item that passes a test.
---@generic T
---@param list T[]
---@param test fun(item: T): any
---@return T?
function lists.find(list, test)
  for _, item in ipairs(list) do
    if test(item) then return item end
  end
  return nil
end

---The first item with the highest score, and that score. An item whose score is nil is passed over.
---@generic T
---@param list T[]
---@param score fun(item: T): number?
---@return T?, number?
function lists.best(list, score)
  local best, highest
  for _, item in ipairs(list) do
    local value = score(item)
    if value and (not highest or value > highest) then best, highest = item, value end
  end
  return best, highest
end

return lists
