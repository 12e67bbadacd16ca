local overrunning = require("d20.powers.overrunning")
local powers = require("d20.powers")

---en: Tramples one creature.
---de: Trampelt eine Kreatur nieder.
---@param mover Combatant
---@param power Entity
---@param victim Combatant
function rule.trample(mover, power, victim)
  rule.inflict(mover, power, victim)
end

powers.declare("ability", "trample", overrunning.entry({
  de = "Trampeln",
  help = {
    en = "A full-round action that runs over smaller foes at up to double speed; a Reflex save halves. Give it `damage`.",
    de = "Eine volle Aktion, die kleinere Gegner mit bis zu doppelter Bewegungsrate niedertrampelt; Reflex halbiert. Ergänze `schaden`.",
  },
  cost = "full", smaller = 1, type = { "bludgeoning" }, save = "ref", half = true, based_on = "str",
}, "trample"))
