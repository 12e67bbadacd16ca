-- What `status`, `why` and `actions` say about a combatant.
local damage = require("d20.damage")
local everyday = require("common.everyday")
local hooks = require("d20.hooks")
local reach = require("d20.reach")
local scores = require("d20.scores")
local weapons = require("d20.weapons")

---The uses that are left of all that has a limit.
---@param combatant Combatant
---@return Message[]? left
---@return Message[]? spent
local function uses_left(combatant)
  if combatant:has("dead") then return nil, nil end
  local supplies, left, spent, seen = {}, {}, {}, {}
  hooks.supplies(combatant, supplies)
  for _, supply in ipairs(supplies) do
    if supply.left and not supply.hidden and not seen[supply.what] then
      table.insert(supply.left == 0 and spent or left, message(supply.left == 0 and "spent_supply" or "supply", supply))
    end
    seen[supply.what] = true
  end
  return left[1] and left, spent[1] and spent
end

---@param combatant Combatant
---@return Message[]?
local function ability_damage(combatant)
  local losses = {}
  for _, ability in ipairs(scores.NAMES) do
    local amount = combatant[scores.damage_field(ability)]
    if amount > 0 then losses[#losses + 1] = message("sapped_score", { ability = ability, amount = amount }) end
  end
  return losses[1] and losses
end

---en: A combatant's row in `status`.
---de: Die Zeile eines Kämpfers in `status`.
---@param combatant Combatant
---@return Message
function rule.summary(combatant)
  local nonlethal, supplies, spent = combatant.nonlethal, uses_left(combatant)
  return everyday.with_note(combatant, message("summary", {
    ac = combatant.ac,
    weapon = combatant.weapon,
    armed = combatant.weapon ~= weapons.unarmed(),
    nonlethal = nonlethal > 0 and nonlethal or nil,
    sapped = ability_damage(combatant),
    supplies = supplies,
    spent = spent,
  }))
end

---@param combatant Combatant
---@param weapon Entity
---@return Message
local function describe_weapon(combatant, weapon)
  local attack = { attacker = combatant, target = combatant, weapon = weapon, ranged = weapon.range ~= nil }
  local bonus = rule.damage_bonus(attack).total
  return message("describe_weapon", {
    weapon = weapon,
    attack = rule.weapon_bonus(combatant, weapon).total + rule.attack_modifiers(attack).total
      + (weapons.is_printed(weapon) and weapon.attack[1] - weapon.baseline_attack or 0),
    dice = damage.dice_of(combatant, weapon),
    bonus = bonus ~= 0 and bonus or nil,
  })
end

---en: A combatant's numbers, for `why`.
---de: Die Werte eines Kämpfers, für `warum`.
---@param combatant Combatant
---@return Message[]
function rule.describe(combatant)
  local c = combatant
  local lines = {
    message("describe_health", { hp = c.hp, max_hp = c.max_hp, dead_at = rule.death_threshold(c) }),
    message("describe_defence", {
      ac = c.ac, touch = c.touch, flat_footed = c.flat_footed_ac, cmb = c.cmb, cmd = c.cmd,
    }),
    message("describe_saves", { fort = c.fort, ref = c.ref, will = c.will }),
    message("describe_movement", {
      speed = rule.speed(c) * reach.CELL,
      reach = c.reach,
      opportunities = math.max(0, rule.opportunities_per_round(c) - c.opportunities_taken),
    }),
  }
  local carried = weapons.carried(c)
  for _, weapon in ipairs(#carried > 0 and carried or { weapons.unarmed() }) do
    lines[#lines + 1] = describe_weapon(c, weapon)
  end
  return lines
end

---en: An action's cost in words, for `actions`.
---de: Die Kosten einer Aktion in Worten, für `aktionen`.
---@param actor Combatant
---@param action Action
---@return Message
function rule.action_cost(actor, action)
  return message("cost_" .. rule.cost(actor, action))
end
