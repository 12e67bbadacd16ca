-- What the plans of the tactic share: choosing targets, and putting attacks into lines.
local economy = require("d20.economy")
local estimate = require("d20.tactic.estimate")
local full_attack = require("d20.full_attack")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local reach = require("d20.reach")

local lines = {}

-- How many enemies a plan weighs, so that a turn costs no more in a crowd.
lines.CANDIDATES = 4

lines.mean_damage, lines.felt_damage = estimate.mean_damage, estimate.felt_damage

---The first of some lines that the rules allow.
---@param actor Combatant
---@param ... Action[]
---@return Action[]?
function lines.first(actor, ...)
  return lists.find({ ... }, function(line) return economy.playable(actor, line) end)
end

---en: The nearest enemy who can still fight.
---de: Der nächste Gegner, der noch kämpfen kann.
---@param actor Combatant
---@return Combatant?
function rule.nearest_foe(actor)
  return fight.find(actor, { side = "enemy", standing = true, order = "nearest", limit = 1 })[1]
end

---en: Whether the tactic must deal with a foe now: it is not spent, and the weapon can hurt it.
---de: Ob die Taktik sich jetzt um einen Gegner kümmern muss: Er ist nicht am Ende, und die Waffe kann ihm schaden.
---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return boolean
function rule.is_pressing(actor, foe, weapon)
  return not estimate.is_spent(foe) and rule.hit_worth(actor, foe, weapon) > 0
end

---@param actor Combatant
---@param foe Combatant
---@param weapon Entity
---@return number
local function appeal(actor, foe, weapon)
  return rule.promise(actor, foe, weapon) * (rule.is_pressing(actor, foe, weapon) and 1 or 0.1)
end

---In melee that is the weakest in reach, else the nearest in range; unless an attack on another promises twice as much.
---en: Whom the tactic attacks with a weapon from where it stands.
---de: Wen die Taktik von ihrem Platz aus mit einer Waffe angreift.
---@param actor Combatant
---@param weapon Entity
---@param except? Combatant
---@return Combatant?
function rule.preferred_target(actor, weapon, except)
  local query = { side = "enemy", standing = true, order = "weakest", limit = 2 * lines.CANDIDATES }
  if grid.active() then
    if weapon.range then query.order = "nearest" else query.within = reach.span(actor, weapon) end
  end
  local best
  for _, enemy in ipairs(fight.find(actor, query)) do
    if enemy ~= except and (not best or appeal(actor, enemy, weapon) > 2 * appeal(actor, best, weapon))
      and not rule.obstacle(actor, weapon, actor, enemy) then
      best = enemy
    end
  end
  return best
end

---en: Whether an enemy threatens a combatant, or a place a step from it.
---de: Ob ein Gegner einen Kämpfer oder einen Ort einen Schritt daneben bedroht.
---@param actor Combatant
---@param place Place
---@return boolean
function rule.is_threatened(actor, place)
  local horizon = actor.horizon
  local enemies = place == actor and opportunity.enemies_near(actor)
    or fight.find(actor, { side = "enemy", standing = true, within = horizon and horizon + 1 })
  return lists.find(enemies, function(enemy) return rule.threatening_weapon(enemy, place) end) ~= nil
end

---An action that attacks a target, with the flags that serve against it.
---@param name string
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Action
function lines.attack(name, actor, target, weapon)
  local action = { name = name, target = target, with = weapon ~= actor.weapon and weapon or nil }
  action.lethal = not weapon.range and weapon.deals == "nonlethal" and rule.is_lifeless(target) or nil
  hooks.attack_planned(actor, action, weapon)
  return action
end

---A full attack if there is time for one and it is more than one blow; else a single attack.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Action
function lines.best_attack(actor, target, weapon)
  local action = lines.attack("attack", actor, target, weapon)
  if #full_attack.blows(actor, action) == 1 or rule.restriction(actor) then return action end
  action.name, action.target = "full_attack", nil
  action.targets = { target, rule.preferred_target(actor, weapon, target) }
  return action
end

---A move action, and then an attack if a weapon has a target and the turn has room.
---@param actor Combatant
---@param first Action
---@param weapon Entity|false
---@return Action[]?
function lines.then_strike(actor, first, weapon)
  local target = weapon and rule.preferred_target(actor, weapon)
  if target then return lines.first(actor, { first, { name = "attack", target = target } }, { first }) end
  local foe = weapon and grid.active() and not weapon.range and rule.nearest_foe(actor)
  if foe then return lines.first(actor, { first, { name = "move", toward = foe } }, { first }) end
  return lines.first(actor, { first })
end

return lines
