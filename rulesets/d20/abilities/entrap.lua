local bonds = require("d20.powers.bonds")
local conditions = require("d20.conditions")
local duration = require("d20.powers.duration")
local powers = require("d20.powers")
local worth = require("d20.tactic.worth")

local HINDRANCE, HARDER = 25, 5

---Rolls to break out of a condition. One that the game master has put on gives way at once.
---@param victim Combatant
---@param condition string
---@param bonus integer
local function break_out(victim, condition, bonus)
  local mark = victim:data(condition)[1]
  if mark and not bonds.struggle(victim, mark, bonus) then return end
  victim:remove("encased")
  victim:remove("entrapped")
end

conditions.declare("entrapped", {
  de = "eingeschlossen", implies = { "entangled" }, counts_as = "entangled", disables = HINDRANCE,
  help = {
    en = "Entangled, until it can `escape` with Strength as a full-round action.",
    de = "Verstrickt, bis es sich in einer vollen Aktion mit Stärke `befreien` kann.",
  },
  escape = function(victim, bonus) break_out(victim, "entrapped", bonus) end,
  hooks = {
    escape_cost = bonds.takes_a_round("entrapped"),
    plan = function(victim, choice)
      local mark = victim:data("entrapped")[1]
      if mark then bonds.offer_escape(choice, mark, HINDRANCE) end
    end,
  },
})

conditions.declare("encased", {
  de = "umhüllt", implies = { "helpless" }, counts_as = "entangled", disables = 100,
  help = {
    en = "Helpless. As each turn ends it tries to break out with Strength, at -5.",
    de = "Hilflos. Am Ende jedes Zuges versucht es, mit Stärke auszubrechen, zu -5.",
  },
  turn_end = function(victim)
    if not victim:has("unconscious") and not victim:has("dead") then break_out(victim, "encased", -HARDER) end
  end,
})

powers.declare("ability", "entrap", {
  de = "Einschließen",
  help = {
    en = "A hit entangles for its `rounds`, and a second one leaves helpless, unless a Fortitude save succeeds. Strength breaks free.",
    de = "Ein Treffer verstrickt für seine `runden`, ein zweiter macht hilflos, wenn kein Zähigkeitswurf gelingt. Stärke befreit.",
  },
  acts_on = { "hit" }, any_hit = true, save = "fort", partial = true, way_out = { force_only = true },
  effect = function(source, target, power, outcome)
    if outcome.saved or target:has("encased") then return end
    local condition = target:has("entrapped") and "encased" or "entrapped"
    duration.apply(target, condition, duration.roll(source, power.rounds), { source = source, power = power })
  end,
  worth = function(source, target, power, usual)
    if not target:can_act() then return usual end
    local percent = target:has("entrapped") and 100 - HINDRANCE or HINDRANCE
    return usual + worth.failure(source, power, target) * worth.of_disabling(source, power, target, percent)
  end,
})
