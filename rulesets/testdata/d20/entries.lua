-- Feats and abilities as a mod declares them, and overrides of the shipped ones' rules.
local abilities = require("d20.abilities")
local feats = require("d20.feats")
local maneuver = require("d20.maneuver")
local parameters = require("d20.parameters")

rules.condition("wary", { quiet = true, type = "dodge", modifies = { attack = -1, ac = 1 } })
feats.declare("wariness", {
  stance = { flag = "warily", condition = "wary", melee = true },
})

feats.declare("lucky", {
  bonus_type = "luck",
  modifies = { attack = 1, damage = 1, ac = 1, saves = 1, ref = 2, cmb = 1, cmd = 1, str = 2, speed = 10, checks = 1 },
})

abilities.declare("balanced", {
  of = "weapon",
  type = "flag",
  modifies = { attack = function(_, attack) return attack.weapon.balanced and 3 or nil end },
  hooks = { weapon_wounds = function(_, attack) attack.target:apply("dazzled") end },
})

rules.words("feat", { improved_dirty_trick = {} })
rules.action("dirty_trick", { args = { parameters.target }, perform = maneuver.perform })
function rule.dirty_trick_effect() end

-- These rules are asked even of those who lack the feat or the ability.
rules.field("combatant", "blessed", { type = "flag" })
rules.override("point_blank_bonus", function(base, attack) return attack.attacker.blessed and 2 or base(attack) end)
rules.override("sneak_damage", function(base, attack) return attack.attacker.blessed and 10 or base(attack) end)
rules.override("regenerates", function(base, creature) return creature.blessed or base(creature) end)
