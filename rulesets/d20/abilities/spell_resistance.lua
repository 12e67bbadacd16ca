local abilities = require("d20.abilities")
local checks = require("d20.checks")
local features = require("d20.features")

features.statistics("penetration")

---Its user's feats do nothing for an item.
---en: What is added to a check against spell resistance, as a sum.
---de: Was zu einem Wurf gegen Zauberresistenz hinzukommt, als Summe.
---@param source Combatant
---@param power Entity
---@return Sum
function rule.penetration(source, power)
  local sum = modifiers.sum():add(rule.caster_level(source, power), "caster_level")
  return power.kind == "item" and sum or sum:merge(features.modifiers(source, "penetration"))
end

abilities.declare("spell_resistance", {
  de = { "Zauberresistenz", "zr" }, type = "integer", default = 0, min = 0,
  help = {
    en = "A spell affects it only if d20 + caster level reaches this.",
    de = "Ein Zauber wirkt nur, wenn W20 + Zauberstufe diesen Wert erreicht.",
  },
  hooks = {
    resists = function(target, resists, power, source)
      if resists or not power.resistible then return resists end
      local check = checks.roll(source, "spell_resistance", rule.penetration(source, power), target.spell_resistance)
      check.target, check.power = target, power
      fight.emit("penetrates", check)
      return not check.success
    end,
    yields = function(target, chance, power, source)
      if not power.resistible then return chance end
      return chance * math.max(0, math.min(20, 21 + rule.penetration(source, power).total - target.spell_resistance)) / 20
    end,
  },
})

rules.purposes({
  spell_resistance = { de = "Zauberresistenz", help = { en = "The d20 against spell resistance.", de = "Der W20 gegen Zauberresistenz." } },
})

rules.texts({
  penetrates = {
    en = "{power} {success?overcomes|fails against} {target}'s spell resistance\t{spell_resistance:dice} {bonus:add} = {total} against {against}",
    de = "{power} {success?überwindet die|scheitert an der} Zauberresistenz von {target}\t{spell_resistance:dice} {bonus:add} = {total} gegen {against}",
  },
})
