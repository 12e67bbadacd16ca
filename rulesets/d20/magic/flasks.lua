-- Splash weapons.
local bonds = require("d20.powers.bonds")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local defences = require("d20.powers.defences")
local effect = require("d20.powers.effect")
local health = require("d20.health")
local lists = require("common.lists")
local powers = require("d20.powers")
local reach = require("d20.reach")
local worth = require("d20.tactic.worth")

local INCREMENT = 10
local DIRECTIONS = { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 } }

---Those whom a flask splashes from a place. Without a grid it is nobody.
---@param thrower Combatant
---@param flask Entity
---@param place Place
---@param struck? Combatant whom it has hit
---@return Combatant[]
local function bystanders(thrower, flask, place, struck)
  return lists.filter(grid.active() and fight.combatants({}) or {}, function(other)
    return other ~= struck and grid.steps(other, place) <= 1 and not other:has("dead") and defences.fits(thrower, flask, other)
  end)
end

---Rolls the direction of a miss: 1 falls short, and the others follow clockwise.
---@param thrower Combatant
---@param target Combatant
---@return integer[]
local function scatter(thrower, target)
  local past, short = grid.beyond(thrower, target), 1
  for index, step in ipairs(DIRECTIONS) do
    if past.x + step[1] == target.x and past.y + step[2] == target.y then short = index end
  end
  return DIRECTIONS[(short + dice.roll(thrower, "scatter", "d8") - 2) % #DIRECTIONS + 1]
end

---A flask that misses lands one cell away for each range increment, in one of eight directions.
---en: Throws a splash weapon: a ranged touch, and 1 point to all within 5 ft of where it lands.
---de: Wirft eine Waffe mit Flächenwirkung: eine Berührung auf Entfernung,
---de: und 1 Punkt für alle bis 1,5 m um den Einschlag.
---@param thrower Combatant
---@param flask Entity
---@param target Combatant
---@param manner Manner
function rule.throw_flask(thrower, flask, target, manner)
  local feet = grid.active() and reach.CELL * grid.distance(thrower, target) or manner.distance or 0
  local increments = math.max(1, math.ceil(feet / INCREMENT))
  local attack = effect.attack(thrower, flask, target, manner)
  attack.increments = increments
  local roll, dealt = rule.attack_roll(attack), 0
  local place = target ---@type Place
  if roll.success then
    local amount = effect.roll(thrower, flask, "damage") + (roll.critical and effect.roll(thrower, flask, "damage") or 0)
    dealt = rule.spell_effect(thrower, flask, target, amount, 0)
  elseif grid.active() then
    local direction = scatter(thrower, target)
    place = grid.point(target.x + increments * direction[1], target.y + increments * direction[2])
  end
  checks.record(roll, dealt)
  for _, other in ipairs(bystanders(thrower, flask, place, roll.success and target or nil)) do
    fight.emit("splashed", { target = other, power = flask })
    health.afflict(other, effect.harm(thrower, flask, 1), thrower)
  end
end

---@param name string
---@param spec PowerSpec
local function flask(name, spec)
  spec.range, spec.touch, spec.targets = 5 * INCREMENT, true, 1
  function spec.resolve(thrower, power, targets, manner) rule.throw_flask(thrower, power, targets[1], manner) end
  function spec.alters(harm) harm.area, harm.unhalved, harm.magical = true, spec.fits ~= nil, spec.fits ~= nil end
  function spec.worth(thrower, target, power, usual)
    if not grid.active() or usual <= 0 then return usual end
    for _, other in ipairs(bystanders(thrower, power, target, target)) do
      usual = usual + worth.of_splash(thrower, power, other, 1)
    end
    return usual / math.max(1, grid.distance(thrower, target) / 3)
  end
  powers.declare("item", name, spec)
end

flask("Acid Flask", {
  de = "Säureflasche", aliases = { "Flask of Acid" }, damage = "1d6", type = { "acid" },
  help = { en = "A splash weapon for 1d6 acid.", de = "Eine Wurfflasche für 1W6 Säure." },
})

flask("Alchemist's Fire", {
  de = "Alchemistenfeuer", damage = "1d6", type = { "fire" },
  help = {
    en = "A splash weapon for 1d6 fire, and 1d6 more in the next round.",
    de = "Eine Wurfflasche für 1W6 Feuer und weitere 1W6 in der nächsten Runde.",
  },
  effect = function(thrower, target, power)
    if fight.started() and not target:has("dead") then
      target:apply("doused_in_fire", { data = { source = thrower, power = power } })
    end
  end,
})

conditions.declare("doused_in_fire", {
  de = "mit_Feuer_übergossen",
  help = {
    en = "Burns once more as its turn ends, unless it can `escape`: a full-round action for Reflex 15, at +2 while prone.",
    de = "Brennt am Ende seines Zuges noch einmal, außer nach `befreien`: eine volle Aktion für Reflex 15, im Liegen mit +2.",
  },
  hooks = { escape_cost = bonds.takes_a_round("doused_in_fire") },
  escape = function(victim, bonus)
    local danger = { against = { "fire" }, bonus = bonus, eased = victim:has("prone") and 2 or nil }
    if rule.saving_throw(victim, "ref", 15, danger) then victim:remove("doused_in_fire") end
  end,
  turn_end = function(victim)
    local marks = victim:data("doused_in_fire")
    victim:remove("doused_in_fire")
    for _, mark in ipairs(marks) do
      health.afflict(victim, effect.harm(mark.source, mark.power, effect.roll(mark.source, mark.power, "damage")),
        mark.source)
    end
  end,
})

flask("Holy Water", {
  de = "Weihwasser", damage = "2d4",
  help = {
    en = "A splash weapon for 2d4 to the undead and to evil outsiders.",
    de = "Eine Wurfflasche für 2W4 gegen Untote und böse Externare.",
  },
  fits = function(_, target)
    return target.type == "undead" or target.type == "outsider" and lists.contains(target.alignment, "evil")
  end,
})

rules.purposes({
  scatter = {
    de = "Streuung",
    help = {
      en = "The d8 for where a flask lands: 1 falls short, and the others follow clockwise.",
      de = "Der W8 dafür, wo eine Flasche landet: 1 fällt zu kurz, die übrigen folgen im Uhrzeigersinn.",
    },
  },
})

rules.texts({ splashed = { en = "{power} splashes {target}", de = "{power} spritzt auf {target}" } })
