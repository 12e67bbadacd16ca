-- What a creature shrugs off: damage reduction, resistance and immunity; and what it is vulnerable to.
local hooks = require("d20.hooks")
local lists = require("common.lists")

local resistance = {}

local PHYSICAL = { bludgeoning = true, piercing = true, slashing = true }
local ENERGY = { acid = true, cold = true, electricity = true, fire = true, sonic = true }
local UNEARTHLY = { force = true, negative = true, positive = true }

-- The enhancement from which a weapon counts as a type against damage reduction.
local COUNTS_AS = {
  magic = 1, cold_iron = 3, silver = 3, adamantine = 4, good = 5, evil = 5, lawful = 5, chaotic = 5,
}

---@param type string
---@return boolean
function resistance.is_physical(type)
  return PHYSICAL[type] == true
end

---@param type string
---@return boolean
function resistance.is_energy(type)
  return ENERGY[type] == true
end

---Whether a weapon of some types and some magic bonus counts as one type.
---@param types string[]
---@param enhancement integer
---@param type string
---@return boolean
function resistance.counts_as(types, enhancement, type)
  return lists.contains(types, type) or enhancement >= (COUNTS_AS[type] or math.huge)
end

---Whether a weapon gets past damage reduction: by any type of `bypass`, or by all of `bypass_all`.
---The bare flag `bypass_all` asks for all of `bypass`.
---en: Whether a weapon gets past damage reduction.
---de: Ob eine Waffe die Schadensreduzierung überwindet.
---@param target Combatant
---@param types string[]
---@param enhancement integer
---@return boolean
function rule.bypasses(target, types, enhancement)
  local function has(type) return resistance.counts_as(types, enhancement, type) end
  local any, all = target.bypass, target.bypass_all or {}
  if all == true or all[1] == true then any, all = {}, any end
  return lists.find(any, has) ~= nil or (#all > 0 and #lists.filter(all, has) == #all)
end

---How much damage reduction takes off a weapon's damage. Energy ignores it.
---en: What damage reduction takes off a hit.
---de: Was die Schadensreduzierung von einem Treffer abzieht.
---@param target Combatant
---@param types string[]
---@param enhancement integer
---@return integer
function rule.damage_reduction(target, types, enhancement)
  local reduction = target.dr
  if reduction > 0 and rule.bypasses(target, types, enhancement) then reduction = 0 end
  reduction = hooks.damage_reduction(target, reduction, types, enhancement)
  if reduction == 0 then return 0 end
  local energy = lists.find(types, function(type) return ENERGY[type] or UNEARTHLY[type] end)
  return energy and not lists.find(types, resistance.is_physical) and 0 or reduction
end

---en: What resistance takes off a type of damage.
---de: Was die Resistenz von einer Schadensart abzieht.
---@param target Combatant
---@param type string
---@return integer
function rule.resistance(target, type)
  local pairs_of, best = target.resist, 0
  for index = 1, #pairs_of, 2 do
    if pairs_of[index] == type then best = math.max(best, pairs_of[index + 1]) end
  end
  return best
end

---en: The damage that vulnerability adds.
---de: Der Schaden, den Empfindlichkeit hinzufügt.
---@param amount integer
---@return integer
function rule.vulnerability(_, amount)
  return math.floor(amount / 2)
end

---Damage of several forms hurts in the one that the target withstands least. Materials and alignments are no form.
---@param target Combatant
---@param types string[]
---@return integer? resisted nil if it is immune to them all
local function withstood(target, types)
  local forms = lists.filter(types, function(type) return PHYSICAL[type] or ENERGY[type] end)
  local _, least = lists.best(#forms > 0 and forms or types, function(type)
    return not rule.is_immune(target, type) and -rule.resistance(target, type) or nil
  end)
  return least and -least
end

---Passes damage through a target's defences, and books each change in a tally.
---@param target Combatant
---@param harm Harm its amount becomes what gets through
---@param tally Sum
---@param enhancement? integer of the weapon; without one, damage reduction counts only against what is `bodily`
function resistance.absorb(target, harm, tally, enhancement)
  local function change(by, label)
    by = math.max(by, -harm.amount)
    harm.amount = harm.amount + by
    tally:add(by, label)
  end
  if #harm.types > 0 then
    local resisted = withstood(target, harm.types)
    if not resisted then return change(-harm.amount, "immunity") end
    local weaknesses = target.vulnerable
    if lists.find(harm.types, function(type) return lists.contains(weaknesses, type) end) then
      change(rule.vulnerability(target, harm.amount), "vulnerability")
    end
    change(-resisted, "energy_resistance")
  end
  hooks.withstands(target, harm, change)
  enhancement = enhancement or harm.bodily and 0 or nil
  if not enhancement or harm.irreducible then return end
  local reduction, before = rule.damage_reduction(target, harm.types, enhancement), harm.amount
  change(-reduction, "damage_reduction")
  if harm.amount < before and not harm.expected then
    hooks.reduced(target, before - harm.amount, reduction, harm.types, enhancement)
  end
end

return resistance
