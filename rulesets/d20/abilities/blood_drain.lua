local features = require("d20.features")
local lists = require("common.lists")
local powers = require("d20.powers")
local triggers = require("d20.powers.triggers")

powers.declare("ability", "blood_drain", {
  de = "Blutsaugen",
  help = {
    en = "As its turn ends, the one whom it holds takes Constitution damage.",
    de = "Am Ende seines Zuges erleidet der Gehaltene Konstitutionsschaden.",
  },
  acts_on = { "hold" }, living = true, saps = { "con", 1 },
})

features.enter("blood_drain", "combatant", { hooks = { keeps_hold = true } }, function(owner)
  return lists.find(triggers.of(owner, "hold"), function(ability) return #ability.saps + #ability.drains > 0 end)
end)
