local captive = require("d20.powers.captive")
local overrunning = require("d20.powers.overrunning")
local powers = require("d20.powers")
local worth = require("d20.tactic.worth")

captive.declare("engulfed", {
  de = "umschlossen", implies = { "pinned" }, counts_as = "grapple", disables = 90,
  help = { en = "Pinned inside a creature, until it escapes.", de = "Steckt in einer Kreatur fest, bis es sich befreit." },
})

---en: Engulfs one creature, unless it gets out of the way.
---de: Umschließt eine Kreatur, wenn sie nicht ausweicht.
---@param mover Combatant
---@param power Entity
---@param victim Combatant
function rule.engulf(mover, power, victim)
  if victim.captivity or victim:can_act() and rule.saves_against(mover, power, victim) then return end
  captive.take(mover, power, victim, "engulfed")
  if victim.captivity then captive.squeeze(mover, power, victim) end
end

powers.declare("ability", "engulf", overrunning.entry({
  de = "Umschließen",
  help = {
    en = "Moves over foes no larger than itself. Whoever fails a Reflex save is pinned inside, and takes its `damage` each round.",
    de = "Wälzt sich über Gegner, die nicht größer sind. Wem kein Reflexwurf gelingt, der steckt darin fest und erleidet jede Runde den `schaden`.",
  },
  smaller = 0, save = "ref", based_on = "str",
  worth = function(source, target, power, usual)
    return target.captivity and 0 or usual + worth.failure(source, power, target) * worth.of_disabling(source, power, target, 70)
  end,
}, "engulf"))
