-- The conditions of the rulebook's table. Those that belong to one action stand in its module.
--
-- Besides `modifies`, a condition may have any of the traits below, and the rules look for the
-- trait and not for the condition's name. So a mod's condition needs no more than its declaration.
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")
require("d20.creature_types")

local conditions = {}
local displaced = rules.displaced

---What holds for a combatant: each condition by its name, and each trait with the condition that gives it.
---@class State
---@field denies_dex? string no Dex bonus and no dodge bonus to AC and CMD
---@field single_action? string one standard or move action a turn
---@field no_attacks? string no standard or full-round action but to move, and no threatened cells
---@field no_opportunities? string no attacks of opportunity
---@field halves_speed? string
---@field no_running? string neither run nor charge
---@field rooted? string no movement
---@field afraid? string the tactic flees
---@field escape? string the action `escape` calls that condition's function of the bearer and a bonus
---@field [string] any
local TRAITS = {
  "denies_dex", "single_action", "no_attacks", "no_opportunities", "halves_speed", "no_running", "rooted", "afraid",
  "escape",
}
rules.keys("condition", TRAITS)

-- Three more keys: the immunity that it `counts_as`, the condition that a second dose `worsens_to`, and for the tactic
-- the percentage of its bearer's threat that it `disables`, which is negative for a boon.
rules.keys("condition", { "counts_as", "worsens_to", "disables" })

-- One with `continuous_damage` keeps the dying from becoming stable by themselves.
rules.keys("condition", { "continuous_damage" })
rules.keys("statistic", {
  "attack", "damage", "ac", "cmb", "cmd", "initiative", "speed", "checks", "saves", "fort", "ref", "will",
  "str", "dex", "con", "int", "wis", "cha", "saves_against",
})

---@param combatant Combatant
---@return State
function conditions.of(combatant)
  local state = {}
  for _, name in ipairs(combatant:conditions()) do
    state[name] = true
    local spec = rules.conditions[name]
    for _, trait in ipairs(TRAITS) do
      if spec and spec[trait] then state[trait] = name end
    end
  end
  for name, games_own in pairs(displaced.condition) do state[name] = state[games_own] end
  return state
end

---Declares a condition that may also have `hooks`, as a feat does.
---@param name string
---@param spec ConditionSpec
function conditions.declare(name, spec)
  if spec.hooks then
    features.enter(name, "combatant", { hooks = spec.hooks }, function(bearer)
      return bearer:has(displaced.condition[name] or name)
    end)
    spec.hooks = nil
  end
  rules.condition(name, spec)
end

-- What is a sort of something else, so that immunity to that covers it.
local BROADER = { fear = "mind_affecting", compulsion = "mind_affecting", enchantment = "mind_affecting" }

---en: Whether a creature is immune to a damage type, a condition or a manoeuvre.
---de: Ob eine Kreatur gegen eine Schadensart, einen Zustand oder ein Kampfmanöver immun ist.
---@param combatant Combatant
---@param what string|Entity a damage type, a condition, a manoeuvre, or a word of the set "immunity"
---@return boolean
function rule.is_immune(combatant, what)
  if lists.contains(combatant.immune, what) or rule.immune_by_type(combatant, what) then return true end
  local spec = rules.conditions[what]
  local broader = BROADER[what] or spec and spec.counts_as
  return broader and rule.is_immune(combatant, broader) or hooks.immune(combatant, false, what)
end

---en: Whether it is narrated that a condition meets an immunity.
---de: Ob erzählt wird, dass ein Zustand auf eine Immunität trifft.
---@param condition string
---@return boolean
function rule.tells_of_immunity(condition)
  return not (rules.conditions[condition] or {}).quiet
end

rules.on("applied", function(event)
  if not rule.is_immune(event.combatant, event.condition) then return end
  if rule.tells_of_immunity(event.condition) then
    fight.emit("immune", { target = event.combatant, to = event.condition })
  end
  event.combatant:remove(event.condition)
end)

---@param condition string
---@return fun(bearer: Combatant)
local function drops_weapon(condition)
  return function(bearer)
    if not rule.is_immune(bearer, condition) then rule.drop_weapon(bearer) end
  end
end

---@param amount integer
---@return fun(bearer: Combatant, attack: Attack): integer?
local function in_melee(amount)
  return function(_, attack) return not attack.ranged and amount or nil end
end

---The unconscious lie as well, but their helplessness already counts that.
---@param bearer Combatant
---@param attack Attack
---@return integer?
local function prone_armor_class(bearer, attack)
  if bearer:has("unconscious") then return nil end
  return attack.ranged and 4 or -4
end

---@param attack Attack
---@return integer?
local function grappled_attack(_, attack)
  if attack.maneuver ~= "grapple" and attack.maneuver ~= "escape" then return -2 end
end

---@param attack Attack
---@return integer?
local function unseen_attacker(_, attack) return rule.unseen_bonus(attack) end

---All that invisibility does for one against its partner in a grapple.
---@param bearer Combatant
---@param attack? Attack
---@return integer?
local function unseen_wrestler(bearer, attack)
  return attack and attack.maneuver == "grapple" and rule.feels(attack.attacker, bearer) and 2 or nil
end

---@param bearer Combatant
local function leave_grapple(bearer) rule.leave_grapple(bearer) end

local FEAR = { attack = -2, saves = -2, checks = -2 }

rules.condition("flat_footed", {
  de = { "auf_dem_falschen_Fuß", "falscher_Fuß" },
  label = { en = "flat-footed", de = "auf dem falschen Fuß" },
  help = {
    en = "Has not had a turn yet: no Dex or dodge bonus, and no attacks of opportunity.",
    de = "War noch nicht am Zug: kein GE- und Ausweichbonus, keine Gelegenheitsangriffe.",
  },
  quiet = true,
  denies_dex = true,
})
rules.condition("disabled", {
  de = "kampfunfähig", single_action = true, halves_speed = true,
  help = {
    en = "At 0 hit points: one action a turn at half speed; a standard action costs a hit point.",
    de = "Bei 0 Trefferpunkten: eine Aktion je Zug, halbe Bewegungsrate; eine Standard-Aktion kostet einen Trefferpunkt.",
  },
})
rules.condition("staggered", {
  de = "wankend", single_action = true,
  disables = 30,
  printed_as = "staggered",
  help = { en = "One standard or move action a turn.", de = "Eine Standard- oder Bewegungsaktion je Zug." },
})
rules.condition("dying", {
  de = "sterbend", implies = { "unconscious" },
  help = {
    en = "Below 0 hit points and unconscious. Each turn it becomes stable or loses a hit point.",
    de = "Unter 0 Trefferpunkten und bewusstlos. Wird in jedem Zug stabil oder verliert einen Trefferpunkt.",
  },
})
rules.condition("stable", {
  de = { "stabil", "stabilisiert" },
  help = {
    en = "Below 0 hit points and unconscious, but no longer dying.",
    de = "Unter 0 Trefferpunkten und bewusstlos, aber nicht mehr sterbend.",
  },
  implies = { "unconscious" },
  applied = function(bearer) bearer:remove("dying") end,
})
rules.condition("dead", {
  de = "tot",
  disables = 100,
  help = {
    en = "At minus Constitution, or slain. Gets no more turns.",
    de = "Beim negativen KO-Wert oder erschlagen. Kommt nicht mehr zum Zug.",
  },
  acts = false,
  fights = false,
  turns = false,
  blocks = false,
  fatal = true,
  applied = function(bearer)
    for _, ended in ipairs({ "dying", "stable", "disabled", "staggered", "unconscious", "bleed" }) do
      bearer:remove(ended)
    end
  end,
})
rules.condition("unconscious", {
  de = "bewusstlos",
  disables = 100,
  help = { en = "Helpless and out of the fight. Wakes up prone.", de = "Hilflos und aus dem Kampf. Erwacht liegend." },
  implies = { "helpless" },
  fights = false,
  removed = function(bearer)
    if not bearer:has("dead") and not rule.is_immune(bearer, "unconscious") then bearer:apply("prone") end
  end,
})
rules.condition("petrified", {
  de = "versteinert", implies = { "unconscious" }, disables = 100,
  printed_as = { "petrification", "Versteinerung" },
  help = { en = "Turned to stone, and as good as unconscious.", de = "Zu Stein geworden und so gut wie bewusstlos." },
})
rules.condition("paralyzed", {
  de = "gelähmt", implies = { "helpless" },
  disables = 100,
  printed_as = { "paralysis", "Lähmung" },
  help = { en = "Helpless, with Str 0 as well.", de = "Hilflos, zusätzlich mit ST 0." },
})
rules.condition("helpless", {
  de = "hilflos",
  disables = 100,
  help = {
    en = "No actions, Dex 0, and -4 AC in melee. Manoeuvres succeed, and a coup de grace is possible.",
    de = "Keine Aktionen, GE 0 und -4 RK im Nahkampf. Kampfmanöver gelingen, ein Gnadenstoß ist möglich.",
  },
  acts = false,
  blocks = false,
  denies_dex = true,
  modifies = { ac = in_melee(-4) },
})
rules.condition("prone", {
  de = "liegend",
  disables = 25,
  help = {
    en = "-4 on melee attacks; AC -4 in melee and +4 against shots. Shoots only a crossbow.",
    de = "-4 auf Nahkampfangriffe; RK -4 im Nahkampf und +4 gegen Schüsse. Schießt nur mit der Armbrust.",
  },
  no_running = true,
  modifies = { attack = in_melee(-4), ac = prone_armor_class },
})
rules.condition("grappled", {
  de = "ringend",
  disables = 30,
  help = {
    en = "No movement, attacks of opportunity or two-handed weapons; Dex -4; -2 on attacks, except to grapple or escape. Spells need concentration.",
    de = "Keine Bewegung, Gelegenheitsangriffe oder Zweihandwaffen; GE -4; -2 auf Angriffe außer zum Ringen und Befreien. Zauber verlangen Konzentration.",
  },
  rooted = true,
  no_opportunities = true,
  modifies = { dex = -4, attack = grappled_attack },
  removed = leave_grapple,
})
rules.condition("pinned", {
  de = "im_Haltegriff",
  disables = 90,
  help = {
    en = "Can only try to escape; no Dex bonus, and -4 AC. It replaces `grappled`.",
    de = "Kann sich nur zu befreien versuchen; kein GE-Bonus und -4 RK. Ersetzt `ringend`.",
  },
  rooted = true,
  denies_dex = true,
  no_attacks = true,
  modifies = { ac = -4 },
  removed = leave_grapple,
})
rules.condition("stunned", {
  de = "betäubt",
  disables = 100,
  printed_as = { "stun", "stunning", "Betäubung" },
  help = {
    en = "Drops its weapon; no actions, no Dex bonus, -2 AC. Manoeuvres against it get +4.",
    de = "Lässt die Waffe fallen; keine Aktionen, kein GE-Bonus, -2 RK. Kampfmanöver gegen Betäubte erhalten +4.",
  },
  acts = false,
  denies_dex = true,
  modifies = { ac = -2 },
  applied = drops_weapon("stunned"),
})
rules.condition("dazed", {
  de = "benommen", acts = false,
  disables = 90,
  printed_as = { "daze", "Benommenheit" },
  help = { en = "No actions.", de = "Keine Aktionen." },
})
rules.condition("cowering", {
  de = "kauernd", acts = false, denies_dex = true, modifies = { ac = -2 },
  disables = 95, counts_as = "fear",
  help = { en = "No actions, no Dex bonus, -2 AC.", de = "Keine Aktionen, kein GE-Bonus, -2 RK." },
})
rules.condition("shaken", {
  de = "erschüttert", type = "fear", modifies = FEAR,
  disables = 15, counts_as = "fear", worsens_to = "frightened",
  printed_as = "shaken",
  help = { en = "-2 on attacks, saves and checks.", de = "-2 auf Angriffe, Rettungswürfe und Proben." },
})
rules.condition("frightened", {
  de = "verängstigt", type = "fear", modifies = FEAR, afraid = true,
  disables = 80, counts_as = "fear", worsens_to = "panicked",
  printed_as = "frightened",
  help = { en = "As shaken, and the tactic flees.", de = "Wie erschüttert, und die Taktik flieht." },
})
rules.condition("panicked", {
  de = "in_Panik",
  disables = 90, counts_as = "fear",
  printed_as = "panicked",
  help = {
    en = "Drops its weapon and flees; no attacks; -2 on saves and checks.",
    de = "Lässt die Waffe fallen und flieht; keine Angriffe; -2 auf Rettungswürfe und Proben.",
  },
  type = "fear",
  modifies = { saves = -2, checks = -2 },
  afraid = true,
  no_attacks = true,
  applied = drops_weapon("panicked"),
})
rules.condition("sickened", {
  de = "kränkelnd", modifies = { attack = -2, damage = -2, saves = -2, checks = -2 },
  disables = 20,
  printed_as = "sickened",
  help = {
    en = "-2 on attacks, weapon damage, saves and checks.",
    de = "-2 auf Angriffe, Waffenschaden, Rettungswürfe und Proben.",
  },
})
rules.condition("nauseated", {
  de = "Übelkeit",
  disables = 85,
  label = { en = "nauseated", de = "von Übelkeit geplagt" },
  printed_as = "nausea",
  help = { en = "One move action a turn.", de = "Eine Bewegungsaktion je Zug." },
  single_action = true,
  no_attacks = true,
  no_running = true,
})
rules.condition("entangled", {
  de = "verstrickt",
  disables = 25,
  printed_as = "entangled",
  help = {
    en = "Half speed, no run or charge; -2 on attacks; Dex -4. Spells need concentration.",
    de = "Halbe Bewegungsrate, kein Rennen oder Sturmangriff; -2 auf Angriffe; GE -4. Zauber verlangen Konzentration.",
  },
  halves_speed = true,
  no_running = true,
  modifies = { attack = -2, dex = -4 },
})
rules.condition("fatigued", {
  de = "erschöpft",
  disables = 10, worsens_to = "exhausted",
  printed_as = { "fatigue", "Erschöpfung" },
  help = { en = "Str and Dex -2; no run or charge.", de = "ST und GE -2; kein Rennen oder Sturmangriff." },
  type = "fatigue",
  no_running = true,
  modifies = { str = -2, dex = -2 },
})
rules.condition("exhausted", {
  de = "entkräftet",
  disables = 35,
  printed_as = { "exhaustion", "Entkräftung" },
  help = {
    en = "Str and Dex -6; half speed, no run or charge.",
    de = "ST und GE -6; halbe Bewegungsrate, kein Rennen oder Sturmangriff.",
  },
  type = "fatigue",
  halves_speed = true,
  no_running = true,
  modifies = { str = -6, dex = -6 },
})
rules.condition("blinded", {
  de = "blind", denies_dex = true, no_running = true, modifies = { ac = -2 },
  disables = 60,
  printed_as = { "blindness", "Blindheit" },
  help = {
    en = "No Dex bonus, -2 AC; half its hits miss; no run, charge, withdrawal or attack of opportunity.",
    de = "Kein GE-Bonus, -2 RK; die Hälfte der Treffer geht daneben; kein Rennen, Sturmangriff, Rückzug oder Gelegenheitsangriff.",
  },
})
rules.condition("dazzled", {
  de = "geblendet", modifies = { attack = -1 },
  disables = 5,
  printed_as = "dazzled",
  help = { en = "-1 on attacks.", de = "-1 auf Angriffe." },
})
rules.condition("deafened", {
  de = "taub", modifies = { initiative = -4 },
  disables = 5,
  printed_as = { "deafness", "Taubheit" },
  help = {
    en = "-4 on initiative, and one spell in five goes wrong.",
    de = "-4 auf die Initiative, und jeder fünfte Zauber misslingt.",
  },
})
rules.condition("invisible", {
  de = "unsichtbar", modifies = { attack = unseen_attacker, cmd = unseen_wrestler },
  disables = -50,
  help = {
    en = "+2 on attacks against the sighted, which deny the Dex bonus. Half the hits on it miss, and it provokes nothing.",
    de = "+2 auf Angriffe gegen Sehende, die keinen GE-Bonus haben. Die Hälfte der gegnerischen Treffer geht daneben; provoziert nicht.",
  },
})
rules.condition("concealed", {
  de = "getarnt",
  disables = -20,
  help = { en = "A fifth of the hits on it miss.", de = "Ein Fünftel der gegnerischen Treffer geht daneben." },
})
rules.condition("bleed", {
  de = "blutend", continuous_damage = true, label = { en = "bleeding", de = "blutend" },
  disables = 10,
  printed_as = { "bleeding", "Blutung" },
  help = {
    en = "Loses `bleed_damage` as each turn begins, until first aid or healing.",
    de = "Verliert zu Beginn jedes Zuges `blutungsschaden`, bis zu Erster Hilfe oder Heilung.",
  },
})
rules.condition("broken", {
  de = "beschädigt",
  label = { en = "in broken gear", de = "schadhaft ausgerüstet" },
  help = {
    en = "All its gear is broken: weapons at -2 to hit and damage with 20/×2, and armour and shield at half.",
    de = "Die ganze Ausrüstung ist beschädigt: Waffen -2 auf Angriff und Schaden mit 20/×2, Rüstung und Schild halbiert.",
  },
})

return conditions
