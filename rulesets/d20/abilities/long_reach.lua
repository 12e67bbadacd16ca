local abilities = require("d20.abilities")
local reach = require("d20.reach")

abilities.declare("reaches", {
  de = "reicht", type = "length", min = 0, of = "weapon",
  help = {
    en = "How far this one attack reaches, near as well, if that is not its owner's `reach`.",
    de = "Wie weit dieser eine Angriff reicht, auch in die Nähe, wenn das nicht die `reichweite` des Besitzers ist.",
  },
  hooks = { weapon_reach = function(weapon) return math.floor(weapon.reaches / reach.CELL) end },
})
