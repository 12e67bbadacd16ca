-- A game master's everyday moves, as far as they are this game's own. The rest is in common/everyday.lua.
local everyday = require("common.everyday")
local lists = require("common.lists")

rules.kind("effect", {
  de = "effekt", effect = true,
  help = {
    en = "Bonuses and penalties under a name, put on with `apply` or by a spell. Different effects add up.",
    de = "Boni und Abzüge unter einem Namen, von der Spielleitung oder einem Zauber verhängt. Verschiedene Effekte zählen zusammen.",
  },
})
rules.keys("statistic", { "checks" })
for _, statistic in ipairs({
  { "attack", "angriff", "On attacks.", "Auf Angriffe." },
  { "defence", "verteidigung", "On parries and dodges.", "Auf Paraden und Ausweichen." },
  { "damage", "schaden", "On the damage of each hit.", "Auf den Schaden jedes Treffers." },
  { "initiative", "ini", "On the roll for initiative.", "Auf den Initiativewurf." },
  { "stealth", "heimlichkeit", "On stealth.", "Auf die Heimlichkeit." },
  { "awareness", "aufmerksamkeit", "On awareness.", "Auf die Aufmerksamkeit." },
  { "checks", "proben", "On lone checks.", "Auf einzelne Proben." },
}) do
  rules.field("effect", statistic[1], { de = statistic[2], type = "integer", help = { en = statistic[3], de = statistic[4] } })
end

---@param combatant Combatant
---@return boolean
local function unused(combatant)
  return timeline.due(combatant) == timeline.now()
end

local LABELS = {
  initiative = "initiative_value", stealth = "stealth_value", awareness = "awareness_value",
  quickness = "quickness_value", agility = "agility_value",
}
rules.texts({
  quickness_value = { en = "quickness", de = "Schnelligkeit" },
  agility_value = { en = "agility", de = "Gewandtheit" },
})

everyday.declare({
  labels = LABELS,
  skills = everyday.by_spelling({
    melee = { "nahkampf" }, martial_arts = { "martial arts", "kampfkunst" }, dodge = { "ausweichen" },
    throwing = { "wurfwaffen" }, archery = { "bogenschiessen", "bogenschießen" }, initiative = {},
    quickness = { "snl", "schnelligkeit" }, agility = { "gew", "gewandtheit" },
    stealth = { "heimlichkeit" }, awareness = { "aufmerksamkeit" },
  }),
  bonus = function(combatant, skill)
    local sum = modifiers.sum():add(skill and combatant[skill], LABELS[skill] or skill or "checks")
      :include(combatant, "checks")
    if skill == "stealth" or skill == "awareness" then sum:include(combatant, skill) end
    return sum
  end,
  throw = function(combatant, bonus) return dice.roll(combatant, "check", "d20", bonus) end,
  unused = unused,
  follow = function(moved, other) timeline.schedule(moved, timeline.due(other) or timeline.now()) end,
  -- Until the first line is played, the first ticks follow the order too.
  reranked = function()
    local order = timeline.order()
    if timeline.now() > 0 or not lists.find(order, unused) then return end
    for rank, combatant in ipairs(order) do
      if timeline.due(combatant) then timeline.schedule(combatant, rule.first_tick(rank)) end
    end
  end,
})
