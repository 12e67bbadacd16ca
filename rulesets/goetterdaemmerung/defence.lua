-- Who may parry or dodge what, at which value, and the roll itself.
-- `defence_penalty` and `fumbles` stand in goetterdaemmerung.lua.
local lists = require("common.lists")
local weapons = require("goetterdaemmerung.weapons")

local defence = {}

---What a defender faces. Views such as `status` ask about a kind of threat, with no attacker and no weapon.
---@class Threat
---@field kind "unarmed"|"weapon"|"arrow" a thrown weapon is a weapon like any other
---@field attacker? Combatant
---@field weapon? Weapon

---One way to defend.
---@class Defence
---@field kind "parry"|"dodge"
---@field weapon? Weapon what parries
---@field stunt boolean it is allowed only with a stunt
---@field value Sum

---Nobody defends while unable to act or after a full attack, and a sprinter only with a stunt.
---en: Why a combatant cannot defend at all: unable to act, after a full attack, or sprinting without a stunt.
---de: Warum sich jemand gar nicht verteidigen kann: handlungsunfähig, nach einem Vollangriff oder im Sprint ohne Stunt.
---@param defender Combatant
---@param stunt boolean
---@return Message?
function rule.forbids_defence(defender, stunt)
  local who = { defender = defender }
  if not defender:can_act() then return refusal("helpless", who) end
  if defender:has("exposed") then return refusal("gave_up_defence", who) end
  if defender:has("sprinting") and not stunt then return refusal("busy_sprinting", who) end
  return nil
end

---Bows and throwing weapons parry nothing, and bare hands only bare hands, unless a hero does a stunt.
---A mortal parries an arrow with nothing but a shield.
---en: Why a weapon cannot parry a threat: who may parry what, as a mortal or a hero.
---de: Warum eine Waffe eine Bedrohung nicht parieren kann: wer was parieren darf, als Sterblicher oder als Held.
---@param defender Combatant
---@param weapon Weapon what would parry
---@param threat Threat
---@param stunt boolean
---@return Message?
function rule.forbids_parry(defender, weapon, threat, stunt)
  local hero = defender.hero
  local who = { defender = defender, weapon = weapon, hero = hero }
  if threat.kind == "arrow" and not hero and not weapon.shield then return refusal("needs_shield", who) end
  if hero and stunt then return nil end
  if weapons.ranged(weapon) then return refusal("ranged_parry", who) end
  if weapon.bare and threat.kind ~= "unarmed" then return refusal("bare_parry", who) end
  return nil
end

---A mortal finds arrows harder to dodge. A hero does not.
---en: What a dodge takes against arrows: the option `arrow_dodge` for a mortal, nothing for a hero.
---de: Der Abzug beim Ausweichen gegen Pfeile: für Sterbliche die Option `pfeil_ausweichen`, für Helden keiner.
---@param defender Combatant
---@return integer
function rule.arrow_penalty(defender)
  return defender.hero and 0 or fight.option("arrow_dodge")
end

---A parry adds the weapon's skill and its VM, a dodge the dodge skill. Both take the KWM and the defence penalty.
---en: All that is added to the defence die: skill, VM, the arrow penalty, KWM and the defence penalty.
---de: Alles, was zum Verteidigungswürfel kommt: Fähigkeit, VM, Pfeilabzug, KWM und der Abzug für frühere Würfe.
---@param defender Combatant
---@param weapon Weapon? what parries; nil for a dodge
---@param threat Threat
---@return Sum
function rule.defence_value(defender, weapon, threat)
  local value = modifiers.sum()
  if weapon then
    local skill = weapon.skill
    value:add(defender[skill], skill):add(weapon.vm, "weapon_vm")
  else
    value:add(defender.dodge, "dodge")
    if threat.kind == "arrow" then value:add(rule.arrow_penalty(defender), "against_arrows") end
  end
  return value
    :add(defender.kwm, "action_kwm")
    :add(rule.defence_penalty(defender), "earlier_defences")
    :add(defender.favoured_by, "game_master")
    :include(defender, "defence", threat)
end

---One may defend as long as the value is 0 or more.
---en: Whether a defence value is enough to roll: 0 or more.
---de: Ob ein Verteidigungswert zum Würfeln reicht: mindestens 0.
---@param value integer
---@return boolean
function rule.can_defend_at(value)
  return value >= 0
end

---@param attacker Combatant
---@param weapon Weapon
---@return Threat
function defence.threat(attacker, weapon)
  local kind = weapon.bare and "unarmed" or weapon.skill == "archery" and "arrow" or "weapon"
  return { kind = kind, attacker = attacker, weapon = weapon }
end

---@param defender Combatant
---@param weapon Weapon? what would parry; nil for a dodge
---@param threat Threat
---@param stunt boolean
---@return Message?
local function forbids(defender, weapon, threat, stunt)
  return rule.forbids_defence(defender, stunt) or weapon and rule.forbids_parry(defender, weapon, threat, stunt)
end

---Every defence that is allowed, if need be with a stunt, whatever its value: the parries, then the dodge.
---@param defender Combatant
---@param threat Threat
---@return Defence[]
function defence.allowed(defender, threat)
  local allowed = {}
  ---@param weapon Weapon?
  local function consider(weapon)
    local stunt = forbids(defender, weapon, threat, false) ~= nil
    if stunt and forbids(defender, weapon, threat, true) then return end
    local value = rule.defence_value(defender, weapon, threat)
    allowed[#allowed + 1] = { kind = weapon and "parry" or "dodge", weapon = weapon, stunt = stunt, value = value }
  end
  for _, weapon in ipairs(weapons.at_hand(defender)) do consider(weapon) end
  consider(nil)
  return allowed
end

---The highest of the defences that fit what is wanted, and its place in the list.
---@param defences Defence[]
---@param kind string "best", "parry", "dodge" or "none"
---@param using? Weapon
---@param stunt? boolean
---@return Defence?, integer?
local function highest(defences, kind, using, stunt)
  local best, place
  for index, way in ipairs(defences) do
    local wanted = (kind == "best" or kind == way.kind) and (not using or using == way.weapon)
    local fits = wanted and (stunt or not way.stunt)
    if fits and (not best or way.value.total > best.value.total) then best, place = way, index end
  end
  return best, place
end

---What a defender would do unasked, even if that defence is used up.
---@param defender Combatant
---@param threat Threat
---@return Defence?
function defence.usual(defender, threat)
  return (highest(defence.allowed(defender, threat), defender.defends))
end

---Refuses an attack that names a defence which its target is not allowed.
---@param actor Combatant
---@param action Action
---@return Message?
function defence.check_named(actor, action)
  local defender, using, stunt = action.target, action.using, action.stunt or false
  local kind = action.defence or using and "parry"
  if using and kind ~= "parry" then return refusal("using_parries") end
  if kind ~= "parry" and kind ~= "dodge" then return nil end
  local threat = defence.threat(actor, weapons.wielded(actor, action))
  if highest(defence.allowed(defender, threat), kind, using, stunt) then return nil end
  return forbids(defender, kind == "parry" and (using or weapons.wielded(defender)) or nil, threat, stunt)
end

---@param way Defence
---@return Message
function defence.label(way)
  return message("defence_choice", { weapon = way.weapon, stunt = way.stunt, value = way.value })
end

rules.question("defence", {
  de = "verteidigung",
  aliases = { "defend" },
  key = "which_defence",
  help = {
    en = "How to meet an attack. Unanswered, the field `defends` decides.",
    de = "Wie man einem Angriff begegnet. Ohne Antwort gilt die Gewohnheit des Kämpfers.",
  },
  answers = {
    parry = {
      de = { "parade", "parieren" },
      help = {
        en = "The best parry, or one `with` a weapon.",
        de = "Die beste Parade, oder eine `mit` einer bestimmten Waffe.",
      },
    },
    dodge = { de = "ausweichen" },
    none = { de = { "keine", "nein" }, aliases = { "no" }, key = "no_defence_choice" },
  },
  fields = { attacker = { de = "angreifer" }, weapon = { de = "waffe" }, defender = { de = "verteidiger" } },
})

---Leaves the choice to the defender, whose habit is the default.
---@param defender Combatant
---@param threat Threat
---@param usable Defence[]
---@param stunt? boolean
---@return Defence?
local function choose(defender, threat, usable, stunt)
  if #usable == 0 then return nil end
  local answers = {}
  for index, way in ipairs(usable) do
    -- Asked only to parry, a defender takes the highest value that needs no stunt.
    local rank = not way.stunt and way.value.total or nil
    answers[index] = message(
      "defence_choice",
      { kind = way.kind, weapon = way.weapon, stunt = way.stunt, value = way.value, rank = rank }
    )
  end
  answers[#answers + 1] = message("no_defence_choice")
  local _, habit = highest(usable, defender.defends, nil, stunt)
  local question = message("which_defence", { defender = defender, attacker = threat.attacker, weapon = threat.weapon })
  return usable[fight.choose(defender, question, answers, habit or #answers)]
end

---en: Throws the d20 of a defence.
---de: Wirft den W20 einer Verteidigung.
---@param defender Combatant
---@param value? integer what will be added
---@return integer
function rule.defence_die(defender, value)
  return dice.roll(defender, "defence", "d20", value)
end

---@param defender Combatant
---@param threat Threat
---@param way Defence
---@return integer total
local function roll(defender, threat, way)
  local die = rule.defence_die(defender, way.value.total)
  local fumble = rule.fumbles(defender, die)
  local event = {
    defender = defender, attacker = threat.attacker, weapon = way.weapon, stunt = way.stunt,
    die = die, value = way.value, total = fumble and 0 or die + way.value.total,
  }
  defender.defences = defender.defences + 1
  fight.emit(fumble and "fumble" or "defence", event)
  return event.total
end

---The defender rolls d20 + its defence value. A fumble counts 0, and so does having no defence.
---en: Picks the defence, rolls it and returns its total; 0 for a fumble or for none.
---de: Wählt die Verteidigung, würfelt sie und liefert das Ergebnis; 0 bei einem Patzer oder ohne Verteidigung.
---@param defender Combatant
---@param attacker Combatant
---@param weapon Weapon the attacker's
---@param kind? string the defence that the line names
---@param using? Weapon the parrying weapon that the line names
---@param stunt? boolean
---@return integer total
function rule.defend(defender, attacker, weapon, kind, using, stunt)
  local threat = defence.threat(attacker, weapon)
  local allowed = defence.allowed(defender, threat)
  local usable = lists.filter(allowed, function(way) return rule.can_defend_at(way.value.total) end)
  local way
  if kind or using then
    way = highest(usable, kind or "parry", using, stunt)
  else
    way = choose(defender, threat, usable, stunt)
  end
  if way then return roll(defender, threat, way) end

  local wanted = highest(allowed, kind or using and "parry" or defender.defends, using, stunt)
  if wanted and not rule.can_defend_at(wanted.value.total) then
    fight.emit("defence_spent", { defender = defender, weapon = wanted.weapon, value = wanted.value })
  else
    fight.emit("no_defence", { defender = defender, reason = rule.forbids_defence(defender, stunt or false) })
  end
  return 0
end

return defence
