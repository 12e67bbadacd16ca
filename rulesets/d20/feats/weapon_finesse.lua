local feats = require("d20.feats")

rules.field("weapon", "finesse", {
  type = "flag",
  help = {
    en = "Weapon Finesse works with it, though it is not light.",
    de = "Waffenfinesse gilt für sie, obwohl sie nicht leicht ist.",
  },
})

feats.declare("weapon_finesse", {
  de = "Waffenfinesse",
  help = {
    en = "May attack by Dex with light, natural and finesse weapons.",
    de = "Darf mit leichten, natürlichen und Finesse-Waffen mit GE angreifen.",
  },
  hooks = {
    attack_ability = function(wielder, ability, weapon)
      local nimble = weapon.finesse or weapon.natural or weapon.grip == "light"
      return nimble and rule.ability_modifier(wielder, "dex") > rule.ability_modifier(wielder, ability) and "dex" or ability
    end,
  },
})
