local feats = require("d20.feats")
local parameters = require("d20.parameters")

---@param bearer Combatant
---@return integer
local function steps(bearer) return 1 + math.floor(bearer.bab / 4) end

rules.condition("fighting_warily", {
  de = "bedacht_kämpfend", quiet = true, type = "dodge",
  label = { en = "Combat Expertise", de = "Defensive Kampfweise" },
  help = { en = "Trades melee attack for AC until the next turn.", de = "Tauscht bis zum nächsten Zug Angriff im Nahkampf gegen RK." },
  modifies = { attack = function(bearer, attack) return not attack.ranged and -steps(bearer) or nil end, ac = steps },
})

feats.declare("combat_expertise", {
  de = "Defensive_Kampfweise",
  help = {
    en = "Allows the flag `expertise`: -1 on melee attacks for +1 dodge, and as much again for each 4 of base attack.",
    de = "Erlaubt `bedacht`: -1 auf Nahkampfangriffe für +1 Ausweichen, und dasselbe noch einmal je 4 Punkte GAB.",
  },
  stance = {
    flag = parameters.new("expertise", "bedacht", "flag",
      "Uses the feat combat_expertise until the next turn.", "Nutzt das Talent Defensive Kampfweise bis zum nächsten Zug."),
    condition = "fighting_warily",
    melee = true,
  },
  hooks = {
    -- It pays where the attack is all but sure to hit anyway.
    attack_planned = function(actor, action, weapon)
      local sure = not weapon.range and rule.hit_chance(actor, action.target, weapon, 1) >= 0.9
      action.expertise = sure and not action.power or nil
    end,
  },
})
