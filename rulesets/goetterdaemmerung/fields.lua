-- What a script can declare: combatants, weapons, spells and the options.

rules.words("skill", {
  melee = { de = "nahkampf", label = { en = "melee", de = "Nahkampf" } },
  martial_arts = { de = "kampfkunst", label = { en = "martial arts", de = "Kampfkunst" } },
  throwing = { de = "wurfwaffen", label = { en = "throwing", de = "Wurfwaffen" } },
  archery = { de = "bogenschiessen", label = { en = "archery", de = "Bogenschießen" } },
})

rules.words("defence", {
  best = { de = { "beste", "bestens" } },
  parry = { de = { "parieren", "parade" }, label = { en = "parry", de = "Parade" } },
  dodge = { de = "ausweichen", label = { en = "dodge", de = "Ausweichen" } },
  none = { de = { "keine" } },
})

rules.words("harm", {
  lethal = { de = "tödlich" },
  stamina = { de = "ausdauer" },
})

rules.words("hit_count", {
  example = { de = "beispiel" },
  prose = { de = { "wortlaut", "prosa" } },
})

rules.kind("weapon", { de = "waffe", gear = true })
rules.field("weapon", "damage", { de = "schaden", type = "dice", required = true })
rules.field("weapon", "ticks", { type = "integer", default = 5, min = 1, max = 1000000 })
rules.field("weapon", "rate", { type = "integer", default = 1, min = 1 })
rules.field("weapon", "am", { type = "integer", default = 0 })
rules.field("weapon", "vm", { type = "integer", default = 0 })
rules.field("weapon", "skill", { de = "fähigkeit", type = "skill", default = "melee" })
rules.field("weapon", "deals", { de = { "schadensart", "verursacht" }, type = "harm", default = "lethal" })
rules.field("weapon", "reach", { de = "reichweite", type = "length", default = 1, min = 1 })
rules.field("weapon", "range", { de = { "schussweite", "wurfweite" }, type = "length", min = 1, nullable = true })
rules.field("weapon", "shield", { de = "schild", type = "flag" })
rules.field("weapon", "bare", { de = "bloß", type = "flag" })

rules.item("weapon", "unarmed", { skill = "martial_arts", damage = "1d4", deals = "stamina", rate = 2, bare = true }, {
  de = { "unbewaffnet", "waffenlos" },
  label = { en = "bare hands", de = "bloßen Händen" },
  help = {
    en = "Bare hands, which everyone has: martial arts, 1d4 to stamina, 5 ticks, rate 2.",
    de = "Die bloßen Hände, die jeder hat: Kampfkunst, 1W4 auf die Ausdauer, 5 Ticks, Rate 2.",
  },
})

rules.kind("spell", { de = "zauber", gear = true })
rules.field("spell", "ticks", { type = "integer", default = 5, min = 1, max = 1000000 })
rules.field("spell", "kwm", { type = "integer", default = -3 })
rules.field("spell", "range", { de = "reichweite", type = "length", min = 0, nullable = true })
rules.field("spell", "damage", { de = "schaden", type = "dice" })
rules.field("spell", "deals", { de = { "schadensart", "verursacht" }, type = "harm", default = "lethal" })
rules.field("spell", "heals", { de = "heilt", type = "dice" })
rules.field("spell", "applies", { de = "bewirkt", type = "condition" })
rules.field("spell", "lasts", { de = "dauer", type = "integer", min = 1, max = 1000000 })

---@param name string
---@param german? string|string[]
local function ability(name, german)
  rules.field("combatant", name, { de = german, type = "integer", default = 0 })
end

ability("melee", "nahkampf")
ability("martial_arts", "kampfkunst")
ability("dodge", "ausweichen")
ability("throwing", "wurfwaffen")
ability("archery", "bogenschiessen")
ability("initiative")
ability("quickness", { "snl", "schnelligkeit" })
ability("agility", { "gew", "gewandtheit" })
ability("encumbrance", "behinderung")
ability("stealth", "heimlichkeit")
ability("awareness", "aufmerksamkeit")

rules.field("combatant", "hp", { de = "leben", type = "integer", required = true })
rules.field("combatant", "stamina", { de = "ausdauer", type = "integer" })
rules.field("combatant", "weapons", { de = "waffen", type = "weapon", list = true })
rules.field("combatant", "spells", { de = "zauber", type = "spell", list = true })
rules.field("combatant", "hero", { de = "held", type = "flag" })
rules.field("combatant", "surprised", { de = "überrascht", type = "flag", reset = "fight" })
rules.field("combatant", "hidden", { de = "verborgen", type = "flag" })
rules.field("combatant", "defends", { de = "verteidigt", type = "defence", default = "best" })

rules.field("combatant", "max_hp", { de = "max_leben", type = "integer", readonly = true })
rules.field("combatant", "max_stamina", { de = "max_ausdauer", type = "integer", readonly = true })
rules.field("combatant", "kwm", { type = "integer", default = 0, readonly = true, reset = "turn" })
rules.field("combatant", "defences", {
  de = "verteidigungen", type = "integer", default = 0, readonly = true, reset = "turn",
})
rules.field("combatant", "next_tick", {
  de = "nächster_tick", type = "integer", readonly = true,
  derive = function(combatant) return timeline.due(combatant) end,
})

rules.field("result", "hits", { de = "treffer", type = "integer", default = 0 })
rules.field("result", "length", { de = "weite", type = "integer", default = 0 })
rules.field("result", "height", { de = "höhe", type = "integer", default = 0 })

rules.option("hit_count", { de = "trefferzahl", type = "hit_count", default = "example" })
rules.option("arrow_dodge", { de = "pfeil_ausweichen", type = "integer", default = -6, max = 0 })

rules.purposes({
  attack = { de = "angriff" },
  defence = { de = "verteidigung" },
  damage = { de = "schaden" },
  stealth = { de = "heimlichkeit" },
  awareness = { de = "aufmerksamkeit" },
})

---Stamina equals hp unless it is declared, and both start at their maximum.
---@param entity Entity
function rule.prepare(entity)
  if entity.kind ~= "combatant" then return end
  entity.stamina = entity:declared("stamina") or entity.hp
  entity.max_hp = entity.hp
  entity.max_stamina = entity.stamina
end

---The conditions follow the fields that the game master sets.
---@param entity Entity
---@param field string
function rule.changed(entity, field)
  if entity.kind ~= "combatant" then return end
  ---@cast entity Combatant
  if field == "hp" or field == "stamina" then rule.check_health(entity) end
  if field == "hidden" then rule.check_hiding(entity) end
end

rules.on("declared", function(event)
  rule.check_health(event.combatant)
  rule.check_hiding(event.combatant)
end)
