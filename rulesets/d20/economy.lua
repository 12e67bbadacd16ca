-- What a turn may hold. An action's declaration speaks to this module through these keys:
--
--     cost      "free", "swift", "step", "move", "standard" (the default) or "full"; or a function of the
--               actor and the action that returns one
--     moves     it is movement, and so rules out a step; or a function of the action that says so
--     hurries   it is a run or a charge
--     possible  a function of the actor, the action and a Plan. It returns a refusal for what can be known
--               before the line throws a die, and is asked for the whole line first
--     plans     the same, and changes the Plan as the action would
--     wields    a function of the actor and the action that names the weapon to draw; by default `with`
--     allows_draw  a weapon may be drawn on the way; or a function of the actor and the action that says so
--     unhindered  it is mere movement: open to those who may not attack
--     effortless  it is no strain on the disabled, even as a standard action
local conditions = require("d20.conditions")
local weapons = require("d20.weapons")

local economy = {}

rules.keys("action", {
  "moves", "hurries", "possible", "plans", "wields", "allows_draw", "unhindered", "effortless",
  cost = { "free", "swift", "step", "move", "standard", "full" },
})

---What a turn has used up.
---@class Ledger
---@field standard? integer
---@field move? integer
---@field full? integer
---@field swift? integer
---@field step? integer
---@field moved? boolean
---@field passed? boolean
---@field drew? boolean
---@field walked? boolean it has moved in a way that allows a draw
---@field struck? Action[] its attacks by the action `attack`, each with its weapon

---Where the earlier actions of a line will have left the actor.
---@class Plan
---@field from Place? nil if that depends on the path
---@field hand Entity
---@field prone boolean
---@field now? boolean the action is about to be taken

rules.field("combatant", "spent", { type = "any", internal = true, reset = "turn" })

---en: What an action takes: free, swift, step, move, standard or full.
---de: Was eine Aktion kostet: free, swift, step, move, standard oder full.
---@param actor Combatant
---@param action Action
---@return string
function rule.cost(actor, action)
  local cost = rules.actions[action.name].cost or "standard"
  if type(cost) == "function" then return cost(actor, action) end
  return cost
end

---en: Why a combatant has only one action in this turn, if so.
---de: Warum ein Kämpfer in diesem Zug nur eine Aktion hat, falls es so ist.
---@param actor Combatant
---@return string? reason a condition, or "surprise"
function rule.restriction(actor)
  return conditions.of(actor).single_action or rule.in_surprise_round(actor) and "surprise" or nil
end

---The cost of a charge, a withdrawal or a flight, which the restricted may make at half length.
---@param actor Combatant
---@return string
function economy.full_or_restricted(actor)
  return rule.restriction(actor) and "standard" or "full"
end

---The weapon that an action must draw first, as a move action.
---@param actor Combatant
---@param action Action
---@param hand Entity
---@return Entity?
local function to_draw(actor, action, hand)
  local wields, weapon = rules.actions[action.name].wields, action.with
  if wields then weapon = wields(actor, action) end
  if weapon and weapon.kind == "weapon" and weapons.is_manufactured(weapon) and weapon.name ~= hand.name then
    return weapon
  end
end

---@param action Action
---@return boolean?
local function is_movement(action)
  local moves = rules.actions[action.name].moves
  if type(moves) == "function" then return moves(action) end
  return moves
end

---@param ledger Ledger
---@param actor Combatant
---@param action Action
---@param drawn Entity?
local function book(ledger, actor, action, drawn)
  local cost = rule.cost(actor, action)
  if cost ~= "free" then ledger[cost] = (ledger[cost] or 0) + 1 end
  if drawn then ledger.move = (ledger.move or 0) + 1 end
  local allows_draw = rules.actions[action.name].allows_draw
  if type(allows_draw) == "function" then allows_draw = drawn and allows_draw(actor, action) end
  ledger.drew = ledger.drew or drawn ~= nil or action.name == "draw" or nil
  -- No standard action may come between a draw and the move that it is part of, or be that move, as a short charge is.
  if cost ~= "standard" then
    ledger.walked = ledger.walked or allows_draw or nil
  elseif not (ledger.drew and ledger.walked) then
    ledger.drew, ledger.walked = nil, nil
  end
  ledger.moved = ledger.moved or is_movement(action) or nil
  ledger.passed = action.name == "pass" or nil
end

---Books an action. Returns it as it is to be performed, and the weapon to draw for it.
---@param ledger Ledger
---@param actor Combatant
---@param action Action
---@param hand Entity
---@return Action, Entity?
local function enter(ledger, actor, action, hand)
  local attacks, drawn = action.name == "attack", nil
  local further = attacks and ledger.struck and rule.further_attack(actor, action, ledger.struck)
  if further then
    action, ledger.standard, ledger.full = further, nil, 1
  else
    drawn = to_draw(actor, action, hand)
    book(ledger, actor, action, drawn)
  end
  if attacks then
    local attack = { with = weapons.chosen(actor, action.with, hand) }
    for key, value in pairs(action) do
      if value == true then attack[key] = value end
    end
    ledger.struck = ledger.struck or {}
    table.insert(ledger.struck, attack)
  end
  return action, drawn
end

---en: Whether a combatant draws a weapon as part of a move: from base attack 1 on.
---de: Ob ein Kämpfer eine Waffe in der Bewegung zieht: ab GAB 1.
---@param actor Combatant
---@return boolean
function rule.draws_while_moving(actor)
  return actor.bab >= 1
end

---@param ledger Ledger
---@param actor Combatant
---@return Message?
local function overdrawn(ledger, actor)
  local standard, full, steps = ledger.standard or 0, ledger.full or 0, ledger.step or 0
  local halves = standard + (ledger.move or 0) + 2 * full
  if ledger.drew and ledger.walked and rule.draws_while_moving(actor) then halves = halves - 1 end
  if steps > 1 or (steps == 1 and ledger.moved) then return refusal("step_and_move", { actor = actor }) end
  if (ledger.swift or 0) > 1 then return refusal("one_swift_action", { actor = actor }) end
  if halves < 2 then return nil end
  local restriction = rule.restriction(actor)
  if restriction == "surprise" then return refusal("one_action_in_surprise", { actor = actor }) end
  if restriction then return refusal("one_action_only", { actor = actor, condition = restriction }) end
  if standard > 1 then return refusal("one_standard_action", { actor = actor }) end
  if halves > 2 then return refusal(full > 0 and "full_round_action" or "turn_is_full", { actor = actor }) end
end

---@param actor Combatant
---@return Plan
local function as_it_stands(actor)
  return { from = actor, hand = actor.weapon, prone = actor:has("prone") }
end

---en: Refuses a line that does not fit into a turn, or is impossible from the start.
---de: Lehnt eine Zeile ab, die nicht in einen Zug passt oder von vornherein unmöglich ist.
---@param actor Combatant
---@param actions Action[]
---@param continued boolean
---@return Message?
function rule.turn_allowed(actor, actions, continued)
  local ledger, plan = continued and actor.spent or {}, as_it_stands(actor)
  for index, action in ipairs(actions) do
    local spec = rules.actions[action.name]
    if ledger.passed then return refusal("has_passed", { actor = actor }) end
    if action.name == "delay" and (continued or #actions > 1) then return refusal("delay_whole_turn") end
    local _, drawn = enter(ledger, actor, action, plan.hand)
    local refused = overdrawn(ledger, actor)
    if refused and drawn then return refusal("no_time_to_draw", { actor = actor, weapon = drawn }) end
    refused = refused or index > 1 and spec.possible and spec.possible(actor, action, plan) or nil
    if refused then return refused end
    plan.hand = drawn or plan.hand
    if spec.plans then spec.plans(actor, action, plan) end
  end
end

---en: Whether a condition that forbids attacks leaves an action open: the panicked may take total defence.
---de: Ob ein Zustand, der Angriffe verbietet, eine Aktion zulässt: In Panik bleibt die volle Verteidigung.
---@param condition string
---@param action string
---@return boolean
function rule.leaves_open(condition, action)
  return condition == "panicked" and action == "total_defence"
end

---en: Whether one who may not attack is denied a lesser action too: a feint, or for the nauseated a swift one.
---de: Ob ein Angriffsverbot auch für eine kleinere Aktion gilt: die Finte, bei Übelkeit auch schnelle.
---@param actor Combatant
---@param action string
---@param cost string
---@return boolean
function rule.takes_attention(actor, action, cost)
  return action == "feint" or cost == "swift" and actor:has("nauseated")
end

---The condition that forbids an action.
---@param actor Combatant
---@param action Action
---@param state State
---@return string?
local function hindrance(actor, action, state)
  local spec = rules.actions[action.name]
  if spec.hurries and state.no_running then return state.no_running end
  if state.rooted and (is_movement(action) or spec.cost == "step") then return state.rooted end
  if state.pinned and action.name ~= "pass" then return action.name ~= "escape" and "pinned" or nil end
  if state.no_attacks and not spec.unhindered and not rule.leaves_open(state.no_attacks, action.name) then
    local cost = rule.cost(actor, action)
    if cost == "standard" or cost == "full" or rule.takes_attention(actor, action.name, cost) then
      return state.no_attacks
    end
  end
end

---A wound in the middle of a line may leave no time for the rest of it.
---@param actor Combatant
---@param action Action
---@return Message?
local function out_of_time(actor, action)
  local ledger = actor.spent
  if not ledger or rule.cost(actor, action) == "free" then return nil end
  book(ledger, actor, action)
  return overdrawn(ledger, actor)
end

---en: Refuses an action that a condition or the situation forbids.
---de: Lehnt eine Aktion ab, die ein Zustand oder die Lage verbietet.
---@param actor Combatant
---@param action Action
---@return Message?
function rule.action_allowed(actor, action)
  local spec, state = rules.actions[action.name], conditions.of(actor)
  if spec.free or action.name == "pass" then return nil end
  if not actor:can_act() then return refusal("cannot_act", { actor = actor }) end
  local condition = hindrance(actor, action, state)
  if condition then return refusal("hindered", { actor = actor, condition = condition }) end
  local plan = { from = actor, hand = actor.weapon, prone = state.prone == true, now = true }
  return state.single_action and out_of_time(actor, action) or spec.possible and spec.possible(actor, action, plan)
end

---en: Books an action, draws its weapon and performs it.
---de: Verbucht eine Aktion, zieht ihre Waffe und führt sie aus.
---@param actor Combatant
---@param action Action
function rule.take_action(actor, action)
  local spec = rules.actions[action.name]
  local drawn
  if not spec.free and action.name ~= "delay" and not (spec.between_fights and not fight.started()) then
    local ledger = actor.spent or {}
    action, drawn = enter(ledger, actor, action, actor.weapon)
    actor.spent = ledger
  else
    drawn = to_draw(actor, action, actor.weapon)
  end
  if drawn then weapons.draw(actor, drawn) end
  local strenuous = actor:has("disabled") and not (spec.free or spec.effortless)
    and rule.cost(actor, action) == "standard"
  if spec.perform then rule[action.name .. ".perform"](actor, action) end
  if strenuous then fight.step("strain", actor) end
end

---Whether the rules would take a line as a whole turn, as far as can be known beforehand.
---@param actor Combatant
---@param actions Action[]
---@return boolean
function economy.playable(actor, actions)
  local first = actions[1]
  if rule.turn_allowed(actor, actions, false) or rule.action_allowed(actor, first) then return false end
  return not (rules.actions[first.name].allowed and rule[first.name .. ".allowed"](actor, first))
end

rules.action("pass", {
  de = { "passen", "aussetzen" },
  help = { en = "Does nothing, and ends the turn.", de = "Tut nichts und beendet den Zug." },
  cost = "free",
  perform = function(actor) fight.emit("pass", { actor = actor }) end,
})

return economy
