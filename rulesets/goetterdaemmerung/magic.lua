-- Spells. They need no roll and meet no defence.
local ambush = require("goetterdaemmerung.ambush")

local magic = {}

---en: A spell's damage: its dice, rolled once.
---de: Der Schaden eines Zaubers: seine Würfel, einmal geworfen.
---@param caster Combatant
---@param spell Entity
---@param _target Combatant
---@return integer
function rule.spell_damage(caster, spell, _target)
  return math.max(0, dice.roll(caster, "damage", spell.damage))
end

---en: A spell's healing: its dice, rolled once.
---de: Die Heilung eines Zaubers: seine Würfel, einmal geworfen.
---@param caster Combatant
---@param spell Entity
---@param _target Combatant
---@return integer
function rule.spell_healing(caster, spell, _target)
  return math.max(0, dice.roll(caster, "damage", spell.heals))
end

---@param _caster Combatant
---@param action Action
---@return Message?
function magic.allowed(_caster, action)
  if action.spell.damage and not action.target then return refusal("spell_needs_target", { spell = action.spell }) end
  return nil
end

---@param caster Combatant
---@param action Action
---@param from Place
---@return Message?
function magic.out_of_reach(caster, action, from)
  if not action.target or action.target == caster then return nil end
  return rule.out_of_reach(from, action.target, action.spell, action.spell.range)
end

---@param caster Combatant
---@param spell Entity
---@param target Combatant
---@return integer damage
local function harm(caster, spell, target)
  ambush.flush_out(target)
  local amount = rule.spell_damage(caster, spell, target)
  fight.emit("spell_harms", { actor = caster, spell = spell, target = target, amount = amount })
  fight.count_damage(caster, target, amount)
  rule.wound(target, amount, spell.deals)
  return amount
end

---@param caster Combatant
---@param spell Entity
---@param target Combatant
local function heal(caster, spell, target)
  local amount = rule.spell_healing(caster, spell, target)
  fight.emit("spell_heals", { actor = caster, spell = spell, target = target, amount = amount })
  rule.mend(target, amount, spell.deals)
end

---A spell with no target falls on its caster.
---@param caster Combatant
---@param action Action
function magic.perform(caster, action)
  local spell, target = action.spell, action.target or caster
  fight.emit("casts", { actor = caster, spell = spell, target = action.target })
  local damage = spell.damage and harm(caster, spell, target) or 0
  if spell.heals then heal(caster, spell, target) end
  if spell.applies then target:apply(spell.applies, { lasts = spell.lasts }) end
  fight.result({ actor = caster, target = target, success = true, damage = damage })
end

return magic
