local bonds = require("d20.powers.bonds")
local effect = require("d20.powers.effect")
local health = require("d20.health")
local powers = require("d20.powers")

powers.declare("ability", "burn", {
  de = "Verbrennen",
  help = {
    en = "Its melee hits deal 1d6 fire more, and set alight for 1d4 rounds unless a Reflex save succeeds. So does hitting it unarmed.",
    de = "Seine Nahkampftreffer machen 1W6 Feuerschaden mehr und entzünden für 1W4 Runden, wenn kein Reflexwurf gelingt. Ebenso, wer es waffenlos trifft.",
  },
  acts_on = { "hit", "struck" }, any_hit = true, damage = "1d6", type = { "fire" }, descriptors = { "fire" },
  save = "ref", partial = true, rounds = "1d4",
  condition = {
    "burning", de = "brennend", disables = 15, continuous_damage = true,
    help = {
      en = "Takes fire damage as each turn begins. `escape` is a full-round action for a new Reflex save, at +4 while prone.",
      de = "Erleidet zu Beginn jedes Zuges Feuerschaden. `befreien` erlaubt als volle Aktion einen neuen Reflexwurf, im Liegen mit +4.",
    },
    turn_start = function(victim)
      local mark = victim:data("burning")[1]
      local amount = mark and effect.roll(mark.source, mark.power, "damage") or dice.roll(victim, "damage", "1d6")
      health.afflict(victim, { amount = amount, types = { "fire" } }, mark and mark.source)
    end,
    hooks = { escape_cost = bonds.takes_a_round("burning") },
    escape = function(victim, bonus)
      local mark = victim:data("burning")[1]
      local danger = { against = { "fire" }, bonus = bonus + (victim:has("prone") and 4 or 0) }
      if rule.saving_throw(victim, "ref", mark and rule.spell_dc(mark.source, mark.power) or 15, danger) then
        victim:remove("burning")
      end
    end,
  },
})
