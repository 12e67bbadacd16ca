local damage = require("d20.damage")
local estimate = require("d20.tactic.estimate")
local feats = require("d20.feats")
local lines = require("d20.tactic.lines")
local weapons = require("d20.weapons")

local RANKS = { "vital_strike", "improved_vital_strike", "greater_vital_strike" }

---How many more times a combatant's one attack rolls its weapon's dice.
---@param attacker Combatant
---@return integer
local function more_times(attacker)
  for rank = #RANKS, 1, -1 do
    if feats.has(attacker, RANKS[rank]) then return rank end
  end
  return 0
end

---A formula without its plain numbers.
---@param formula Dice|string
---@return Dice
local function dice_alone(formula)
  return dice.terms(formula, function(term) return term.constant and 0 or nil end)
end

feats.declare("vital_strike", {
  de = "Konzentrierter_Schlag",
  help = {
    en = "The action `attack` rolls the weapon's dice twice. A critical hit does not multiply the second.",
    de = "Die Aktion `angreifen` würfelt die Waffenwürfel zweimal. Ein kritischer Treffer vervielfacht die zweiten nicht.",
  },
  hooks = {
    strikes_alone = function() return true end,
    damage_rolled = function(attacker, attack)
      if not attack.attack_action then return end
      local formula, amount = dice_alone(damage.dice_for(attack)), 0
      for _ = 1, more_times(attacker) do amount = amount + dice.roll(attacker, "vital_strike", formula) end
      fight.emit("strikes_vitally", { actor = attacker, amount = amount })
      attack.tally:add(amount, "vital_strike")
    end,
    plan = function(actor, choice)
      local last = choice.line and choice.line[#choice.line]
      if not last or last.name ~= "full_attack" then return end
      local target, weapon = last.targets[1], weapons.chosen(actor, last.with)
      local hit = rule.hit_worth(actor, target, weapon) + more_times(actor) * dice.mean(dice_alone(damage.dice_of(actor, weapon)))
      local worth = rule.hit_chance(actor, target, weapon, 1) * estimate.wound_worth(target, hit)
      choice:offer({ lines.attack("attack", actor, target, weapon) }, worth)
    end,
  },
})

feats.declare("improved_vital_strike", {
  de = "Verbesserter_Konzentrierter_Schlag",
  help = { en = "With `vital_strike`: three times.", de = "Mit `Konzentrierter_Schlag`: dreimal." },
})
feats.declare("greater_vital_strike", {
  de = "Mächtiger_Konzentrierter_Schlag",
  help = { en = "With `vital_strike`: four times.", de = "Mit `Konzentrierter_Schlag`: viermal." },
})

rules.purposes({
  vital_strike = {
    de = "Konzentrierter_Schlag",
    help = { en = "The further dice of a vital strike.", de = "Die weiteren Würfel eines konzentrierten Schlags." },
  },
})

rules.texts({
  strikes_vitally = {
    en = "The blow finds a vital spot\t{vital_strike:dice→amount}", de = "Der Schlag trifft eine empfindliche Stelle\t{vital_strike:dice→amount}",
  },
})
