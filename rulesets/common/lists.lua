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

---The words of a text, each as a key.
---@param words string
---@return table<any, boolean>
function lists.set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

---Whether a list holds a word and something else in turn, as `[fire, 10, cold, 5]` does.
---@param list any[]
---@return boolean
function lists.is_pairs(list)
  for index, item in ipairs(list) do
    if (type(item) == "string") ~= (index % 2 == 1) then return false end
  end
  return #list % 2 == 0
end

---Goes through such a list, a word and its value at a time.
---@param list any[]
---@return fun(): string, any
function lists.pairs(list)
  local index = -1
  return function()
    index = index + 2
    return list[index], list[index + 1]
  end
end

---Each item once, in the order of its first mention.
---@generic T
---@param list T[]
---@return T[]
function lists.unique(list)
  local seen = {}
  return lists.filter(list, function(item)
    local first = not seen[item]
    seen[item] = true
    return first
  end)
end

return lists
