-- Wounds, healing, and being incapacitated.
local parameters = require("goetterdaemmerung.parameters")

-- Marks an incapacity that healing ends, unlike one from a spell or the game master.
local WOUNDS = "wounds"

rules.condition("incapacitated", {
  de = "handlungsunfähig", acts = false, fights = false, blocks = false,
  help = {
    en = "Cannot act, move or defend; each turn lets 5 ticks go by. It comes at 0 hp or 0 stamina.",
    de = "Kann weder handeln noch sich bewegen oder verteidigen; jeder Zug lässt 5 Ticks verstreichen. Tritt bei 0 Leben oder 0 Ausdauer ein.",
  },
})

---en: Whether wounds incapacitate a combatant: at 0 hp or 0 stamina.
---de: Ob Wunden einen Kämpfer handlungsunfähig machen: bei 0 Leben oder 0 Ausdauer.
---@param combatant Combatant
---@return boolean
function rule.is_down(combatant)
  return combatant.hp <= 0 or combatant.stamina <= 0
end

---en: Makes the condition `incapacitated` follow hp and stamina.
---de: Gleicht den Zustand `handlungsunfähig` an Leben und Ausdauer an.
---@param combatant Combatant
function rule.check_health(combatant)
  if rule.is_down(combatant) then
    combatant:apply("incapacitated", { data = WOUNDS })
  else
    combatant:remove("incapacitated", WOUNDS)
  end
end

---Lethal damage comes off hp, and stamina damage off stamina. Both may fall below 0.
---en: Takes damage off hp or stamina, and returns whether the target dropped.
---de: Zieht Schaden von Leben oder Ausdauer ab und liefert, ob das Ziel dadurch ausfällt.
---@param target Combatant
---@param amount integer
---@param harm "lethal"|"stamina"
---@return boolean dropped whether this wound took the target out of the fight
function rule.wound(target, amount, harm)
  local stamina = harm == "stamina"
  local pool = stamina and "stamina" or "hp"
  local before, stood = target[pool], target:standing()
  target[pool] = before - amount
  fight.emit("wound", { target = target, amount = amount, stamina = stamina, before = before, after = before - amount })
  rule.check_health(target)
  return stood and not target:standing()
end

---en: Restores hp or stamina, up to the declared value.
---de: Stellt Leben oder Ausdauer wieder her, bis zum angegebenen Wert.
---@param target Combatant
---@param amount integer
---@param harm "lethal"|"stamina"
function rule.mend(target, amount, harm)
  local stamina = harm == "stamina"
  local pool = stamina and "stamina" or "hp"
  local before = target[pool]
  local after = math.max(before, math.min(before + amount, target["max_" .. pool]))
  target[pool] = after
  fight.emit("healing", { target = target, amount = after - before, stamina = stamina, before = before, after = after })
  rule.check_health(target)
end

rules.command("hurt", {
  de = { "verletze", "verletzen" },
  help = { en = "Deals damage, to hp or to stamina.", de = "Fügt Schaden zu, am Leben oder an der Ausdauer." },
  args = { parameters.patient, parameters.amount },
  options = { parameters.stamina },
  perform = function(command)
    fight.count_damage(nil, command.target, command.amount)
    rule.wound(command.target, command.amount, command.stamina and "stamina" or "lethal")
  end,
})

rules.command("heal", {
  de = { "heile", "heilen" },
  help = {
    en = "Restores hp or stamina, up to the declared value.",
    de = "Stellt Leben oder Ausdauer wieder her, bis zum angegebenen Wert.",
  },
  args = { parameters.patient, parameters.amount },
  options = { parameters.stamina },
  perform = function(command)
    rule.mend(command.target, command.amount, command.stamina and "stamina" or "lethal")
  end,
})
