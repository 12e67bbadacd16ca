local gorging = require("d20.powers.gorging")
local powers = require("d20.powers")

powers.declare("ability", "energy_drain", {
  de = "Lebenskraftentzug",
  help = {
    en = "Each hit bestows a negative level, a critical two. Each level gives its owner 5 temporary hit points for an hour.",
    de = "Jeder Treffer verleiht eine negative Stufe, ein kritischer zwei. Jede gibt dem Besitzer für eine Stunde 5 temporäre Trefferpunkte.",
  },
  acts_on = { "hit" }, any_hit = true, living = true, descriptors = { "energy_drain" }, based_on = "cha", negative_levels = 1,
  effect = function(source, _, power, outcome)
    if outcome.saved then return end
    gorging.grant(source, source.temporary_hp + 5 * math.ceil(dice.mean(power.negative_levels)) * (outcome.critical and 2 or 1))
  end,
})
