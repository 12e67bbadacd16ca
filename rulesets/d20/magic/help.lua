-- Spells that make their target better at something.
local armoury = require("d20.armoury")
local bonds = require("d20.powers.bonds")
local book = require("d20.magic.book")
local conditions = require("d20.conditions")
local duration = require("d20.powers.duration")
local effect = require("d20.powers.effect")
local health = require("d20.health")
local lists = require("common.lists")
local reach = require("d20.reach")
local size = require("d20.size")
local weapons = require("d20.weapons")

local spell, minutes = book.spell, book.minutes

local HEARTENED = { attack = 1, saves_against = book.against("fear", 1) }

spell("Bless", {
  de = "Segnen", level = 1, school = "enchantment",
  help = {
    en = "Friends within 50 ft get +1 morale on attacks and against fear, for a minute a level.",
    de = "Freunde bis 15 m erhalten +1 Moral auf Angriffe und gegen Furcht, eine Minute je Stufe.",
  },
  burst = 50, affects = "friends", harmless = true, rounds = minutes,
  condition = { "blessed", de = "gesegnet", type = "morale", modifies = HEARTENED, disables = -10 },
})

spell("Aid", {
  de = "Beistand", level = 2, school = "enchantment",
  help = {
    en = "As Bless for one, with 1d8 + 1 a level temporary hit points, at most +10.",
    de = "Wie Segnen für einen, dazu 1W8 + 1 je Stufe temporäre TP, höchstens +10.",
  },
  touch = true, targets = 1, harmless = true, living = true, rounds = minutes,
  condition = {
    "heartened", de = "gestärkt", type = "morale", modifies = HEARTENED, disables = -20,
    removed = health.takes_back("heartened"),
  },
  effect = function(source, target, power)
    local formula = book.plus_level("1d8", 10)(rule.caster_level(source, power))
    health.grant(target, dice.roll(source, "heal", formula), "heartened")
  end,
})

---@param amount integer
---@return table<string, integer>
local function on_all_rolls(amount) return { attack = amount, damage = amount, saves = amount, checks = amount } end

rules.condition("ill_starred", {
  de = "glücklos", modifies = on_all_rolls(-1), disables = 12,
  help = {
    en = "-1 on attacks, weapon damage, saves and checks.",
    de = "-1 auf Angriffe, Waffenschaden, Rettungswürfe und Proben.",
  },
})

spell("Prayer", {
  de = "Gebet", level = 3, school = "enchantment",
  help = {
    en = "Within 40 ft friends get +1 luck, and foes -1, on attacks, weapon damage, saves and checks, for a round a level.",
    de = "Bis 12 m erhalten Freunde +1 Glück und Feinde -1 auf Angriffe, Waffenschaden, Rettungswürfe und Proben, eine Runde je Stufe.",
  },
  burst = 40, harmless = true, rounds = book.rounds,
  condition = {
    "prayed_for", de = "im_Gebet", label = { en = "favoured by prayer", de = "vom Gebet begünstigt" },
    type = "luck", modifies = on_all_rolls(1), disables = -15,
  },
  resolve = function(source, power, targets)
    local mark, rounds = { source = source, power = power }, rule.caster_level(source, power)
    for _, target in ipairs(targets) do
      local is_foe = target.side ~= source.side
      if effect.reaches(source, power, target, is_foe) then
        if is_foe then duration.apply(target, "ill_starred", rounds, mark) else bonds.bind(target, mark, rounds) end
      end
    end
  end,
  worth = function(source, target, _, usual)
    if target.side == source.side then return usual end
    return target:has("ill_starred") and 0 or 0.3 * rule.threat(target)
  end,
})

local favour = book.by_level("favored", function(level) return math.max(1, math.min(3, math.floor(level / 3))) end)

spell("Divine Favor", {
  de = "Göttliche Gunst", level = 1, school = "evocation",
  help = {
    en = "+1 luck on attacks and weapon damage for each three levels, at most +3, for a minute.",
    de = "+1 Glück auf Angriffe und Waffenschaden je drei Stufen, höchstens +3, für eine Minute.",
  },
  personal = true, harmless = true, rounds = 10,
  condition = { "favored", de = "begünstigt", type = "luck", modifies = { attack = favour, damage = favour },
    disables = -20 },
})

-- Each has its names, its score, its condition's names, and how much the tactic thinks of it.
for _, boon in ipairs({
  { "Bull's Strength", "Bärenstärke", "str", "Strength", "Stärke", "strengthened", "bärenstark", -30 },
  { "Cat's Grace", "Katzenhafte Anmut", "dex", "Dexterity", "Geschicklichkeit", "graceful", "katzengleich", -20 },
  { "Bear's Endurance", "Ausdauer des Ochsen", "con", "Constitution", "Konstitution", "enduring", "ausdauernd", -15 },
  { "Fox's Cunning", "Schläue des Fuchses", "int", "Intelligence", "Intelligenz", "cunning", "fuchsschlau", -2 },
  { "Owl's Wisdom", "Weisheit der Eule", "wis", "Wisdom", "Weisheit", "owl_wise", "eulenweise", -3 },
  { "Eagle's Splendor", "Pracht des Adlers", "cha", "Charisma", "Charisma", "splendid", "prächtig", -2 },
}) do
  spell(boon[1], {
    de = boon[2], level = 2, school = "transmutation",
    help = {
      en = "+4 enhancement to " .. boon[4] .. ", for a minute a level.",
      de = "+4 Verbesserung auf " .. boon[5] .. ", eine Minute je Stufe.",
    },
    touch = true, targets = 1, harmless = true, rounds = minutes,
    condition = { boon[6], de = boon[7], type = "enhancement", modifies = { [boon[3]] = 4 }, disables = boon[8] },
    worth = function(_, target, _, usual) return boon[3] == "str" and rule.is_frail(target) and 0 or usual end,
  })
end

spell("Heroism", {
  de = "Heldenmut", level = 3, school = "enchantment",
  help = {
    en = "+2 morale on attacks, saves and checks, for ten minutes a level.",
    de = "+2 Moral auf Angriffe, Rettungswürfe und Proben, zehn Minuten je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = book.ten_minutes,
  condition = { "heroic", de = "heldenmütig", type = "morale", modifies = { attack = 2, saves = 2, checks = 2 },
    disables = -25 },
})

spell("Magic Weapon", {
  de = "Magische Waffe", level = 1, school = "transmutation",
  help = {
    en = "The weapon in the target's hand, or a monk's fist, counts as +1, for a minute a level.",
    de = "Die Waffe in der Hand des Ziels oder die Faust eines Mönchs gilt als +1, eine Minute je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = minutes,
  fits = function(_, target)
    return weapons.is_manufactured(target.weapon) or target.weapon == weapons.unarmed() and target.unarmed_damage
  end,
  effect = function(_, target) target.enchanted_weapon = target.weapon end,
  condition = {
    "magically_armed", de = "magisch_bewaffnet", disables = -12,
    hooks = {
      enhancement = function(bearer, bonus, weapon)
        return weapon == bearer.enchanted_weapon and math.max(1, bonus) or bonus
      end,
    },
  },
  worth = function(_, target, _, usual)
    return target.weapon.enhancement == 0 and not rule.is_frail(target) and usual or 0
  end,
})
rules.field("combatant", "enchanted_weapon", { type = "any", internal = true })

-- It comes before Haste, whose hook then adds to its speed.
spell("Fly", {
  de = "Fliegen", level = 3, school = "transmutation",
  help = {
    en = "The target flies at 60 ft, for a minute a level.",
    de = "Das Ziel fliegt mit 18 m, eine Minute je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = minutes,
  condition = {
    "airborne", de = "fliegend", disables = 0,
    hooks = {
      flies = true,
      base_speed = function(_, feet) return math.max(feet, 60) end,
      immune = function(_, immune, what) return immune or what == "trip" end,
    },
  },
})

spell("Haste", {
  de = "Hast", level = 3, school = "transmutation",
  help = {
    en = "One a level gets a further attack in a full attack, +1 on attacks, AC and Reflex, and up to 30 ft of speed, for a round a level.",
    de = "Ein Ziel je Stufe erhält einen weiteren Angriff im vollen Angriff, +1 auf Angriffe, RK und Reflex und bis zu 9 m Bewegung, eine Runde je Stufe.",
  },
  range = book.close, targets = book.per_level(1), harmless = true, rounds = book.rounds,
  condition = {
    "hasted", de = "beschleunigt", type = "dodge", disables = -45,
    modifies = { attack = 1, ac = 1, ref = 1 },
    applied = function(bearer) bearer:remove("slowed") end,
    hooks = {
      base_speed = function(_, feet) return feet + math.min(30, feet) end,
      full_attack = function(_, blows) table.insert(blows, 2, blows[1]) end,
    },
  },
  worth = function(_, target, _, usual) return rule.is_frail(target) and usual / 4 or usual end,
})

---@param steps integer
---@return fun(bearer: Combatant)
local function grows(steps)
  return function(bearer)
    bearer.size = size.above(bearer.size, steps) or bearer.size
    size.fit(bearer)
    reach.note(bearer)
    if grid.active() and not grid.free(bearer, bearer.at) then
      bearer.at = grid.around(bearer, bearer.at, 2)[1] or bearer.at
    end
  end
end

spell("Enlarge Person", {
  de = "Person vergrößern", level = 1, school = "transmutation",
  help = {
    en = "A humanoid and its weapons grow by one size, with Str +2 and Dex -2, for a minute a level.",
    de = "Ein Humanoider wächst samt Waffen um eine Größe, mit ST +2 und GE -2, eine Minute je Stufe.",
  },
  range = book.close, targets = 1, harmless = true, only = { "humanoid" }, cost = "round", rounds = minutes,
  fits = function(_, target) return size.above(target.size, 1) end,
  condition = {
    "enlarged", de = "vergrößert", type = "size", modifies = { str = 2, dex = -2 }, disables = -25,
    applied = grows(1), removed = grows(-1),
    hooks = {
      wielder_dice = function(_, formula, attack)
        return not attack.ranged and attack.weapon ~= weapons.unarmed() and armoury.resize(formula, 1) or nil
      end,
    },
  },
  worth = function(_, target, _, usual) return not target.weapon.range and not rule.is_frail(target) and usual or 0 end,
})

spell("True Strike", {
  de = "Zielsicherer Schlag", level = 1, school = "divination",
  help = {
    en = "+20 insight on the next attack before the next round ends, which has no miss chance.",
    de = "+20 Verständnis auf den nächsten Angriff bis zum Ende der nächsten Runde, ohne Fehlschlagchance.",
  },
  personal = true, harmless = true, rounds = 2,
  condition = {
    "true_striking", de = "zielsicher", label = { en = "sure of aim", de = "zielsicher" },
    type = "insight", modifies = { attack = 20 }, disables = -10,
    hooks = {
      miss_chance = 0,
      attack_made = function(bearer, attack)
        if not attack.own_bonus then bearer:remove("true_striking") end
      end,
    },
  },
})

spell("See Invisibility", {
  de = "Unsichtbares sehen", level = 2, school = "divination",
  help = {
    en = "The caster sees the invisible, for ten minutes a level.",
    de = "Der Zaubernde sieht Unsichtbares, zehn Minuten je Stufe.",
  },
  personal = true, harmless = true, rounds = book.ten_minutes,
  condition = { "clear_sighted", de = "klarsichtig", disables = -50, hooks = { sees_invisible = true } },
  worth = function(source, _, _, usual)
    return fight.find(source, { side = "enemy", has = "invisible", standing = true })[1] and usual or 0
  end,
})

local FETTERS = {
  "grappled", "pinned", "paralyzed", "entangled", "webbed", "slowed", "entrapped", "encased", "engulfed", "crushed",
}

spell("Freedom of Movement", {
  de = "Bewegungsfreiheit", level = 4, school = "abjuration",
  help = {
    en = "Nothing grapples, paralyses, entangles or slows the target, for ten minutes a level.",
    de = "Nichts ergreift, lähmt, verstrickt oder verlangsamt das Ziel, zehn Minuten je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = book.ten_minutes,
  condition = {
    "unfettered", de = "ungehindert", disables = -3,
    applied = function(bearer)
      for _, fetter in ipairs(FETTERS) do bearer:remove(fetter) end
    end,
    hooks = { immune = function(_, immune, what) return immune or what == "grapple" or lists.contains(FETTERS, what) end },
  },
  worth = function(_, target, _, usual)
    local state = conditions.of(target)
    return lists.find(FETTERS, function(fetter) return state[fetter] end) and 20 * usual or usual
  end,
})
