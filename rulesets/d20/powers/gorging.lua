-- The temporary hit points that drained life gives for an hour.
local duration = require("d20.powers.duration")
local health = require("d20.health")

local gorging = {}

rules.condition("gorged", {
  de = "vollgesogen", quiet = true, removed = health.takes_back("gorged"),
  help = {
    en = "Has the temporary hit points of a Vampiric Touch or an energy drain.",
    de = "Hat die temporären TP eines Vampirgriffs oder Lebenskraftentzugs.",
  },
})

---Gives a creature so many, unless it has more.
---@param creature Combatant
---@param amount integer
function gorging.grant(creature, amount)
  health.grant(creature, amount, "gorged")
  if creature.temporary_from == "gorged" then duration.apply(creature, "gorged", duration.ROUNDS.hour) end
end

return gorging
