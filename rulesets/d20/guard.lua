-- Stances that last until the next turn, and help for a friend.
local aim = require("d20.aim")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local feats = require("d20.feats")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

local guard = {}

rules.condition("fighting_defensively", {
  de = "defensiv_kämpfend",
  help = {
    en = "-4 on attacks and +2 dodge until the next turn.",
    de = "-4 auf Angriffe und +2 Ausweichen bis zum nächsten Zug.",
  },
  quiet = true,
  type = "dodge",
  modifies = { attack = -4, ac = 2 },
})

rules.condition("defending", {
  de = "in_voller_Verteidigung",
  label = { en = "in total defence", de = "in voller Verteidigung" },
  help = {
    en = "+4 dodge and no attacks of opportunity until the next turn.",
    de = "+4 Ausweichen und keine Gelegenheitsangriffe bis zum nächsten Zug.",
  },
  quiet = true,
  type = "dodge",
  no_opportunities = true,
  modifies = { ac = 4 },
})

---Takes up the stances that an action's flags ask for.
---@param actor Combatant
---@param action Action
function guard.take_stance(actor, action)
  feats.take_stances(actor, action)
  if action.defensively then actor:apply("fighting_defensively", { until_start = actor }) end
end

rules.action("total_defence", {
  de = "volle_Verteidigung",
  help = {
    en = "A standard action: +4 dodge until the next turn, and no attacks of opportunity.",
    de = "Eine Standard-Aktion: +4 Ausweichen bis zum nächsten Zug, dafür keine Gelegenheitsangriffe.",
  },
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

---en: What so many helpers add to an attack or to AC.
---de: Was so viele Helfer zu Angriff oder RK beitragen.
---@param helpers integer
---@return integer
function rule.aid_bonus(helpers)
  return 2 * helpers
end

---en: What an attack must reach to aid a friend.
---de: Was ein Angriff erreichen muss, um zu helfen.
---@return integer
function rule.aid_dc()
  return 10
end

rules.condition("aided", {
  de = "unterstützt",
  help = {
    en = "+2 from each helper on the next attack on one foe.",
    de = "+2 je Helfer auf den nächsten Angriff gegen einen Gegner.",
  },
  quiet = true,
  modifies = {
    attack = function(bearer, attack) return rule.aid_bonus(#help_against(bearer, "aided", attack.target)) end,
  },
})

rules.condition("covered", {
  de = "gedeckt",
  label = { en = "covered by a friend", de = "von einem Verbündeten gedeckt" },
  help = {
    en = "+2 AC from each helper against one foe's next attack.",
    de = "+2 RK je Helfer gegen den nächsten Angriff eines Gegners.",
  },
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
  help = {
    en = "An attack roll against 10 gives a friend +2 on its next attack on a foe, or +2 AC against that foe's.",
    de = "Ein Angriffswurf gegen 10 gibt einem Verbündeten +2 auf den nächsten Angriff gegen einen Gegner oder +2 RK gegen dessen nächsten.",
  },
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
