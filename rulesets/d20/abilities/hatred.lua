local abilities = require("d20.abilities")
local lists = require("common.lists")

abilities.declare("hatred", {
  de = "Hass", type = "text", list = true,
  help = {
    en = "The subtypes against which it has +1 on attacks: `[goblinoid, orc]`.",
    de = "Die Unterarten, gegen die es +1 auf Angriffe hat: `[goblinoid, orc]`.",
  },
  modifies = {
    attack = function(hater, attack)
      local subtypes = attack.target and attack.target.subtypes or {}
      return lists.find(subtypes, function(subtype) return lists.contains(hater.hatred, subtype) end) and 1 or nil
    end,
  },
})
