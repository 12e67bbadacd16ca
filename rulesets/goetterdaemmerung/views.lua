-- What the narration, `status`, `why NAME` and `actions` say about a combatant's state.
local defence = require("goetterdaemmerung.defence")
local everyday = require("common.everyday")
local lists = require("common.lists")

---What a line has cost. Free actions and a mere wait need no words.
---en: What a line has cost, for the narration: the next tick and the KWM.
---de: Was eine Zeile gekostet hat, für die Erzählung: der nächste Tick und der KWM.
---@param actor Combatant
---@param actions Action[]
---@return Message?
function rule.recap(actor, actions)
  local costly = lists.find(actions, function(action)
    return action.name ~= "wait" and not rules.actions[action.name].free
  end)
  local due = timeline.due(actor)
  if not costly or not due then return nil end
  return message("recovery", { actor = actor, tick = due, ticks = due - timeline.now(), kwm = actor.kwm })
end

---en: A combatant's usual defence, for `status`.
---de: Die übliche Verteidigung eines Kämpfers, für `status`.
---@param combatant Combatant
---@return Message
function rule.summary(combatant)
  local usual = defence.usual(combatant, { kind = "weapon" })
  local summary = usual and rule.can_defend_at(usual.value.total)
    and message("defence_summary", { kind = usual.kind, value = usual.value })
  return everyday.with_note(combatant, summary or message("no_defence_choice"))
end

---@param combatant Combatant
---@param kind "unarmed"|"weapon"|"arrow"
---@param lines Message[]
local function describe_defences(combatant, kind, lines)
  for _, way in ipairs(defence.allowed(combatant, { kind = kind })) do
    lines[#lines + 1] = message("defence_against", {
      threat = "threat_" .. kind, way = defence.label(way), spent = not rule.can_defend_at(way.value.total),
    })
  end
end

---en: A combatant's next turn, defences, aim and speeds, for `why`.
---de: Nächster Zug, Verteidigungen, Zielen und Tempo eines Kämpfers, für `warum`.
---@param combatant Combatant
---@return Message[]
function rule.describe(combatant)
  local lines = {}
  local due = timeline.due(combatant)
  if due then
    lines[1] = message("next_turn", {
      actor = combatant, tick = due, kwm = combatant.kwm, defences = combatant.defences,
    })
  end
  lines[#lines + 1] = rule.forbids_defence(combatant, false)
  describe_defences(combatant, "weapon", lines)
  describe_defences(combatant, "arrow", lines)
  for _, held in ipairs(combatant:data("aiming")) do
    local bonus = rule.aim_bonus(held.ticks)
    lines[#lines + 1] = message("holds_aim", { target = held.target, weapon = held.weapon, bonus = bonus })
  end
  lines[#lines + 1] = message("speeds", { walk = rule.walk_speed(combatant), sprint = rule.sprint_speed(combatant) })
  return lines
end

---The defence against weapons that an action would leave, the present KWM and defence rolls being over by then.
---@param actor Combatant
---@param kwm integer
---@return Message?
local function defence_after(actor, kwm)
  local usual = defence.usual(actor, { kind = "weapon" })
  if not usual then return nil end
  local lasting = usual.value:filter(function(_, label)
    return label ~= "action_kwm" and label ~= "earlier_defences"
  end)
  return message("defence_after", { kind = usual.kind, value = lasting.total + kwm })
end

---en: An action's ticks, its KWM and the defence that it leaves, for `actions`.
---de: Ticks und KWM einer Handlung und die Verteidigung danach, für die Liste der Handlungen.
---@param actor Combatant
---@param action Action
---@return Message
function rule.action_cost(actor, action)
  local manoeuvre = rules.actions[action.name]
  if manoeuvre.free then return message("costs_nothing") end
  if action.name == "cast" and not action.spell then return message("costs_by_spell") end
  local kwm = rule.action_kwm(actor, action)
  local open = manoeuvre.full or manoeuvre.runs
  return message("costs", {
    ticks = rule.action_ticks(actor, action), kwm = kwm,
    after = open and message("no_defence_choice") or defence_after(actor, kwm),
  })
end
