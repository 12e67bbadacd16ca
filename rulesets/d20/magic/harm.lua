-- Spells that deal damage.
local book = require("d20.magic.book")
local checks = require("d20.checks")
local effect = require("d20.powers.effect")
local gorging = require("d20.powers.gorging")
local health = require("d20.health")
local lists = require("common.lists")
local reach = require("d20.reach")

local spell, close, medium, long = book.spell, book.close, book.medium, book.long

spell("Acid Splash", {
  de = "Säurespritzer", level = 0, school = "conjuration",
  help = { en = "A ranged touch for 1d3 acid.", de = "Eine Berührung auf Entfernung für 1W3 Säure." },
  range = close, touch = true, targets = 1, damage = "1d3", type = { "acid" }, resistible = false,
})

spell("Ray of Frost", {
  de = "Kältestrahl", level = 0, school = "evocation",
  help = { en = "A ray for 1d3 cold.", de = "Ein Strahl für 1W3 Kälte." },
  range = close, touch = true, targets = 1, damage = "1d3", type = { "cold" },
})

---@param level integer
---@return integer
local function missiles(level) return math.min(5, math.ceil(level / 2)) end

---@param count integer
---@return string
local function volley(count) return count .. "d4+" .. count end

spell("Magic Missile", {
  de = "Magisches Geschoss", level = 1, school = "evocation",
  help = {
    en = "One unerring missile of 1d4+1 force for each two levels begun, at most five, shared out among the targets.",
    de = "Je angefangene zwei Stufen ein unfehlbares Geschoss für 1W4+1 Energie, höchstens fünf, auf die Ziele verteilt.",
  },
  range = medium, targets = missiles, type = { "force" }, aims = book.one_foe,
  damage = function(level) return volley(missiles(level)) end,
  dice = function(source, target, power, targets)
    local count = 0
    for missile = 0, missiles(rule.caster_level(source, power)) - 1 do
      if targets[missile % #targets + 1] == target then count = count + 1 end
    end
    return volley(count)
  end,
  hits = function(_, _, targets) return lists.unique(targets) end,
})

spell("Burning Hands", {
  de = "Brennende Hände", level = 1, school = "evocation",
  help = {
    en = "A 15-ft cone of 1d4 fire a level, at most 5d4. Reflex halves.",
    de = "Ein Kegel von 4,5 m mit 1W4 Feuer je Stufe, höchstens 5W4. Reflex halbiert.",
  },
  cone = 15, damage = book.dice("d4", 5), type = { "fire" }, save = "ref", half = true,
})

spell("Shocking Grasp", {
  de = "Schockgriff", level = 1, school = "evocation",
  help = {
    en = "A touch for 1d6 electricity a level, at most 5d6. Add `bonus 3` against metal armour.",
    de = "Eine Berührung für 1W6 Elektrizität je Stufe, höchstens 5W6. Gegen Metallrüstung ergänze `bonus 3`.",
  },
  touch = true, targets = 1, damage = book.dice("d6", 5), type = { "electricity" },
})

---@param level integer
---@return integer
local function rays(level) return math.max(1, math.min(3, math.floor((level + 1) / 4))) end

spell("Scorching Ray", {
  de = "Sengender Strahl", level = 2, school = "evocation",
  help = {
    en = "A ray for 4d6 fire; two from level 7 and three from level 11, shared out among the targets.",
    de = "Ein Strahl für 4W6 Feuer; zwei ab Stufe 7 und drei ab Stufe 11, auf die Ziele verteilt.",
  },
  range = close, touch = true, targets = rays, damage = "4d6", type = { "fire" }, aims = book.one_foe,
  dice = function(_, _, power) return power.damage end,
  hits = function(source, power, targets)
    local struck = {}
    for ray = 1, rays(rule.caster_level(source, power)) do struck[ray] = targets[(ray - 1) % #targets + 1] end
    return struck
  end,
  worth = function(source, _, power, usual) return usual * rays(rule.caster_level(source, power)) end,
})

---@param level integer
---@return integer
local function further_rounds(level) return math.min(6, math.floor(level / 3)) end

spell("Acid Arrow", {
  de = "Säurepfeil", level = 2, school = "conjuration",
  help = {
    en = "A ranged touch for 2d4 acid, and as much again in one further round for each three levels.",
    de = "Eine Berührung auf Entfernung für 2W4 Säure, und ebenso viel in einer weiteren Runde je drei Stufen.",
  },
  range = long, touch = true, targets = 1, damage = "2d4", type = { "acid" }, resistible = false,
  effect = function(source, target, power)
    local rounds = further_rounds(rule.caster_level(source, power))
    if rounds == 0 or not fight.started() or target:has("dead") then return end
    target:apply("corroding", { lasts = rounds + 1, data = { source = source, power = power, from = timeline.now() } })
  end,
  worth = function(source, _, power, usual)
    return usual * (1 + further_rounds(rule.caster_level(source, power)) / 2)
  end,
})

rules.condition("corroding", {
  de = "verätzt", disables = 10, continuous_damage = true,
  help = { en = "Acid burns it again in each round.", de = "Säure brennt in jeder Runde weiter." },
  turn_start = function(victim)
    for _, mark in ipairs(book.marks(victim, "corroding")) do
      local source, power = mark.source, mark.power
      local since = timeline.now() - mark.from
      if since >= 1 and since <= further_rounds(rule.caster_level(source, power)) then
        health.afflict(victim, effect.harm(source, power, effect.roll(source, power, "damage")), source)
      end
    end
  end,
})

spell("Sound Burst", {
  de = "Geräuschexplosion", level = 2, school = "evocation",
  help = {
    en = "1d8 sonic in a 10-ft spread, which stuns those who hear it for a round. Fortitude stops that.",
    de = "1W8 Schall im Umkreis von 3 m; wer es hört, ist eine Runde betäubt. Zähigkeit verhindert das.",
  },
  range = close, spread = 10, damage = "1d8", type = { "sonic" }, save = "fort", partial = true,
  effect = function(_, target, _, outcome)
    if not outcome.saved and not target:has("deafened") and target:standing() then
      target:apply("stunned", { lasts = 1 })
    end
  end,
  worth = function(source, target, _, usual)
    return usual + (target.side == source.side and -0.5 or 0.5) * rule.threat(target)
  end,
})

spell("Fireball", {
  de = "Feuerball", level = 3, school = "evocation",
  help = {
    en = "1d6 fire a level, at most 10d6, in a 20-ft spread at long range. Reflex halves.",
    de = "1W6 Feuer je Stufe, höchstens 10W6, im Umkreis von 6 m auf lange Reichweite. Reflex halbiert.",
  },
  range = long, spread = 20, damage = book.dice("d6", 10), type = { "fire" }, save = "ref", half = true,
})

spell("Lightning Bolt", {
  de = "Blitz", level = 3, school = "evocation",
  help = {
    en = "A 120-ft line of 1d6 electricity a level, at most 10d6. Reflex halves.",
    de = "Eine Linie von 36 m mit 1W6 Elektrizität je Stufe, höchstens 10W6. Reflex halbiert.",
  },
  line = 120, damage = book.dice("d6", 10), type = { "electricity" }, save = "ref", half = true,
})

local SEARED = { undead = book.dice("d6", 10), construct = book.dice("d6", 5, 2) }

spell("Searing Light", {
  de = "Gleißendes Licht", level = 3, school = "evocation",
  help = {
    en = "A ray for 1d8 each two levels, at most 5d8. The undead take 1d6 a level, and constructs d6 for d8.",
    de = "Ein Strahl für 1W8 je zwei Stufen, höchstens 5W8. Untote erleiden 1W6 je Stufe, Konstrukte W6 statt W8.",
  },
  range = medium, touch = true, targets = 1, damage = book.dice("d8", 5, 2),
  dice = function(source, target, power)
    return SEARED[target.type] and SEARED[target.type](rule.caster_level(source, power))
  end,
  worth = function(_, target, _, usual) return target.type == "undead" and 1.5 * usual or usual end,
})

spell("Vampiric Touch", {
  de = "Vampirgriff", level = 3, school = "necromancy",
  help = {
    en = "A touch for 1d6 each two levels, at most 10d6. The caster gains as many temporary hit points, for an hour.",
    de = "Eine Berührung für 1W6 je zwei Stufen, höchstens 10W6. Der Zaubernde erhält für eine Stunde so viele temporäre TP.",
  },
  touch = true, targets = 1, living = true, damage = book.dice("d6", 10, 2),
  effect = function(source, target, _, outcome)
    gorging.grant(source, outcome.dealt - math.max(0, rule.death_threshold(target) - target.hp))
  end,
})

---Holy smite, or its like for another alignment.
---@param name string
---@param spec SpellSpec
---@param spared string the alignment that it does not touch
---@param hated string
---@param mark fun(source: Combatant, target: Combatant) what it does to the hated who fail their save
local function smiting(name, spec, spared, hated, mark)
  local function is_hated(target) return lists.contains(target.alignment, hated) end
  spec.level, spec.school, spec.range = 4, "evocation", medium
  spec.damage, spec.save, spec.half = book.dice("d8", 5, 2), "will", true
  function spec.fits(_, target) return not lists.contains(target.alignment, spared) end
  function spec.dice(source, target, power)
    return is_hated(target) and target.type == "outsider" and book.dice("d6", 10)(rule.caster_level(source, power)) or nil
  end
  function spec.adjust(_, target, _, harm) return is_hated(target) and harm or math.floor(harm / 2) end
  function spec.effect(source, target, _, outcome)
    if is_hated(target) and not outcome.saved and target:standing() then mark(source, target) end
  end
  function spec.worth(_, target, _, usual) return is_hated(target) and usual or usual / 2 end
  spell(name, spec)
end

smiting("Holy Smite", {
  de = "Heiliger Schlag", burst = 20,
  help = {
    en = "1d8 each two levels, at most 5d8, in a 20-ft burst; it blinds the evil for a round. Half to the neutral, none to the good. Will halves.",
    de = "1W8 je zwei Stufen, höchstens 5W8, im Umkreis von 6 m; Böse sind eine Runde blind. Neutrale erleiden die Hälfte, Gute nichts. Willen halbiert.",
  },
}, "good", "evil", function(_, target) target:apply("blinded", { lasts = 1 }) end)

smiting("Unholy Blight", {
  de = "Unheilige Plage", spread = 20,
  help = {
    en = "1d8 each two levels, at most 5d8, in a 20-ft spread; it sickens the good for 1d4 rounds. Half to the neutral, none to the evil. Will halves.",
    de = "1W8 je zwei Stufen, höchstens 5W8, im Umkreis von 6 m; Gute kränkeln 1W4 Runden. Neutrale erleiden die Hälfte, Böse nichts. Willen halbiert.",
  },
}, "evil", "good", function(source, target) target:apply("sickened", { lasts = dice.roll(source, "duration", "1d4") }) end)

smiting("Chaos Hammer", {
  de = "Chaoshammer", burst = 20,
  help = {
    en = "1d8 each two levels, at most 5d8, in a 20-ft burst; it slows the lawful for 1d6 rounds. Half to the neutral, none to the chaotic. Will halves.",
    de = "1W8 je zwei Stufen, höchstens 5W8, im Umkreis von 6 m; Rechtschaffene sind 1W6 Runden verlangsamt. Neutrale erleiden die Hälfte, Chaotische nichts. Willen halbiert.",
  },
}, "chaotic", "lawful", function(source, target) target:apply("slowed", { lasts = dice.roll(source, "duration", "1d6") }) end)

smiting("Order's Wrath", {
  de = "Zorn der Ordnung", burst = 15,
  help = {
    en = "1d8 each two levels, at most 5d8, in a 15-ft burst; it dazes the chaotic for a round. Half to the neutral, none to the lawful. Will halves.",
    de = "1W8 je zwei Stufen, höchstens 5W8, im Umkreis von 4,5 m; Chaotische sind eine Runde benommen. Neutrale erleiden die Hälfte, Rechtschaffene nichts. Willen halbiert.",
  },
}, "lawful", "chaotic", function(_, target) target:apply("dazed", { lasts = 1 }) end)

spell("Poison", {
  de = "Vergiften", level = 3, school = "necromancy", descriptors = { "poison" },
  help = {
    en = "A touch deals the living 1d3 Con damage a round, for six rounds. A Fortitude save in any round ends it.",
    de = "Eine Berührung fügt Lebenden sechs Runden lang je 1W3 KO-Schaden zu. Ein Zähigkeitswurf in jeder Runde beendet das.",
  },
  touch = true, targets = 1, living = true, save = "fort", saps = { "con", "1d3" }, every = "round", times = 5, cure = 1,
})

spell("Flame Strike", {
  de = "Flammenschlag", level = 5, school = "evocation",
  help = {
    en = "1d6 a level, at most 15d6, in a 10-ft burst. Half is fire, and nothing resists the rest. Reflex halves.",
    de = "1W6 je Stufe, höchstens 15W6, im Umkreis von 3 m. Die Hälfte ist Feuer, dem Rest widersteht nichts. Reflex halbiert.",
  },
  range = medium, burst = 10, damage = book.dice("d6", 15), type = { "fire" }, save = "ref", half = true,
  alters = function(harm) harm.amount = math.floor(harm.amount / 2) end,
  effect = function(source, target, _, outcome)
    health.afflict(target, { amount = math.ceil(outcome.harm / 2), types = {}, source = source, magical = true,
      area = true }, source)
  end,
  worth = function(_, _, _, usual) return 2 * usual end,
})

spell("Cone of Cold", {
  de = "Kältekegel", level = 5, school = "evocation",
  help = {
    en = "A 60-ft cone of 1d6 cold a level, at most 15d6. Reflex halves.",
    de = "Ein Kegel von 18 m mit 1W6 Kälte je Stufe, höchstens 15W6. Reflex halbiert.",
  },
  cone = 60, damage = book.dice("d6", 15), type = { "cold" }, save = "ref", half = true,
})

---@param first Combatant
---@param other Combatant
---@return boolean
local function arcs_to(first, other) return not grid.active() or reach.CELL * grid.distance(first, other) <= 30 end

spell("Chain Lightning", {
  de = "Kugelblitz", level = 6, school = "evocation",
  help = {
    en = "1d6 electricity a level, at most 20d6, to the first target and one more a level within 30 ft of it. Reflex halves, at +2 for those.",
    de = "1W6 Elektrizität je Stufe, höchstens 20W6, für das erste Ziel und eines je Stufe bis 9 m um dieses. Reflex halbiert, für diese mit +2.",
  },
  range = long, targets = function(level) return 1 + math.min(20, level) end,
  damage = book.dice("d6", 20), type = { "electricity" }, save = "ref", half = true,
  used = function(source, _, targets) source.spell_choice = targets[1] end,
  hits = function(_, _, targets)
    return lists.filter(lists.unique(targets), function(other) return arcs_to(targets[1], other) end)
  end,
  eases = function(source, target) return target ~= source.spell_choice and 2 or nil end,
})

spell("Disintegrate", {
  de = "Auflösung", level = 6, school = "transmutation",
  help = {
    en = "A ray for 2d6 a level, at most 40d6, or 5d6 after a Fortitude save. One brought to 0 hit points is dust.",
    de = "Ein Strahl für 2W6 je Stufe, höchstens 40W6, oder 5W6 nach einem Zähigkeitswurf. Wer auf 0 TP fällt, wird zu Staub.",
  },
  range = medium, touch = true, targets = 1, save = "fort", partial = true,
  damage = function(level) return 2 * math.min(20, level) .. "d6" end,
  resolve = function(source, power, targets, manner)
    effect.provoke(source, power, targets[1])
    fight.step("disintegrate", source, power, targets[1], manner)
  end,
  worth = function(_, _, _, usual) return 0.6 * usual end,
})

---en: The ray of Disintegrate, whose save comes before its dice.
---de: Der Strahl der Auflösung, dessen Rettungswurf vor seinen Würfeln kommt.
---@param source Combatant
---@param power Entity
---@param target Combatant
---@param manner Manner
function rule.disintegrate(source, power, target, manner)
  if not source:can_act() then return end
  local roll, dealt = effect.touch(source, power, target, manner), 0
  if roll.success and effect.reaches(source, power, target, true) then
    local formula, amount = rule.saves_against(source, power, target) and "5d6" or nil, 0
    for _ = 1, roll.critical and 2 or 1 do amount = amount + effect.roll(source, power, "damage", formula) end
    dealt = health.afflict(target, effect.harm(source, power, amount), source)
    if target.hp <= 0 and not target:has("dead") then rule.slay(target) end
  end
  checks.record(roll, dealt)
end
