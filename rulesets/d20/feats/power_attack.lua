local aim = require("d20.aim")
local estimate = require("d20.tactic.estimate")
local feats = require("d20.feats")
local parameters = require("d20.parameters")

rules.condition("power_attacking", {
  de = "heftig_angreifend",
  label = { en = "Power Attack", de = "Heftiger Angriff" },
  help = {
    en = "Less likely to hit in melee, but deals more damage, until the next turn.",
    de = "Trifft bis zum nächsten Zug im Nahkampf schlechter, aber härter.",
  },
  quiet = true,
  modifies = {
    attack = function(bearer, attack) return not attack.ranged and -rule.power_attack_steps(bearer) or nil end,
    damage = function(bearer, attack)
      if attack.ranged or attack.touch then return nil end
      return rule.power_attack_steps(bearer) * rule.strength_share(attack)
    end,
  },
})

feats.declare("power_attack", {
  de = "heftiger_Angriff",
  help = {
    en = "Allows the flag `power`: -1 on melee attacks for +2 damage, and as much again for each 4 of base attack.",
    de = "Erlaubt `heftig`: -1 auf Nahkampfangriffe für +2 Schaden, und dasselbe noch einmal je 4 Punkte GAB.",
  },
  stance = {
    flag = parameters.new("power", "heftig", "flag",
      "Uses the feat power_attack until the next turn.", "Nutzt das Talent Heftiger Angriff bis zum nächsten Zug."),
    condition = "power_attacking",
    melee = true,
  },
  hooks = {
    attack_planned = function(actor, action, weapon)
      action.power = not weapon.range and rule.power_attack_pays(actor, action.target, weapon) or nil
    end,
  },
})

---en: How many points of attack Power Attack trades.
---de: Wie viele Punkte Angriff der Heftige Angriff eintauscht.
---@param attacker Combatant
---@return integer
function rule.power_attack_steps(attacker)
  return 1 + math.floor(attacker.bab / 4)
end

---en: Whether Power Attack raises the damage to be expected.
---de: Ob der Heftige Angriff den zu erwartenden Schaden erhöht.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return boolean
function rule.power_attack_pays(actor, target, weapon)
  local attack, steps = aim.attack(actor, target, weapon, {}), rule.power_attack_steps(actor)
  local faces = 21 + rule.attack_bonus(attack).total - rule.defence(attack).total
  local mean = estimate.felt_damage(actor, target, weapon)
  local function worth(hitting, harm) return math.max(1, math.min(19, hitting)) * math.max(0, harm) end
  return worth(faces - steps, mean + steps * rule.strength_share(attack)) > worth(faces, mean)
end
