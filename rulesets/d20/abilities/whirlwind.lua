local captive = require("d20.powers.captive")
local hooks = require("d20.hooks")
local overrunning = require("d20.powers.overrunning")
local powers = require("d20.powers")
local weapons = require("d20.weapons")

captive.declare("whirled", {
  de = "umhergewirbelt", disables = 40, modifies = { dex = -4, attack = -2 },
  help = {
    en = "Held up by a whirlwind, for a round for each 2 of its levels: Dex -4, -2 on attacks. Spells need concentration. A flier can `escape` with a Reflex save.",
    de = "Hängt im Wirbelwind, eine Runde je 2 seiner Stufen: GE -4, -2 auf Angriffe. Zauber verlangen Konzentration. Wer fliegt, kann sich per Reflexwurf `befreien`.",
  },
  escape = function(victim)
    local captivity = victim.captivity
    if not captivity or not hooks.flies(victim, false) then return fight.emit("whirled_on", { actor = victim }) end
    if rule.saves_against(captivity.source, captivity.power, victim) then captive.release(victim) end
  end,
  hooks = { plan = function() end },
})

rules.condition("losing_speed", {
  de = "abflauend", quiet = true, removed = captive.release,
  help = { en = "The whirlwind sets it down when this ends.", de = "Wenn das endet, setzt der Wirbelwind es ab." },
})

---en: Catches one creature in a whirlwind.
---de: Erfasst eine Kreatur mit einem Wirbelwind.
---@param mover Combatant
---@param power Entity
---@param victim Combatant
function rule.whirl(mover, power, victim)
  if victim.captivity or rule.saves_against(mover, power, victim) then return end
  captive.squeeze(mover, power, victim)
  if victim:has("dead") or rule.saves_against(mover, power, victim) then return end
  captive.take(mover, power, victim, "whirled")
  if victim.captivity then victim:apply("losing_speed", { lasts = math.max(1, math.floor(mover.level / 2)) }) end
end

powers.declare("ability", "whirlwind", overrunning.entry({
  de = "Wirbelwind",
  help = {
    en = "Once a day it whirls over smaller foes. A failed Reflex save deals its slam, and a second one carries the victim off, to take that each round.",
    de = "Einmal am Tag wirbelt es über kleinere Gegner. Ein misslungener Reflexwurf bringt seinen Hiebschaden, ein zweiter reißt das Opfer mit, das ihn dann jede Runde erleidet.",
  },
  uses = 1, smaller = 1, type = { "bludgeoning" }, save = "ref", based_on = "str",
  damage = function(_, source) return weapons.chosen(source).damage end,
  worth = function(_, _, _, usual) return 2 * usual end,
}, "whirl"))

rules.texts({ whirled_on = { en = "{actor} finds no hold in the air", de = "{actor} findet in der Luft keinen Halt" } })
