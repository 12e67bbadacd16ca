-- The fields of weapons, spells and effects.

---@param kind string
---@return fun(name: string, spec: FieldSpec)
local function fields_of(kind)
  return function(name, spec) rules.field(kind, name, spec) end
end

local weapon = fields_of("weapon")
weapon("damage", { de = "Schaden", type = "dice", required = true })
weapon("attack", { de = "Angriff", type = "integer", list = true })
weapon("threat", { de = "Bedrohung", type = "integer", default = 20, min = 2, max = 20 })
weapon("multiplier", { de = "Multiplikator", type = "integer", default = 2, min = 1, max = 10 })
weapon("enhancement", { de = "Verbesserung", type = "integer", default = 0 })
weapon("extra", { de = { "Zusatzschaden", "Zusatz" }, type = "dice" })
weapon("type", { de = "Art", type = "damage_type", list = true })
weapon("grip", { de = { "Griff", "Führung" }, type = "grip", default = "one" })
weapon("natural", { de = "natürlich", type = "natural_rank" })
weapon("deals", { de = "verursacht", type = "lethality", default = "lethal" })
weapon("times", { de = "Anzahl", type = "integer", default = 1, min = 1, max = 100 })
weapon("range", { de = { "Grundreichweite", "Entfernung" }, type = "length", min = 1 })
weapon("thrown", { de = { "Wurfwaffe", "geworfen" }, type = "flag" })
weapon("crossbow", { de = "Armbrust", type = "flag" })
weapon("reach", { de = "Reichweite", type = "flag" })
weapon("finesse", { type = "flag" })
weapon("touch", { de = "Berührung", type = "flag" })
weapon("grab", { de = "ergreifen", type = "flag" })
weapon("trip", { de = "zu_Fall_bringen", type = "flag" })
weapon("rend", { de = "zerreißen", type = "dice" })
weapon("hardness", { de = "Härte", type = "integer", default = 10, min = 0 })
weapon("hp", { de = "tp", type = "integer", default = 5 })
weapon("max_hp", { de = "max_tp", type = "integer", default = 5, readonly = true })
weapon("broken", { de = "beschädigt", type = "flag" })
weapon("destroyed", { de = "zerstört", type = "flag", readonly = true })
weapon("dropped", { de = "fallen_gelassen", type = "flag", readonly = true })
weapon("lies_at", { type = "point", internal = true })

-- What a printed `attack` was printed for: the formula's bonus and the Strength modifier of its first wielder.
weapon("baseline_attack", { type = "integer", internal = true })
weapon("baseline_strength", { type = "integer", internal = true })

rules.item("weapon", "unarmed", { damage = "1d3", grip = "light", deals = "nonlethal", type = { "bludgeoning" } }, {
  de = { "waffenlos", "unbewaffnet" },
  label = { en = "bare hands", de = "bloßen Händen" },
  help = { en = "The unarmed strike, which everyone has.", de = "Der waffenlose Schlag, den jeder beherrscht." },
})

local spell = fields_of("spell")
spell("damage", { de = "Schaden", type = "dice" })
spell("heals", { de = "heilt", type = "dice" })
spell("type", { de = "Art", type = "damage_type", list = true })
spell("applies", { de = "bewirkt", type = "condition" })
spell("rounds", { de = "Runden", type = "integer", min = 1 })
spell("save", { de = "Rettungswurf", type = "saving_throw", nullable = true })
spell("half", { de = { "halbiert", "halb" }, type = "flag" })
spell("dc", { de = "sg", type = "integer" })
spell("level", { de = { "Grad", "Stufe" }, type = "integer", default = 1, min = 0, max = 9 })
spell("uses", { de = "Anwendungen", type = "integer", min = 0 })
spell("range", { de = "Reichweite", type = "length", min = 0 })
spell("touch", { de = "Berührung", type = "flag" })

local effect = fields_of("effect")
effect("type", { de = "Art", type = "bonus_type" })
for _, statistic in ipairs({
  { "attack", "Angriff" }, { "damage", "Schaden" }, { "ac", "rk" }, { "saves", "Rettungswürfe" },
  { "str", "st" }, { "dex", "ge" }, { "con", "ko" }, { "int", "in" }, { "wis", "we" }, { "cha", "ch" },
  { "fort", "zäh" }, { "ref", "Reflex" }, { "will", "wil" }, { "cmb", "kmb" }, { "cmd", "kmv" },
  { "checks", "Proben" }, { "initiative", "ini" },
}) do
  effect(statistic[1], { de = statistic[2], type = "integer" })
end
effect("speed", { de = { "Bewegungsrate", "Bewegung" }, type = "length" })
