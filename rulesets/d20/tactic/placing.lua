-- Where the tactic puts an area: so that it catches foes and spares friends.
local area = require("d20.powers.area")
local entry = require("d20.powers.entry")
local lists = require("common.lists")
local targeting = require("d20.powers.targeting")

local placing = {}

-- Without a grid an area is taken to catch so many, and no friend.
placing.CAUGHT_WITHOUT_GRID = 3

-- A burst is tried around so many of the nearest foes.
local CENTRES = 3

---What a power is worth against some creatures together.
---@param actor Combatant
---@param power Entity
---@param victims Combatant[]
---@return number
function placing.total(actor, power, victims)
  local total = 0
  for _, victim in ipairs(victims) do total = total + rule.power_worth(actor, power, victim) end
  return total
end

---The points to try: each foe, and for a burst also those that have a foe just inside each of its edges.
---@param manner string
---@param size integer
---@param foes Combatant[]
---@return Point[]
local function points_for(manner, size, foes)
  local points = {}
  for index, foe in ipairs(foes) do
    points[#points + 1] = grid.point(foe.x, foe.y)
    if manner == "placed" and index <= CENTRES then
      local slant = math.floor(2 * size / 3)
      for _, offset in ipairs({
        { size, 0 }, { 1 - size, 0 }, { 0, size }, { 0, 1 - size },
        { slant, slant }, { 1 - slant, slant }, { slant, 1 - slant }, { 1 - slant, 1 - slant },
      }) do
        points[#points + 1] = grid.point(foe.x + offset[1], foe.y + offset[2])
      end
    end
  end
  return points
end

---The different sets of creatures that an area can catch from a place. Powers of one shape and size share them.
---@param actor Combatant
---@param power Entity
---@param from Place
---@param scene Scene
---@return {at: Point, caught: Combatant[]}[]
local function placements(actor, power, from, scene)
  local shape, size = rule.power_area(actor, power)
  local manner = area.manner(actor, power) --[[@as string]]
  local key = shape .. size .. (manner == "aimed" and " " .. from.x .. " " .. from.y or "")
  if scene.areas[key] then return scene.areas[key] end
  local found = {}
  for _, point in ipairs(points_for(manner, size --[[@as integer]], scene.foes)) do
    if manner == "placed" or grid.steps(from, point) > 0 and grid.steps(from, point) <= size then
      found[#found + 1] = { at = point, caught = grid.caught(area.of(actor, power, from, point)) }
    end
  end
  scene.areas[key] = found
  return found
end

---The best options for an area from a place, and their worth.
---@param actor Combatant
---@param power Entity
---@param from Place
---@param scene Scene
---@return Action?, number?
function placing.best(actor, power, from, scene)
  local manner = area.manner(actor, power)
  if manner == "around" then
    return {}, placing.total(actor, power, area.victims(actor, power, { name = "use" }, from))
  end
  local _, size = rule.power_area(actor, power)
  local farthest = size + (entry.get(actor, power, "range") or 0) / 5
  if not scene.foes[1] or grid.steps(from, scene.foes[1]) > farthest then return nil end
  local highest = 0
  local best = lists.best(placements(actor, power, from, scene), function(placement)
    local total = placing.total(actor, power, area.audience(actor, power, placement.caught))
    if total <= highest or manner == "placed" and targeting.point_obstacle(actor, power, from, placement.at) then
      return nil
    end
    highest = total
    return total
  end)
  return best and { at = best.at }, highest
end

return placing
