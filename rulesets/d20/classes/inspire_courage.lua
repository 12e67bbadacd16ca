local abilities = require("d20.abilities")
local book = require("d20.magic.book")
local keeping_up = require("d20.classes.keeping_up")
local lists = require("common.lists")
local pool = require("d20.classes.pool")

local rounds = pool.declare("performance_rounds", {
  de = "Auftrittsrunden", of = "inspire_courage",
  usual = function(bard) return 2 + 2 * pool.level(bard) + rule.ability_modifier(bard, "cha") end,
  help = {
    en = "The rounds that it can still `inspire`; by default 2 + twice its level + Cha a day.",
    de = "Die Runden, die es noch `inspirieren` kann; ohne Angabe 2 + doppelte Stufe + CH am Tag.",
  },
})

---@param bearer Combatant
---@return number?
local function courage(bearer)
  return select(2, lists.best(book.marks(bearer, "inspired"), function(bard) return bard.inspire_courage end))
end

rules.condition("emboldened", {
  de = "ermutigt", type = "morale", quiet = true, label = { en = "inspire courage", de = "Lied des Mutes" },
  help = {
    en = "Has a bard's morale bonus on saves against fear.",
    de = "Hat den Moralbonus eines Barden gegen Furcht.",
  },
  modifies = { saves_against = book.against("fear", courage) },
})

rules.condition("inspired", {
  de = "inspiriert", type = "competence", counts_as = "mind_affecting", quiet = true,
  label = { en = "inspire courage", de = "Lied des Mutes" },
  help = {
    en = "Has a bard's bonus on attacks, weapon damage and saves against fear.",
    de = "Hat den Bonus eines Barden auf Angriffe, Waffenschaden und gegen Furcht.",
  },
  modifies = { attack = courage, damage = courage }, implies = { "emboldened" },
})

---@param bard Combatant
---@return Combatant[]
local function audience(bard)
  return { bard, unpack(lists.filter(fight.find(bard, { side = "friend", standing = true }), function(friend)
    return not friend:has("deafened")
  end)) }
end

local begin = keeping_up.declare("performing", rounds, {
  de = "im_Auftritt",
  help = { en = "Inspires courage in the friends who hear it.", de = "Macht den Freunden Mut, die es hören." },
  removed = function(bard)
    for _, other in ipairs(fight.combatants({ has = "inspired" })) do other:remove("inspired", bard) end
  end,
}, function(bard)
  for _, friend in ipairs(audience(bard)) do friend:apply("inspired", { data = bard }) end
end, function(bard) return not bard:can_act() end)

rules.action("inspire", {
  de = "inspirieren",
  phrasings = {
    en = { "inspires courage", "(begins|starts) to (perform|sing)", "is now performing" },
    de = { "(singt|beginnt) das Lied des Mutes", "stimmt das Lied des Mutes an", "ist nun im Auftritt" },
  },
  help = {
    en = "Begins to inspire courage: a standard action, from level 7 a move action, and from 13 a swift one.",
    de = "Beginnt das Lied des Mutes: eine Standard-Aktion, ab Stufe 7 eine Bewegungsaktion und ab 13 eine schnelle.",
  },
  cost = function(bard) return pool.level(bard) >= 13 and "swift" or pool.level(bard) >= 7 and "move" or "standard" end,
  possible = function(bard)
    return bard:has("performing") and refusal("performs_already", { actor = bard }) or rounds.refuse(bard)
  end,
  perform = begin,
})

abilities.declare("inspire_courage", {
  de = "Lied_des_Mutes", type = "integer", min = 1,
  help = { en = "The bonus that the action `inspire` gives.", de = "Der Bonus, den die Aktion `inspirieren` gibt." },
  hooks = {
    plan = function(bard, choice)
      local gain = 0
      for _, friend in ipairs(not bard:has("performing") and audience(bard) or {}) do
        gain = gain + 0.6 * rule.armed_threat(friend)
      end
      choice:offer({ { name = "inspire" } }, gain * bard.inspire_courage)
    end,
  },
})

rules.texts({ performs_already = { en = "{actor} is performing already.", de = "{actor} tritt schon auf." } })
