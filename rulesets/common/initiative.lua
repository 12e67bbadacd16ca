-- The order of initiative: the higher total, then the higher `initiative`, then a d20 until it decides.
-- The game supplies the field `initiative` and `rule.initiative_roll(combatant)`, which returns the total.
local initiative = {}

rules.purposes({
  initiative = { help = { en = "The roll for the order of turns.", de = "Der Wurf um die Reihenfolge." } },
  tiebreak = {
    de = "stechen",
    help = { en = "The d20 that settles a tie in initiative.", de = "Der W20, der bei gleicher Initiative entscheidet." },
  },
})

rules.field("combatant", "initiative_total", { type = "integer", default = 0, internal = true })
-- The value of the field `initiative` that went into the total.
rules.field("combatant", "initiative_counted", { type = "integer", default = 0, internal = true })

rules.texts({
  initiative_tie = {
    en = "{first} goes before {second} on the higher initiative\t{higher} against {lower}",
    de = "{first} kommt dank höherer Initiative vor {second}\t{higher} gegen {lower}",
    why = {
      en = "Of two equal totals, the one with the higher initiative value goes first.",
      de = "Bei gleichem Ergebnis beginnt, wer den höheren Initiativewert hat.",
    },
  },
  tiebreak = {
    en = "{combatant} rolls to break the tie\t{tiebreak:dice}",
    de = "{combatant} würfelt im Stechen\t{tiebreak:dice}",
    why = {
      en = "Where total and initiative value are both equal, a d20 is thrown until it decides.",
      de = "Sind Ergebnis und Initiativewert gleich, fällt ein W20, bis er entscheidet.",
    },
  },
})

---@param combatant Combatant
---@return integer
local function tiebreak(combatant)
  local die = dice.roll(combatant, "tiebreak", "d20")
  fight.emit("tiebreak", { combatant = combatant, die = die })
  return die
end

---@param first Combatant
---@param second Combatant
local function tell_tie(first, second)
  fight.emit("initiative_tie", { first = first, second = second, higher = first.initiative, lower = second.initiative })
end

---Splits combatants into groups of equal score, the highest first.
---@param combatants Combatant[]
---@param score fun(combatant: Combatant): integer
---@return Combatant[][]
local function tiers(combatants, score)
  local scores, groups = {}, {}
  for _, combatant in ipairs(combatants) do
    local value, place = score(combatant), 1
    while scores[place] and scores[place] > value do place = place + 1 end
    if scores[place] ~= value then
      for later = #scores, place, -1 do scores[later + 1], groups[later + 1] = scores[later], groups[later] end
      scores[place], groups[place] = value, {}
    end
    table.insert(groups[place], combatant)
  end
  return groups
end

---Appends combatants whom only the dice can tell apart to the order.
---@param tied Combatant[]
---@param order Combatant[]
local function roll_off(tied, order)
  for _, combatant in ipairs(#tied == 1 and tied or rule.break_tie(tied)) do order[#order + 1] = combatant end
end

---en: Puts combatants of equal initiative in order, by a d20 that is thrown until it decides.
---de: Reiht Kämpfer mit gleicher Initiative mit einem W20, der fällt, bis er entscheidet.
---@param tied Combatant[]
---@return Combatant[]
function rule.break_tie(tied)
  local order = {}
  for _, tier in ipairs(tiers(tied, tiebreak)) do roll_off(tier, order) end
  return order
end

---Appends combatants of one total to the order.
---@param tied Combatant[]
---@param order Combatant[]
local function settle(tied, order)
  if #tied == 1 then return roll_off(tied, order) end
  for index, tier in ipairs(tiers(tied, function(combatant) return combatant.initiative end)) do
    if index > 1 then tell_tie(order[#order], tier[1]) end
    roll_off(tier, order)
  end
end

---@param combatant Combatant
---@return integer
local function roll(combatant)
  local total = rule.initiative_roll(combatant)
  combatant.initiative_total, combatant.initiative_counted = total, combatant.initiative
  return total
end

---Rolls for everyone and returns them in order.
---@param combatants Combatant[]
---@return Combatant[]
function initiative.rank(combatants)
  local order = {}
  for _, tier in ipairs(tiers(combatants, roll)) do settle(tier, order) end
  return order
end

---@param latecomer Combatant
---@param other Combatant
---@return boolean
local function outranks(latecomer, other)
  local lead = latecomer.initiative_total - other.initiative_total
  if lead ~= 0 then return lead > 0 end
  local order = {}
  settle({ latecomer, other }, order)
  return order[1] == latecomer
end

---@param latecomer Combatant
local function place(latecomer)
  for _, other in ipairs(timeline.order()) do
    if other ~= latecomer and outranks(latecomer, other) then return timeline.place(latecomer, "before", other) end
  end
  timeline.place(latecomer, "last")
end

---Rolls for a latecomer and gives it its place in the timeline's order. The caller schedules it.
---@param latecomer Combatant
function initiative.place_latecomer(latecomer)
  roll(latecomer)
  place(latecomer)
end

---A combatant's total with the die that it has rolled, and the initiative that it has now.
---@param combatant Combatant
---@return integer
function initiative.revised(combatant)
  return combatant.initiative_total - combatant.initiative_counted + combatant.initiative
end

---Gives a combatant the place of another total. It stays due when it was.
---@param combatant Combatant
---@param total integer
function initiative.rerank(combatant, total)
  combatant.initiative_total, combatant.initiative_counted = total, combatant.initiative
  place(combatant)
end

---For one who acts right after another, and so rolls nothing.
---@param latecomer Combatant
---@param leader Combatant
function initiative.share(latecomer, leader)
  latecomer.initiative_total, latecomer.initiative_counted = leader.initiative_total, latecomer.initiative
end

return initiative
