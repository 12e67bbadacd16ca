-- Whether an attack may be made, and the circumstances under which it is.
local conditions = require("d20.conditions")
local feats = require("d20.feats")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local reach = require("d20.reach")
local weapons = require("d20.weapons")

local aim = {}

---How an attack is made: what its line says, and its place in a full attack.
---@class Manner
---@field bonus? integer the game master's modifier
---@field nonlethal? boolean
---@field lethal? boolean
---@field flanking? boolean
---@field into_melee? boolean
---@field cover? boolean
---@field distance? integer
---@field charge? boolean
---@field iterative? integer 1 for a weapon's first attack, 2 for the one at -5, and so on
---@field paired? "light"|"heavy" one of two weapons, by the one in the off hand
---@field offhand? boolean
---@field beside_weapon? boolean a natural attack in a full attack with a weapon
---@field reaction? boolean made in another's turn
---@field provoked_by? string the cause, if it is an attack of opportunity
---@field attack_action? boolean it is the one attack of the action `attack`
---@field distracts? boolean its damage disturbs the target's manoeuvre or spell
---@field maneuver? string
---@field spell? Entity
---@field from_afar? boolean it is a shot, although its spell has no `range` of its own
---@field hurled? boolean its melee weapon is thrown
---@field printed_bonus? integer that of its spell, as a stat block has it
---@field damaging? boolean its spell deals damage
---@field own_bonus? Sum the whole bonus of something that attacks in its caster's place
---@field [string] any the options that mods add

---An attack, as rules and conditions see it.
---@class Attack: Manner
---@field target Combatant
---@field attacker Combatant
---@field weapon Entity
---@field ranged? boolean
---@field touch? boolean
---@field denied? boolean the target has no Dex bonus against it
---@field increments? integer of the range, if its weapon does not say
---@field critical? boolean
---@field hurts? Harm[] the parts of its damage, once `rule.damage` has run
---@field tally? Sum how they came about
---@field thrown_bonuses? Sum[] the bonus of each roll of the weapon's dice, if it has dice of its own

-- The arguments of an action that say who and what, and not how.
local NOT_MANNER = { name = true, target = true, targets = true, with = true, offhand = true }

---The options of an action, with others on top.
---@param action Action|Manner
---@param more? Manner
---@return Manner
function aim.manner(action, more)
  local manner = {}
  for key, value in pairs(action) do
    if not NOT_MANNER[key] then manner[key] = value end
  end
  for key, value in pairs(more or {}) do manner[key] = value end
  return manner
end

---en: Whether the target has no Dex bonus against an attack.
---de: Ob das Ziel gegen einen Angriff keinen GE-Bonus hat.
---@param attack Attack
---@return boolean
function rule.denies_dex(attack)
  local state = conditions.of(attack.target)
  if state.denies_dex then return true end
  if rule.is_unseen(attack.attacker, attack.target) and not hooks.braves_unseen(attack.target, false, attack)
    and not hooks.keeps_dex(attack.target, false) then
    return true
  end
  return state.feinted == true and not attack.ranged and lists.contains(attack.target:data("feinted"), attack.attacker)
end

---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
---@return Attack
function aim.attack(attacker, target, weapon, manner)
  local attack = { attacker = attacker, target = target, weapon = weapon }
  for key, value in pairs(manner) do attack[key] = value end
  local source = manner.spell or weapon
  attack.ranged, attack.touch = manner.from_afar or source.range ~= nil, source.touch
  if grid.active() then
    attack.flanking = not attack.ranged and rule.flanks(attacker, target, attacker)
    attack.cover = not manner.maneuver and rule.cover(attacker, target, attack.ranged) ~= nil
  elseif attack.ranged then
    attack.flanking = false
  end
  attack.flanking = attack.flanking and not rule.is_immune(target, "flanking")
  attack.denied = rule.denies_dex(attack)
  hooks.aimed(attacker, attack)
  return attack
end

---en: Why a weapon cannot strike a target from a place, if so.
---de: Warum eine Waffe ein Ziel von einem Ort aus nicht treffen kann, falls es so ist.
---@param attacker Combatant
---@param weapon Entity
---@param from Place
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return string? refusal its key
function rule.obstacle(attacker, weapon, from, target, distance)
  local barred = hooks.obstacle(attacker, nil, target, weapon) or hooks.shelter(target, nil, attacker)
  if barred then return barred end
  local ranged = weapon.range ~= nil
  if ranged then
    if rule.range_increments(weapon, from, target, distance) > rule.most_increments(weapon) then
      return "out_of_range"
    end
  elseif distance and distance > reach.CELL * reach.span(attacker, weapon) then
    return "out_of_reach"
  elseif not rule.in_reach(attacker, weapon, from, target) then
    return rule.in_reach(attacker, weapons.unarmed(), from, target) and "too_near" or "out_of_reach"
  end
  if grid.active() and rule.cover(from, target, ranged) == "total" then return "total_cover" end
end

---@param actor Combatant
---@param target Combatant
---@return Message?
function aim.bad_target(actor, target)
  if target == actor then return refusal("not_oneself", { actor = actor }) end
  if target:has("dead") then return refusal("target_dead", { target = target }) end
end

---@param actor Combatant
---@param weapon Entity
---@param from Place? nil if it is not known yet
---@param target Combatant
---@param distance? integer
---@return Message?
function aim.unreachable(actor, weapon, from, target, distance)
  local obstacle = from and rule.obstacle(actor, weapon, from, target, distance)
  return obstacle and refusal(obstacle, { actor = actor, target = target, weapon = weapon })
end

---@param action Action
---@return Message?
function aim.declared_on_grid(action)
  if (action.flanking or action.into_melee or action.cover or action.distance) and grid.active() then
    return refusal("found_on_grid")
  end
end

---What is wrong with an action's options.
---@param actor Combatant
---@param action Action
---@param weapon Entity
---@param hurled? boolean the weapon is thrown
---@return Message?
function aim.bad_manner(actor, action, weapon, hurled)
  if action.lethal and action.nonlethal then return refusal("lethal_or_not") end
  local refused = feats.refuse_stances(actor, action, weapon, hurled)
  if refused then return refused end
  if (weapon.range or hurled) and action.nonlethal and weapon.deals == "lethal" then
    return refusal("melee_only", { weapon = weapon })
  end
  return aim.declared_on_grid(action)
end

---The checks of one attack on `action.target` that need no die.
---@param actor Combatant
---@param action Action
---@param plan Plan
---@param weapon Entity
---@return Message?
function aim.impossible(actor, action, plan, weapon)
  return aim.bad_target(actor, action.target)
    or aim.bad_manner(actor, action, weapon)
    or weapons.unusable(actor, weapon, plan)
    or aim.unreachable(actor, weapon, plan.from, action.target, action.distance)
end

---The prone shoot only crossbows, and the grappled have one hand free.
---@param actor Combatant
---@param weapon Entity
---@return Message?
function aim.hampered(actor, weapon)
  local state = conditions.of(actor)
  if state.prone and weapon.range and not weapon.crossbow then
    return refusal("prone_shot", { actor = actor, weapon = weapon })
  end
  if state.grappled and weapon.grip == "two" then
    return refusal("needs_both_hands", { actor = actor, weapon = weapon })
  end
end

---en: Whether a condition keeps one from an attack that is under way, readied or compelled.
---de: Ob ein Zustand einen begonnenen, vorbereiteten oder erzwungenen Angriff verhindert.
---@param attacker Combatant
---@param means Entity a weapon or a spell
---@param hurled? boolean
---@return boolean
function rule.is_thwarted(attacker, means, hurled)
  local state = conditions.of(attacker)
  if state.no_attacks or hurled and state.prone then return true end
  return means.kind == "weapon" and aim.hampered(attacker, means) ~= nil
end

---Queues a manoeuvre that comes free with a hit.
---@param attack Attack
---@param maneuver string
function aim.follow_up(attack, maneuver)
  local manner = { flanking = attack.flanking, charge = attack.charge, reaction = attack.reaction }
  fight.step("free_maneuver", attack.attacker, attack.target, attack.weapon, maneuver, manner)
end

return aim
