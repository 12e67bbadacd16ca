-- Spells that hinder their victim.
local bonds = require("d20.powers.bonds")
local book = require("d20.magic.book")
local duration = require("d20.powers.duration")
local features = require("d20.features")
local lists = require("common.lists")
local movement = require("d20.movement")
local worth = require("d20.tactic.worth")

local spell, close, medium = book.spell, book.close, book.medium

local COMPULSION, FEAR = { "compulsion" }, { "fear" }

rules.condition("wary_of_daze", {
  de = "gegen_Benommenheit_gefeit", quiet = true,
  help = {
    en = "The spell Daze cannot affect it for a minute.",
    de = "Der Zauber Benommenheit wirkt eine Minute lang nicht.",
  },
})

spell("Daze", {
  de = "Benommenheit", level = 0, school = "enchantment", descriptors = COMPULSION,
  help = {
    en = "A humanoid of at most level 4 is dazed for a round, and then safe from it for a minute. Will negates.",
    de = "Ein Humanoider bis Stufe 4 ist eine Runde benommen und danach eine Minute davor sicher. Willen verhindert das.",
  },
  range = close, targets = 1, only = { "humanoid" }, max_level = 4, save = "will", applies = "dazed", rounds = 1,
  fits = function(_, target) return not target:has("wary_of_daze") end,
  effect = function(_, target, _, outcome)
    if not outcome.saved then duration.apply(target, "wary_of_daze", 11) end
  end,
})

---A slumber for so many levels of creatures, the lowest and then the nearest first.
---@param name string
---@param spec SpellSpec
---@param levels integer
local function slumber(name, spec, levels)
  spec.school, spec.descriptors, spec.cost = "enchantment", { "compulsion", "sleep" }, "round"
  spec.burst, spec.living, spec.max_level = 10, true, levels
  spec.save, spec.applies, spec.rounds = "will", "asleep", book.minutes
  function spec.hits(_, _, targets, manner)
    local awake = lists.filter(targets, function(target)
      return not target:has("unconscious") and not rule.is_lifeless(target)
    end)
    local taken, left = {}, levels
    while true do
      local next = lists.best(awake, function(target)
        local distance = manner.at and grid.distance(manner.at, target) or 0
        return not lists.contains(taken, target) and -100 * target.level - distance or nil
      end)
      if not next or next.level > left then return taken end
      taken[#taken + 1], left = next, left - math.max(1, next.level)
    end
  end
  spell(name, spec)
end

slumber("Sleep", {
  de = "Schlaf", level = 1, range = medium,
  help = {
    en = "Four levels of creatures in a 10-ft burst sleep for a minute a level, the lowest first. Will negates.",
    de = "Vier Stufen an Kreaturen im Umkreis von 3 m schlafen eine Minute je Stufe, die niedrigsten zuerst. Willen verhindert das.",
  },
}, 4)

slumber("Deep Slumber", {
  de = "Tiefschlaf", level = 3, range = close,
  help = { en = "As Sleep, for ten levels of creatures.", de = "Wie Schlaf, für zehn Stufen an Kreaturen." },
}, 10)

spell("Color Spray", {
  de = "Sprühende Farben", aliases = { "Colour Spray" }, level = 1, school = "illusion", descriptors = { "mind_affecting", "sight" },
  help = {
    en = "A 15-ft cone stuns for a round. Up to level 4 it blinds and stuns for 1d4 rounds first, and up to level 2 fells for 2d4 before that. Will negates.",
    de = "Ein Kegel von 4,5 m betäubt eine Runde. Bis Stufe 4 blendet und betäubt er davor 1W4 Runden, bis Stufe 2 fällt er davor für 2W4. Willen verhindert das.",
  },
  cone = 15, save = "will",
  fits = function(_, target) return not target:has("blinded") and not target:has("unconscious") end,
  effect = function(source, target, _, outcome)
    if outcome.saved then return end
    local felled = target.level <= 2 and dice.roll(source, "duration", "2d4") or 0
    local blind = felled + (target.level <= 4 and dice.roll(source, "duration", "1d4") or 0)
    duration.apply(target, "stunned", blind + 1)
    if blind > 0 then duration.apply(target, "blinded", blind) end
    if felled > 0 and not rule.is_lifeless(target) then duration.apply(target, "unconscious", felled) end
  end,
  worth = function(source, target, power)
    local rounds = target.level <= 4 and 3 or 1
    local loss = target:can_act() and worth.failure(source, power, target) * rounds * rule.threat(target) or 0
    return target.side == source.side and -loss or loss
  end,
})

---@param target Combatant
---@param outcome Outcome
local function shakes_the_rest(_, target, _, outcome)
  if outcome.saved then duration.apply(target, "shaken", 1) end
end

spell("Cause Fear", {
  de = "Furcht auslösen", level = 1, school = "necromancy", descriptors = FEAR,
  help = {
    en = "One living creature of at most level 5 is frightened for 1d4 rounds, or after a Will save shaken for one.",
    de = "Eine lebende Kreatur bis Stufe 5 ist 1W4 Runden verängstigt, oder nach einem Willenswurf eine Runde erschüttert.",
  },
  range = close, targets = 1, living = true, max_level = 5, save = "will", applies = "frightened", effect = shakes_the_rest,
  rounds = function() return "1d4" end,
})

spell("Fear", {
  de = "Furcht", level = 4, school = "necromancy", descriptors = FEAR,
  help = {
    en = "The living in a 30-ft cone panic for a round a level, or after a Will save are shaken for one.",
    de = "Lebende in einem Kegel von 9 m geraten eine Runde je Stufe in Panik, oder sind nach einem Willenswurf eine Runde erschüttert.",
  },
  cone = 30, living = true, save = "will", applies = "panicked", rounds = book.rounds, effect = shakes_the_rest,
})

spell("Bane", {
  de = "Verfluchen", level = 1, school = "enchantment", descriptors = { "compulsion", "fear" },
  help = {
    en = "Foes within 50 ft take -1 on attacks and against fear, for a minute a level. Will negates.",
    de = "Feinde bis 15 m erleiden -1 auf Angriffe und gegen Furcht, eine Minute je Stufe. Willen verhindert das.",
  },
  burst = 50, affects = "foes", save = "will", rounds = book.minutes,
  condition = { "baned", de = "entmutigt", modifies = { attack = -1, saves_against = book.against("fear", -1) },
    disables = 10 },
})

spell("Crushing Despair", {
  de = "Tiefe Verzweiflung", level = 4, school = "enchantment", descriptors = COMPULSION,
  help = {
    en = "All in a 30-ft cone take -2 on attacks, weapon damage, saves and checks, for a minute a level. Will negates.",
    de = "Alle in einem Kegel von 9 m erleiden -2 auf Angriffe, Waffenschaden, Rettungswürfe und Proben, eine Minute je Stufe. Willen verhindert das.",
  },
  cone = 30, save = "will", rounds = book.minutes,
  condition = { "despairing", de = "verzweifelt", modifies = { attack = -2, damage = -2, saves = -2, checks = -2 }, disables = 25 },
})

spell("Doom", {
  de = "Unheil", level = 1, school = "necromancy", descriptors = FEAR,
  help = {
    en = "One living creature is shaken for a minute a level. Will negates.",
    de = "Eine lebende Kreatur ist eine Minute je Stufe erschüttert. Willen verhindert das.",
  },
  range = medium, targets = 1, living = true, save = "will", applies = "shaken", rounds = book.minutes,
})

rules.words("order", {
  halt = { de = "Halt" }, fall = { de = "Hinlegen" }, drop = { de = "Loslassen" }, flee = { de = "Fliehen" },
  approach = { de = "Herkommen" },
})

---en: Plays the part of a turn that the spell Command has ordered.
---de: Spielt den Teil eines Zuges, den der Zauber Befehl verlangt.
---@param victim Combatant
---@param order string
---@param source Combatant
function rule.obey(victim, order, source)
  if not victim:can_act() then return end
  fight.emit("obeys", { actor = victim, order = order })
  if order == "drop" then return rule.drop_weapon(victim) end
  if order == "fall" then
    victim:apply("prone")
    return victim:apply("cowed", { until_start = victim })
  end
  local route = order == "flee" and { name = "move", away = source }
    or order == "approach" and { name = "move", toward = source }
  local path = route and grid.active() and movement.path(victim, route)
  if route and path and #path.cells > 0 then movement.follow(victim, path, { event = "move" }, route.toward) end
  fight.step("lose_turn", victim)
end

rules.condition("cowed", {
  de = "niedergezwungen", quiet = true, rooted = true,
  help = { en = "Stays where it is for this turn.", de = "Bleibt in diesem Zug, wo es ist." },
})

spell("Command", {
  de = "Befehl", level = 1, school = "enchantment", descriptors = COMPULSION,
  help = {
    en = "One who hears and understands obeys an `order` in its next turn: halt, fall, drop, flee or approach. Will negates.",
    de = "Wer ihn hört und versteht, befolgt im nächsten Zug eine `Anweisung`: Halt, Hinlegen, Loslassen, Fliehen oder Herkommen. Willen verhindert das.",
  },
  range = close, targets = 1, living = true, save = "will",
  fits = function(_, target) return (target.int or 0) > 2 and not target:has("deafened") end,
  used = book.choice("order", "Anweisung", "order", {
    en = "What Command orders; by default `halt`.", de = "Was Befehl verlangt; ohne Angabe `Halt`.",
  }),
  effect = function(source, target, _, outcome)
    if not outcome.saved then
      target:apply("commanded", { data = { source = source, order = source.spell_choice or "halt" } })
    end
  end,
  worth = function(source, target, power)
    local open = target.side ~= source.side and target:can_act() and not target:has("commanded")
    return open and worth.failure(source, power, target) * rule.threat(target) or 0
  end,
})

rules.condition("commanded", {
  de = "befehligt", counts_as = "compulsion",
  help = { en = "Obeys an order in its next turn.", de = "Befolgt im nächsten Zug einen Befehl." },
  turn_start = function(victim)
    local given = book.marks(victim, "commanded")[1]
    victim:remove("commanded")
    if given then rule.obey(victim, given.order, given.source) end
  end,
})

for _, hold in ipairs({
  { "Hold Person", "Person festhalten", 2, { "humanoid" }, "A humanoid", "Ein Humanoider" },
  { "Hold Monster", "Monster festhalten", 5, {}, "A living creature", "Eine lebende Kreatur" },
}) do
  spell(hold[1], {
    de = hold[2], level = hold[3], school = "enchantment", descriptors = COMPULSION,
    help = {
      en = hold[5] .. " is paralysed for a round a level. Will negates, and is tried again in each of its turns.",
      de = hold[6] .. " ist eine Runde je Stufe gelähmt. Willen verhindert das und wird in jedem Zug neu versucht.",
    },
    range = medium, targets = 1, only = hold[4], living = true, save = "will", applies = "paralyzed", shake_off = true,
    rounds = book.rounds,
  })
end

spell("Hideous Laughter", {
  de = "Fürchterlicher Lachanfall", level = 2, school = "enchantment", descriptors = COMPULSION,
  help = {
    en = "One with Int 3 or more falls down laughing for a round a level. Will negates, at +4 for another type, and is tried once more.",
    de = "Wer IN 3 oder mehr hat, fällt eine Runde je Stufe lachend um. Willen verhindert das, bei anderer Kreaturenart mit +4, und wird einmal wiederholt.",
  },
  range = close, targets = 1, save = "will", rounds = book.rounds,
  fits = function(_, target) return (target.int or 0) > 2 end,
  eases = function(source, target) return target.type ~= source.type and 4 or nil end,
  effect = function(_, target, _, outcome) target.second_chance = not outcome.saved end,
  condition = {
    "laughing", de = "lachend", acts = false, disables = 90,
    applied = function(victim) victim:apply("prone") end,
    turn_end = function(victim)
      local mark = victim.second_chance and book.marks(victim, "laughing")[1]
      victim.second_chance = false
      if mark and rule.saves_against(mark.source, mark.power, victim) then bonds.release(victim, mark) end
    end,
  },
})
rules.field("combatant", "second_chance", { type = "flag", internal = true })

spell("Glitterdust", {
  de = "Glitzerstaub", level = 2, school = "conjuration",
  help = {
    en = "A 10-ft spread outlines the invisible and blinds, for a round a level. Will stops the blindness, and is tried again in each turn.",
    de = "Im Umkreis von 3 m werden Unsichtbare sichtbar und alle blind, eine Runde je Stufe. Willen verhindert die Blindheit und wird in jedem Zug neu versucht.",
  },
  range = medium, spread = 10, save = "will", applies = "blinded", shake_off = true, rounds = book.rounds,
  resistible = false,
  effect = function(source, target, power) duration.apply(target, "glittering", rule.caster_level(source, power)) end,
})

rules.condition("glittering", {
  de = "glitzernd", quiet = true,
  help = { en = "Is seen by all, even if invisible.", de = "Wird von allen gesehen, auch wenn es unsichtbar ist." },
})
features.enter("glittering", "combatant", {
  hooks = { sees_invisible = function(_, sees, other) return sees or other:has("glittering") end },
}, function() return true end)

spell("Slow", {
  de = "Verlangsamen", level = 3, school = "transmutation",
  help = {
    en = "One a level has one action a turn, half speed, and -1 on attacks, AC and Reflex, for a round a level. Will negates.",
    de = "Ein Ziel je Stufe hat eine Aktion je Zug, halbe Bewegung und -1 auf Angriffe, RK und Reflex, eine Runde je Stufe. Willen verhindert das.",
  },
  range = close, targets = book.per_level(1), save = "will", rounds = book.rounds,
  condition = {
    "slowed", de = "verlangsamt", implies = { "staggered" }, halves_speed = true, disables = 45,
    modifies = { attack = -1, ac = -1, ref = -1 },
    applied = function(victim) victim:remove("hasted") end,
  },
})

spell("Confusion", {
  de = "Verwirrung", level = 4, school = "enchantment", descriptors = COMPULSION,
  help = {
    en = "All in a 15-ft burst are confused for a round a level. Will negates.",
    de = "Alle im Umkreis von 4,5 m sind eine Runde je Stufe verwirrt. Willen verhindert das.",
  },
  range = medium, burst = 15, save = "will", applies = "confused", rounds = book.rounds,
})

spell("Blindness", {
  de = "Blindheit", aliases = { "Blindness/Deafness" }, level = 2, school = "necromancy",
  help = {
    en = "One living creature is blinded for good. Fortitude negates.",
    de = "Eine lebende Kreatur ist dauerhaft blind. Zähigkeit verhindert das.",
  },
  range = medium, targets = 1, living = true, save = "fort", applies = "blinded",
})

spell("Deafness", {
  de = "Taubheit", level = 2, school = "necromancy",
  help = {
    en = "One living creature is deafened for good. Fortitude negates.",
    de = "Eine lebende Kreatur ist dauerhaft taub. Zähigkeit verhindert das.",
  },
  range = medium, targets = 1, living = true, save = "fort", applies = "deafened",
})

spell("Ray of Enfeeblement", {
  de = "Schwächestrahl", level = 1, school = "necromancy",
  help = {
    en = "A ray takes 1d6 + 1 for each two levels, at most +5, off Strength for a round a level. Fortitude halves.",
    de = "Ein Strahl nimmt für eine Runde je Stufe 1W6 + 1 je zwei Stufen, höchstens +5, von der Stärke. Zähigkeit halbiert.",
  },
  range = close, touch = true, targets = 1, save = "fort",
  effect = function(source, target, power, outcome)
    local level = rule.caster_level(source, power)
    local amount = dice.roll(source, "sap", "1d6+" .. math.min(5, math.floor(level / 2)))
    amount = outcome.saved and rule.after_save(amount) or amount
    fight.emit("saps", { actor = source, power = power, amount = amount, ability = "str" })
    duration.apply(target, "enfeebled", level, { source = source, power = power, amount = amount })
  end,
  worth = function(source, target)
    return target.side ~= source.side and not target:has("enfeebled") and 0.6 * rule.armed_threat(target) or 0
  end,
})

rules.condition("enfeebled", {
  de = "geschwächt", disables = 20,
  help = {
    en = "Strength is lower, by the worst of the rays.",
    de = "Die Stärke ist um den schlimmsten der Strahlen gesenkt.",
  },
  modifies = {
    str = function(victim)
      local _, worst = lists.best(book.marks(victim, "enfeebled"), function(mark) return mark.amount end)
      return -(worst or 1)
    end,
  },
})

---The spells on a creature that a dispeller would be rid of, of the highest caster level first.
---@param source Combatant
---@param target Combatant
---@return {mark: Mark, condition: string, level: integer, disables: number}[]
local function dispellable(source, target)
  local found = {}
  for _, condition in ipairs(target:conditions()) do
    local disables = (rules.conditions[condition] or {}).disables
    for _, mark in ipairs(disables and (disables > 0) == (target.side == source.side) and target:data(condition) or {}) do
      if type(mark) == "table" and mark.power and mark.power.kind ~= "ability" then
        local level = rule.caster_level(mark.source, mark.power)
        local place = #lists.filter(found, function(other) return other.level >= level end) + 1
        table.insert(found, place, { mark = mark, condition = condition, level = level, disables = disables })
      end
    end
  end
  return found
end

spell("Dispel Magic", {
  de = "Magie bannen", level = 3, school = "abjuration",
  help = {
    en = "Ends one boon on a foe or one ill on a friend: the strongest whose 11 + caster level is reached by d20 + caster level, or that the caster cast itself.",
    de = "Beendet einen Segen eines Feindes oder ein Übel eines Freundes: das stärkste, dessen 11 + Zauberstufe W20 + Zauberstufe erreicht oder das man selbst gewirkt hat.",
  },
  range = medium, targets = 1, resistible = false,
  effect = function(source, target, power)
    local total = dice.roll(source, "dispel", "d20") + rule.caster_level(source, power)
    local ended = lists.find(dispellable(source, target), function(found)
      return found.mark.source == source or total >= 11 + found.level
    end)
    fight.emit("dispels", { actor = source, target = target, total = total, power = ended and ended.mark.power })
    if not ended then return end
    if ended.mark.power.applies then bonds.release(target, ended.mark) end
    target:remove(ended.condition, ended.mark)
  end,
  worth = function(source, target)
    local first = dispellable(source, target)[1]
    return first and math.abs(first.disables) / 100 * rule.threat(target) or 0
  end,
})

rules.purposes({ dispel = { de = "Bannen", help = { en = "The d20 of Dispel Magic.", de = "Der W20 von Magie bannen." } } })

rules.texts({
  obeys = { en = "{actor} obeys the order to {order:word}", de = "{actor} befolgt den Befehl „{order:word}“" },
  dispels = {
    en = "{actor} dispels {power?{power}|nothing} on {target}\t{dispel:dice} → {total}",
    de = "{actor} bannt {power?{power}|nichts} bei {target}\t{dispel:dice} → {total}",
  },
})
