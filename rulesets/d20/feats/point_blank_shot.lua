local feats = require("d20.feats")

---en: What Point-Blank Shot adds to attack and damage.
---de: Was Kernschuss zu Angriff und Schaden beiträgt.
---@param attack Attack
---@return integer?
function rule.point_blank_bonus(attack)
  local near = attack.ranged and feats.has(attack.attacker, "point_blank_shot")
    and rule.at_close_range(attack.attacker, attack.target, attack.distance)
  return near and 1 or nil
end

---@param attack Attack
---@return integer?
local function bonus(_, attack) return rule.point_blank_bonus(attack) end

feats.declare("point_blank_shot", {
  de = "Kernschuss",
  help = {
    en = "+1 on ranged attacks and their damage within 30 ft.",
    de = "+1 auf Fernkampfangriffe und ihren Schaden bis 9 m.",
  },
  always = true,
  modifies = { shot = bonus, damage = bonus },
})
