-- The conditions of the rulebook's table. Those that belong to one action stand in its module.
--
-- Besides `modifies`, a condition may have any of the traits below, and the rules look for the
-- trait and not for the condition's name. So a mod's condition needs no more than its declaration.
local lists = require("common.lists")

local conditions = {}

---What holds for a combatant: each condition by its name, and each trait with the condition that gives it.
---@class State
---@field denies_dex? string no Dex bonus and no dodge bonus to AC and CMD
---@field single_action? string one standard or move action a turn
---@field no_attacks? string no standard or full-round action but to move, and no threatened cells
---@field no_opportunities? string no attacks of opportunity
---@field halves_speed? string
---@field no_running? string neither run nor charge
---@field rooted? string no movement
---@field afraid? string the tactic flees
---@field [string] any
local TRAITS = {
  "denies_dex", "single_action", "no_attacks", "no_opportunities", "halves_speed", "no_running", "rooted", "afraid",
}

---@param combatant Combatant
---@return State
function conditions.of(combatant)
  local state = {}
  for _, name in ipairs(combatant:conditions()) do
    state[name] = true
    local spec = rules.conditions[name]
    for _, trait in ipairs(TRAITS) do
      if spec and spec[trait] then state[trait] = name end
    end
  end
  return state
end

---@param combatant Combatant
---@param what string|Entity a damage type, a condition, a manoeuvre, "criticals" or "sneak"
---@return boolean
function rule.is_immune(combatant, what)
  return lists.contains(combatant.immune, what)
end

rules.on("applied", function(event)
  if not rule.is_immune(event.combatant, event.condition) then return end
  fight.emit("immune", { target = event.combatant, to = event.condition })
  event.combatant:remove(event.condition)
end)

---@param condition string
---@return fun(bearer: Combatant)
local function drops_weapon(condition)
  return function(bearer)
    if not rule.is_immune(bearer, condition) then rule.drop_weapon(bearer) end
  end
end

---@param amount integer
---@return fun(bearer: Combatant, attack: Attack): integer?
local function in_melee(amount)
  return function(_, attack) return not attack.ranged and amount or nil end
end

---The unconscious lie as well, but their helplessness already counts that.
---@param bearer Combatant
---@param attack Attack
---@return integer?
local function prone_armor_class(bearer, attack)
  if bearer:has("unconscious") then return nil end
  return attack.ranged and 4 or -4
end

---@param attack Attack
---@return integer?
local function grappled_attack(_, attack)
  if attack.maneuver ~= "grapple" and attack.maneuver ~= "escape" then return -2 end
end

---@param bearer Combatant
local function leave_grapple(bearer) rule.leave_grapple(bearer) end

local FEAR = { attack = -2, saves = -2, checks = -2 }

rules.condition("flat_footed", {
  de = { "auf_dem_falschen_Fuß", "falscher_Fuß" },
  label = { en = "flat-footed", de = "auf dem falschen Fuß" },
  quiet = true,
  denies_dex = true,
})
rules.condition("disabled", { de = "kampfunfähig", single_action = true, halves_speed = true })
rules.condition("staggered", { de = "wankend", single_action = true })
rules.condition("dying", { de = "sterbend", implies = { "unconscious" } })
rules.condition("stable", {
  de = { "stabil", "stabilisiert" },
  implies = { "unconscious" },
  applied = function(bearer) bearer:remove("dying") end,
})
rules.condition("dead", {
  de = "tot",
  acts = false,
  fights = false,
  turns = false,
  blocks = false,
  fatal = true,
  applied = function(bearer)
    for _, ended in ipairs({ "dying", "stable", "disabled", "staggered", "unconscious", "bleed" }) do
      bearer:remove(ended)
    end
  end,
})
rules.condition("unconscious", {
  de = "bewusstlos",
  implies = { "helpless" },
  fights = false,
  removed = function(bearer)
    if not bearer:has("dead") and not rule.is_immune(bearer, "unconscious") then bearer:apply("prone") end
  end,
})
rules.condition("paralyzed", { de = "gelähmt", implies = { "helpless" } })
rules.condition("helpless", {
  de = "hilflos",
  acts = false,
  blocks = false,
  denies_dex = true,
  modifies = { ac = in_melee(-4) },
})
rules.condition("prone", {
  de = "liegend",
  no_running = true,
  modifies = { attack = in_melee(-4), ac = prone_armor_class },
})
rules.condition("grappled", {
  de = "ringend",
  rooted = true,
  no_opportunities = true,
  modifies = { dex = -4, attack = grappled_attack },
  removed = leave_grapple,
})
rules.condition("pinned", {
  de = "im_Haltegriff",
  rooted = true,
  denies_dex = true,
  no_attacks = true,
  modifies = { ac = -4 },
  removed = leave_grapple,
})
rules.condition("stunned", {
  de = "betäubt",
  acts = false,
  denies_dex = true,
  modifies = { ac = -2 },
  applied = drops_weapon("stunned"),
})
rules.condition("dazed", { de = "benommen", acts = false })
rules.condition("cowering", { de = "kauernd", acts = false, denies_dex = true, modifies = { ac = -2 } })
rules.condition("shaken", { de = "erschüttert", type = "fear", modifies = FEAR })
rules.condition("frightened", { de = "verängstigt", type = "fear", modifies = FEAR, afraid = true })
rules.condition("panicked", {
  de = "in_Panik",
  type = "fear",
  modifies = { saves = -2, checks = -2 },
  afraid = true,
  no_attacks = true,
  applied = drops_weapon("panicked"),
})
rules.condition("sickened", { de = "kränkelnd", modifies = { attack = -2, damage = -2, saves = -2, checks = -2 } })
rules.condition("nauseated", {
  de = "Übelkeit",
  label = { en = "nauseated", de = "von Übelkeit geplagt" },
  single_action = true,
  no_attacks = true,
  no_running = true,
})
rules.condition("entangled", {
  de = "verstrickt",
  halves_speed = true,
  no_running = true,
  modifies = { attack = -2, dex = -4 },
})
rules.condition("fatigued", {
  de = "erschöpft",
  type = "fatigue",
  no_running = true,
  modifies = { str = -2, dex = -2 },
})
rules.condition("exhausted", {
  de = "entkräftet",
  type = "fatigue",
  halves_speed = true,
  no_running = true,
  modifies = { str = -6, dex = -6 },
})
rules.condition("blinded", { de = "blind", denies_dex = true, no_running = true, modifies = { ac = -2 } })
rules.condition("dazzled", { de = "geblendet", modifies = { attack = -1 } })
rules.condition("deafened", { de = "taub", modifies = { initiative = -4 } })
rules.condition("invisible", { de = "unsichtbar", modifies = { attack = 2 } })
rules.condition("concealed", { de = "getarnt" })
rules.condition("bleed", { de = "blutend", label = { en = "bleeding", de = "blutend" } })
rules.condition("broken", {
  de = "beschädigt",
  label = { en = "in broken gear", de = "schadhaft ausgerüstet" },
})

return conditions
