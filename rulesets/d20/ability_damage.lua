-- Damage and drain to ability scores, and how the first is mended.
local health = require("d20.health")
local scores = require("d20.scores")

local PHYSICAL = { str = true, dex = true, con = true }

---en: Whether an ability score can be harmed: not a missing one, a construct's, or an undead body's.
---de: Ob ein Attribut Schaden nehmen kann: kein fehlendes, keines eines Konstrukts oder eines untoten Körpers.
---@param creature Combatant
---@param ability string
---@param harm "ability_damage"|"ability_drain"
---@return boolean
function rule.can_sap(creature, ability, harm)
  return creature[ability] ~= nil and not rule.is_immune(creature, harm)
    and not (creature.type == "undead" and PHYSICAL[ability])
end

---en: Deals damage to an ability score.
---de: Fügt einem Attribut Schaden zu.
---@param creature Combatant
---@param ability string
---@param amount integer
function rule.damage_ability(creature, ability, amount)
  if creature:has("dead") or amount <= 0 then return end
  if not rule.can_sap(creature, ability, "ability_damage") then
    return fight.emit("immune", { target = creature, to = "ability_damage" })
  end
  local field = scores.damage_field(ability)
  creature[field] = creature[field] + amount
  fight.emit("score_damaged", {
    target = creature, ability = ability, amount = amount, total = creature[field], score = creature[ability],
  })
  health.fit(creature)
end

---en: Lowers an ability score for good.
---de: Senkt ein Attribut auf Dauer.
---@param creature Combatant
---@param ability string
---@param amount integer
function rule.drain_ability(creature, ability, amount)
  if creature:has("dead") or amount <= 0 then return end
  if not rule.can_sap(creature, ability, "ability_drain") then
    return fight.emit("immune", { target = creature, to = "ability_drain" })
  end
  local before = creature[ability]
  local after = math.max(0, before - amount)
  creature[ability] = after
  fight.emit("score_drained", { target = creature, ability = ability, amount = amount, before = before, after = after })
  if ability == "con" then
    health.shift(creature, creature.level * (scores.modifier_of(after) - scores.modifier_of(before)))
  elseif after == 0 then
    creature:apply("unconscious")
  end
  health.fit(creature)
end

---en: Takes damage off an ability score.
---de: Heilt Schaden an einem Attribut.
---@param creature Combatant
---@param ability string
---@param amount integer
function rule.restore_ability(creature, ability, amount)
  local field = scores.damage_field(ability)
  local mended = math.min(amount, creature[field])
  if mended <= 0 or creature:has("dead") then return end
  creature[field] = creature[field] - mended
  fight.emit("score_restored", { target = creature, ability = ability, amount = mended, total = creature[field] })
  health.fit(creature)
end

rules.texts({
  score_damaged = {
    en = "{target} takes {amount} {ability:word} damage\t{total} of {score}",
    de = "{target} erleidet {amount} Schaden an {ability:word}\t{total} von {score}",
    why = {
      en = "Each 2 points cost 1 on the modifier. Damage that reaches the score knocks out, or for Constitution kills.",
      de = "Je 2 Punkte kosten 1 beim Modifikator. Erreicht der Schaden den Wert, fällt man; bei Konstitution stirbt man.",
    },
  },
  score_drained = {
    en = "{target} loses {amount} {ability:word} for good\t{before} → {after}",
    de = "{target} verliert auf Dauer {amount} {ability:word}\t{before} → {after}",
  },
  score_restored = {
    en = "{target} recovers {amount} {ability:word}\t{total} damage left",
    de = "{target} gewinnt {amount} {ability:word} zurück\tnoch {total} Schaden",
  },
})
