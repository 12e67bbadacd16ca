-- Every action, with its ticks and its KWM. A mod declares its own in the same way:
--
--     rules.action("taunt", { ticks = 4, kwm = -3, perform = function(actor) ... end })
local aim = require("goetterdaemmerung.aim")
local ambush = require("goetterdaemmerung.ambush")
local defence = require("goetterdaemmerung.defence")
local everyday = require("common.everyday")
local jump = require("goetterdaemmerung.jump")
local magic = require("goetterdaemmerung.magic")
local movement = require("goetterdaemmerung.movement")
local parameters = require("goetterdaemmerung.parameters")
local weapons = require("goetterdaemmerung.weapons")

local manoeuvres = {}

---@alias Cost integer|fun(actor: Combatant, action: Action): integer

---What this ruleset reads from an action's declaration.
---@class Manoeuvre: ActionSpec
---@field ticks? Cost 5 by default
---@field kwm? Cost -3 by default
---@field alone? boolean it joins no multiple action
---@field runs? boolean it takes the place of the free move
---@field attacks? boolean it counts against the weapon's rate and takes the penalties of a multiple action
---@field full? boolean its attacks are full attacks
---@field out_of_reach? fun(actor: Combatant, action: Action, from: Place): Message? asked on a grid only

rules.keys("action", { "ticks", "kwm", "alone", "runs", "attacks", "full", "out_of_reach" })

---@param actor Combatant
---@param action Action
---@return integer
local function weapon_ticks(actor, action)
  return weapons.wielded(actor, action).ticks
end

---The cost that a line gives under an option's name, or else a default.
---@param option string
---@param default integer
---@return Cost
local function given(option, default)
  return function(_, action) return action[option] or default end
end

---Completes the declaration of a manoeuvre that attacks: whatever it leaves out is as for `attack`.
---@param spec Manoeuvre
---@return Manoeuvre
function manoeuvres.attacking(spec)
  spec.attacks = true
  spec.ticks = spec.ticks or weapon_ticks
  spec.args = spec.args or { parameters.target }
  spec.options = spec.options or {
    parameters.with, parameters.times, parameters.bonus,
    parameters.defence, parameters.using, parameters.stunt, parameters.unaware, everyday.defence_bonus,
  }
  spec.out_of_reach = spec.out_of_reach or function(actor, action, from)
    local weapon = weapons.wielded(actor, action)
    return rule.out_of_reach(from, action.target, weapon, rule.reach(actor, weapon))
  end
  spec.allowed = spec.allowed or function(actor, action)
    if action.target == actor then return refusal("own_target", { actor = actor }) end
    return defence.check_named(actor, action)
  end
  spec.perform = spec.perform or function(actor, action) rule.make_attacks(actor, action) end
  return spec
end

rules.action("attack", manoeuvres.attacking({
  de = "angreifen", kwm = -3,
  help = {
    en = "Attacks a target in reach: d20 + skill + AM. The weapon's ticks; KWM -3 for each attack.",
    de = "Greift ein Ziel in Reichweite an: W20 + Fähigkeit + AM. Ticks der Waffe; KWM -3 je Angriff.",
  },
}))

rules.condition("exposed", {
  de = "ungedeckt", quiet = true,
  help = {
    en = "Has made a full attack: no defence until the next turn, not even with a stunt.",
    de = "Hat einen Vollangriff geführt: keine Verteidigung bis zum nächsten Zug, auch nicht mit einem Stunt.",
  },
})

rules.action("full_attack", manoeuvres.attacking({
  de = "vollangriff", kwm = -3, full = true,
  label = { en = "full attack", de = "Vollangriff" },
  help = {
    en = "Attacks with every attack die of the line doubled and the rate raised by 1, and leaves no defence. The weapon's ticks; KWM -3 for each attack.",
    de = "Greift mit allen Angriffswürfeln der Zeile verdoppelt und um 1 erhöhter Rate an, ohne jede Verteidigung. Ticks der Waffe; KWM -3 je Angriff.",
  },
  perform = function(actor, action)
    actor:apply("exposed", { until_start = actor })
    fight.emit("goes_all_out", { actor = actor })
    rule.make_attacks(actor, action)
  end,
}))

rules.action("full_defence", {
  de = "vollverteidigung", ticks = weapon_ticks, kwm = 9, alone = true,
  label = { en = "full defence", de = "Vollverteidigung" },
  help = {
    en = "Does nothing but defend. The weapon's ticks; KWM +9.",
    de = "Verteidigt sich nur. Ticks der Waffe; KWM +9.",
  },
  options = { parameters.with },
  perform = function(actor) fight.emit("guards", { actor = actor }) end,
})

rules.action("aim", {
  de = "zielen", ticks = given("ticks", 3), kwm = -3, alone = true,
  help = {
    en = "Aims a thrown or shot weapon: +3 a tick on the next attack, +9 at most. 1 to 3 ticks; KWM -3.",
    de = "Zielt mit einer Fernkampfwaffe: +3 je Tick auf den nächsten Angriff, höchstens +9. 1 bis 3 Ticks; KWM -3.",
  },
  args = { parameters.target },
  options = { parameters.with, parameters.aim_ticks },
  allowed = aim.allowed,
  perform = aim.perform,
})

rules.action("wait", {
  de = { "abwarten", "warten", "passen" }, aliases = { "pass" }, ticks = given("ticks", 1), kwm = 0, alone = true,
  help = { en = "Lets a tick go by, or several. KWM 0.", de = "Lässt einen Tick verstreichen oder mehrere. KWM 0." },
  options = { parameters.wait_ticks },
  perform = function(actor, action) fight.emit("waits", { actor = actor, ticks = action.ticks }) end,
})

rules.action("move", {
  de = "bewegen", free = true,
  help = {
    en = "Walks, at any time and for free: quickness / 4 m now and on each later tick, until the goal is reached.",
    de = "Geht, jederzeit und frei: Snl / 4 m sofort und in jedem weiteren Tick, bis das Ziel erreicht ist.",
  },
  options = { parameters.to, parameters.toward, parameters.within },
  allowed = movement.may_walk,
  perform = movement.walk,
})

rules.action("sprint", {
  de = "sprinten", ticks = given("ticks", 3), kwm = -6, alone = true, runs = true,
  help = {
    en = "Runs quickness / 2 + 6 m a tick, with no defence but a stunt. 3 ticks or more; KWM -6.",
    de = "Rennt Snl / 2 + 6 m je Tick und verteidigt sich nur mit einem Stunt. 3 Ticks oder mehr; KWM -6.",
  },
  options = { parameters.to, parameters.toward, parameters.within, parameters.sprint_ticks },
  allowed = movement.check_course,
  perform = movement.sprint,
})

rules.action("flee", {
  de = "fliehen", ticks = 3, kwm = -6, alone = true, runs = true,
  help = {
    en = "Sprints away from the enemies, and is gone if none can catch up by the next turn. 3 ticks; KWM -6.",
    de = "Sprintet von den Gegnern weg und entkommt, wenn beim nächsten Zug keiner aufholen kann. 3 Ticks; KWM -6.",
  },
  perform = movement.flee,
})

rules.action("jump", {
  de = "springen", ticks = 5, kwm = -3,
  help = {
    en = "Jumps agility / 2 feet far and half as high. 5 ticks; KWM -3.",
    de = "Springt Gew / 2 Fuß weit und halb so hoch. 5 Ticks; KWM -3.",
  },
  options = { parameters.to },
  out_of_reach = jump.out_of_reach,
  allowed = jump.allowed,
  perform = jump.perform,
})

rules.action("cast", {
  de = "zaubern",
  help = { en = "Casts a spell, with its ticks and KWM.", de = "Wirkt einen Zauber, mit dessen Ticks und KWM." },
  ticks = function(_, action) return action.spell.ticks end,
  kwm = function(_, action) return action.spell.kwm end,
  args = { parameters.spell, parameters.spell_target },
  out_of_reach = magic.out_of_reach,
  allowed = magic.allowed,
  perform = magic.perform,
})

rules.action("hide", {
  de = "verstecken", ticks = 5, kwm = -3, alone = true,
  help = {
    en = "Becomes hidden, until it attacks or is attacked. A mortal cannot after an ambush. 5 ticks; KWM -3.",
    de = "Verbirgt sich, bis man angreift oder angegriffen wird. Sterbliche können das nach einem Hinterhalt nicht mehr. 5 Ticks; KWM -3.",
  },
  perform = ambush.hide,
})

rules.action("other", {
  de = "handlung", ticks = given("ticks", 5), kwm = given("kwm", -3),
  help = {
    en = "Anything else, such as picking a lock. The game master sets the ticks and a KWM of -3 or worse.",
    de = "Alles Übrige, etwa ein Schloss knacken. Die Spielleitung bestimmt die Ticks und einen KWM von -3 oder schlechter.",
  },
  args = { parameters.deed },
  options = { parameters.deed_ticks, parameters.deed_kwm },
  perform = function(actor, action) fight.emit("deed", { actor = actor, text = action.text }) end,
})

return manoeuvres
