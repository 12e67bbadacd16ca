-- Poisons, diseases and whatever else asks for a save again and again.
local duration = require("d20.powers.duration")
local features = require("d20.features")
local lists = require("common.lists")
local turn = require("d20.turn")

local affliction = {}

-- What comes less often than this is left until after the fight.
local OFTEN = duration.ROUNDS.minute

-- So much of its course is played at a time, however long the rest.
local MOST_SAVES = 200

---@class Affliction
---@field source Combatant
---@field power Entity
---@field dc integer
---@field wait integer rounds until the next save
---@field left? integer saves to come
---@field made integer saves in a row

rules.field("combatant", "afflictions", { type = "any", list = true, internal = true })

---@param power Entity
---@return string
local function condition_of(power)
  local descriptors = power.descriptors
  return lists.contains(descriptors, "poison") and "poisoned" or lists.contains(descriptors, "disease") and "diseased"
    or "afflicted"
end

---Keeps the afflictions that go on, with the conditions that show them.
---@param victim Combatant
---@param all Affliction[]
local function store(victim, all)
  victim.afflictions = all
  for _, name in ipairs({ "poisoned", "diseased", "afflicted", "in_throes" }) do
    local shown = lists.find(all, function(one)
      if name == "in_throes" then return one.power.every == "round" and one.wait <= OFTEN end
      return condition_of(one.power) == name
    end)
    if not shown then victim:remove(name) elseif not victim:has(name) then victim:apply(name) end
  end
end

---One periodic save. It returns whether the affliction goes on.
---@param victim Combatant
---@param one Affliction
---@return boolean
local function save_again(victim, one)
  local power = one.power
  fight.emit("affliction_works", { target = victim, power = power })
  local danger = { against = power.descriptors, source = one.source }
  if power.save and rule.saving_throw(victim, power.save, one.dc, danger) then
    one.made = one.made + 1
  else
    one.made = 0
    rule.suffer(one.source, power, victim)
  end
  one.left, one.wait = one.left and one.left - 1, duration.ROUNDS[power.every]
  return one.wait ~= nil and one.left ~= 0 and one.made ~= power.cure and not victim:has("dead")
end

---@param victim Combatant
---@param rounds integer
---@param soonest integer those that are further off are left as they are
local function advance(victim, rounds, soonest)
  local kept = {}
  for _, one in ipairs(victim.afflictions) do
    local time, goes_on = one.wait <= soonest and rounds or 0, not victim:has("dead")
    for _ = 1, MOST_SAVES do
      if not goes_on or time < one.wait then break end
      time = time - one.wait
      goes_on = save_again(victim, one)
    end
    if goes_on then
      one.wait, kept[#kept + 1] = math.max(1, one.wait - time), one
    end
  end
  store(victim, kept)
end

---@param victim Combatant
---@param power Entity
---@param all? Affliction[]
---@return Affliction?
local function borne(victim, power, all)
  return lists.find(all or victim.afflictions, function(one) return one.power == power end)
end

---What the doses that a victim has already add to the DC of one more.
---@param victim Combatant
---@param power Entity
---@param dc integer
---@return integer
function affliction.dc(victim, power, dc)
  local one = power.every and condition_of(power) == "poisoned" and borne(victim, power)
  return one and one.dc + 2 or dc
end

---Starts an affliction. A further dose of a poison raises its DC by 2, and adds half its course.
---@param source Combatant
---@param power Entity
---@param victim Combatant
---@param dc integer
function affliction.contract(source, power, victim, dc)
  local all, onset = victim.afflictions, power.onset
  local one = borne(victim, power, all)
  if not one then
    local wait = #onset > 0 and duration.ROUNDS[onset[1]] * duration.roll(source, onset[2]) or duration.ROUNDS[power.every]
    all[#all + 1] = { source = source, power = power, dc = dc, wait = wait, left = power.times, made = 0 }
  elseif condition_of(power) == "poisoned" then
    one.dc, one.left = dc, one.left and one.left + math.floor(power.times / 2)
  end
  store(victim, all)
end

---Ends the afflictions that count as something, such as "poison".
---@param victim Combatant
---@param descriptor string
function affliction.cure(victim, descriptor)
  store(victim, lists.filter(victim.afflictions, function(one)
    return not lists.contains(one.power.descriptors, descriptor)
  end))
end

features.enter("affliction", "combatant", {
  hooks = { time_passes = function(victim, rounds) advance(victim, rounds, math.huge) end },
}, function(victim) return #victim.afflictions > 0 end)

rules.on("turn_start", function(event)
  local victim = event.combatant
  if #victim.afflictions > 0 then advance(victim, 1, OFTEN) end
end)

rules.condition("poisoned", {
  de = "vergiftet",
  help = { en = "A poison is at work.", de = "Ein Gift wirkt." },
})
rules.condition("diseased", {
  de = "erkrankt",
  help = { en = "A disease is at work, or on its way.", de = "Eine Krankheit wirkt oder steht bevor." },
})
rules.condition("afflicted", {
  de = "heimgesucht",
  help = {
    en = "A curse, or the like, asks for more saves.",
    de = "Ein Fluch oder Ähnliches verlangt weitere Rettungswürfe.",
  },
})
rules.condition("in_throes", {
  de = "in_Krämpfen", quiet = true,
  label = { en = "saving each round", de = "Rettungswurf jede Runde" },
  help = {
    en = "Must save in each turn. A simulation plays on until that is over.",
    de = "Muss in jedem Zug einen Rettungswurf ablegen. Eine Simulation spielt weiter, bis das vorbei ist.",
  },
})
table.insert(turn.LINGERING, "in_throes")

rules.on("applied", function(event)
  if event.condition == "dead" and #event.combatant.afflictions > 0 then store(event.combatant, {}) end
end)

rules.texts({
  affliction_works = { en = "{power} works on {target}", de = "{power} wirkt in {target}" },
})

return affliction
