local captive = require("d20.powers.captive")
local powers = require("d20.powers")
local size = require("d20.size")
local worth = require("d20.tactic.worth")

---The dice of a dragon's weight or its tail, by size, with one and a half times its Strength.
---@param source Combatant
---@param by_size table<string, string>
---@return string
local function weight(source, by_size)
  local bonus = math.max(0, math.floor(1.5 * rule.ability_modifier(source, "str")))
  return (by_size[source.size] or by_size.huge) .. "+" .. bonus
end

captive.declare("crushed", {
  de = "zerquetscht", implies = { "pinned" }, counts_as = "grapple", disables = 90,
  label = { en = "crushed", de = "unter einem Koloss begraben" },
  help = { en = "Pinned under a creature, until it escapes.", de = "Liegt unter einer Kreatur fest, bis es sich befreit." },
})

powers.declare("ability", "crush", {
  de = "Zermalmen",
  help = {
    en = "Lands on the foes within 5 ft who are three sizes smaller. Whoever fails a Reflex save is pinned, and hurt each round.",
    de = "Wirft sich auf drei Größen kleinere Gegner binnen 1,5 m. Wem kein Reflexwurf gelingt, der liegt fest und erleidet jede Runde Schaden.",
  },
  burst = 5, affects = "foes", smaller = 3, type = { "bludgeoning" }, save = "ref",
  damage = function(_, source) return weight(source, { huge = "2d8", gargantuan = "4d6", colossal = "4d8" }) end,
  fits = function(_, target) return not target.captivity end,
  effect = function(source, target, power, outcome)
    if not outcome.saved then captive.take(source, power, target, "crushed") end
  end,
  worth = function(source, target, power, usual)
    return usual + worth.failure(source, power, target) * worth.of_disabling(source, power, target, 70)
  end,
})

powers.declare("ability", "tail_sweep", {
  de = "Schwanzstreich",
  help = {
    en = "Sweeps a cone of 30 ft, or 40 ft if colossal, over those four sizes smaller; a Reflex save halves.",
    de = "Fegt in einem Kegel von 9 m, bei kolossaler Größe 12 m, über vier Größen kleinere Ziele; Reflex halbiert.",
  },
  smaller = 4, type = { "bludgeoning" }, save = "ref", half = true,
  cone = function(_, source) return size.rank(source.size) >= size.rank("colossal") and 40 or 30 end,
  damage = function(_, source) return weight(source, { huge = "2d6", colossal = "2d8" }) end,
})
