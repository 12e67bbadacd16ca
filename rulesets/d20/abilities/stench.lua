local lists = require("common.lists")
local powers = require("d20.powers")

powers.declare("ability", "stench", {
  de = "Gestank",
  help = {
    en = "The living within 30 ft are sickened for 10 rounds, unless a Fortitude save succeeds. Each saves once.",
    de = "Lebende binnen 9 m kränkeln 10 Runden lang, wenn kein Zähigkeitswurf gelingt. Jeder würfelt einmal.",
  },
  acts_on = { "aura" }, range = 30, once = true, living = true, save = "fort", descriptors = { "poison" },
  applies = "sickened", rounds = 10,
  fits = function(_, target, power)
    return not lists.find(target.abilities, function(other) return other.entry == power.entry end)
  end,
})
