local duration = require("d20.powers.duration")
local powers = require("d20.powers")

powers.declare("ability", "frightful_presence", {
  de = "Unheimliche_Ausstrahlung",
  help = {
    en = "Foes of a lower level within 30 ft are shaken for 5d6 rounds, or up to level 4 panicked, unless a Will save succeeds. Each saves once.",
    de = "Gegner niedrigerer Stufe binnen 9 m sind 5W6 Runden lang erschüttert, bis Stufe 4 in Panik, wenn kein Willenswurf gelingt. Jeder würfelt einmal.",
  },
  acts_on = { "aura" }, range = 30, once = true, affects = "foes", save = "will", descriptors = { "fear" }, rounds = "5d6",
  fits = function(source, target) return target.level < source.level end,
  effect = function(source, target, power, outcome)
    if outcome.saved then return end
    target:apply(target.level <= 4 and "panicked" or "shaken", { lasts = duration.roll(source, power.rounds) })
  end,
})
