-- Spells that protect their target.
local book = require("d20.magic.book")
local entry = require("d20.powers.entry")
local health = require("d20.health")
local lists = require("common.lists")
local reserve = require("d20.magic.reserve")
local resistance = require("d20.resistance")
local senses = require("d20.abilities.senses")

local spell, minutes = book.spell, book.minutes

spell("Shield of Faith", {
  de = "Schild des Glaubens", level = 1, school = "abjuration",
  help = {
    en = "+2 deflection to AC and 1 more for each six levels, at most +5, for a minute a level.",
    de = "+2 Ablenkung auf die RK und 1 mehr je sechs Stufen, höchstens +5, eine Minute je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = minutes,
  condition = {
    "faith_shielded", de = "im_Glauben_beschirmt", label = { en = "shielded by faith", de = "im Glauben beschirmt" },
    type = "deflection", disables = -15,
    modifies = { ac = book.by_level("faith_shielded", function(level) return math.min(5, 2 + math.floor(level / 6)) end) },
  },
  worth = function(_, target, _, usual) return target.deflection < 2 and usual or 0 end,
})

spell("Mage Armor", {
  de = "Magierrüstung", aliases = { "Mage Armour" }, level = 1, school = "conjuration",
  help = { en = "+4 armour to AC, for an hour a level.", de = "+4 Rüstung auf die RK, eine Stunde je Stufe." },
  touch = true, targets = 1, harmless = true, rounds = book.hours,
  condition = {
    "mage_armored", de = "magisch_gerüstet", label = { en = "magically armoured", de = "magisch gerüstet" },
    type = "armor", modifies = { ac = 4 }, disables = -25,
    hooks = { force_armor = function(_, sum) sum:add(4, "armor", "armor") end },
  },
  worth = function(_, target, _, usual) return usual * math.max(0, 4 - target.armor) / 4 end,
})

spell("Shield", {
  de = "Schild", level = 1, school = "abjuration",
  help = {
    en = "+4 shield to AC, and Magic Missile does nothing, for a minute a level.",
    de = "+4 Schild auf die RK, und Magisches Geschoss bewirkt nichts, eine Minute je Stufe.",
  },
  personal = true, harmless = true, rounds = minutes,
  condition = {
    "force_shielded", de = "beschirmt", label = { en = "shielded by force", de = "beschirmt" },
    type = "shield", modifies = { ac = 4 }, disables = -20,
    hooks = {
      force_armor = function(_, sum) sum:add(4, "shield", "shield") end,
      repels = function(_, immunity, power) return entry.of(power).name == "Magic Missile" and "force" or immunity end,
    },
  },
})

spell("Barkskin", {
  de = "Rindenhaut", level = 2, school = "transmutation",
  help = {
    en = "+2 to natural armour and 1 more for each three levels above 3, at most +5, for ten minutes a level.",
    de = "+2 auf natürliche Rüstung und 1 mehr je drei Stufen über 3, höchstens +5, zehn Minuten je Stufe.",
  },
  touch = true, targets = 1, harmless = true, living = true, rounds = book.ten_minutes,
  condition = {
    "barkskinned", de = "rindenhäutig", type = "enhancement", disables = -18,
    modifies = {
      ac = book.by_level("barkskinned", function(level) return math.max(2, math.min(5, 1 + math.floor(level / 3))) end),
    },
  },
})

---What Stoneskin takes off a weapon of some types and some magic bonus.
---@param bearer Combatant
---@param types string[]
---@param enhancement integer
---@return integer
local function stone(bearer, types, enhancement)
  return resistance.counts_as(types, enhancement, "adamantine") and 0 or math.min(10, reserve.left(bearer, "stone"))
end

spell("Stoneskin", {
  de = "Steinhaut", level = 4, school = "abjuration",
  help = {
    en = "DR 10/adamantine until it has stopped 10 a level, at most 150, or for ten minutes a level.",
    de = "SR 10/Adamant, bis es 10 je Stufe abgehalten hat, höchstens 150, oder zehn Minuten je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = book.ten_minutes,
  effect = function(source, target, power)
    reserve.raise(target, "stone", 10 * math.min(15, rule.caster_level(source, power)))
  end,
  condition = {
    "stoneskinned", de = "steinhäutig", disables = -40,
    removed = function(bearer) reserve.set(bearer, "stone", 0) end,
    hooks = {
      damage_reduction = function(bearer, amount, ...) return math.max(amount, stone(bearer, ...)) end,
      reduced = function(bearer, stopped, reduction, ...)
        if stone(bearer, ...) < reduction then return end
        reserve.set(bearer, "stone", reserve.left(bearer, "stone") - stopped)
        if reserve.left(bearer, "stone") == 0 then bearer:remove("stoneskinned") end
      end,
    },
  },
})

spell("False Life", {
  de = "Falsches Leben", level = 2, school = "necromancy",
  help = {
    en = "1d10 + 1 a level temporary hit points, at most +10, for an hour a level.",
    de = "1W10 + 1 je Stufe temporäre TP, höchstens +10, eine Stunde je Stufe.",
  },
  personal = true, harmless = true, rounds = book.hours,
  condition = {
    "falsely_alive", de = "scheinbelebt", label = { en = "filled with false life", de = "von falschem Leben erfüllt" },
    disables = -5, removed = health.takes_back("falsely_alive"),
  },
  effect = function(source, target, power)
    local formula = book.plus_level("1d10", 10)(rule.caster_level(source, power))
    health.grant(target, dice.roll(source, "heal", formula), "falsely_alive")
  end,
  worth = function(_, target) return target.temporary_hp == 0 and 4 or 0 end,
})

for _, side in ipairs({
  { "evil", "Evil", "Bösem", "Böse" }, { "good", "Good", "Gutem", "Gute" },
  { "lawful", "Law", "Ordnung", "Rechtschaffene" }, { "chaotic", "Chaos", "Chaos", "Chaotische" },
}) do
  local function is_warded_off(other) return other ~= nil and lists.contains(other.alignment, side[1]) end
  spell("Protection from " .. side[2], {
    de = "Schutz vor " .. side[3], level = 1, school = "abjuration",
    help = {
      en = "+2 to AC and saves against the " .. side[1] .. ", who cannot command the target or, if summoned, touch it; a minute a level.",
      de = "+2 auf RK und Rettungswürfe gegen " .. side[4] .. ", die dem Ziel nichts befehlen und es als Herbeigezauberte nicht berühren können; eine Minute je Stufe.",
    },
    touch = true, targets = 1, harmless = true, rounds = minutes,
    condition = {
      "warded_from_" .. side[2]:lower(), de = "geschützt_vor_" .. side[3], type = "deflection", disables = -18,
      modifies = {
        ac = function(_, attack) return is_warded_off(attack.attacker) and 2 or nil end,
        saves_against = function(_, danger) return is_warded_off(danger.source) and 2 or nil end,
      },
      hooks = {
        repels = function(_, immunity, power, source)
          return entry.of(power).name == "Command" and is_warded_off(source) and "compulsion" or immunity
        end,
        shelter = function(_, barred, attacker)
          return attacker:has("summoned") and is_warded_off(attacker) and "warded_off" or barred
        end,
      },
    },
    worth = function(source, _, _, usual) return is_warded_off(rule.nearest_foe(source)) and usual or 0 end,
  })
end

spell("Mirror Image", {
  de = "Spiegelbilder", level = 2, school = "illusion",
  help = {
    en = "1d4 images and one for each three levels, at most 8. A hit may take one in the caster's place, as does a miss by 5 or less.",
    de = "1W4 Abbilder und eines je drei Stufen, höchstens 8. Ein Treffer kann statt des Zaubernden eines treffen; ein Fehlschlag um bis zu 5 tut es.",
  },
  personal = true, harmless = true, rounds = minutes,
  effect = function(source, _, power)
    local count = math.min(8, dice.roll(source, "images", "1d4") + math.floor(rule.caster_level(source, power) / 3))
    reserve.set(source, "images", count)
    fight.emit("images_appear", { target = source, count = count })
  end,
  condition = {
    "mirrored", de = "gespiegelt", disables = -40,
    hooks = {
      attacked = function(bearer, hits, attack, roll)
        local images, attacker = reserve.left(bearer, "images"), attack.attacker
        if images == 0 or attacker:has("blinded") or rule.is_unseen(bearer, attacker) or senses.reach(attacker, bearer) then
          return hits
        end
        local near_miss = not hits and roll.total < roll.against and roll.total >= roll.against - 5
        if not near_miss and (not hits or dice.roll(attacker, "images", "d" .. images + 1) == 1) then return hits end
        reserve.set(bearer, "images", images - 1)
        fight.emit("image_struck", { target = bearer, left = images - 1 })
        if images == 1 then bearer:remove("mirrored") end
        return false
      end,
    },
  },
})

---@param chance integer
---@return table
local function blurs(chance)
  return { concealment = function(_, usual) return math.max(usual, chance) end }
end

spell("Blur", {
  de = "Verschwimmen", level = 2, school = "illusion",
  help = {
    en = "A fifth of the hits on the target miss, for a minute a level.",
    de = "Ein Fünftel der Treffer auf das Ziel geht daneben, eine Minute je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = minutes,
  condition = { "blurred", de = "verschwommen", disables = -20, hooks = blurs(20) },
})

spell("Displacement", {
  de = "Standort vortäuschen", level = 3, school = "illusion",
  help = {
    en = "Half the hits on the target miss, for a round a level.",
    de = "Die Hälfte der Treffer auf das Ziel geht daneben, eine Runde je Stufe.",
  },
  touch = true, targets = 1, harmless = true, rounds = book.rounds,
  condition = { "displaced", de = "versetzt", disables = -40, hooks = blurs(50) },
})

---@param bearer Combatant
local function reappear(bearer) bearer:remove("vanished") end

spell("Invisibility", {
  de = "Unsichtbarkeit", level = 2, school = "illusion",
  help = {
    en = "The target is invisible for a minute a level, or until it attacks or aims a spell at a foe.",
    de = "Das Ziel ist eine Minute je Stufe unsichtbar, oder bis es angreift oder einen Zauber auf einen Feind richtet.",
  },
  touch = true, targets = 1, harmless = true, rounds = minutes,
  condition = {
    "vanished", de = "verschwunden", implies = { "invisible" }, disables = -12,
    hooks = {
      attack_made = reappear,
      power_used = function(bearer, power, targets)
        if power.kind ~= "ability" and power.entry and power.summons then return end
        if lists.find(targets, function(target) return target.side ~= bearer.side end) then reappear(bearer) end
      end,
    },
  },
})

spell("Greater Invisibility", {
  de = "Mächtige Unsichtbarkeit", level = 4, school = "illusion",
  help = {
    en = "The target is invisible for a round a level, even as it attacks.",
    de = "Das Ziel ist eine Runde je Stufe unsichtbar, auch wenn es angreift.",
  },
  touch = true, targets = 1, harmless = true, rounds = book.rounds, applies = "invisible",
})

rules.purposes({
  images = {
    de = "Abbilder",
    help = {
      en = "The number of mirror images, and which is hit: 1 is the caster.",
      de = "Die Zahl der Spiegelbilder, und welches getroffen wird: 1 ist der Zaubernde.",
    },
  },
})

rules.texts({
  warded_off = { en = "A ward keeps {actor} from {target}.", de = "Ein Schutzzauber hält {actor} von {target} fern." },
  images_appear = {
    en = "{count} {count|image surrounds|images surround} {target}\t{images:dice}",
    de = "{count} {count|Abbild umgibt|Abbilder umgeben} {target}\t{images:dice}",
  },
  image_struck = {
    en = "An image of {target} vanishes\t{left} left",
    de = "Ein Abbild von {target} vergeht\tnoch {left}",
  },
})
