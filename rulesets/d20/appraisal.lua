-- What a simulation says about an encounter beside its odds: what was left out, the challenge rating and the cost.
local hooks = require("d20.hooks")

local appraisal = {}

rules.field("combatant", "unmodelled", {
  de = "nicht_abgebildet", type = "text", list = true,
  help = {
    en = "Abilities that matter in a fight and are not played. Every simulation names them.",
    de = "Fähigkeiten, die im Kampf zählen und nicht gespielt werden. Jede Simulation nennt sie.",
  },
})
-- A fraction reaches the rules as a formula without dice.
rules.field("combatant", "challenge", {
  aliases = "cr", de = { "hg", "Herausforderungsgrad" }, type = { "integer", "text", "dice" }, nullable = true,
  help = {
    en = "The challenge rating, such as `3` or `1/2`. A simulation shows that of each side.",
    de = "Der Herausforderungsgrad, etwa `3` oder `1/2`. Eine Simulation zeigt den jeder Seite.",
  },
})
rules.field("combatant", "xp", {
  de = { "ep", "Erfahrungspunkte" }, type = "integer", min = 0, nullable = true,
  help = {
    en = "The experience points for defeating it; by default those of its challenge rating.",
    de = "Die Erfahrungspunkte für den Sieg über ihn; ohne Angabe die seines Herausforderungsgrads.",
  },
})

local HIGHEST = 40

---The ratings below 1, ascending.
local FRACTIONS = { "1/8", "1/6", "1/4", "1/3", "1/2" }

---@type table<string, string>
local SPELLINGS = { ["⅛"] = "1/8", ["⅙"] = "1/6", ["¼"] = "1/4", ["⅓"] = "1/3", ["½"] = "1/2" }

---A challenge rating as a number, if it is one.
---@param challenge integer|string|Dice
---@return number?
local function as_number(challenge)
  local text = tostring(challenge)
  local above, below = (SPELLINGS[text] or text):match("^(%d+)/(%d+)$")
  if above then return tonumber(above) < tonumber(below) and tonumber(above) / tonumber(below) or nil end
  if text:match("^0%.%d+$") then return tonumber(text) end
  local whole = text:match("^%d+$") and tonumber(text)
  return whole and whole <= HIGHEST and whole or nil
end

---en: The experience points of a challenge rating: 400 for CR 1 and 600 for CR 2, doubling with every two steps.
---en: A fraction gets its share of 400, to the nearest 5.
---de: Die Erfahrungspunkte eines Herausforderungsgrads: 400 für HG 1 und 600 für HG 2, alle zwei Stufen verdoppelt.
---de: Ein Bruch erhält seinen Anteil an 400, auf 5 gerundet.
---@param challenge integer|string|Dice
---@return integer
function rule.experience_award(challenge)
  local rating = as_number(challenge) or 0
  if rating < 1 then return 5 * math.floor(80 * rating + 0.5) end
  return math.floor((rating % 2 == 1 and 400 or 600) * 2 ^ math.floor((rating - 1) / 2))
end

---en: The challenge rating whose experience points are nearest to a total; the higher of two.
---de: Der Herausforderungsgrad, dessen Erfahrungspunkte einer Summe am nächsten liegen; von zweien der höhere.
---@param total integer
---@return integer|string
function rule.encounter_challenge(total)
  local nearest, gap = 0, total ---@type integer|string, integer
  for step = 1, #FRACTIONS + HIGHEST do
    local challenge = FRACTIONS[step] or step - #FRACTIONS
    local off = math.abs(rule.experience_award(challenge) - total)
    if off <= gap then nearest, gap = challenge, off end
  end
  return nearest
end

---en: A side's challenge rating and experience points in a simulation, and how many of its members give neither.
---de: Herausforderungsgrad und Erfahrungspunkte einer Seite in einer Simulation, und wie viele beides nicht angeben.
---@param members Combatant[]
---@return Grade[]?
function rule.encounter_rating(members)
  local total, unrated = 0, 0
  for _, member in ipairs(members) do
    local award = member.xp or member.challenge and rule.experience_award(member.challenge)
    if award then total = total + award else unrated = unrated + 1 end
  end
  if unrated == #members then return nil end
  return {
    { name = "challenge", label = { en = "CR", de = "HG" }, value = rule.encounter_challenge(total) },
    { name = "xp", label = { en = "XP", de = "EP" }, value = total },
    unrated > 0 and { name = "unrated", label = { en = "unrated members", de = "Mitglieder ohne HG" }, value = unrated }
      or nil,
  }
end

---Refuses a `challenge` that is no challenge rating.
---@param combatant Entity
---@return Message?
function appraisal.malformed(combatant)
  local challenge = combatant.challenge
  if challenge and not as_number(challenge) then
    return refusal("no_challenge_rating", { given = tostring(challenge), highest = HIGHEST })
  end
end

rules.texts({
  no_challenge_rating = {
    en = "A challenge rating is a whole number up to {highest}, or a fraction such as 1/2, not {given}.",
    de = "Ein Herausforderungsgrad ist eine ganze Zahl bis {highest} oder ein Bruch wie 1/2, nicht {given}.",
  },
})

---en: The uses that a creature has left of its spells, items, abilities and class features, for a fight's cost.
---de: Die übrigen Anwendungen der Zauber, Gegenstände, Fähigkeiten und Klassenmerkmale, für die Kosten eines Kampfes.
---@param creature Combatant
---@return {name: string, left: integer}[]?
function rule.supplies(creature)
  local supplies, counted, seen = {}, {}, {}
  hooks.supplies(creature, supplies)
  for _, supply in ipairs(supplies) do
    local what = supply.what
    if supply.left and not seen[what] then
      counted[#counted + 1] = { name = type(what) == "string" and what or what.name, left = supply.total or supply.left }
    end
    seen[what] = true
  end
  return counted[1] and counted
end

return appraisal
