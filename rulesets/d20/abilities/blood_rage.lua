local abilities = require("d20.abilities")

local ROUNDS = 10

rules.field("combatant", "bloodied", { type = "flag", internal = true, reset = "fight" })

---@param creature Combatant
---@return integer
local function bonus(creature) return creature.blood_rage end

rules.condition("blood_raging", {
  de = "im_Blutrausch", label = { en = "in a blood rage", de = "im Blutrausch" },
  help = { en = "Str and Con rise by its `blood_rage`, and AC falls by 2.", de = "ST und KO steigen um seinen `blutrausch`, die RK sinkt um 2." },
  modifies = { str = bonus, con = bonus, ac = -2 },
})

abilities.declare("blood_rage", {
  de = "Blutrausch", type = "integer", default = 0, min = 0,
  help = {
    en = "From the turn after a wound it has so much more Str and Con, and -2 AC, for a minute.",
    de = "Ab dem Zug nach einer Wunde hat es eine Minute lang so viel mehr ST und KO, und -2 auf die RK.",
  },
  hooks = {
    harmed = function(creature) creature.bloodied = true end,
    turn_start = function(creature)
      if not creature.bloodied or not creature:can_act() then return end
      creature.bloodied = false
      if not creature:has("blood_raging") then creature:apply("blood_raging", { lasts = ROUNDS }) end
    end,
  },
})
