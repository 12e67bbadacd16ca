-- Spells that fill an area for a while. Without a grid they take only those who are named.
local bonds = require("d20.powers.bonds")
local book = require("d20.magic.book")
local checks = require("d20.checks")
local duration = require("d20.powers.duration")
local effect = require("d20.powers.effect")
local health = require("d20.health")
local hooks = require("d20.hooks")
local worth = require("d20.tactic.worth")
local zones = require("d20.magic.zones")

local spell = book.spell

rules.condition("held_up", {
  de = "aufgehalten", quiet = true, rooted = true,
  help = { en = "The ground has ended its movement for this turn.", de = "Der Boden hat seine Bewegung für diesen Zug beendet." },
})

---@param mover Combatant
local function hold_up(mover) mover:apply("held_up", { until_start = mover }) end

---One who is not yet caught saves anew.
---@param creature Combatant
---@param zone Zone
local function catches(creature, zone)
  if not creature:has(zone.power.applies) then rule.inflict(zone.source, zone.power, creature) end
end

---@param target Combatant
---@return boolean
local function is_grounded(_, target) return not hooks.flies(target, false) end

spell("Grease", {
  de = "Schmieren", level = 1, school = "conjuration",
  help = {
    en = "Those in a 10-ft square fall; Reflex negates. For a minute a level it is difficult ground, and crossing it takes Acrobatics 10 or a new save.",
    de = "Wer in einem Quadrat von 3 m steht, stürzt; Reflex verhindert das. Eine Minute je Stufe ist es schwieriges Gelände und verlangt Akrobatik 10 oder einen neuen Wurf.",
  },
  range = book.close, burst = 5, save = "ref", rounds = book.minutes, resistible = false, fits = is_grounded,
  effect = function(_, target, _, outcome)
    if not outcome.saved then target:apply("prone") end
  end,
  used = zones.lay("Grease", {
    difficult = true,
    crossed = function(mover, zone)
      if mover:has("prone") or not is_grounded(nil, mover) then return end
      local check = checks.roll(mover, "maneuver", rule.skill_bonus(mover, "acrobatics"), 10)
      if checks.report("keeps_footing", check) then return end
      hold_up(mover)
      if check.total <= 5 then return mover:apply("prone") end
      rule.inflict(zone.source, zone.power, mover)
    end,
  }),
  worth = function(source, target)
    return target:has("prone") and 0 or (target.side == source.side and -0.3 or 0.3) * rule.threat(target)
  end,
})

spell("Entangle", {
  de = "Verstricken", level = 1, school = "transmutation",
  help = {
    en = "Plants in a 40-ft spread are difficult ground, and entangle all who stay or move there, for a minute a level. Reflex negates; `escape` frees, as a move action.",
    de = "Pflanzen im Umkreis von 12 m sind schwieriges Gelände und verstricken jeden, der dort bleibt oder geht, eine Minute je Stufe. Reflex verhindert das; `befreien` hilft, als Bewegungsaktion.",
  },
  range = book.long, spread = 40, save = "ref", applies = "entangled", snares = true, rounds = book.minutes,
  resistible = false, way_out = { cost = "move" }, fits = is_grounded,
  used = zones.lay("Entangle", {
    difficult = true, lingers = catches,
    crossed = function(mover, zone)
      if mover:has("entangled") then return end
      catches(mover, zone)
      if mover:has("entangled") then hold_up(mover) end
    end,
  }),
})

spell("Web", {
  de = "Spinnennetz", level = 2, school = "conjuration",
  help = {
    en = "Strands in a 20-ft spread are difficult ground, and grapple all there, for ten minutes a level. Reflex negates. To `escape` or to move there takes CMB or Escape Artist.",
    de = "Fäden im Umkreis von 6 m sind schwieriges Gelände und halten jeden fest, der dort steht, zehn Minuten je Stufe. Reflex verhindert das. `befreien` und Bewegung dort verlangen KMB oder Entfesselungskunst.",
  },
  range = book.medium, spread = 20, save = "ref", snares = true, rounds = book.ten_minutes, resistible = false,
  condition = { "webbed", de = "eingesponnen", implies = { "grappled" }, counts_as = "grapple", disables = 70 },
  way_out = { force = "cmb" },
  used = zones.lay("Web", {
    difficult = true,
    crossed = function(mover, zone)
      local mark = { source = zone.source, power = zone.power }
      if rule.is_immune(mover, zone.power.applies) or bonds.struggle(mover, mark) then return end
      bonds.bind(mover, mark, math.max(1, zone.ends - timeline.now()))
    end,
  }),
})

---@param creature Combatant
---@param zone Zone
local function chokes(creature, zone)
  if creature:has("nauseated") then
    return duration.apply(creature, "nauseated", duration.roll(zone.source, "1d4+1"))
  end
  rule.inflict(zone.source, zone.power, creature)
end

spell("Stinking Cloud", {
  de = "Stinkende Wolke", level = 3, school = "conjuration", descriptors = { "poison" },
  help = {
    en = "A fog in a 20-ft spread, for a round a level. The living are nauseated in it and for 1d4+1 rounds after. Fortitude negates, each turn.",
    de = "Ein Nebel im Umkreis von 6 m, eine Runde je Stufe. Lebenden ist darin und 1W4+1 Runden danach übel. Zähigkeit verhindert das, in jedem Zug.",
  },
  range = book.medium, spread = 20, living = true, save = "fort", rounds = book.rounds, resistible = false,
  effect = function(source, target, _, outcome)
    if not outcome.saved then duration.apply(target, "nauseated", duration.roll(source, "1d4+1")) end
  end,
  used = zones.lay("Stinking Cloud", { fog = true, crossed = chokes, lingers = chokes }),
  worth = function(source, target, power)
    local loss = not target:has("nauseated") and worth.failure(source, power, target) * 2.5 * rule.threat(target) or 0
    return target.side == source.side and -loss or loss
  end,
})

spell("Obscuring Mist", {
  de = "Verhüllender Nebel", level = 1, school = "conjuration",
  help = {
    en = "A fog 20 ft around the caster, for a minute a level: a fifth of the hits from 5 ft miss, and half of those from further away.",
    de = "Ein Nebel 6 m um den Zaubernden, eine Minute je Stufe: Aus 1,5 m geht ein Fünftel der Treffer daneben, von weiter weg die Hälfte.",
  },
  burst = 20, harmless = true, rounds = book.minutes,
  used = zones.lay("Obscuring Mist", { fog = true }),
  resolve = function(source, power, targets)
    for _, target in ipairs(not grid.active() and targets or {}) do
      duration.apply(target, "concealed", book.minutes(rule.caster_level(source, power)))
    end
  end,
})

local lay_sleet = zones.lay("Ice Storm", { difficult = true })

spell("Ice Storm", {
  de = "Eissturm", level = 4, school = "evocation",
  help = {
    en = "3d6 bludgeoning and 2d6 cold in a 20-ft burst, with no save. It is difficult ground for a round a level.",
    de = "3W6 Wucht und 2W6 Kälte im Umkreis von 6 m, ohne Rettungswurf. Eine Runde je Stufe ist dort schwieriges Gelände.",
  },
  range = book.long, burst = 20, damage = "3d6", type = { "bludgeoning" }, rounds = book.rounds,
  used = function(source, ...)
    source.spell_choice = nil
    lay_sleet(source, ...)
  end,
  effect = function(source, target, power)
    if target:has("dead") then return end
    source.spell_choice = source.spell_choice or effect.roll(source, power, "damage", "2d6")
    local frost = effect.harm(source, power, source.spell_choice)
    frost.types = { "cold" }
    health.afflict(target, frost, source)
  end,
  worth = function(_, _, _, usual) return usual * 5 / 3 end,
})

rules.texts({
  keeps_footing = {
    en = "{actor} {success?keeps its footing|slips}\t{maneuver:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} {success?hält das Gleichgewicht|rutscht}\t{maneuver:dice} {bonus:add} = {total} gegen SG {against}",
  },
})
