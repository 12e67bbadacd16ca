local duration = require("d20.powers.duration")
local features = require("d20.features")
local keeping_up = require("d20.classes.keeping_up")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local pool = require("d20.classes.pool")

local rounds = pool.declare("rage_rounds", {
  de = "Kampfrauschrunden",
  help = {
    en = "The rounds of `rage` that it has left today.",
    de = "Die Runden `Kampfrausch`, die es heute noch hat.",
  },
})
rules.field("combatant", "rage_bonus", {
  de = "Kampfrauschbonus", type = "integer", default = 4, min = 0,
  help = {
    en = "What rage adds to Str and Con: 4, or 6 or 8 if greater.",
    de = "Was der Kampfrausch zu ST und KO beiträgt: 4, stärker 6 oder 8.",
  },
})
rules.field("combatant", "raged", { type = "integer", default = 0, internal = true })

---@param barbarian Combatant
---@return integer
local function bonus(barbarian) return barbarian.rage_bonus end

local begin = keeping_up.declare("raging", rounds, {
  de = "im_Kampfrausch", type = "morale", no_casting = true,
  help = {
    en = "Str and Con +4, Will +2, AC -2, and no spells. Fatigue follows, for twice as long.",
    de = "ST und KO +4, Willen +2, RK -2 und keine Zauber. Danach doppelt so lange erschöpft.",
  },
  modifies = { str = bonus, con = bonus, will = function(barbarian) return math.floor(bonus(barbarian) / 2) end, ac = -2 },
  removed = function(barbarian)
    local raged = barbarian.raged
    barbarian.raged = 0
    if raged > 0 and not barbarian:has("dead") and not fight.over() then
      duration.apply(barbarian, "fatigued", 2 * raged)
    end
  end,
}, function(barbarian)
  barbarian.raged = barbarian.raged + 1
end, function(barbarian) return barbarian:has("unconscious") or barbarian:has("dead") end)

rules.action("rage", {
  de = "Kampfrausch",
  help = { en = "Begins a rage, as a free action.", de = "Beginnt einen Kampfrausch; eine freie Aktion." },
  cost = "free",
  phrasings = { en = "(rages|flies into a rage|is now raging)", de = { "(gerät|verfällt) in [einen|den] Kampfrausch", "ist nun im Kampfrausch" } },
  possible = function(actor)
    local hindrance = lists.find({ "raging", "fatigued", "exhausted" }, function(name) return actor:has(name) end)
    return hindrance and refusal("cannot_rage", { actor = actor, condition = hindrance }) or rounds.refuse(actor)
  end,
  perform = begin,
})

local BLOWS = lists.set_of("attack full_attack charge cleave")

features.enter("rage", "combatant", {
  hooks = {
    line_planned = function(barbarian, line)
      local strikes = lists.find(line, function(action)
        return BLOWS[action.name] and not (action.with or barbarian.weapon).range
      end)
      if strikes and lines.first(barbarian, { { name = "rage" }, unpack(line) }) then
        table.insert(line, 1, { name = "rage" })
      end
    end,
  },
}, function(barbarian) return rounds.left(barbarian) > 0 end)

rules.texts({
  cannot_rage = {
    en = "{actor} is {condition:word}, and cannot begin a rage.",
    de = "{actor} ist {condition:word} und kann keinen Kampfrausch beginnen.",
  },
})
