-- A turn's line of actions: what it costs, and what may be combined into a multiple action.
local aim = require("goetterdaemmerung.aim")
local ambush = require("goetterdaemmerung.ambush")
local attacks = require("goetterdaemmerung.attack")
local lists = require("common.lists")
local movement = require("goetterdaemmerung.movement")
local weapons = require("goetterdaemmerung.weapons")

-- What an action costs if its declaration does not say.
local USUAL_COST = { ticks = 5, kwm = -3 }

-- Whether this turn is a multiple action, whether that holds a full attack, and how many of its attacks have been
-- declared so far.
rules.field("combatant", "in_multiple", { type = "flag", internal = true, reset = "turn" })
rules.field("combatant", "in_full", { type = "flag", internal = true, reset = "turn" })
rules.field("combatant", "attacks_made", { type = "integer", default = 0, internal = true, reset = "turn" })

---@param action Action
---@return Manoeuvre
local function manoeuvre(action)
  return rules.actions[action.name] --[[@as Manoeuvre]]
end

---@param action Action
---@return boolean
local function takes_time(action)
  return not manoeuvre(action).free
end

---@param action Action
---@return integer
local function attack_count(action)
  return manoeuvre(action).attacks and (action.times or 1) or 0
end

---@param timed Action[] a line without its free actions
---@return boolean
local function is_multiple(timed)
  return #timed > 1 or attack_count(timed[1]) > 1
end

---@param actor Combatant
---@param action Action
---@param key "ticks"|"kwm"
---@return integer
local function cost(actor, action, key)
  if not takes_time(action) then return 0 end
  local declared = manoeuvre(action)[key] or USUAL_COST[key]
  if type(declared) == "function" then return declared(actor, action) end
  return declared
end

---An action takes the ticks of its manoeuvre.
---en: The ticks of one action, from its declaration.
---de: Die Ticks einer Handlung, laut ihrer Deklaration.
---@param actor Combatant
---@param action Action
---@return integer
function rule.action_ticks(actor, action)
  return cost(actor, action, "ticks")
end

---en: The KWM of one action, from its declaration, once for each attack.
---de: Der KWM einer Handlung, laut ihrer Deklaration, einmal je Angriff.
---@param actor Combatant
---@param action Action
---@return integer
function rule.action_kwm(actor, action)
  return cost(actor, action, "kwm") * math.max(1, attack_count(action))
end

---A multiple action takes the highest ticks among its parts.
---en: The ticks of a whole line: the highest among its actions.
---de: Die Ticks einer ganzen Zeile: die höchsten ihrer Handlungen.
---@param actor Combatant
---@param actions Action[]
---@return integer
function rule.line_ticks(actor, actions)
  local ticks = 1
  for _, action in ipairs(actions) do ticks = math.max(ticks, rule.action_ticks(actor, action)) end
  return ticks
end

---A multiple action brings the sum of its parts' KWMs.
---en: The KWM of a whole line: the sum over its actions.
---de: Der KWM einer ganzen Zeile: die Summe ihrer Handlungen.
---@param actor Combatant
---@param actions Action[]
---@return integer
function rule.line_kwm(actor, actions)
  local kwm = 0
  for _, action in ipairs(actions) do kwm = kwm + rule.action_kwm(actor, action) end
  return kwm
end

---The first attack of a multiple action takes the sum of the KWMs, and each later one 3 more.
---en: What an attack takes in a multiple action: the line's KWM, and 3 more for each earlier attack.
---de: Der Abzug eines Angriffs in einer Mehrfachhandlung: der KWM der Zeile und 3 weitere je früherem Angriff.
---@param kwm integer
---@param earlier integer how many attacks come before this one
---@return integer
function rule.multiple_penalty(kwm, earlier)
  return kwm - 3 * earlier
end

---en: Whether the last attack of a multiple action has bonus enough: 0 or more.
---de: Ob der letzte Angriff einer Mehrfachhandlung genug Bonus hat: mindestens 0.
---@param bonus integer
---@return boolean
function rule.can_attack_at(bonus)
  return bonus >= 0
end

---@param actor Combatant
---@param actions Action[]
---@param timed Action[]
---@return Message?
local function check_company(actor, actions, timed)
  for _, action in ipairs(timed) do
    if manoeuvre(action).alone and #timed > 1 then return refusal("stands_alone", { action = action.name }) end
    if manoeuvre(action).runs and lists.find(actions, function(other) return other.name == "move" end) then
      return refusal("sprint_replaces_move", { actor = actor })
    end
  end
  return nil
end

---A line is declared as a whole, so its later actions must be allowed before the first is taken.
---@param actor Combatant
---@param actions Action[]
---@param first Action the first that takes time
---@return Message?
local function check_later_actions(actor, actions, first)
  local later = false
  for _, action in ipairs(actions) do
    local refused = later and manoeuvre(action).allowed and rule[action.name .. ".allowed"](actor, action)
    if refused then return refused end
    later = later or action == first
  end
  return nil
end

---All targets must be in reach from where the actor stands after the moves that open the line.
---@param actor Combatant
---@param actions Action[]
---@return Message?
local function check_reach(actor, actions)
  if not grid.active() then return nil end
  local moves = {}
  for _, action in ipairs(actions) do
    if takes_time(action) then break end
    -- A refused move gives its own reason, and where a mod's free action leads cannot be foreseen.
    -- `action_allowed` still checks each target in its turn.
    if action.name ~= "move" or rule["move.allowed"](actor, action) then return nil end
    moves[#moves + 1] = action
  end
  local from = movement.destination(actor, moves)
  for _, action in ipairs(actions) do
    local out_of_reach = manoeuvre(action).out_of_reach
    local refused = out_of_reach and out_of_reach(actor, action, from)
    if refused then return refused end
  end
  return nil
end

---No weapon attacks more often than its rate.
---@param actor Combatant
---@param strikes Action[]
---@return Message?
local function check_rates(actor, strikes)
  for _, action in ipairs(strikes) do
    local weapon, declared, full = weapons.wielded(actor, action), 0, false
    for _, other in ipairs(strikes) do
      if weapons.wielded(actor, other) == weapon then
        declared, full = declared + attack_count(other), full or manoeuvre(other).full or false
      end
    end
    local rate = rule.rate(actor, weapon, full)
    if declared > rate then
      return refusal("over_rate", {
        weapon = weapon, bare = weapon.bare, rate = rate, declared = declared, full = full,
      })
    end
  end
  return nil
end

---@param actor Combatant
---@param actions Action[]
---@param strikes Action[]
---@return Message?
local function check_skill(actor, actions, strikes)
  local count = 0
  for _, action in ipairs(strikes) do count = count + attack_count(action) end
  local penalty = rule.multiple_penalty(rule.line_kwm(actor, actions), count - 1)
  local last = attacks.declare(actor, strikes[#strikes], penalty)
  if count == 1 then last.aim = aim.bonus(last) end
  local bonus = rule.attack_bonus(last)
  if not rule.can_attack_at(bonus.total) then return refusal("over_skill", { actor = actor, bonus = bonus }) end
  return nil
end

---@param actor Combatant
---@param actions Action[]
---@param timed Action[]
---@return Message?
local function check_attacks(actor, actions, timed)
  local strikes = lists.filter(timed, function(action) return manoeuvre(action).attacks end)
  if #strikes == 0 or not is_multiple(timed) then return nil end
  return check_rates(actor, strikes) or check_skill(actor, actions, strikes)
end

---en: Judges a whole line: what stands alone, rate, skill, surprise and reach.
---de: Prüft eine ganze Zeile: was allein stehen muss, Rate, Fähigkeit, Überraschung und Reichweite.
---@param actor Combatant
---@param actions Action[]
---@param continued boolean
---@return Message?
function rule.turn_allowed(actor, actions, continued)
  local timed = lists.filter(actions, takes_time)
  if #timed == 0 then return nil end
  if continued then return refusal("declare_at_once") end
  return check_company(actor, actions, timed)
    or check_later_actions(actor, actions, timed[1])
    or ambush.check_line(actor, actions)
    or check_attacks(actor, actions, timed)
    or check_reach(actor, actions)
end

---en: Checks, just before an action, that its target is still in reach.
---de: Prüft unmittelbar vor einer Handlung, ob ihr Ziel noch in Reichweite ist.
---@param actor Combatant
---@param action Action
---@return Message?
function rule.action_allowed(actor, action)
  local out_of_reach = manoeuvre(action).out_of_reach
  return out_of_reach and grid.active() and out_of_reach(actor, action, actor) or nil
end

---en: Charges a line's ticks and KWM.
---de: Berechnet einer Zeile ihre Ticks und ihren KWM.
---@param actor Combatant
---@param actions Action[]
function rule.begin_line(actor, actions)
  local timed = lists.filter(actions, takes_time)
  if #timed == 0 then return end
  local kwm, multiple = rule.line_kwm(actor, actions), is_multiple(timed)
  actor.kwm, actor.in_multiple = kwm, multiple
  if #timed > 1 and lists.find(timed, function(action) return manoeuvre(action).full end) then actor.in_full = true end
  if multiple then fight.emit("multiple", { actor = actor, kwm = kwm }) end
  rule.spend_ticks(actor, rule.line_ticks(actor, actions))
  for _, action in ipairs(timed) do
    if not manoeuvre(action).perform then fight.emit("manoeuvre", { actor = actor, action = action.name }) end
  end
end

---A full attack doubles every attack die of its multiple action, also those of the attacks before it.
---en: Whether the dice of an ordinary attack in a multiple action count double: if that holds a full attack.
---de: Ob die Würfel eines gewöhnlichen Angriffs doppelt zählen: wenn seine Mehrfachhandlung einen Vollangriff enthält.
---@param actor Combatant
---@return boolean
function rule.doubles_die(actor)
  return actor.in_full
end

---Makes the attacks that an action declares, each as a step of its own.
---en: Queues the attacks that an action declares, each with its penalty.
---de: Reiht die angesagten Angriffe einer Handlung ein, jeden mit seinem Abzug.
---@param actor Combatant
---@param action Action
function rule.make_attacks(actor, action)
  local earlier, times = actor.attacks_made, action.times or 1
  local full = manoeuvre(action).full or actor.in_multiple and rule.doubles_die(actor) or nil
  for index = 1, times do
    local penalty = actor.in_multiple and rule.multiple_penalty(actor.kwm, earlier + index - 1) or 0
    local attack = attacks.declare(actor, action, penalty)
    attack.full, attack.unaware = full, index == 1 and action.unaware or nil
    fight.step("strike", attack)
  end
  actor.attacks_made = earlier + times
end
