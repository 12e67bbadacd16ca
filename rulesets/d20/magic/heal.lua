-- The spells of positive and negative energy, and those that restore.
local affliction = require("d20.powers.affliction")
local book = require("d20.magic.book")
local defences = require("d20.powers.defences")
local health = require("d20.health")
local lists = require("common.lists")
local scores = require("d20.scores")

local spell = book.spell

---@param target Combatant
---@return boolean
local function has_a_spirit(_, target) return target.type ~= "construct" end

for level, degree in ipairs({
  { "Light", "Leichte" }, { "Moderate", "Mittelschwere" }, { "Serious", "Schwere" }, { "Critical", "Kritische" },
}) do
  for _, mass in ipairs({ false, true }) do
    local most = mass and 20 + 5 * level or 5 * level
    local amount, whom = book.plus_level(level .. "d8", most), mass and { "One target a level", "Ein Ziel je Stufe" }
      or { "One who is touched", "Ein Berührter" }
    local function declare(verb, de_verb, spec)
      spec.de = (mass and "Massen-" or "") .. degree[2] .. " Wunden " .. de_verb
      spec.help = { en = spec.help.en:format(whom[1], level, most), de = spec.help.de:format(whom[2], level, most) }
      spec.level, spec.touch, spec.range = level + (mass and 4 or 0), not mass, mass and book.close or nil
      spec.targets, spec.save, spec.half, spec.fits = mass and book.per_level(1) or 1, "will", true, has_a_spirit
      spell((mass and "Mass " or "") .. verb .. " " .. degree[1] .. " Wounds", spec)
    end
    declare("Cure", "heilen", {
      school = "conjuration", harmless = true, heals = amount, type = { "positive" },
      help = {
        en = "%s regains %dd8 + 1 a level, at most +%d. It harms the undead as much; Will halves that.",
        de = "%s heilt um %dW8 + 1 je Stufe, höchstens +%d. Untoten schadet es ebenso; Willen halbiert das.",
      },
    })
    declare("Inflict", "verursachen", {
      school = "necromancy", damage = amount, type = { "negative" },
      help = {
        en = "%s takes %dd8 + 1 a level, at most +%d. Will halves. It heals the undead as much.",
        de = "%s erleidet %dW8 + 1 je Stufe, höchstens +%d. Willen halbiert. Untote heilt es ebenso.",
      },
    })
  end
end

spell("Stabilize", {
  de = "Stabilisieren", level = 0, school = "conjuration",
  help = {
    en = "One who is dying becomes stable, at close range.",
    de = "Ein Sterbender in naher Reichweite wird stabil.",
  },
  range = book.close, targets = 1, harmless = true,
  fits = function(_, target) return target.hp < 0 end,
  effect = function(_, target) health.update(target, true) end,
  worth = function(source, target)
    return target:has("dying") and target.side == source.side
      and 30 / math.max(2, target.hp - rule.death_threshold(target)) or 0
  end,
})

local AILMENTS = {
  "blinded", "confused", "dazed", "dazzled", "deafened", "exhausted", "fatigued", "nauseated", "sickened", "stunned",
}

---@param level integer
---@return integer
local function tenfold(level) return 10 * math.min(15, level) end

---@param target Combatant
---@param harm integer
---@return integer
local function leaves_one(_, target, _, harm) return math.min(harm, math.max(0, target.hp - 1)) end

---What Heal and Harm do besides to one whom they heal.
---@param target Combatant
---@param power Entity
local function ends_ailments(_, target, power)
  if defences.hurts(power, target) then return end
  affliction.cure(target, "poison")
  affliction.cure(target, "disease")
  for _, ability in ipairs(scores.NAMES) do
    rule.restore_ability(target, ability, target[scores.damage_field(ability)])
  end
  for _, ailment in ipairs(AILMENTS) do target:remove(ailment) end
end

spell("Heal", {
  de = "Heilung", level = 6, school = "conjuration",
  help = {
    en = "Heals 10 a level, at most 150, and ends ability damage, poison, disease and most ailments. On the undead it is Harm.",
    de = "Heilt 10 je Stufe, höchstens 150, und beendet Attributsschaden, Gift, Krankheit und die meisten Leiden. Bei Untoten wirkt es wie Leid.",
  },
  touch = true, targets = 1, harmless = true, heals = tenfold, type = { "positive" }, save = "will", half = true,
  fits = has_a_spirit, after_save = leaves_one, effect = ends_ailments,
})

spell("Harm", {
  de = "Leid", level = 6, school = "necromancy",
  help = {
    en = "A touch for 10 a level, at most 150, which leaves at least 1 hit point. Will halves. On the undead it is Heal.",
    de = "Eine Berührung für 10 je Stufe, höchstens 150, die mindestens 1 TP lässt. Willen halbiert. Bei Untoten wirkt es wie Heilung.",
  },
  touch = true, targets = 1, damage = tenfold, type = { "negative" }, save = "will", half = true,
  fits = has_a_spirit, after_save = leaves_one, effect = ends_ailments,
  worth = function(_, target, _, usual) return target.hp > 1 and usual or 0 end,
})

---@param target Combatant
---@return string?, number?
local function most_damaged(target)
  return lists.best(scores.NAMES, function(ability)
    local damage = target[scores.damage_field(ability)]
    return damage > 0 and damage or nil
  end)
end

spell("Lesser Restoration", {
  de = "Teilweise Genesung", level = 2, school = "conjuration",
  help = {
    en = "Ends fatigue, eases exhaustion, and heals 1d4 of the worst ability damage, or else ends enfeeblement.",
    de = "Beendet Erschöpfung, lindert Entkräftung und heilt 1W4 des schwersten Attributsschadens, sonst einen Schwächestrahl.",
  },
  touch = true, targets = 1, harmless = true, cost = "round",
  effect = function(source, target)
    local ability, exhausted = most_damaged(target), target:has("exhausted")
    if ability then
      rule.restore_ability(target, ability, dice.roll(source, "heal", "1d4"))
    else
      target:remove("enfeebled")
    end
    target:remove("exhausted")
    target:remove("fatigued")
    if exhausted then target:apply("fatigued") end
  end,
})
