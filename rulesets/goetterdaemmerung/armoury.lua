-- An armoury and a cast, which scripts may name without declaring them: `weapons Sword`, `combatant Ulf like Guard`.
-- The rule text has no tables, so all these values are this project's invention.

local INVENTED = {
  en = "Its values are holmgang's invention, and not from the rulebook.",
  de = "Die Werte hat holmgang erfunden; sie stammen nicht aus dem Regelwerk.",
}

---@param kind string
---@param entries [string, string, table][] each a name in English and in German, and its fields
local function stock(kind, entries)
  for _, entry in ipairs(entries) do rules.library(kind, entry[1], entry[3], { de = entry[2], help = INVENTED }) end
end

stock("weapon", {
  { "Dagger", "Dolch", { damage = "1d4", ticks = 3, rate = 3, vm = -2 } },
  { "Rapier", "Degen", { damage = "1d6", ticks = 4, rate = 3, am = 1 } },
  { "Sword", "Schwert", { damage = "1d8", ticks = 5, rate = 3 } },
  { "Axe", "Axt", { damage = "1d10", ticks = 5, rate = 2, vm = -2 } },
  { "Spear", "Speer", { damage = "1d8", ticks = 5, rate = 2, reach = 2 } },
  { "Halberd", "Hellebarde", { damage = "1d12", ticks = 6, vm = -2, reach = 2 } },
  { "Maul", "Zweihandhammer", { damage = "2d6+2", ticks = 7, am = -2, vm = -4 } },
  { "Cudgel", "Knüppel", { damage = "1d6", ticks = 4, rate = 2, deals = "stamina" } },
  { "Shield", "Schild", { damage = "1d4", am = -2, vm = 3, deals = "stamina", shield = true } },
  { "Throwing Knife", "Wurfmesser", { damage = "1d4", ticks = 4, rate = 2, skill = "throwing", range = 10 } },
  { "Bow", "Bogen", { damage = "1d6", ticks = 6, skill = "archery", range = 40 } },
  { "Crossbow", "Armbrust", { damage = "1d10", ticks = 10, am = 2, skill = "archery", range = 60 } },
  { "Fangs", "Fänge", { damage = "1d6", ticks = 4, rate = 2, skill = "martial_arts", bare = true } },
})

stock("spell", {
  { "Healing Word", "Heilwort", { ticks = 4, heals = "2d6" } },
  { "Fire Lance", "Feuerlanze", { ticks = 8, kwm = -6, damage = "3d6", range = 20 } },
  { "Slumber", "Schlummer", { ticks = 10, kwm = -6, applies = "incapacitated", lasts = 6, range = 10 } },
})

---@param hp integer
---@param skills table
---@return table fields with those of an ordinary body, where they give none
local function person(hp, skills)
  local fields = { hp = hp, initiative = 8, quickness = 10, agility = 10, martial_arts = 8, stealth = 6, awareness = 8 }
  for name, value in pairs(skills) do fields[name] = value end
  return fields
end

stock("combatant", {
  { "Peasant", "Bauer", person(20, { melee = 8, dodge = 8, initiative = 5, weapons = { "Cudgel" } }) },
  { "Bandit", "Räuber", person(24, { melee = 13, dodge = 12, stealth = 12, weapons = { "Axe", "Dagger" } }) },
  { "Guard", "Gardist", person(30, { melee = 14, dodge = 10, encumbrance = 1, weapons = { "Sword", "Shield" } }) },
  { "Archer", "Schütze", person(24, { archery = 16, melee = 10, dodge = 12, weapons = { "Bow", "Dagger" } }) },
  { "Veteran", "Veteran", person(40, { melee = 20, dodge = 12, initiative = 10, encumbrance = 1, weapons = { "Halberd" } }) },
  { "Wolf", "Wolf", person(18, { martial_arts = 15, dodge = 14, initiative = 12, quickness = 20, awareness = 16, weapons = { "Fangs" } }) },
  { "Troll", "Troll", person(90, { melee = 20, dodge = 6, initiative = 4, weapons = { "Maul" } }) },
  { "Champion", "Recke", person(40, { hero = true, melee = 24, martial_arts = 16, dodge = 15, initiative = 12, weapons = { "Sword" } }) },
  { "Huntress", "Jägerin", person(28, {
    hero = true, archery = 20, melee = 14, dodge = 17, initiative = 12, quickness = 14, stealth = 16, awareness = 14,
    weapons = { "Bow", "Dagger" },
  }) },
  { "Seer", "Seherin", person(24, {
    hero = true, melee = 10, dodge = 14, awareness = 16, weapons = { "Dagger" }, spells = { "Fire Lance", "Healing Word", "Slumber" },
  }) },
})
