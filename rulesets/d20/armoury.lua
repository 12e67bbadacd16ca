-- The weapons of the library. Their dice are those of a medium bearer, and follow the size of any other.
local features = require("d20.features")
local size = require("d20.size")

local armoury = {}

-- The dice of a medium weapon, made for a bearer one size smaller or larger.
local SMALLER = {
  ["1d2"] = "1", ["1d3"] = "1d2", ["1d4"] = "1d3", ["1d6"] = "1d4", ["1d8"] = "1d6", ["1d10"] = "1d8",
  ["1d12"] = "1d10", ["2d4"] = "1d6", ["2d6"] = "1d10", ["2d8"] = "2d6", ["2d10"] = "2d8",
}
local LARGER = {
  ["1d2"] = "1d3", ["1d3"] = "1d4", ["1d4"] = "1d6", ["1d6"] = "1d8", ["1d8"] = "2d6", ["1d10"] = "2d8",
  ["1d12"] = "3d6", ["2d4"] = "2d6", ["2d6"] = "3d6", ["2d8"] = "3d8", ["2d10"] = "4d8", ["3d6"] = "4d6",
  ["3d8"] = "4d8", ["4d6"] = "6d6", ["4d8"] = "6d8", ["6d6"] = "8d6", ["6d8"] = "8d8",
}

---A weapon's dice, so many sizes larger.
---@param formula Dice|string
---@param steps integer
---@return Dice
function armoury.resize(formula, steps)
  return dice.terms(formula, function(term)
    if not term.sides or term.label or term.sign < 0 then return term end
    local written = term.count .. "d" .. term.sides
    for _ = 1, math.abs(steps) do written = (steps < 0 and SMALLER or LARGER)[written] or written end
    return written
  end)
end

rules.field("weapon", "sized", {
  de = "angepasst", type = "flag",
  help = {
    en = "Its dice are for a medium bearer, and follow the size of another, unless it has a printed `attack`.",
    de = "Ihre Würfel gelten für mittelgroße Träger und folgen der Größe anderer, außer bei angegebenem `angriff`.",
  },
})
rules.field("weapon", "monk", {
  de = "Mönchswaffe", type = "flag",
  help = { en = "It serves in a flurry of blows.", de = "Sie taugt für den Schlaghagel." },
})

features.enter("sized", "combatant", {
  hooks = {
    prepared = function(bearer)
      for _, weapon in ipairs(bearer.weapons) do
        if weapon.sized and #weapon.attack == 0 then
          weapon.damage = armoury.resize(weapon:declared("damage"), size.rank(bearer.size))
        end
      end
    end,
  },
}, function(bearer) return bearer.size ~= "medium" end)

local TYPES = { B = "bludgeoning", P = "piercing", S = "slashing" }
local GRIPS = { light = { "light", "leicht" }, one = { "one-handed", "einhändig" }, two = { "two-handed", "zweihändig" } }

-- Each has its names, grip, dice, lowest threat, multiplier, types, and any range increment and qualities.
-- With the quality `melee`, the increment is that of a throw.
for _, row in ipairs({
  { "Dagger", "Dolch", "light", "1d4", 19, 2, "PS", 10, "melee" },
  { "Thrown Dagger", "Wurfdolch", "light", "1d4", 19, 2, "PS", 10, "thrown" },
  { "Punching Dagger", "Stoßdolch", "light", "1d4", 20, 3, "P" },
  { "Gauntlet", "Panzerhandschuh", "light", "1d3", 20, 2, "B" },
  { "Spiked Gauntlet", "Stachelhandschuh", "light", "1d4", 20, 2, "P" },
  { "Light Mace", "Leichter Streitkolben", "light", "1d6", 20, 2, "B" },
  { "Sickle", "Sichel", "light", "1d6", 20, 2, "S" },
  { "Club", "Keule", "one", "1d6", 20, 2, "B", 10, "melee" },
  { "Heavy Mace", "Schwerer Streitkolben", "one", "1d8", 20, 2, "B" },
  { "Morningstar", "Morgenstern", "one", "1d8", 20, 2, "BP" },
  { "Shortspear", "Kurzspeer", "one", "1d6", 20, 2, "P", 20, "melee" },
  { "Longspear", "Langspeer", "two", "1d8", 20, 3, "P", false, "reach" },
  { "Quarterstaff", "Kampfstab", "two", "1d6", 20, 2, "B", false, "monk" },
  { "Spear", "Speer", "two", "1d8", 20, 3, "P", 20, "melee" },
  { "Blowgun", "Blasrohr", "two", "1d2", 20, 2, "P", 20, "crossbow" },
  { "Heavy Crossbow", "Schwere Armbrust", "two", "1d10", 19, 2, "P", 120, "crossbow" },
  { "Light Crossbow", "Leichte Armbrust", "two", "1d8", 19, 2, "P", 80, "crossbow" },
  { "Hand Crossbow", "Handarmbrust", "light", "1d4", 19, 2, "P", 30, "crossbow" },
  { "Dart", "Wurfpfeil", "light", "1d4", 20, 2, "P", 20, "thrown" },
  { "Javelin", "Wurfspeer", "one", "1d6", 20, 2, "P", 30, "thrown" },
  { "Sling", "Schleuder", "one", "1d4", 20, 2, "B", 50, "composite" },
  { "Throwing Axe", "Wurfbeil", "light", "1d6", 20, 2, "S", 10, "melee" },
  { "Light Hammer", "Leichter Hammer", "light", "1d4", 20, 2, "B", 20, "melee" },
  { "Handaxe", "Beil", "light", "1d6", 20, 3, "S" },
  { "Kukri", "Kukri", "light", "1d4", 18, 2, "S" },
  { "Light Pick", "Leichte Spitzhacke", "light", "1d4", 20, 4, "P" },
  { "Sap", "Totschläger", "light", "1d6", 20, 2, "B", false, "nonlethal" },
  { "Starknife", "Sternmesser", "light", "1d4", 20, 3, "P", 20, "melee" },
  { "Short Sword", "Kurzschwert", "light", "1d6", 19, 2, "P" },
  { "Battleaxe", "Streitaxt", "one", "1d8", 20, 3, "S" },
  { "Flail", "Flegel", "one", "1d8", 20, 2, "B" },
  { "Longsword", "Langschwert", "one", "1d8", 19, 2, "S" },
  { "Heavy Pick", "Schwere Spitzhacke", "one", "1d6", 20, 4, "P" },
  { "Rapier", "Rapier", "one", "1d6", 18, 2, "P", false, "finesse" },
  { "Scimitar", "Krummsäbel", "one", "1d6", 18, 2, "S" },
  { "Trident", "Dreizack", "one", "1d8", 20, 2, "P", 10, "melee" },
  { "Warhammer", "Kriegshammer", "one", "1d8", 20, 3, "B" },
  { "Falchion", "Krummschwert", "two", "2d4", 18, 2, "S" },
  { "Glaive", "Glefe", "two", "1d10", 20, 3, "S", false, "reach" },
  { "Greataxe", "Zweihändige Axt", "two", "1d12", 20, 3, "S" },
  { "Greatclub", "Zweihändige Keule", "two", "1d10", 20, 2, "B" },
  { "Heavy Flail", "Schwerer Flegel", "two", "1d10", 19, 2, "B" },
  { "Greatsword", "Zweihänder", "two", "2d6", 19, 2, "S" },
  { "Guisarme", "Guisarme", "two", "2d4", 20, 3, "S", false, "reach" },
  { "Halberd", "Hellebarde", "two", "1d10", 20, 3, "PS" },
  { "Lance", "Lanze", "two", "1d8", 20, 3, "P", false, "reach" },
  { "Ranseur", "Ranseur", "two", "2d4", 20, 3, "P", false, "reach" },
  { "Scythe", "Sense", "two", "2d4", 20, 4, "PS" },
  { "Longbow", "Langbogen", "two", "1d8", 20, 3, "P", 100 },
  { "Composite Longbow", "Kompositlangbogen", "two", "1d8", 20, 3, "P", 110, "composite" },
  { "Shortbow", "Kurzbogen", "two", "1d6", 20, 3, "P", 60 },
  { "Composite Shortbow", "Kompositkurzbogen", "two", "1d6", 20, 3, "P", 70, "composite" },
  { "Kama", "Kama", "light", "1d6", 20, 2, "S", false, "monk" },
  { "Nunchaku", "Nunchaku", "light", "1d6", 20, 2, "B", false, "monk" },
  { "Sai", "Sai", "light", "1d4", 20, 2, "B", false, "monk" },
  { "Siangham", "Siangham", "light", "1d6", 20, 2, "P", false, "monk" },
  { "Shuriken", "Wurfstern", "light", "1d2", 20, 2, "P", 10, "thrown monk" },
  { "Repeating Heavy Crossbow", "Schwere Repetierarmbrust", "two", "1d10", 19, 2, "P", 120, "crossbow" },
  { "Repeating Light Crossbow", "Leichte Repetierarmbrust", "two", "1d8", 19, 2, "P", 80, "crossbow" },
  { "Halfling Sling Staff", "Halblingsstabschleuder", "one", "1d8", 20, 3, "B", 80, "composite" },
  { "Bolas", "Bola", "one", "1d4", 20, 2, "B", 10, "thrown nonlethal" },
  { "Whip", "Peitsche", "one", "1d3", 20, 2, "S", false, "reach nonlethal finesse" },
  { "Spiked Armor", "Rüstungsstacheln", "light", "1d6", 20, 2, "P" },
  { "Light Shield", "Leichter Schild", "light", "1d3", 20, 2, "B" },
  { "Heavy Shield", "Schwerer Schild", "one", "1d4", 20, 2, "B" },
  { "Spiked Light Shield", "Leichter Stachelschild", "light", "1d4", 20, 2, "P" },
  { "Spiked Heavy Shield", "Schwerer Stachelschild", "one", "1d6", 20, 2, "P" },
  { "Orc Double Axe", "Orkische Doppelaxt", "two", "1d8", 20, 3, "S" },
  { "Dire Flail", "Schreckensflegel", "two", "1d8", 20, 2, "B" },
  { "Gnome Hooked Hammer", "Gnomischer Hakenhammer", "two", "1d8", 20, 3, "B" },
  { "Two-Bladed Sword", "Doppelklingenschwert", "two", "1d8", 19, 2, "S" },
  { "Dwarven Urgrosh", "Zwergischer Urgrosch", "two", "1d8", 20, 3, "S" },
  { "Bastard Sword", "Bastardschwert", "one", "1d10", 19, 2, "S" },
  { "Dwarven Waraxe", "Zwergische Streitaxt", "one", "1d10", 20, 3, "S" },
  { "Spiked Chain", "Stachelkette", "two", "2d4", 20, 2, "P", false, "finesse" },
  { "Elven Curve Blade", "Elfisches Krummschwert", "two", "1d10", 18, 2, "S", false, "finesse" },
}) do
  local name, de, grip, damage, threat, multiplier, letters, range, qualities = unpack(row --[[@as any[] ]])
  local fields = {
    damage = damage, grip = grip, threat = threat, multiplier = multiplier, type = {}, range = range or nil, sized = true,
  }
  for letter in letters:gmatch(".") do table.insert(fields.type, TYPES[letter]) end
  for quality in (qualities or ""):gmatch("%a+") do
    if quality == "nonlethal" then
      fields.deals = quality
    elseif quality == "melee" then
      fields.range, fields.throw_range = nil, range
    else
      fields[quality] = true
    end
  end
  rules.library("weapon", name, fields, {
    de = de,
    help = {
      en = ("A %s weapon: %s for a medium bearer."):format(GRIPS[grip][1], damage),
      de = ("Eine Waffe, %s: %s für mittelgroße Träger."):format(GRIPS[grip][2], (damage:gsub("d", "W"))),
    },
  })
end

return armoury
