local abilities = require("d20.abilities")
local damage = require("d20.damage")

---@param owner Combatant
---@param victim Combatant
---@return integer
local function scorch(owner, victim)
  return not victim:has("dead") and damage.special(owner, victim, "heat", owner.heat, { "fire" }) or 0
end

abilities.declare("heat", {
  de = "Hitze", type = "dice",
  printed_as = "heat",
  help = {
    en = "Fire damage on each melee hit whose weapon has no `extra`, and on each grapple check that it wins.",
    de = "Feuerschaden bei jedem Nahkampftreffer ohne eigenen `zusatzschaden` und bei jedem gewonnenen Ringkampfwurf.",
  },
  hooks = {
    hit = function(owner, attack)
      if not attack.ranged and not attack.weapon.extra then scorch(owner, attack.target) end
    end,
    grapple_won = function(owner, dealt, victim) return dealt + scorch(owner, victim) end,
  },
})

rules.purposes({ heat = { de = "Hitze", help = { en = "The damage of a creature's heat.", de = "Der Schaden durch die Hitze einer Kreatur." } } })

rules.texts({
  heat = {
    en = "{attacker}'s heat burns {target}\t{heat:dice} → {amount}",
    de = "Die Hitze von {attacker} versengt {target}\t{heat:dice} → {amount}",
  },
})
