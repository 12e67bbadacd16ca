-- Moving over others: what trampling, engulfing and a whirlwind share. Such a power is aimed at the farthest
-- creature to pass over, or `at` the cell to end on.
local conditions = require("d20.conditions")
local defences = require("d20.powers.defences")
local lists = require("common.lists")
local movement = require("d20.movement")

local overrunning = {}

---The first free cell beyond a target, as seen from a mover.
---@param mover Combatant
---@param target Combatant
---@return Point?
local function beyond(mover, target)
  local past = grid.beyond(mover, target)
  local east, south = past.x - target.x, past.y - target.y
  for steps = 1, mover.space + target.space + 2 do
    local cell = grid.point(target.x + steps * east, target.y + steps * south)
    if grid.steps(grid.placed(mover, cell), target) > 0 and grid.free(mover, cell) then return cell end
  end
end

---@param mover Combatant
---@param power Entity
---@param action Action|Manner
---@param target? Combatant
---@return Path?
local function way(mover, power, action, target)
  local cell = action.at or target and beyond(mover, target)
  local limit = rule.speed(mover) * (power.cost == "full" and 2 or 1)
  local path = cell and grid.path(mover, movement.open(mover, { to = cell, through = "anybody", limit = limit }))
  return path and path.arrives and #path.cells > 0 and path or nil
end

---Makes a power's entry one that moves over its victims.
---@param spec PowerSpec
---@param step string the named rule that gets the mover, the power and each who is passed over
---@return PowerSpec
function overrunning.entry(spec, step)
  function spec.refuse(mover, power, action)
    local target, rooted = action.targets and action.targets[1], conditions.of(mover).rooted
    if rooted or mover:has("prone") then
      return refusal("hindered", { actor = mover, condition = rooted or "prone" })
    end
    if not target and not action.at or target == mover then return refusal("needs_aim", { power = power }) end
    if target and not defences.fits(mover, power, target) then
      return refusal("cannot_affect", { power = power, target = target })
    end
    if grid.active() and not way(mover, power, action, target) then return refusal("no_way_over", { actor = mover }) end
  end

  function spec.victims(mover, power, action)
    local named = action.targets or {}
    local path = grid.active() and way(mover, power, action, named[1])
    if not path then return named end
    local near = fight.find(mover, { side = "enemy", within = #path.cells })
    local passed = lists.filter(near, function(other)
      return other ~= named[1] and not other:has("dead") and defences.fits(mover, power, other)
        and lists.find(path.cells, function(square) return grid.steps(square, other) == 0 end)
    end)
    if named[1] then table.insert(passed, 1, named[1]) end
    return passed
  end

  function spec.resolve(mover, power, victims, manner)
    local path = grid.active() and way(mover, power, manner, victims[1])
    for _, victim in ipairs(victims) do fight.step(step, mover, power, victim) end
    if path then movement.follow(mover, path, { event = "move", safe = "all" }) end
  end

  function spec.aims(_, _, foes)
    local aims = {}
    for index, foe in ipairs(foes) do aims[index] = not foe.captivity and { targets = { foe } } or { targets = {} } end
    return aims
  end

  return spec
end

rules.texts({
  no_way_over = {
    en = "{actor} finds no way there, or no room to stop beyond.", de = "{actor} findet keinen Weg dorthin oder dahinter keinen Platz.",
  },
})

return overrunning
