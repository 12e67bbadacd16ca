-- What a power is worth to the tactic against one target, in hit points. An entry's `worth` has the last word.
local conditions = require("d20.conditions")
local defences = require("d20.powers.defences")
local effect = require("d20.powers.effect")
local entry = require("d20.powers.entry")
local estimate = require("d20.tactic.estimate")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")

local worth = {}

-- A fight is expected to go on for so many rounds, and harm to a friend counts so many times.
local ROUNDS_AHEAD, CARE = 3, 2

---@param formula Dice|string|integer|nil
---@return number
local function mean(formula) return formula and dice.mean(formula) or 0 end

---The chance that a target fails its save.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@return number
function worth.failure(source, power, target)
  if not power.save or not defences.hurts(power, target) then return 1 end
  local bonus = target[power.save] + rule.save_modifiers(target, power.save, defences.danger(source, power)).total
  return 1 - estimate.chance(bonus, rule.spell_dc(source, power))
end

---What it is worth to disable a percentage of a combatant's threat for a power's duration.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param percent number
---@return number
function worth.of_disabling(source, power, target, percent)
  local rounds = entry.get(source, power, "rounds")
  rounds = math.min(rounds and mean(rounds) or math.huge, (power.shake_off or power.snares) and 2 or ROUNDS_AHEAD)
  return percent / 100 * rounds * rule.threat(target)
end

---Whether a condition serves the bearer's weapons, and so does little for one who fights with spells.
---@param what string|Entity
---@return boolean
local function arms(what)
  local modifies = type(what) == "string" and rules.conditions[what].modifies or {}
  return (modifies.attack or modifies.damage or modifies.str) ~= nil
end

---What a target loses by a power's condition; a boon is a negative loss.
---A script's effect counts as a small one of either.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@return number
local function by_condition(source, power, target)
  local what = power.applies
  if not what or target:has(what) or rule.is_immune(target, what) or not target:standing() then return 0 end
  local percent = type(what) == "string" and rules.conditions[what].disables or power.save and 15 or -15
  if percent > 0 and not target:can_act() then return 0 end
  if percent < 0 and arms(what) then
    percent = percent * rule.armed_threat(target) / math.max(1, rule.threat(target))
  end
  return worth.of_disabling(source, power, target, percent)
end

---@param source Combatant
---@param power Entity
---@param target Combatant
---@return number
local function by_sapping(source, power, target)
  local loss = 8 * mean(entry.get(source, power, "negative_levels"))
  for _, field in ipairs({ "saps", "drains" }) do
    for ability, formula in lists.pairs(entry.get(source, power, field)) do
      if rule.can_sap(target, ability, field == "saps" and "ability_damage" or "ability_drain") then
        loss = loss + mean(formula) * (ability == "con" and 2 + target.level / 2 or 2)
      end
    end
  end
  return loss * (power.every == "round" and 2 or 1)
end

---Healing is worth most to one whom it brings back, and nothing to one who is still hale.
---@param target Combatant
---@param amount number
---@return number
function worth.of_healing(target, amount)
  local hp, most = target.hp, target.max_hp
  if amount == 0 or hp > most / 3 then return 0 end
  local healed = math.min(amount, most - hp)
  if hp > 0 then return 0.8 * healed end
  local rises = math.max(0, math.min(1, 0.5 + (hp + amount - 0.5) / (1.5 * amount)))
  return healed + (target:has("dying") and 8 or 0) + rises * 2 * rule.threat(target)
end

---What a target loses by some damage of a power. A friend who would be left below 0 may lose its life, and that
---counts as all its hit points. A sleeping foe whom it only wakes gains by it.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param amount number
---@return number
local function by_damage(source, power, target, amount)
  if amount <= 0 then return 0 end
  local felt, hp = estimate.felt(target, effect.harm(source, power, amount)), target.hp
  if target.side ~= source.side and felt > 0 and felt < hp and not target:standing() and conditions.of(target).asleep then
    return -rule.threat(target)
  end
  local loss = estimate.wound_worth(target, felt)
  if target.side ~= source.side or felt <= math.max(0, hp) then return loss end
  return loss + target.max_hp * math.min(1, felt / math.max(1, hp - rule.death_threshold(target)))
end

---What some damage of a power gains its user against a bystander; negative for a friend.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param amount number
---@return number
function worth.of_splash(source, power, target, amount)
  return by_damage(source, power, target, amount) * (target.side == source.side and -CARE or 1)
end

---@param source Combatant
---@param power Entity
---@param target Combatant
---@return number loss
local function usual_loss(source, power, target)
  local harm, cure = mean(entry.get(source, power, "damage")), mean(entry.get(source, power, "heals"))
  if defences.is_reversed(power, target) then harm, cure = cure, harm end
  local function felt(amount) return by_damage(source, power, target, amount) end
  local failure = worth.failure(source, power, target)
  local failed = felt(harm) + by_condition(source, power, target) + by_sapping(source, power, target)
  for _, further in ipairs(power.also) do failed = failed + math.abs(rule.power_worth(source, further, target)) end
  local saved = power.partial and felt(harm) or power.half
    and felt(hooks.saved_damage(target, math.floor(harm / 2), power.save)) or 0
  return (#power.onset > 0 and 0 or failure * failed + (1 - failure) * saved) - worth.of_healing(target, cure)
end

---en: What the tactic expects a power to gain against one target, in hit points; negative if it serves the other side.
---de: Was die Taktik von einer Kraft bei einem Ziel erwartet, in Trefferpunkten;
---de: negativ, wenn es der Gegenseite nützt.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@return number
function rule.power_worth(source, power, target)
  if target:has("dead") or not defences.fits(source, power, target) or rule.power_immunity(source, power, target) then
    return 0
  end
  local loss, friend = usual_loss(source, power, target), target.side == source.side
  local gain = friend and -loss or loss
  local own = entry.of(power).worth
  if own then gain = own(source, target, power, gain) end
  if friend then return gain < 0 and CARE * gain or gain end
  if gain <= 0 then return gain end
  if estimate.is_spent(target) then gain = gain / 20 end
  gain = gain * hooks.yields(target, 100, power, source) / 100
  if not power.touch then return gain end
  local bonus = power.attack or source.bab + rule.size_modifier(source)
    + rule.ability_modifier(source, entry.get(source, power, "range") and "dex" or "str")
  return gain * estimate.chance(bonus, target.touch) * (1 - rule.miss_chance(source, target) / 100)
end

features.enter("riders", "weapon", {
  hooks = {
    hit_worth = function(weapon, felt, attacker, target)
      local wounds = felt > 0 or tostring(weapon.damage) == "0"
      for _, rider in ipairs(weapon.on_hit) do
        if wounds or rider.any_hit then felt = felt + math.max(0, rule.power_worth(attacker, rider, target)) end
      end
      return felt
    end,
  },
}, function(weapon) return #weapon.on_hit > 0 end)

return worth
