local abilities = require("d20.abilities")
local aim = require("d20.aim")
local checks = require("d20.checks")
local damage = require("d20.damage")
local effect = require("d20.powers.effect")
local features = require("d20.features")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local resistance = require("d20.resistance")

local UNTOUCHED = lists.set_of("criticals sneak flanking trip grapple grappled bull_rush overrun pull push prone staggered")

---@param power Entity
---@return boolean
local function is_ambient(power)
  return power.kind == "ability" and (lists.contains(power.acts_on, "aura") or lists.contains(power.acts_on, "struck"))
end

abilities.declare("swarm", {
  de = "Schwarm", type = "flag",
  printed_as = "swarm traits",
  help = {
    en = "A mass of creatures, 10 ft square. Its attack covers the target and hurts all beneath, without a roll. Weapons and single-target effects do little or nothing, and areas half as much again.",
    de = "Eine Masse von Kreaturen, 3 m im Quadrat. Sein Angriff bedeckt das Ziel und verletzt alle darunter, ohne Wurf. Waffen und Einzelziel-Effekte richten wenig oder nichts aus, Flächen das Anderthalbfache.",
  },
  hooks = {
    space = 2,
    -- Apart from every size, so that it passes through all.
    bulk = 100,
    opportunities = 0,
    death_threshold = 0,
    can_maneuver = function(_, can, maneuver) return can and maneuver ~= "grapple" end,
    immune = function(_, immune, what) return immune or UNTOUCHED[what] == true end,
    withstands = function(swarm, harm, change)
      if harm.area then return change(math.floor(harm.amount / 2), "swarming") end
      if not harm.weapon or harm.types[1] and not lists.find(harm.types, resistance.is_physical) then return end
      if swarm.size ~= "tiny" then return change(-harm.amount, "swarming") end
      if not lists.contains(harm.types, "bludgeoning") then change(-math.ceil(harm.amount / 2), "swarming") end
    end,
    repels = function(_, immunity, power, source)
      local spreads = effect.harm(source, power, 0).area or is_ambient(power)
      return immunity or not spreads and "single_targets" or nil
    end,
  },
})

---The square over a target that covers most foes and no wall.
---@param swarm Combatant
---@param target Combatant
---@return Point?
local function square_over(swarm, target)
  local foes, squares = fight.find(target, { side = "friend", standing = true, within = swarm.space }), {}
  for south = 1 - swarm.space, 0 do
    for east = 1 - swarm.space, 0 do squares[#squares + 1] = grid.placed(swarm, grid.point(target.x + east, target.y + south)) end
  end
  return lists.best(squares, function(square)
    local covered = #lists.filter(foes, function(foe) return grid.steps(square, foe) == 0 end)
    return grid.ground(square) ~= "wall" and covered - grid.steps(square, swarm) / 10 or nil
  end)
end

---en: A swarm hurts its target, and on a grid every foe beneath it.
---de: Ein Schwarm verletzt sein Ziel, und auf dem Raster jeden Gegner unter sich.
---@param swarm Combatant
---@param target Combatant
---@param weapon Entity
function rule.swarm_over(swarm, target, weapon)
  if not swarm:can_act() then return end
  if grid.active() then swarm.at = square_over(swarm, target) or swarm.at end
  local victims = grid.active() and fight.find(swarm, { side = "enemy", within = 0 }) or {}
  for _, victim in ipairs(#victims > 0 and victims or { target }) do
    if not victim:has("dead") then
      local attack = aim.attack(swarm, victim, weapon, {})
      fight.emit("swarms", { actor = swarm, target = victim })
      local dealt = damage.deal(attack)
      checks.record({ actor = swarm, target = victim, die = 0, bonus = modifiers.sum(), total = 0, against = 0, success = true }, dealt)
      rule.after_hit(attack, dealt)
    end
  end
end

features.enter("swarm", "weapon", {
  hooks = {
    strikes = function(weapon, _, attack)
      local swarm, target = attack.attacker, attack.target
      if grid.active() and grid.steps(swarm, target) > 0 then opportunity.provoke(swarm, "moving", { target }) end
      fight.step("swarm_over", swarm, target, weapon)
      return true
    end,
  },
}, function(weapon) return weapon.natural and weapon.owner.swarm end)

rules.texts({
  swarming = { en = "swarm", de = "Schwarm" },
  single_targets = { en = "effects on a single target", de = "Wirkungen auf einzelne Ziele" },
  swarms = { en = "{actor} swarms over {target}", de = "{actor} fällt über {target} her" },
})
