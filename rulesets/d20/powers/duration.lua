-- How long a power's condition lasts. The engine ends every duration with the fight, so long ones are counted here.
local conditions = require("d20.conditions")
local lists = require("common.lists")

local duration = {}
local displaced = rules.displaced

duration.ROUNDS = { round = 1, minute = 10, hour = 600, day = 14400 }

-- What lasts longer than the first outlasts a fight, and what lasts longer than the second cannot end within one.
local SHORT, LONG = 20, 200

-- The data of an application that has no other, so that its end leaves those of other causes alone.
local TIMED = "timed"

---@class Lasting
---@field what string|Entity
---@field data? any
---@field rounds integer from the start of the running fight, or else from now

rules.field("combatant", "lasting", { type = "any", list = true, internal = true })

---Ends what has run out so many rounds on.
---@param bearer Combatant
---@param rounds integer
---@param gone_by boolean the rounds are taken off the rest
local function run_out(bearer, rounds, gone_by)
  local kept, ended = {}, {}
  for _, lasting in ipairs(bearer.lasting) do
    table.insert(lasting.rounds <= rounds and ended or kept, lasting)
    if gone_by then lasting.rounds = lasting.rounds - rounds end
  end
  if #ended == 0 and not gone_by then return end
  bearer.lasting = kept
  if #kept == 0 then bearer:remove("under_spell") end
  for _, lasting in ipairs(ended) do bearer:remove(lasting.what, lasting.data) end
end

conditions.declare("under_spell", {
  de = "unter_Zauber", quiet = true,
  label = { en = "lasting effect", de = "anhaltende Wirkung" },
  help = {
    en = "Bears something that lasts beyond a fight, and ends as time passes.",
    de = "Trägt etwas, das einen Kampf überdauert und mit der Zeit endet.",
  },
  tick = function(bearer)
    if lists.find(bearer.lasting, function(lasting) return lasting.rounds <= LONG end) then
      run_out(bearer, timeline.now(), false)
    end
  end,
  hooks = {
    fight_end = function(bearer) run_out(bearer, timeline.now(), true) end,
    time_passes = function(bearer, rounds) run_out(bearer, rounds, true) end,
  },
})

---en: Whether a duration is counted by the day's clock: one of over 20 rounds, or any that begins outside a fight.
---de: Ob eine Dauer nach der Uhr des Tages zählt: über 20 Runden, oder wenn sie außerhalb eines Kampfes beginnt.
---@param rounds integer
---@return boolean
function rule.outlasts_fight(rounds)
  return rounds > SHORT or not fight.started()
end

---Whether the data of two applications make them one.
---@param one any
---@param other any
---@return boolean
local function is_alike(one, other)
  if type(one) ~= "table" or type(other) ~= "table" then return one == other end
  for key, value in pairs(one) do
    if other[key] ~= value then return false end
  end
  return true
end

---Puts on a condition or an effect for so many rounds, or for good. Of two that are alike the later end counts.
---@param bearer Combatant
---@param what string|Entity
---@param rounds? integer
---@param data? any
function duration.impose(bearer, what, rounds, data)
  if not rounds or not rule.outlasts_fight(rounds) then return bearer:apply(what, { lasts = rounds, data = data }) end
  local all, ends = {}, rounds + (fight.started() and timeline.now() or 1)
  for _, other in ipairs(bearer.lasting) do
    if other.what ~= what or not is_alike(other.data, data) then
      all[#all + 1] = other
    elseif bearer:has(what) then
      ends = math.max(ends, other.rounds)
    end
  end
  all[#all + 1] = { what = what, data = data, rounds = ends }
  bearer.lasting = all
  bearer:apply("under_spell")
  bearer:apply(what, { data = data })
end

---The same for one of the game's own conditions, whose name a mod may have taken.
---@param bearer Combatant
---@param condition string
---@param rounds? integer
---@param data? any
function duration.apply(bearer, condition, rounds, data)
  duration.impose(bearer, displaced.condition[condition] or condition, rounds, data or TIMED)
end

---Throws a number of rounds, unless it is a plain one.
---@param roller Combatant
---@param amount Dice|string|integer|nil
---@return integer?
function duration.roll(roller, amount)
  if amount == nil or type(amount) == "number" then return amount end
  return math.max(1, dice.roll(roller, "duration", amount))
end

rules.purposes({
  duration = { de = "Dauer", help = { en = "How long something lasts.", de = "Wie lange etwas anhält." } },
})

return duration
