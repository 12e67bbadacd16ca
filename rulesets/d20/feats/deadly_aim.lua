local aim = require("d20.aim")
local estimate = require("d20.tactic.estimate")
local feats = require("d20.feats")
local parameters = require("d20.parameters")

---@param bearer Combatant
---@return integer
local function steps(bearer) return 1 + math.floor(bearer.bab / 4) end

rules.condition("aiming_to_kill", {
  de = "tödlich_zielend", quiet = true, label = { en = "Deadly Aim", de = "Tödliche Zielgenauigkeit" },
  help = { en = "Its shots are less likely to hit, but deal more damage.", de = "Seine Schüsse treffen schlechter, aber härter." },
  modifies = {
    attack = function(bearer, attack) return attack.ranged and -steps(bearer) or nil end,
    damage = function(bearer, attack) return attack.ranged and not attack.touch and 2 * steps(bearer) or nil end,
  },
})

feats.declare("deadly_aim", {
  de = "Tödliche_Zielgenauigkeit",
  help = {
    en = "Allows the flag `deadly`: -1 on shots for +2 damage, and as much again for each 4 of base attack.",
    de = "Erlaubt `gezielt`: -1 auf Schüsse für +2 Schaden, und dasselbe noch einmal je 4 Punkte GAB.",
  },
  stance = {
    flag = parameters.new("deadly", "gezielt", "flag",
      "Uses the feat deadly_aim until the next turn.", "Nutzt das Talent Tödliche Zielgenauigkeit bis zum nächsten Zug."),
    condition = "aiming_to_kill",
  },
  hooks = {
    attack_planned = function(actor, action, weapon)
      if not weapon.range then return end
      local target = action.target or action.targets[1]
      local attack, mean = aim.attack(actor, target, weapon, {}), estimate.felt_damage(actor, target, weapon)
      local bonus, defence = rule.attack_bonus(attack).total, rule.defence(attack).total
      action.deadly = estimate.chance(bonus - steps(actor), defence) * (mean + 2 * steps(actor))
        > estimate.chance(bonus, defence) * mean or nil
    end,
  },
})
