-- The fields that a script gives a combatant. Derived fields stand beside their formulas.

---@param name string
---@param spec FieldSpec
local function field(name, spec) rules.field("combatant", name, spec) end

for _, score in ipairs({
  { "str", "st" }, { "dex", "ge" }, { "con", "ko" }, { "int", "in" }, { "wis", "we" }, { "cha", "ch" },
}) do
  field(score[1], { de = score[2], type = "integer", default = 10, min = 0, nullable = true })
end

field("hp", { de = { "tp", "Trefferpunkte" }, label = { en = "hp", de = "TP" }, type = "integer", required = true })
field("max_hp", { de = "max_tp", type = "integer", default = 0, readonly = true })
field("nonlethal", { de = "nichttödlich", type = "integer", default = 0, readonly = true })
field("level", { de = "Stufe", type = "integer", default = 1, min = 1 })
field("bab", { de = "gab", type = "integer", default = 0, min = 0 })
field("base_saves", { de = "Grundrettungswürfe", type = "integer", list = true })
field("size", { de = "Größe", type = "size", default = "medium" })
field("type", { de = { "Art", "Typ" }, type = "creature_type", default = "humanoid" })
field("speed", { de = { "Bewegungsrate", "Bewegung" }, type = "length", default = 30, min = 0 })
field("legs", { de = "Beine", type = "integer", default = 2, min = 0 })

field("armor", { de = "Rüstung", type = "integer", default = 0 })
field("shield", { de = "Schild", type = "integer", default = 0 })
field("natural", { de = "natürlich", type = "integer", default = 0 })
field("deflection", { de = "Ablenkung", type = "integer", default = 0 })
field("dodge", { de = "Ausweichen", type = "integer", default = 0 })
field("max_dex", { de = "max_ge", type = "integer", min = 0, nullable = true })

rules.kind("weapon", { de = "Waffe", gear = true })
rules.kind("spell", { de = "Zauber", gear = true })
rules.kind("effect", { de = "Effekt", effect = true })

field("weapons", { de = "Waffen", type = "weapon", list = true })
field("weapon", { de = "Waffe", type = "weapon", readonly = true })
field("routines", { de = "Angriffsfolgen", type = "weapon", list = "nested" })
field("spells", { de = "Zauber", type = "spell", list = true })
field("feats", { de = "Talente", type = "feat", list = true })
field("surprised", { de = "überrascht", type = "flag", reset = "fight" })
field("opportunities", { de = "Gelegenheitsangriffe", type = "readiness", default = "always" })

field("dr", { de = { "Schadensreduzierung", "sr" }, type = "integer", default = 0, min = 0 })
field("bypass", { de = "überwunden_von", type = "damage_type", list = true })
field("bypass_all", { de = "überwunden_von_allen", type = { "damage_type", "flag" }, list = true })
field("resist", { de = "Resistenz", type = { "damage_type", "integer" }, list = true })
field("vulnerable", { de = { "empfindlich", "verwundbar" }, type = "damage_type", list = true })
field("immune", { de = "immun", type = { "damage_type", "maneuver", "immunity", "condition" }, list = true })

field("sneak", { de = "hinterhältig", type = "dice" })
field("pounce", { de = "anspringen", type = "flag" })
field("constrict", { de = "würgen", type = "dice" })
field("ferocity", { de = "Wildheit", type = "flag" })
field("fast_healing", { de = "schnelle_Heilung", type = "integer", default = 0, min = 0 })
field("regeneration", { type = "integer", default = 0, min = 0 })
field("stopped_by", { de = "gestoppt_von", type = "damage_type", list = true })
field("bleed_damage", { de = "Blutungsschaden", type = "integer", default = 1, min = 1 })

rules.field("result", "critical", { de = "kritisch", type = "flag" })
