-- What rage and a bard's performance share: each round costs one of the day's, and `cease` ends it.
local conditions = require("d20.conditions")
local lists = require("common.lists")

local keeping_up = {}
local displaced = rules.displaced

---@type string[]
local kept = {}

---@type table<string, fun(bearer: Combatant): boolean>
local broken_off = {}

---@param name string
---@return string
local function own(name) return displaced.condition[name] or name end

---Declares a condition that takes a round from a pool as each of its bearer's turns begins.
---@param name string
---@param rounds Pool
---@param spec ConditionSpec
---@param each_round fun(bearer: Combatant)
---@param is_broken_off fun(bearer: Combatant): boolean whether its bearer's conditions end it at once
---@return fun(bearer: Combatant) begin
function keeping_up.declare(name, rounds, spec, each_round, is_broken_off)
  local function pay(bearer)
    rounds.spend(bearer)
    each_round(bearer)
  end
  function spec.turn_start(bearer)
    if rounds.left(bearer) > 0 then pay(bearer) else bearer:remove(own(name)) end
  end
  spec.hooks = { fight_end = function(bearer) bearer:remove(own(name)) end }
  conditions.declare(name, spec)
  kept[#kept + 1], broken_off[name] = name, is_broken_off
  return function(bearer)
    bearer:apply(own(name))
    pay(bearer)
  end
end

rules.on("applied", function(event)
  local bearer = event.combatant
  for _, name in ipairs(kept) do
    if bearer:has(own(name)) and broken_off[name](bearer) then bearer:remove(own(name)) end
  end
end)

rules.action("cease", {
  de = "aufhören",
  phrasings = {
    en = { "(stops|is no longer) (raging|performing)", "ends the (rage|performance)" },
    de = { "beendet den (Kampfrausch|Auftritt)", "ist nicht mehr im (Kampfrausch|Auftritt)" },
  },
  help = {
    en = "Ends a rage or a performance, as a free action.",
    de = "Beendet einen Kampfrausch oder Auftritt; eine freie Aktion.",
  },
  cost = "free",
  possible = function(actor)
    return not lists.find(kept, function(name) return actor:has(own(name)) end)
      and refusal("nothing_to_cease", { actor = actor }) or nil
  end,
  perform = function(actor)
    for _, name in ipairs(kept) do actor:remove(own(name)) end
  end,
})

rules.texts({
  nothing_to_cease = {
    en = "{actor} is neither raging nor performing.",
    de = "{actor} ist weder im Kampfrausch noch im Auftritt.",
  },
})

return keeping_up
