-- The conditions of a clouded mind: asleep, confused and fascinated.
local aim = require("d20.aim")
local attacks = require("d20.attack")
local conditions = require("d20.conditions")
local health = require("d20.health")
local movement = require("d20.movement")
local weapons = require("d20.weapons")

---@param name string
---@return fun(bearer: Combatant)
local function ends(name)
  return function(bearer) bearer:remove(name) end
end

conditions.declare("asleep", {
  de = "schlafend", implies = { "unconscious" }, counts_as = "sleep", disables = 100,
  help = { en = "Unconscious, until a wound wakes it.", de = "Bewusstlos, bis eine Wunde es weckt." },
})

---@param event {target: Combatant}
local function wake(event)
  if event.target:has("asleep") then event.target:remove("asleep") end
end

rules.on("wound", wake)
rules.on("temporary_lost", wake)

conditions.declare("fascinated", {
  de = "fasziniert", acts = false, counts_as = "mind_affecting", disables = 50, modifies = { checks = -4 },
  help = { en = "Takes no action, until it is attacked or harmed.", de = "Handelt nicht, bis es angegriffen oder verletzt wird." },
  hooks = { attacked = ends("fascinated"), harmed = ends("fascinated") },
})

rules.field("combatant", "last_attacker", { type = "combatant", internal = true, reset = "fight" })

rules.condition("babbling", {
  de = "brabbelnd", quiet = true, acts = false,
  help = { en = "Confusion has taken this turn.", de = "Die Verwirrung hat diesen Zug gekostet." },
})

---Attacks a creature, after a move toward it if need be.
---@param confused Combatant
---@param target Combatant
local function lash_out(confused, target)
  local weapon = weapons.chosen(confused)
  local path = rule.obstacle(confused, weapon, confused, target) and grid.active() and not conditions.of(confused).rooted
    and movement.path(confused, { name = "move", toward = target })
  if path and #path.cells > 0 then movement.follow(confused, path, { event = "move" }, target) end
  if not rule.is_thwarted(confused, weapon) then attacks.queue(confused, { target }, weapon, aim.manner({})) end
end

---en: Ends a turn that confusion has taken.
---de: Beendet einen Zug, den die Verwirrung gekostet hat.
---@param confused Combatant
function rule.lose_turn(confused)
  confused:apply("babbling", { until_start = confused })
end

---One who was attacked strikes back. Otherwise it acts normally, babbles, hurts itself or attacks the nearest.
---en: Plays the turn of one who is confused, unless it acts normally.
---de: Spielt den Zug eines Verwirrten, wenn er nicht normal handelt.
---@param confused Combatant
function rule.confused_turn(confused)
  if not confused:can_act() then return end
  local attacker = confused.last_attacker
  confused.last_attacker = nil
  local target = attacker and attacker:standing() and attacker or nil
  local quarter = target and 4 or math.ceil(dice.roll(confused, "confusion", "d100") / 25)
  target = quarter == 4 and (target or fight.find(confused, { standing = true, order = "nearest", limit = 1 })[1]) or nil
  fight.emit("confusion", { actor = confused, clear = quarter == 1, hurts = quarter == 3, target = target })
  if quarter == 1 then return end
  if target then lash_out(confused, target) end
  if quarter == 3 then
    local amount = dice.roll(confused, "damage", "1d8") + rule.ability_modifier(confused, "str")
    health.afflict(confused, { amount = math.max(1, amount), types = {} })
  end
  fight.step("lose_turn", confused)
end

conditions.declare("confused", {
  de = "verwirrt", counts_as = "mind_affecting", disables = 75, no_opportunities = true,
  printed_as = { "confusion", "Verwirrung" },
  help = {
    en = "Each turn it acts normally, babbles, hurts itself or attacks the nearest creature. If attacked, it strikes back.",
    de = "Handelt in jedem Zug normal, brabbelt, verletzt sich oder greift die nächste Kreatur an. Angegriffen schlägt es zurück.",
  },
  turn_start = function(confused) rule.confused_turn(confused) end,
  hooks = { attacked = function(confused, _, attack) confused.last_attacker = attack.attacker end },
})

rules.purposes({
  confusion = { de = "Verwirrung", help = { en = "The d100 for what the confused do.", de = "Der W100 dafür, was Verwirrte tun." } },
})

rules.texts({
  confusion = {
    en = "{actor} is confused, {clear?but comes to its senses|and {hurts?hurts itself|{target?turns on {target}|babbles}}}\t{confusion:dice}",
    de = "{actor} ist verwirrt{clear?, kommt aber zu sich| und {hurts?verletzt sich selbst|{target?geht auf {target} los|brabbelt}}}\t{confusion:dice}",
  },
})
