local abilities = require("d20.abilities")
local lists = require("common.lists")

abilities.declare("spell_focus", {
  de = "Zauberfokus", type = "immunity", list = true,
  help = {
    en = "The feat: +1 on the DC of spells of each school named, such as `evocation`. Twice is Greater Spell Focus.",
    de = "Das Talent: +1 auf den SG der Zauber jeder genannten Schule, etwa `Hervorrufung`. Zweimal ist Mächtiger Zauberfokus.",
  },
  hooks = {
    power_dc = function(caster, dc, power)
      if power.kind ~= "spell" then return dc end
      return dc + #lists.filter(caster.spell_focus, function(school) return lists.contains(power.descriptors, school) end)
    end,
  },
})
