local estimate = require("d20.tactic.estimate")
local powers = require("d20.powers")
local reach = require("d20.reach")

-- It flies like a net.
local INCREMENT = 10

---@param spinner Combatant
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return integer
local function increments(spinner, target, distance)
  local feet = grid.active() and reach.CELL * grid.distance(spinner, target) or distance or 0
  return math.max(1, math.ceil(feet / INCREMENT))
end

powers.declare("ability", "web", {
  de = "Netz",
  help = {
    en = "A ranged touch attack up to 50 ft in increments of 10, 8 times a day, that entangles one at most a size larger until it escapes; Strength is at -4 for that.",
    de = "Ein Berührungsangriff bis 15 m mit Grundreichweite 3 m, achtmal am Tag, der ein höchstens eine Größe größeres Ziel verstrickt, bis es sich befreit; mit Stärke zu -4.",
  },
  touch = true, range = 50, targets = 1, uses = 8, smaller = -1, applies = "entangled", snares = true, way_out = { penalty = -4 },
  used = function(spinner, _, targets, manner)
    manner.increments = targets[1] and increments(spinner, targets[1], manner.distance)
  end,
  worth = function(spinner, target, power, usual)
    local bonus = power.attack or spinner.bab
    return usual * estimate.chance(bonus - 2 * (increments(spinner, target) - 1), target.touch) / estimate.chance(bonus, target.touch)
  end,
})
