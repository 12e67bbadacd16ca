-- Acting later: delaying a turn, and readying an attack or a spell.
local aim = require("d20.aim")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

local waiting = {}

---A readied action. It is kept with the one who is watched, so that nobody else need be asked.
---@class Vigil
---@field watcher Combatant
---@field means Entity a weapon or a spell
---@field trigger "attack"|"cast"|"approach"
---@field bonus? integer

rules.condition("watched", {
  de = "belauert", quiet = true,
  help = { en = "Somebody has readied an action against it.", de = "Jemand hat eine Aktion gegen ihn vorbereitet." },
})

rules.action("delay", {
  de = "abwarten",
  help = {
    en = "Moves the whole turn to just after another's, or to the end of the round, and keeps that place.",
    de = "Verschiebt den ganzen Zug hinter den eines anderen oder ans Ende der Runde und behält diesen Platz.",
  },
  cost = "free",
  options = {
    parameters.new("after", "nach", "combatant", "Whose next turn to wait for; by default the end of the round.",
      "Wessen nächster Zug abgewartet wird; sonst das Ende der Runde."),
  },
  allowed = function(actor, action)
    local other = action.after
    if not fight.started() then return refusal("no_turn_to_delay") end
    if other and other ~= actor and not timeline.due(other) then return refusal("has_no_turn", { target = other }) end
    return other and aim.bad_target(actor, other)
  end,
  perform = function(actor, action)
    local other = action.after
    fight.emit("delay", { actor = actor, after = other })
    timeline.place(actor, other and "after" or "last", other)
    timeline.schedule(actor, other and timeline.due(other) or timeline.now())
    timeline.defer()
  end,
})

---@param vigil Vigil
---@param target Combatant
---@return boolean
local function can_spring(vigil, target)
  local watcher, means = vigil.watcher, vigil.means
  if not watcher:can_act() or not target:standing() or rule.is_thwarted(watcher, means) then return false end
  if means.kind == "spell" then return not rule.spell_obstacle(watcher, means, watcher, target) and means.uses ~= 0 end
  return not (weapons.is_lost(means) or aim.hampered(watcher, means) or watcher:has("pinned")
    or aim.unreachable(watcher, means, watcher, target))
end

---en: Whether a readied shot or punch, or the ray of a spell, provokes as any other does.
---de: Ob ein vorbereiteter Schuss oder Faustschlag oder der Strahl eines Zaubers provoziert wie jeder andere.
---@return boolean
function rule.all_attacks_provoke()
  return true
end

---Takes a readied action. From then on the watcher acts just ahead of its target.
---en: Takes a readied action.
---de: Führt eine vorbereitete Aktion aus.
---@param target Combatant
---@param vigil Vigil
function rule.spring(target, vigil)
  if not can_spring(vigil, target) then return end
  local watcher, means = vigil.watcher, vigil.means
  target:remove("watched", vigil)
  fight.emit("spring", { actor = watcher, target = target })
  timeline.place(watcher, "before", target)
  timeline.schedule(watcher, timeline.now() + 1)
  local manner = { reaction = true, distracts = vigil.trigger == "cast", bonus = vigil.bonus }
  if means.kind == "spell" then return rule.cast(watcher, means, { target }, manner) end
  manner.attack_action = true
  if rule.all_attacks_provoke() and opportunity.lower_guard(watcher, target, means, manner) then
    return fight.step("resume_strike", watcher, target, means, manner)
  end
  rule.strike(watcher, target, means, manner)
end

---Queues the readied actions that something a combatant does sets off.
---@param actor Combatant
---@param trigger "attack"|"cast"|"approach"
---@param only? Combatant the one watcher who is concerned
---@return boolean triggered
function waiting.trigger(actor, trigger, only)
  local triggered = false
  for _, vigil in ipairs(actor:data("watched")) do
    if vigil.trigger == trigger and (not only or only == vigil.watcher) then
      triggered = true
      fight.step("spring", actor, vigil)
    end
  end
  return triggered
end

rules.action("ready", {
  de = "vorbereiten",
  help = {
    en = "Holds an attack or a spell until the target attacks, casts or comes within reach.",
    de = "Hält einen Angriff oder Zauber bereit, bis das Ziel angreift, zaubert oder in Reichweite kommt.",
  },
  cost = "standard",
  args = { parameters.target },
  options = {
    parameters.new("with", "mit", { "weapon", "spell" }, "The weapon or the spell.", "Die Waffe oder der Zauber."),
    parameters.new("on", { "bei", "auf" }, "trigger", "What sets it off: `attack`, `cast` or `approach`.",
      "Der Auslöser: `Angriff`, `Zauber` oder `Annäherung`."),
    parameters.bonus,
  },
  possible = function(actor, action, plan)
    if not action.on then return refusal("ready_on_what") end
    local means = weapons.chosen(actor, action.with, plan.hand)
    if means.kind == "spell" and means.uses == 0 then
      return refusal("no_uses_left", { actor = actor, spell = means })
    end
    return aim.bad_target(actor, action.target) or means.kind == "weapon" and weapons.unusable(actor, means) or nil
  end,
  perform = function(actor, action)
    local means = weapons.chosen(actor, action.with)
    fight.emit("ready", { actor = actor, target = action.target, means = means, trigger = "on_" .. action.on })
    local vigil = { watcher = actor, means = means, trigger = action.on, bonus = action.bonus }
    action.target:apply("watched", { until_start = actor, data = vigil })
  end,
})

return waiting
