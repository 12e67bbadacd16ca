-- Götterdämmerung: time runs in ticks, and every attack is a contest of two d20s.
--
-- The attacker rolls d20 + skill. If that reaches 15, the target rolls d20 + skill against it. The further the
-- attack comes out ahead, the more hits it scores, and the hits multiply the damage. Every action costs ticks
-- until the next one, and shifts the actor's defence until then by its KWM (Kampfwertmodifikator).
--
-- This file holds those formulas and says where the others are. A mod can override any `rule.NAME` alone.

rules.game({
  title = { en = "Götterdämmerung", de = "Götterdämmerung" },
  help = {
    en = "Combat in ticks: d20 + skill against a parry or a dodge, with hits that multiply the damage.",
    de = "Kampf in Ticks: W20 + Fähigkeit gegen Parade oder Ausweichen, mit Treffern, die den Schaden vervielfachen.",
  },
  clock = "tick",
  unit = "m",
  cell = 1,
  units = { ft = { 1, 3 } },
  health = "hp",
  bars = { { "hp", "max_hp" }, { "stamina", "max_stamina" } },
})

rules.keys("statistic", { "attack", "damage", "defence", "initiative", "awareness", "stealth" })

---An attack needs 15. Below that, nobody has to defend.
---en: What an attack must reach before anyone has to defend: 15.
---de: Was ein Angriff erreichen muss, damit sich jemand verteidigen muss: 15.
---@param _attack Attack
---@return integer
function rule.threshold(_attack)
  return 15
end

---Each defence roll costs 3 on every later one, until the defender next acts.
---en: What earlier defence rolls take off the next: 3 each.
---de: Was frühere Verteidigungswürfe vom nächsten abziehen: je 3.
---@param defender Combatant
---@return integer
function rule.defence_penalty(defender)
  return -3 * defender.defences
end

---en: Whether a defence die is a fumble: a natural 1.
---de: Ob ein Verteidigungswürfel ein Patzer ist: eine natürliche 1.
---@param _defender Combatant
---@param die integer
---@return boolean
function rule.fumbles(_defender, die)
  return die == 1
end

---A tie defends. An attack that comes out ahead scores a hit for every full 5 points, and at least one.
---en: The hits for an attack's margin over the defence: one for every full 5, at least one, and none for a tie.
---de: Die Treffer für den Vorsprung des Angriffs: einer je volle 5, mindestens einer, bei Gleichstand keiner.
---@param margin integer the attack's total less the defence's
---@return integer
function rule.hits(margin)
  if margin <= 0 then return 0 end
  local fives = math.floor(margin / 5)
  if fight.option("hit_count") == "prose" then return 1 + fives end
  return math.max(1, fives)
end

---en: An attack's whole damage: the weapon's dice, rolled once, times the hits.
---de: Der ganze Schaden eines Angriffs: die Würfel der Waffe, einmal geworfen, mal die Treffer.
---@param attack Attack
---@return integer
function rule.damage(attack)
  local rolled = dice.roll(attack.attacker, "damage", attack.weapon.damage)
  local bonus = modifiers.sum():include(attack.attacker, "damage", attack)
  return math.max(0, rolled + bonus.total) * attack.hits
end

-- What a script can declare, and what it need not.
require("goetterdaemmerung.fields")
require("goetterdaemmerung.armoury")

-- The rules, by topic.
require("goetterdaemmerung.ticks")      -- initiative_roll, first_tick, idle_ticks
require("goetterdaemmerung.weapons")    -- reach, rate, out_of_reach
require("goetterdaemmerung.attack")     -- attack_bonus, attack_total, strike
require("goetterdaemmerung.defence")    -- forbids_defence, forbids_parry, arrow_penalty, defence_value, can_defend_at
require("goetterdaemmerung.ambush")     -- notices, may_ambush, is_found
require("goetterdaemmerung.aim")        -- aim_bonus
require("goetterdaemmerung.multiple")   -- line_ticks, line_kwm, multiple_penalty, can_attack_at, doubles_die
require("goetterdaemmerung.health")     -- wound, mend, is_down
require("goetterdaemmerung.movement")   -- walk_speed, sprint_speed, can_catch
require("goetterdaemmerung.jump")       -- jump_length, jump_height
require("goetterdaemmerung.magic")      -- spell_damage, spell_healing
require("goetterdaemmerung.manoeuvres") -- every action, with its ticks and KWM
require("common.flight")                -- escapes
require("goetterdaemmerung.everyday")   -- follow_initiative

-- How combatants fight when nobody tells them.
require("goetterdaemmerung.tactic")

-- What the table reads, in English and German.
require("goetterdaemmerung.views")
require("goetterdaemmerung.onlookers")
require("goetterdaemmerung.narration")
require("goetterdaemmerung.refusals")
require("goetterdaemmerung.phrasings")
require("common.phrasings")
