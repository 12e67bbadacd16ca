-- The spells that ward off one energy.
local bonds = require("d20.powers.bonds")
local book = require("d20.magic.book")
local duration = require("d20.powers.duration")
local effect = require("d20.powers.effect")
local entry = require("d20.powers.entry")
local lists = require("common.lists")
local reserve = require("d20.magic.reserve")
local resistance = require("d20.resistance")

---en: The energy with which a creature's foes can deal the most damage at once, and how much that is.
---de: Die Energie, mit der die Feinde einer Kreatur auf einmal am meisten Schaden machen können, und wie viel.
---@param creature Combatant
---@return string, number
function rule.feared_energy(creature)
  local worst, most = "fire", 0
  for _, foe in ipairs(fight.find(creature, { side = "enemy", standing = true, order = "nearest", limit = 4 })) do
    for _, powers in ipairs({ foe.abilities, foe.spells }) do
      for _, power in ipairs(powers) do
        local energy, formula = lists.find(power.type, resistance.is_energy), entry.get(foe, power, "damage")
        local mean = energy and formula and dice.mean(formula) or 0
        if energy and mean > most then worst, most = energy, mean end
      end
    end
  end
  return worst, most
end

local chooses_energy = book.choice("against", "gegen_Energie", "damage_type", {
  en = "The energy that a ward is against; by default the worst that the foes have, or fire.",
  de = "Die Energie, gegen die ein Schutz wirkt; sonst die gefährlichste der Feinde, oder Feuer.",
})

---The castings of a ward that are against an energy.
---@param bearer Combatant
---@param condition string
---@param energy? string
---@return Mark[]
local function against(bearer, condition, energy)
  return lists.filter(book.marks(bearer, condition), function(mark) return mark.energy == energy end)
end

---A ward against one energy. Each casting has a mark with its `energy` and its `amount`, and so ends by itself.
---@param name string
---@param spec SpellSpec whose `condition` has the hook `withstands`
---@param amount fun(level: integer): integer
---@param raised? fun(bearer: Combatant, mark: Mark) called before a casting takes hold
local function energy_ward(name, spec, amount, raised)
  local condition = spec.condition[1]
  spec.school, spec.touch, spec.targets, spec.harmless, spec.rounds = "abjuration", true, 1, true, book.ten_minutes
  spec.used, spec.condition.disables = chooses_energy, -10
  function spec.refuse(_, _, action)
    return action.against and not resistance.is_energy(action.against)
      and refusal("no_energy", { type = action.against }) or nil
  end
  function spec.resolve(source, power, targets)
    for _, target in ipairs(targets) do
      if effect.reaches(source, power, target, false) then
        local energy = source.spell_choice or rule.feared_energy(target)
        local mark = { source = source, power = power, energy = energy, amount = amount(rule.caster_level(source, power)) }
        if raised then raised(target, mark) end
        bonds.bind(target, mark, duration.roll(source, entry.get(source, power, "rounds")))
        fight.emit("warded", { target = target, energy = energy })
      end
    end
  end
  function spec.worth(source, target, power)
    local energy, mean = rule.feared_energy(target)
    if target.side ~= source.side or against(target, condition, energy)[1] or rule.is_immune(target, energy) then return 0 end
    return 0.6 * math.min(mean, amount(rule.caster_level(source, power)))
  end
  book.spell(name, spec)
end

energy_ward("Protection from Energy", {
  de = "Schutz vor Energien", level = 3,
  help = {
    en = "Takes the next 12 a level of one energy, at most 120, for ten minutes a level. Name it with `against`.",
    de = "Fängt die nächsten 12 je Stufe einer Energie ab, höchstens 120, zehn Minuten je Stufe. Nenne sie mit `gegen_Energie`.",
  },
  condition = {
    "energy_proof", de = "energiegeschützt", label = { en = "protected from energy", de = "vor Energie geschützt" },
    hooks = {
      withstands = function(bearer, harm, change)
        local energy = lists.find(harm.types, resistance.is_energy)
        local marks = against(bearer, "energy_proof", energy)
        if not energy or #marks == 0 then return end
        local taken = math.min(harm.amount, reserve.left(bearer, energy))
        change(-taken, "energy_proof")
        if harm.expected then return end
        reserve.set(bearer, energy, reserve.left(bearer, energy) - taken)
        for _, mark in ipairs(reserve.left(bearer, energy) == 0 and marks or {}) do bonds.release(bearer, mark) end
      end,
    },
  },
}, function(level) return 12 * math.min(10, level) end, function(bearer, mark)
  local fill = against(bearer, "energy_proof", mark.energy)[1] and reserve.raise or reserve.set
  fill(bearer, mark.energy, mark.amount)
end)

energy_ward("Resist Energy", {
  de = "Energien widerstehen", level = 2,
  help = {
    en = "Resistance 10 to one energy, 20 from level 7 and 30 from level 11, for ten minutes a level. Name it with `against`.",
    de = "Resistenz 10 gegen eine Energie, 20 ab Stufe 7 und 30 ab Stufe 11, zehn Minuten je Stufe. Nenne sie mit `gegen_Energie`.",
  },
  condition = {
    "energy_resistant", de = "energieresistent",
    hooks = {
      withstands = function(bearer, harm, change)
        local energy = lists.find(harm.types, resistance.is_energy)
        local _, best = lists.best(against(bearer, "energy_resistant", energy), function(mark) return mark.amount end)
        if energy and best then change(-math.max(0, best - rule.resistance(bearer, energy)), "energy_resistance") end
      end,
    },
  },
}, function(level) return level >= 11 and 30 or level >= 7 and 20 or 10 end)

rules.texts({
  warded = { en = "{target} is warded against {energy:word}", de = "{target} ist gegen {energy:word} geschützt" },
  no_energy = { en = "{type:word} is no energy.", de = "{type:word} ist keine Energie." },
})
