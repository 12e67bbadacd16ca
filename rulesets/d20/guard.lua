-- Stances that last until the next turn, and help for a friend.
local aim = require("d20.aim")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

local guard = {}

---Power Attack trades 1 point of attack for 2 of damage, and as much again for each 4 points of base attack.
---@param attacker Combatant
---@return integer
function rule.power_attack_steps(attacker)
  return 1 + math.floor(attacker.bab / 4)
end

rules.condition("power_attacking", {
  de = "heftig_angreifend",
  label = { en = "Power Attack", de = "Heftiger Angriff" },
  quiet = true,
  modifies = {
    attack = function(bearer, attack) return not attack.ranged and -rule.power_attack_steps(bearer) or nil end,
    damage = function(bearer, attack)
      if attack.ranged or attack.touch then return nil end
      return rule.power_attack_steps(bearer) * rule.strength_share(attack)
    end,
  },
})

rules.condition("fighting_defensively", {
  de = "defensiv_kämpfend",
  quiet = true,
  type = "dodge",
  modifies = { attack = -4, ac = 2 },
})

rules.condition("defending", {
  de = "in_voller_Verteidigung",
  label = { en = "in total defence", de = "in voller Verteidigung" },
  quiet = true,
  type = "dodge",
  no_opportunities = true,
  modifies = { ac = 4 },
})

---Takes up the stances that an action's flags ask for.
---@param actor Combatant
---@param action Action
function guard.take_stance(actor, action)
  if action.power then actor:apply("power_attacking", { until_start = actor }) end
  if action.defensively then actor:apply("fighting_defensively", { until_start = actor }) end
end

rules.action("total_defence", {
  de = "volle_Verteidigung",
  cost = "standard",
  perform = function(actor)
    fight.emit("total_defence", { actor = actor })
    actor:apply("defending", { until_start = actor })
  end,
})

---The help that a combatant has been given against one foe.
---@param bearer Combatant
---@param condition "aided"|"covered"
---@param foe Combatant?
---@return table[]
local function help_against(bearer, condition, foe)
  return lists.filter(bearer:data(condition), function(help) return help.foe == foe end)
end

---@param helpers integer
---@return integer
function rule.aid_bonus(helpers)
  return 2 * helpers
end

---@return integer
function rule.aid_dc()
  return 10
end

rules.condition("aided", {
  de = "unterstützt",
  quiet = true,
  modifies = {
    attack = function(bearer, attack) return rule.aid_bonus(#help_against(bearer, "aided", attack.target)) end,
  },
})

rules.condition("covered", {
  de = "gedeckt",
  label = { en = "covered by a friend", de = "von einem Verbündeten gedeckt" },
  quiet = true,
  modifies = {
    ac = function(bearer, attack) return rule.aid_bonus(#help_against(bearer, "covered", attack.attacker)) end,
  },
})

---@param bearer Combatant
---@param condition "aided"|"covered"
---@param foe Combatant
local function spend_help(bearer, condition, foe)
  for _, help in ipairs(help_against(bearer, condition, foe)) do bearer:remove(condition, help) end
end

---Spends what held for one attack only: a friend's aid, and a feint.
---@param attack Attack
function guard.use_up(attack)
  local attacker, target = attack.attacker, attack.target
  local state = conditions.of(target)
  if attacker:has("aided") then spend_help(attacker, "aided", target) end
  if state.covered and not attack.maneuver then spend_help(target, "covered", attacker) end
  if state.feinted and not attack.ranged then target:remove("feinted", attacker) end
end

---@param actor Combatant
---@param hand? Entity
---@return Entity
local function aiding_weapon(actor, hand)
  local weapon = weapons.chosen(actor, nil, hand)
  return weapon.range and weapons.unarmed() or weapon
end

rules.action("aid", {
  de = "helfen",
  cost = "standard",
  args = { parameters.friend },
  options = {
    parameters.new("against", "gegen", "combatant", "The foe, who must be within the helper's reach.",
      "Der Gegner; er muss in Reichweite des Helfers sein."),
    parameters.new("defence", "Verteidigung", "flag", "Gives +2 to AC, and not to the attack.",
      "Gibt +2 auf die RK statt auf den Angriff."),
    parameters.bonus,
  },
  possible = function(actor, action, plan)
    local foe = action.against
    if not foe or foe == action.friend then return refusal("aid_against_whom") end
    return aim.bad_target(actor, action.friend) or aim.bad_target(actor, foe)
      or aim.unreachable(actor, aiding_weapon(actor, plan.hand), plan.from, foe)
  end,
  perform = function(actor, action)
    local attack = aim.attack(actor, action.against, aiding_weapon(actor), { bonus = action.bonus })
    local check = checks.roll(actor, "attack", rule.attack_bonus(attack), rule.aid_dc())
    check.target, check.foe, check.defence = action.friend, action.against, action.defence
    check.success = rule.succeeds(check.die, check.total, check.against)
    if not checks.report("aid", check) then return end
    local help = { helper = actor, foe = action.against }
    action.friend:apply(action.defence and "covered" or "aided", { until_start = actor, data = help })
  end,
})

return guard
