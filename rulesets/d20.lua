-- Pathfinder, first edition. Each module is one topic; start with d20/attack.lua, which the others feed.

rules.game({
  title = { en = "Pathfinder, first edition", de = "Pathfinder, erste Edition" },
  help = {
    en = "Rounds in the order of initiative. A turn holds a standard and a move action, or one full-round action. "
      .. "An attack hits if d20 + attack bonus reaches the armour class.",
    de = "Runden in der Reihenfolge der Initiative. Ein Zug umfasst eine Standard- und eine Bewegungsaktion oder "
      .. "eine volle Aktion. Ein Angriff trifft, wenn W20 + Angriffsbonus die Rüstungsklasse erreicht.",
  },
  clock = "round",
  unit = "ft",
  cell = 5,
  units = { m = { 10, 3 } },
  health = "hp",
  bars = { { "hp", "max_hp" } },
  unmodelled = "unmodelled",
  rating = "encounter_rating",
  supplies = "supplies",
})

-- What a script may declare.
require("d20.words")
require("d20.combatant")
require("d20.gear")
require("d20.conditions")
require("d20.worsening")
require("d20.preparation")

-- One entry each. They take part in the rest through d20/hooks.lua, in this order.
require("d20.abilities.sneak")
require("d20.abilities.pounce")
require("d20.abilities.constrict")
require("d20.abilities.ferocity")
require("d20.abilities.fast_healing")
require("d20.abilities.regeneration")
require("d20.abilities.rend")
require("d20.abilities.trip")
require("d20.abilities.grab")
require("d20.feats.combat_reflexes")
require("d20.feats.improved_feint")
require("d20.feats.improved_initiative")
require("d20.feats.improved_maneuvers")
require("d20.feats.improved_two_weapon_fighting")
require("d20.feats.improved_unarmed_strike")
require("d20.feats.multiattack")
require("d20.feats.point_blank_shot")
require("d20.feats.power_attack")
require("d20.feats.precise_shot")
require("d20.feats.two_weapon_fighting")
require("d20.feats.weapon_finesse")

-- The numbers of a creature.
require("d20.scores")
require("d20.bleeding")
require("d20.size")
require("d20.defence")
require("d20.checks")

-- Rounds and turns.
require("d20.initiative")
require("d20.turn")
require("d20.economy")

-- Attacks and what they do.
require("d20.weapons")
require("d20.reach")
require("d20.position")
require("d20.sight")
require("d20.attack_bonus")
require("d20.attack")
require("d20.full_attack")
require("d20.further_attacks")
require("d20.opportunity")
require("d20.damage")
require("d20.resistance")
require("d20.health")
require("d20.ability_damage")
require("d20.recovery")
require("d20.dying")
require("d20.rest")

-- The other actions.
require("d20.movement")
require("d20.charge")
require("d20.maneuver")
require("d20.maneuver_effects")
require("d20.grapple")
require("d20.feint")
require("d20.guard")
require("d20.waiting")

require("d20.everyday")
require("d20.tactic")
require("d20.views")
require("d20.onlookers")
require("d20.appraisal")

require("d20.texts.labels")
require("d20.texts.attacks")
require("d20.texts.health")
require("d20.texts.actions")
require("d20.texts.refusals")
require("d20.texts.prompt")
require("d20.texts.phrasings")
require("common.phrasings")

-- The parts that only some fights need. A script that has none of a part's names does without it: see parts/d20.txt.
require("d20.armoury")
require("d20.powers")
require("d20.monsters")
require("d20.magic")
