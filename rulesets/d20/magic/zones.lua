-- The areas that spells leave on the grid, until their time is up or the fight ends.
local area = require("d20.powers.area")
local entry = require("d20.powers.entry")
local features = require("d20.features")
local lists = require("common.lists")

local zones = {}

---What an area does while it lasts.
---@class Nature
---@field difficult? boolean its ground is difficult
---@field fog? boolean it hides those in it: 20% next to them, and 50% from further away
---@field crossed? fun(mover: Combatant, zone: Zone) for one who moves in it, once a turn
---@field lingers? fun(creature: Combatant, zone: Zone) for one whose turn begins in it

---@class Zone: Mark
---@field area Area
---@field ends integer the round
---@field roughened Point[] the cells that it has made difficult

rules.field("fight", "zones", { type = "any", list = true, internal = true })
rules.field("fight", "has_zones", { type = "flag", internal = true })
rules.field("combatant", "zones_met", { type = "any", list = true, internal = true, reset = "turn" })

---@type table<string, Nature> by the name of the entry
local natures = {}

---@param zone Zone
---@return Nature
local function nature_of(zone) return natures[entry.of(zone.power).name] end

---Returns the function for a spell's `used` that lays its area on the grid.
---@param name string of the spell
---@param nature Nature
---@return fun(source: Combatant, power: Entity, targets: Combatant[], manner: Manner)
function zones.lay(name, nature)
  natures[name] = nature
  return function(source, power, _, manner)
    if not grid.active() then return end
    local shape = area.of(source, power, grid.point(source.x, source.y), manner.at)
    local rough = nature.difficult and lists.filter(grid.area(shape), function(cell)
      return grid.ground(cell) == "open"
    end) or {}
    grid.set_ground(rough, "difficult")
    local all, rounds = fight.zones, entry.get(source, power, "rounds")
    all[#all + 1] = { source = source, power = power, area = shape, roughened = rough, ends = timeline.now() + rounds }
    fight.zones, fight.has_zones = all, true
  end
end

---@param is_over fun(zone: Zone): boolean
local function clear(is_over)
  local all = fight.zones
  local kept = lists.filter(all, function(zone) return not is_over(zone) end)
  if #kept == #all then return end
  for _, zone in ipairs(lists.filter(all, is_over)) do
    grid.set_ground(zone.roughened, "open")
    if fight.started() and not fight.over() then fight.emit("zone_ends", { power = zone.power }) end
  end
  fight.zones, fight.has_zones = kept, #kept > 0
end

---The zones of some nature that a creature is in.
---@param creature Combatant
---@param trait string
---@return Zone[]
local function around(creature, trait)
  return lists.filter(fight.zones, function(zone)
    return nature_of(zone)[trait] and lists.contains(grid.caught(zone.area), creature)
  end)
end

---@param creature Combatant
---@param trait "crossed"|"lingers"
local function meet(creature, trait)
  for _, zone in ipairs(around(creature, trait)) do
    local met = creature.zones_met
    if not lists.contains(met, zone.power) then
      met[#met + 1] = zone.power
      creature.zones_met = met
      nature_of(zone)[trait](creature, zone)
    end
  end
end

features.enter("zones", "combatant", {
  hooks = {
    turn_start = function(creature)
      local now = timeline.now()
      clear(function(zone) return zone.ends < now or zone.ends == now and zone.source == creature end)
      meet(creature, "lingers")
    end,
    moved = function(mover) meet(mover, "crossed") end,
    concealment = function(target, chance, attacker)
      if #around(target, "fog") + #around(attacker, "fog") == 0 then return chance end
      return math.max(chance, grid.steps(attacker, target) <= 1 and 20 or 50)
    end,
    fight_end = function() clear(function() return true end) end,
  },
}, function() return fight.has_zones end)

rules.texts({ zone_ends = { en = "{power} fades", de = "{power} vergeht" } })

return zones
