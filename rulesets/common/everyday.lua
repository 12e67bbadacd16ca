-- What a game master does in any game: a lone check, a note, taking someone out of the fight, and changing the order.
-- The game calls `everyday.declare`, uses `with_note` in its `summary`, and calls `follow_initiative` from `changed`.
local initiative = require("common.initiative")

local everyday = {}

---What a game tells this module.
---@class Everyday
---@field skills table<string, string> what can be checked: a field's name, by each of its spellings in lower case
---@field refusals? table<string, string> by a word that is no skill, the refusal that says what it is
---@field labels? table<string, string> the text that names a skill, where that has another key
---@field bonus fun(combatant: Combatant, skill: string?): Sum for a check; without a skill, what counts on any
---@field throw fun(combatant: Combatant, bonus: integer): integer the d20 of a check
---@field unused fun(combatant: Combatant): boolean whether the current turn, which is its own, has had no line
---@field follow? fun(moved: Combatant, other: Combatant) makes one due who is put next to another
---@field reranked? fun() is called once the order has followed a new initiative

---@type Everyday
local game

---@param name string
---@param de string|string[]
---@param type string|string[]
---@param english string
---@param german string
---@param optional? boolean
---@return ParamSpec
local function parameter(name, de, type, english, german, optional)
  return { name, de = de, type = type, optional = optional, help = { en = english, de = german } }
end

local WHO = parameter("target", "ziel", "combatant", "Whom it concerns.", "Wen es betrifft.")

everyday.defence_bonus = parameter("defence_bonus", "verteidigungsbonus", "integer",
  "The game master's modifier on the target's defence.", "Der Modifikator der Spielleitung auf die Verteidigung des Ziels.")
everyday.defence_bonus.ruling = true
everyday.defence_bonus.label = { en = "defence bonus", de = "Verteidigungsbonus" }

---Turns lists of further spellings, by name, into names by spelling.
---@param ... table<string, string[]>
---@return table<string, string>
function everyday.by_spelling(...)
  local names = {}
  for _, spellings in ipairs({ ... }) do
    for name, others in pairs(spellings) do
      names[name] = name
      for _, spelling in ipairs(others) do names[spelling] = name end
    end
  end
  return names
end

local function declare_check()
  rules.purposes({ check = { de = "probe", help = { en = "The d20 of a lone check.", de = "Der W20 einer einzelnen Probe." } } })
  rules.command("check", {
    de = "probe", reports = true,
    phrasings = {
      en = { "check {target} (for|on) {skill}", "{target} (makes|rolls|passes|fails) a (check (of|for|on) {skill}|{skill} check)" },
      de = { "probe [für|von] {target} auf {skill}", "{target} (macht|würfelt|besteht|verfehlt) eine Probe auf {skill}" },
    },
    help = {
      en = "Rolls d20 + a value, at any time. It succeeds if it reaches the difficulty.",
      de = "Würfelt jederzeit W20 + einen Wert. Die Probe gelingt, wenn sie die Schwierigkeit erreicht.",
    },
    args = {
      WHO,
      parameter("skill", "wert", { "text", "integer" }, "One of its values, any word with a `bonus`, or the number to add.",
        "Einer seiner Werte, ein beliebiges Wort mit einem `bonus`, oder die Zahl, die dazukommt."),
      parameter("difficulty", "schwierigkeit", "integer", "What it must reach.", "Was sie erreichen muss.", true),
    },
    options = {
      parameter("against", { "gegen", "sg" }, "integer", "The difficulty.", "Die Schwierigkeit."),
      parameter("bonus", "modifikator", "integer", "The game master's modifier.", "Der Modifikator der Spielleitung."),
    },
    allowed = function(command)
      if command.bonus or type(command.skill) == "number" or game.skills[command.skill:lower()] then return nil end
      return refusal(game.refusals and game.refusals[command.skill:lower()] or "no_such_skill", { actor = command.target, skill = command.skill })
    end,
    perform = function(command)
      local actor, number = command.target, type(command.skill) == "number" and command.skill or nil
      local named = not number and command.skill or nil
      local skill = named and game.skills[named:lower()]
      local bonus = game.bonus(actor, skill):add(number, "game_master"):add(command.bonus, "game_master")
      local die, against = game.throw(actor, bonus.total), command.against or command.difficulty
      local total = die + bonus.total
      local success = against ~= nil and total >= against
      fight.emit("lone_check", {
        actor = actor, skill = game.labels and game.labels[skill] or skill, named = named,
        die = die, bonus = bonus, total = total, against = against, success = success,
      })
      fight.result({ actor = actor, bonus = bonus.total, total = total, against = against or 0, success = success })
    end,
  })
end

local function declare_note()
  rules.field("combatant", "note", {
    de = "notiz", type = "text",
    help = { en = "A remark that `status` shows.", de = "Eine Bemerkung, die die Übersicht zeigt." },
  })
  rules.command("note", {
    de = { "notiz", "notiere" },
    help = {
      en = "Writes a remark on a combatant, for `status`. Without a text it erases the remark.",
      de = "Schreibt einem Kämpfer eine Bemerkung in die Übersicht. Ohne Text löscht es sie.",
    },
    args = { WHO, parameter("text", "text", "text", "The remark, in quotes.", "Die Bemerkung, in Anführungszeichen.", true) },
    perform = function(command)
      command.target.note = command.text
      fight.emit("noted", { target = command.target, text = command.text })
    end,
  })
end

---A combatant's row in `status`, with its note.
---@param combatant Combatant
---@param summary Message
---@return Message
function everyday.with_note(combatant, summary)
  local note = combatant.note
  return note and message("with_note", { summary = summary, note = note }) or summary
end

local function declare_dismissal()
  rules.condition("dismissed", {
    de = "entfernt", implies = { "gone" },
    help = { en = "The game master has taken it out of the fight.", de = "Die Spielleitung hat ihn aus dem Kampf genommen." },
  })
  rules.command("dismiss", {
    de = { "entlasse", "entferne", "entfernen" }, aliases = { "remove" },
    help = {
      en = "Takes a combatant out of the fight. `remove dismissed from NAME` brings it back.",
      de = "Nimmt einen Kämpfer aus dem Kampf. `entferne entfernt von NAME` holt ihn zurück.",
    },
    args = { WHO },
    perform = function(command) command.target:apply("dismissed") end,
  })
end

---Lets another go first who has come to be ahead of a turn that has not been used.
---@param current Combatant? whose turn was unused before the order changed
local function tell_order(current)
  local order = {}
  for _, other in ipairs(timeline.order()) do
    local due = not other:has("gone") and timeline.due(other)
    if due then order[#order + 1] = other end
    local ahead = due and current and other ~= current
      and (due < timeline.due(current) or due == timeline.due(current) and timeline.precedes(other, current))
    if ahead then timeline.defer() end
  end
  fight.emit("new_order", { order = order, by_tick = game.follow ~= nil })
end

---Changes the order of a running fight.
---@param change function
local function reorder(change)
  local current = timeline.current()
  local unused = current and timeline.due(current) and current:can_act() and game.unused(current)
  change()
  tell_order(unused and current or nil)
end

---@param combatant Combatant
---@param total integer
local function rerank(combatant, total)
  reorder(function()
    initiative.rerank(combatant, total)
    if game.reranked then game.reranked() end
  end)
end

local function declare_reorder()
  rules.command("reorder", {
    de = { "reihe", "einreihen", "reihenfolge" },
    help = {
      en = "Gives a combatant another place in the order of turns. Nobody gains or loses a turn by it.",
      de = "Gibt einem Kämpfer einen anderen Platz in der Reihenfolge. Niemand gewinnt oder verliert dadurch einen Zug.",
    },
    args = { WHO },
    options = {
      parameter("before", "vor", "combatant", "Who is to come just after it.", "Wer gleich nach ihm kommen soll."),
      parameter("after", { "nach", "hinter" }, "combatant", "Who is to come just before it.", "Wer gleich vor ihm kommen soll."),
      parameter("initiative", "ini", "integer", "Its initiative, die included.", "Seine Initiative, samt Würfel."),
    },
    allowed = function(command)
      local other = command.before or command.after
      local ways = (command.before and 1 or 0) + (command.after and 1 or 0) + (command.initiative and 1 or 0)
      if ways ~= 1 or other == command.target then return refusal("reorder_where", { actor = command.target }) end
      for _, each in ipairs({ command.target, other }) do
        if each:has("gone") or not timeline.due(each) then return refusal("not_in_order", { actor = each }) end
      end
    end,
    perform = function(command)
      local moved, other = command.target, command.before or command.after
      if not other then return rerank(moved, command.initiative) end
      reorder(function()
        initiative.share(moved, other)
        timeline.place(moved, command.before and "before" or "after", other)
        if game.follow then game.follow(moved, other) end
      end)
    end,
  })
end

---@param declared Everyday
function everyday.declare(declared)
  game = declared
  declare_check()
  declare_note()
  declare_dismissal()
  declare_reorder()
end

---en: Moves a combatant in the order once `set` has changed its initiative in a running fight. Its die stays.
---de: Versetzt einen Kämpfer in der Reihenfolge, wenn seine Initiative im Kampf neu gesetzt wurde. Sein Würfel bleibt.
---@param combatant Combatant
function rule.follow_initiative(combatant)
  if timeline.due(combatant) then rerank(combatant, initiative.revised(combatant)) end
end

rules.texts({
  lone_check = {
    en = "{actor} {against?{success?passes|fails}|makes} a check{named? of {skill?{skill:word}|{named}}|}"
      .. "\t{check:dice} {bonus:add} = {total}{against? against {against}|}",
    de = "{actor} {against?{success?besteht|verfehlt}|würfelt} eine Probe{named? auf {skill?{skill:word}|{named}}|}"
      .. "\t{check:dice} {bonus:add} = {total}{against? gegen {against}|}",
    why = {
      en = "A check succeeds if it reaches the difficulty. No face of the die is special.",
      de = "Eine Probe gelingt, wenn sie die Schwierigkeit erreicht. Keine Augenzahl gilt dabei besonders.",
    },
  },
  no_such_skill = {
    en = "these rules give {actor} no value for {skill}", de = "diese Regeln geben {actor} keinen Wert für {skill}",
    hint = { en = "Add it to the line, such as `bonus 5`.", de = "Nenne ihn am Ende der Zeile, etwa `bonus 5`." },
  },
  noted = {
    en = "{text?Note on {target}: {text}|The note on {target} is erased.}",
    de = "{text?Notiz zu {target}: {text}|Die Notiz zu {target} ist gelöscht.}",
  },
  with_note = {
    en = "{summary}; “{note}”",
    de = "{summary}; „{note}“",
    seen = "{summary}",
  },
  new_order = {
    en = "The order{by_tick? within a tick|} is now: {order}.",
    de = "Die Reihenfolge{by_tick? innerhalb eines Ticks|} ist nun: {order}.",
  },
  reorder_where = {
    en = "where is {actor} to go?", de = "wohin soll {actor}?",
    hint = {
      en = "Add one of `before OTHER`, `after OTHER` and `initiative N`.",
      de = "Ergänze eines von `vor ANDERER`, `nach ANDERER` und `initiative N`.",
    },
  },
  not_in_order = { en = "{actor} has no turn to come", de = "{actor} hat keinen Zug vor sich" },
})

return everyday
