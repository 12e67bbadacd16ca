local abilities = require("d20.abilities")
local damage = require("d20.damage")

abilities.declare("sneak", {
  de = "hinterhältig", type = "dice",
  printed_as = { "sneak attack", "hinterhältiger Angriff" },
  help = {
    en = "Added to each hit on a target that is flanked or denied its Dex bonus; a shot within 30 ft.",
    de = "Kommt zu jedem Treffer gegen ein Ziel in der Zange oder ohne GE-Bonus hinzu; bei Schüssen bis 9 m.",
  },
  always = true,
  hooks = {
    damage_rolled = function(_, attack)
      local amount = not attack.maneuver and rule.sneak_damage(attack) or nil
      attack.sneaky = amount ~= nil
      attack.tally:add(amount, "sneak_attack")
    end,
    damage_told = function(_, fields, attack)
      fields.sneaky, fields.plain = attack.sneaky, fields.plain and not attack.sneaky
    end,
  },
})

---en: Whether an attacker sees well enough for a sneak attack: not through concealment.
---de: Ob man für einen hinterhältigen Angriff gut genug sieht: nicht bei Tarnung.
---@param attacker Combatant
---@param target Combatant
---@return boolean
function rule.sees_vitals(attacker, target)
  return rule.miss_chance(attacker, target) == 0
end

---en: Rolls a sneak attack, if the hit is one.
---de: Würfelt den hinterhältigen Angriff, wenn der Treffer einer ist.
---@param attack Attack
---@return integer?
function rule.sneak_damage(attack)
  local attacker, target = attack.attacker, attack.target
  local formula = attacker.sneak
  if not formula or not (attack.flanking or attack.denied) or rule.is_immune(target, "sneak") then return nil end
  if not rule.sees_vitals(attacker, target) then return nil end
  if attack.ranged and not rule.at_close_range(attacker, target, attack.distance) then return nil end
  return dice.roll(attacker, "sneak", formula)
end

rules.words("immunity", {
  sneak = {
    de = "hinterhältig",
    printed_as = { "sneak attack", "precision", "precision damage", "hinterhältiger Angriff", "Präzisionsschaden" },
  },
})

rules.purposes({
  sneak = {
    de = "hinterhältig",
    help = { en = "The dice of a sneak attack.", de = "Die Würfel eines hinterhältigen Angriffs." },
  },
})

rules.texts({ sneak_attack = { en = "sneak attack", de = "hinterhältiger Angriff" } })
damage.ROLLED.sneak_attack = true
