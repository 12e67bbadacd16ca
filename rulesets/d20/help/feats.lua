-- The help on feats.

---@type Prose
local improved_maneuver = {
  en = "This manoeuvre provokes no attack of opportunity, and gets +2 on CMB and CMD.",
  de = "Dieses Manöver provoziert keinen Gelegenheitsangriff und erhält +2 auf KMB und KMV.",
}

rules.help("feat", {
  improved_bull_rush = improved_maneuver,
  improved_disarm = improved_maneuver,
  improved_grapple = improved_maneuver,
  improved_overrun = improved_maneuver,
  improved_sunder = improved_maneuver,
  improved_trip = improved_maneuver,
  combat_reflexes = {
    en = "As many more attacks of opportunity a round as the Dex bonus, even while flat-footed.",
    de = "So viele weitere Gelegenheitsangriffe je Runde wie der GE-Bonus, auch auf dem falschen Fuß.",
  },
  improved_feint = { en = "A feint takes only a move action.", de = "Eine Finte kostet nur eine Bewegungsaktion." },
  improved_initiative = { en = "+4 on initiative.", de = "+4 auf die Initiative." },
  improved_two_weapon_fighting = {
    en = "A second attack with the off hand in a full attack.",
    de = "Beim Vollangriff ein zweiter Angriff mit der Zweithand.",
  },
  improved_unarmed_strike = {
    en = "Bare hands count as a weapon: they threaten, provoke nothing, and may deal lethal damage.",
    de = "Bloße Hände gelten als Waffe: Sie bedrohen, provozieren nicht und dürfen tödlichen Schaden verursachen.",
  },
  multiattack = {
    en = "Secondary natural attacks take -2 in place of -5.",
    de = "Sekundäre natürliche Angriffe erhalten -2 statt -5.",
  },
  point_blank_shot = {
    en = "+1 on ranged attacks and their damage within 30 ft.",
    de = "+1 auf Fernkampfangriffe und ihren Schaden bis 9 m.",
  },
  power_attack = {
    en = "Allows the flag `power`: -1 on melee attacks for +2 damage, and as much again for each 4 of base attack.",
    de = "Erlaubt `heftig`: -1 auf Nahkampfangriffe für +2 Schaden, und dasselbe noch einmal je 4 Punkte GAB.",
  },
  precise_shot = { en = "No penalty for shooting into melee.", de = "Kein Abzug beim Schuss in einen Nahkampf." },
  two_weapon_fighting = {
    en = "Lowers the penalties for two weapons to -4 each, or -2 with a light off-hand weapon.",
    de = "Senkt die Abzüge für zwei Waffen auf je -4, mit leichter Zweitwaffe auf -2.",
  },
  weapon_finesse = {
    en = "May attack by Dex with light, natural and finesse weapons.",
    de = "Darf mit leichten, natürlichen und Finesse-Waffen mit GE angreifen.",
  },
})
