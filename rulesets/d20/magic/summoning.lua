-- Summon Monster and Summon Nature's Ally, and the animals that they call unless a script says otherwise.
local book = require("d20.magic.book")
local conditions = require("d20.conditions")
local fields = require("d20.powers.fields")
local lists = require("common.lists")

for _, kind in ipairs({ "spell", "item" }) do
  rules.field(kind, "summons", {
    de = "ruft", type = "template",
    help = {
      en = "The template of what a summoning calls.",
      de = "Die Vorlage dessen, was eine Herbeizauberung ruft.",
    },
  })
end
table.insert(fields.SHARED, "summons")

-- By the spell's level. Each has its names, size, level, hit points, base attack, AC, speed, scores, saves, attacks and
-- any further fields. An attack has a name in both languages, how many, the bonus, the damage and any further fields.
local GRAB, TRIP = { grab = true }, { trip = true }
local QUICK = { "improved_initiative" }
---@type any[][]
local ANIMALS = {
  { "Eagle", "Adler", "small", 1, 5, 0, 14, 10, { 10, 15, 12, 15, 7 }, { 3, 4, 2 },
    { { "Talon", "Kralle", 2, 3, "1d4" }, { "Beak", "Schnabel", 1, 3, "1d4" } }, { fly = 80 } },
  { "Wolf", "Wolf", "medium", 2, 13, 1, 14, 50, { 13, 15, 15, 12, 6 }, { 5, 5, 1 },
    { { "Bite", "Biss", 1, 2, "1d6+1", TRIP } } },
  { "Leopard", "Leopard", "medium", 3, 19, 2, 15, 30, { 16, 19, 15, 13, 6 }, { 5, 7, 2 },
    { { "Bite", "Biss", 1, 6, "1d6+3", GRAB }, { "Claw", "Klaue", 2, 6, "1d3+3" } },
    { pounce = true, rake = { "Rake", "Hinterklaue", 2, 6, "1d3+3" } } },
  { "DireWolf", "Schreckenswolf", "large", 5, 37, 3, 14, 50, { 19, 15, 17, 12, 10 }, { 7, 6, 2 },
    { { "Bite", "Biss", 1, 7, "1d8+6", TRIP } } },
  { "DireLion", "Schreckenslöwe", "large", 8, 60, 6, 15, 40, { 25, 15, 17, 12, 10 }, { 9, 8, 3 },
    { { "Bite", "Biss", 1, 12, "1d8+7", GRAB }, { "Claw", "Klaue", 2, 13, "1d6+7" } },
    { pounce = true, rake = { "Rake", "Hinterklaue", 2, 13, "1d6+7" }, feats = QUICK } },
  { "DireTiger", "Schreckenstiger", "large", 14, 105, 10, 17, 40, { 27, 15, 17, 12, 10 }, { 12, 11, 5 },
    { { "Bite", "Biss", 1, 18, "2d6+8", { grab = true, threat = 19 } }, { "Claw", "Klaue", 2, 18, "2d4+8", GRAB } },
    { pounce = true, rake = { "Rake", "Hinterklaue", 2, 18, "2d4+8" }, feats = QUICK } },
}
local HELP = { en = "What a summoning calls.", de = "Was eine Herbeizauberung ruft." }

---Enters an animal's attack in the library, and returns its name there.
---@param animal any[]
---@param attack any[]
---@return string
local function natural_weapon(animal, attack)
  local name = animal[1]:gsub("(%l)(%u)", "%1 %2") .. "'s " .. attack[1]
  local weapon = { natural = "primary", times = attack[3], attack = { attack[4] }, damage = attack[5],
    type = { "piercing", "slashing" } }
  for field, value in pairs(attack[6] or {}) do weapon[field] = value end
  rules.library("weapon", name, weapon, { de = animal[2] .. "-" .. attack[2], help = HELP })
  return name
end

for _, animal in ipairs(ANIMALS) do
  local name, de, size, level, hp, bab, ac, speed, scores, saves, attacks, template = unpack(animal)
  template = template or {}
  for field, value in pairs({
    type = "animal", size = size, level = level, hp = hp, bab = bab, ac = ac, speed = speed, reach = 5,
    legs = template.fly and 2 or 4,
    str = scores[1], dex = scores[2], con = scores[3], int = 2, wis = scores[4], cha = scores[5],
    fort = saves[1], ref = saves[2], will = saves[3], weapons = {},
  }) do template[field] = value end
  for index, attack in ipairs(attacks --[[@as table]]) do template.weapons[index] = natural_weapon(animal, attack) end
  template.rake = template.rake and natural_weapon(animal, template.rake --[[@as table]])
  rules.library("combatant", "Summoned" .. name, template, { de = "Gerufener" .. de, help = HELP })
end

local FALLEN = lists.set_of("disabled dying dead")

rules.on("applied", function(event)
  if FALLEN[event.condition] and event.combatant:has("summoned") then event.combatant:remove("summoned") end
end)

conditions.declare("summoned", {
  de = "herbeigezaubert", quiet = true, disables = -100,
  help = {
    en = "Vanishes at 0 hit points, and when its spell or the fight ends.",
    de = "Verschwindet bei 0 Trefferpunkten und wenn sein Zauber oder der Kampf endet.",
  },
  removed = function(creature) creature:apply("dismissed") end,
  hooks = { fight_end = function(creature) creature:remove("summoned") end },
})

---@param source Combatant
---@param power Entity
---@param targets Combatant[] the one beside whom it appears
local function summon(source, power, targets)
  local count = power.level > #ANIMALS and dice.roll(source, "duration", power.level == 7 and "1d3" or "1d4+1") or 1
  for _ = 1, count do
    local beside = targets[1] or source
    local creature = fight.spawn(power.summons, { side = source.side, at = grid.active() and beside.at or nil }, source)
    creature:apply("summoned", { lasts = rule.caster_level(source, power), data = { source = source, power = power } })
  end
end

for level, numeral in ipairs({ "I", "II", "III", "IV", "V", "VI", "VII", "VIII" }) do
  local animal = ANIMALS[math.min(level, #ANIMALS)]
  local count = ({ [7] = "1d3 × ", [8] = "1d4+1 × " })[level] or ""
  for _, name in ipairs({ { "Summon Monster ", "Monster herbeizaubern " },
    { "Summon Nature's Ally ", "Verbündeten der Natur herbeizaubern " } }) do
    book.spell(name[1] .. numeral, {
      de = name[2] .. numeral, level = level, school = "conjuration",
      help = {
        en = "Calls " .. count .. "Summoned" .. animal[1] .. ", or what `summons` says, beside the target for a round a level.",
        de = "Ruft " .. count .. "Gerufener" .. animal[2] .. " oder was `ruft` nennt, für eine Runde je Stufe neben das Ziel.",
      },
      range = book.close, cost = "round", harmless = true, summons = "Summoned" .. animal[1], resolve = summon,
      refuse = function(_, power)
        return not fight.started() and refusal("only_in_a_fight", { power = power }) or nil
      end,
      aims = function(source, power, foes)
        local gain = math.min(3, rule.caster_level(source, power)) * (1 + 2.2 * level)
        return { { targets = { foes[1] }, worth = gain }, { targets = {}, worth = 0.8 * gain } }
      end,
    })
  end
end

rules.texts({ only_in_a_fight = { en = "{power} is of use only in a fight.", de = "{power} nützt nur im Kampf." } })
