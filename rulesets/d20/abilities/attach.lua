local abilities = require("d20.abilities")
local conditions = require("d20.conditions")
local grapple = require("d20.grapple")
local triggers = require("d20.powers.triggers")

---@param leech Combatant
---@return Combatant?
local function host_of(leech) return leech:data("attached")[1] end

---@param leech Combatant
local function detach(leech)
  local host = host_of(leech)
  leech:remove("attached")
  if host then host:remove("latched_onto", leech) end
end

abilities.declare("attach", {
  de = "anheften", type = "flag", of = "weapon",
  printed_as = "attach",
  help = {
    en = "Each hit latches it onto the target: it counts as grappling, and the target does not. `escape` tears it off.",
    de = "Jeder Treffer heftet es an das Ziel: Es gilt als ringend, das Ziel nicht. `befreien` reißt es ab.",
  },
  hooks = {
    weapon_hit = function(_, attack)
      local leech, host = attack.attacker, attack.target
      if leech:has("attached") or host:has("dead") or rule.is_immune(host, "grapple") then return end
      leech:apply("attached", { data = host })
      host:apply("latched_onto", { data = leech })
    end,
    hit_worth = function(_, worth) return worth + 3 end,
  },
})

table.insert(triggers.HOLDS, host_of)

conditions.declare("attached", {
  de = "angeheftet", rooted = true, no_opportunities = true, denies_dex = true,
  help = { en = "Clings to a foe and moves with it, with no Dex bonus.", de = "Hängt an einem Gegner und bewegt sich mit ihm, ohne GE-Bonus." },
  hooks = {
    fight_end = detach,
    -- One that feeds has nothing more to do.
    plan = function(leech, choice)
      if #triggers.of(leech, "hold") > 0 and tostring(leech.weapon.damage) == "0" then choice.line = nil end
    end,
  },
})

conditions.declare("latched_onto", {
  de = "befallen", quiet = true,
  help = { en = "A creature is attached to it; `escape` tears one off.", de = "Eine Kreatur hängt an ihm; `befreien` reißt eine ab." },
  escape = function(host, bonus)
    local leech = host:data("latched_onto")[1]
    if leech and grapple.struggle(host, leech, bonus) then detach(leech) end
  end,
  hooks = {
    moved = function(host)
      for _, leech in ipairs(host:data("latched_onto")) do leech.at = grid.around(leech, host, 1)[1] or leech.at end
    end,
  },
})

rules.on("applied", function(event)
  local one = event.combatant
  if one:has("attached") and not one:can_act() then detach(one) end
  for _, leech in ipairs(event.condition == "dead" and one:data("latched_onto") or {}) do detach(leech) end
end)
