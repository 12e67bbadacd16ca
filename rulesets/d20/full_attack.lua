-- The full attack: iteratives, a second weapon, natural weapons, and a stat block's routines.
local aim = require("d20.aim")
local attacks = require("d20.attack")
local guard = require("d20.guard")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

local full_attack = {}

---One attack of a full attack.
---@class Blow
---@field weapon Entity
---@field manner Manner

---A further attack at base attack 6, 11 and 16; natural weapons get none, and a stat block lists its own.
---en: How many attacks a weapon makes in a full attack.
---de: Wie viele Angriffe eine Waffe im vollen Angriff macht.
---@param wielder Combatant
---@param weapon Entity
---@return integer
function rule.iterative_attacks(wielder, weapon)
  if weapons.is_printed(weapon) then return #weapon.attack end
  if weapon.natural then return 1 end
  return math.max(1, math.min(4, math.ceil(wielder.bab / 5)))
end

---en: How many attacks the off hand makes.
---de: Wie viele Angriffe die Zweithand macht.
---@param wielder Combatant
---@param weapon Entity
---@return integer
function rule.offhand_attacks(wielder, weapon)
  local most = hooks.offhand_attacks(wielder, 1)
  return weapons.is_printed(weapon) and math.min(most, #weapon.attack) or most
end

---The declared routine that holds a weapon or, with none named, the first that is whole.
---A weapon that was taken in hand and belongs to no routine is fought with instead.
---@param actor Combatant
---@param named Entity?
---@param hand Entity
---@return Entity[]?
local function declared_routine(actor, named, hand)
  local routines = weapons.routines(actor)
  local function holding(weapon)
    return lists.find(routines, function(routine) return lists.contains(routine, weapon) end)
  end
  if named then return holding(named) end
  if #routines == 0 or (weapons.is_manufactured(hand) and not holding(hand)) then return nil end
  return lists.find(routines, function(routine) return not lists.find(routine, weapons.is_lost) end)
end

---The weapons of a full attack: a declared routine, or the weapon in hand and all natural ones.
---@param actor Combatant
---@param named Entity?
---@param hand Entity
---@return Entity[]
local function routine_of(actor, named, hand)
  local routine = declared_routine(actor, named, hand)
  if routine then return routine end
  local lead = weapons.chosen(actor, named, hand)
  if lead.range then return { lead } end
  routine = weapons.naturals(actor)
  if not lead.natural then table.insert(routine, 1, lead) end
  return routine
end

---@param blows Blow[]
---@param weapon Entity
---@param count integer
---@param role Manner
local function add_blows(blows, weapon, count, role)
  for iterative = 1, count do
    local manner = aim.manner(role, { iterative = iterative, offhand = role.offhand })
    for _ = 1, weapon.times do blows[#blows + 1] = { weapon = weapon, manner = manner } end
  end
end

---The attacks in their order: main hand, off hand, then natural weapons.
---@param actor Combatant
---@param action Action
---@param hand? Entity in place of the one now in hand
---@return Blow[]
function full_attack.blows(actor, action, hand)
  local routine = routine_of(actor, action.with, hand or actor.weapon)
  local held = lists.filter(routine, function(weapon) return not weapon.natural end)
  local offhand = action.offhand or (held[2] and not weapons.is_printed(held[2]) and held[2]) or nil
  local paired = offhand and (offhand.grip == "light" and "light" or "heavy")
  local blows = {}
  for index, weapon in ipairs(held) do
    if index == 1 or weapon ~= offhand then
      add_blows(blows, weapon, rule.iterative_attacks(actor, weapon), { paired = paired })
    end
  end
  if offhand then
    add_blows(blows, offhand, rule.offhand_attacks(actor, offhand), { paired = paired, offhand = true })
  end
  for _, weapon in ipairs(routine) do
    if weapon.natural then
      add_blows(blows, weapon, rule.iterative_attacks(actor, weapon), { beside_weapon = #held > 0 or nil })
    end
  end
  hooks.full_attack(actor, blows, action)
  while action.stop_after and #blows > action.stop_after do table.remove(blows) end
  return blows
end

---Queues the attacks of a full attack, also of one that ends a charge.
---@param actor Combatant
---@param action Action
---@param targets Combatant[]
---@param manner Manner
function full_attack.queue(actor, action, targets, manner)
  for _, blow in ipairs(full_attack.blows(actor, action)) do
    attacks.queue(actor, targets, blow.weapon, aim.manner(manner, blow.manner))
  end
end

---@param actor Combatant
---@param main Entity
---@param offhand Entity
---@return Message?
local function bad_pair(actor, main, offhand)
  if offhand.natural or main.natural then return refusal("natural_offhand") end
  local copies = lists.filter(actor.weapons, function(weapon) return weapon == main end)
  if offhand == main and main ~= weapons.unarmed() and #copies < 2 then
    return refusal("same_weapon_twice", { weapon = main })
  end
  local bulky = lists.find({ main, offhand }, function(weapon) return weapon.grip == "two" end)
  if bulky then return refusal("no_hand_free", { weapon = bulky }) end
  return weapons.unusable(actor, offhand)
end

---@param actor Combatant
---@param action Action
---@param plan Plan
---@return Message?
local function possible(actor, action, plan)
  if not action.targets or #action.targets == 0 then return refusal("needs_target") end
  local blows = full_attack.blows(actor, action, plan.hand)
  if action.stop_after and #blows < action.stop_after then
    return refusal("too_few_attacks", { actor = actor, count = #blows })
  end
  local lead = blows[1].weapon
  local refused = aim.bad_manner(actor, action, lead) or weapons.unusable(actor, lead)
    or action.offhand and bad_pair(actor, weapons.chosen(actor, action.with, plan.hand), action.offhand)
  for _, target in ipairs(action.targets) do
    local function out_of_reach(blow) return aim.unreachable(actor, blow.weapon, plan.from, target, action.distance) end
    refused = refused or aim.bad_target(actor, target)
    if not refused and not lists.find(blows, function(blow) return not out_of_reach(blow) end) then
      refused = out_of_reach(blows[1])
    end
  end
  return refused or nil
end

local targets = parameters.new("targets", "Ziele", "combatant",
  "When one drops, the attacks that are left go to the next.",
  "Fällt eines, gelten die übrigen Angriffe dem nächsten.")
targets.list = true

rules.action("full_attack", {
  de = { "Vollangriff", "voller_Angriff" },
  help = {
    en = "All one's attacks, as a full-round action: main hand, off hand, then natural weapons.",
    de = "Alle Angriffe als volle Aktion: Haupthand, Zweithand, dann natürliche Waffen.",
  },
  cost = "full",
  args = { targets },
  options = parameters.of_attack(parameters.new("offhand", { "Zweithand", "Nebenhand" }, "weapon",
    "A second weapon, which needs no drawing.", "Eine zweite Waffe, die nicht gezogen werden muss.")),
  wields = function(actor, action)
    return action.with and not declared_routine(actor, action.with, actor.weapon) and action.with or nil
  end,
  possible = possible,
  allowed = function(actor, action)
    if action.offhand and actor:has("grappled") then
      return refusal("needs_both_hands", { actor = actor, weapon = action.offhand })
    end
    return aim.hampered(actor, routine_of(actor, action.with, actor.weapon)[1])
  end,
  perform = function(actor, action)
    guard.take_stance(actor, action)
    full_attack.queue(actor, action, action.targets, aim.manner(action))
  end,
})

local stop_after = parameters.new("stop_after", "mal", "integer",
  "Stops after so many attacks.", "Hört nach so vielen Angriffen auf.")
stop_after.min, stop_after.aliases = 1, { "times" }
rules.action_option("full_attack", stop_after)

return full_attack
