---@meta
-- The whole interface that rulesets and mods see, version 1, for the Lua language server.
--
-- Go holds all state; Lua holds none between calls. What is stored, passed to a step or put in an
-- event must be plain: nil, a boolean, a whole number, a string, an entity, a point, dice, a sum,
-- a message, or a list or string-keyed table of these. A list or table read from a field is a copy.

---A text in both languages. One that is missing is filled in from the other, and a string alone serves for both.
---@class Prose
---@field en? string
---@field de? string

---Narration, a refusal or a label. Placeholders name the event's or message's fields:
---`{target}`; `{bonus:+}` always signed; `{bonus:add}` as "+ 3" or "- 3"; `{sum:parts}` as
---"melee 24 - 3 KWM"; `{value:sum}` as "21 = melee 24 - 3 KWM", or the total alone if it has one part;
---`{hits|hit|hits}` singular or plural; `{flag?yes|no}` by truth or presence, where the
---branches may hold placeholders; `{skill:word}` a declared word or text key, translated;
---`{damage:dice}` the dice of that purpose thrown since the previous event, as "[3 4] + 2";
---`{damage:dice→amount}` the same, with an arrow to that field if they do not come to it.
---A tab parts the sentence from the figures that stand beside it.
---@class Wording: Prose
---@field why? Prose|string the rule in a sentence, for `why` and `--explain`; the event's sums are taken apart below it
---@field hint? Prose|string of a refusal: what would work
---@field seen? Prose|string for the players' page, where the full text would tell them too much

---@class Word
---@field de? string|string[] German aliases; the first is the one shown
---@field aliases? string|string[] further English names. American and British spellings need none
---@field printed_as? string|string[] how stat blocks spell it, for the importer; scripts cannot use these
---@field label? Prose|string how narration calls it, if not by its name
---@field help? Prose|string

---A type is "integer", "length" (whole units of the game), "dice", "flag", "text", "point",
---"condition" (a condition's name, or an entity of a kind that is an effect), "template", "any", a kind,
---or a set of words.
---@class Typed: Word
---@field type string|string[] one type, or several that are tried in order
---@field list? boolean|"nested" a list of the type; a single item needs no brackets
---@field min? integer the rules refuse less
---@field max? integer the rules refuse more
---@field nullable? boolean a script may give `none`

---@class OptionSpec: Typed
---@field default? any else false for a flag, an empty list for a list, otherwise nil

---@class FieldSpec: OptionSpec
---@field required? boolean
---@field readonly? boolean scripts read it, and only Lua writes it
---@field internal? boolean scripts do not see it
---@field spawns? boolean whoever has it may bring in combatants, so `check` accepts their names
---@field reset? "turn"|"round"|"fight" when it goes back to the default; it always does as the fight ends
---@field derive? fun(entity: any): any computes it, as the named rule "KIND.FIELD"; a Sum counts as its total

---Arguments reach Lua under their names, and are nil where a line leaves them out.
---@class ParamSpec: Typed
---@field [1] string the name, which is also the word before an option's value
---@field optional? boolean of a positional argument; one that is a `list` takes all that follow
---@field friendly? boolean of a combatant whom the action may help, so that `actions` also tries a friend
---@field ruling? boolean the game master grants or declares it, so `advise` never chooses it
---@field owner? string|false for gear, the argument that names its carrier: the actor by default, or nobody
---@field phrasings? Phrasings of an option: how a sentence may say it, besides by its name

---Ways to say an action or an option in a sentence, such as "greift {target} an". `(a|b c)` is a choice, `[a]` may be
---left out, `{name}` is an argument, `{name=value}` gives one, and `{name has field}` picks the actor's gear.
---@class Phrasings
---@field en? string|string[]
---@field de? string|string[]

---Further keys are the ruleset's own, such as a cost; it finds them in `rules.actions`.
---@class ActionSpec: Word
---@field args? ParamSpec[] positional
---@field options? ParamSpec[] options and flags, in any order
---@field free? boolean anyone may take it at any time; it uses no turn and does not move the clock
---@field phrasings? Phrasings how a sentence says it, after the actor's name
---@field between_fights? boolean it is free while no fight is running
---@field allowed? fun(actor: any, action: any): Message? pure; the named rule "NAME.allowed"
---@field perform? fun(actor: any, action: any) the named rule "NAME.perform"
---@field [string] any

---@class CommandSpec: Word
---@field args? ParamSpec[]
---@field options? ParamSpec[]
---@field phrasings? Phrasings each starts with one of its names
---@field allowed? fun(command: any): Message? pure; the named rule "NAME.allowed"
---@field reports? boolean the results of its argument `target` become `last` and `result(n)`
---@field perform fun(command: any) the named rule "NAME.perform"

---An action as a line or a tactic gives it: its name, and its arguments by theirs.
---@class Action
---@field name string
---@field [string] any

---Further keys are the ruleset's own; it finds them in `rules.conditions`.
---@class ConditionSpec: Word
---@field implies? string[] conditions that hold whenever this one does
---@field acts? false the bearer's turns are played unasked
---@field fights? false the bearer is not `standing`
---@field turns? false the bearer gets no turns, and is nobody's `ally`
---@field blocks? false others may pass through the bearer and stop on it
---@field present? false the bearer has left: it is no target, and not on the map
---@field beaten? false the bearer keeps the fight open for its side, even if it cannot fight now
---@field fatal? boolean a simulation counts the bearer as dead
---@field quiet? boolean its coming and going is not narrated
---@field modifies? table<string, integer|fun(bearer: any, context: any): integer?> by statistic; see `Sum.include`
---@field type? string the stacking type of its modifiers
---@field applied? fun(bearer: any) called as it comes to hold, implied or not; the named rule "NAME.applied"
---@field removed? fun(bearer: any) called as it stops holding
---@field turn_start? fun(bearer: any)
---@field turn_end? fun(bearer: any)
---@field tick? fun(bearer: any) called as each unit of the clock begins, but for a fight's first
---@field [string] any

---@class AnswerSpec: Word
---@field key? string of the answer's message, if that is not its name

---@class QuestionSpec: Word
---@field key? string of the question's message, if that is not its name
---@field answers? table<string, AnswerSpec>
---@field fields? table<string, Word> of the question's message, which a tactic's condition reads

---@class KindSpec: Word
---@field gear? boolean each combatant gets its own copy
---@field effect? boolean `apply` takes it, like a condition

---@class GameSpec
---@field title? Prose|string
---@field help? Prose|string
---@field clock? "tick"|"round" a duration in rounds ends just before the place in the order where it began
---@field unit? string of lengths: "m" or "ft"
---@field cell? integer the side of a cell, in that unit
---@field units? table<string, [integer, integer]> another unit as a fraction of it: `{ m = { 10, 3 } }`
---@field health string the field that `weakest` and `strongest` compare
---@field bars? [string, string?][] what `status` draws: a field, and that of its maximum if it has one
---@field unmodelled? string a combatant's field with a list of texts: what it can do and the rules do not play
---@field rating? string a pure rule that is given a side's members in a simulated fight, and returns a Grade[] or nil
---@field supplies? string a rule that lists what a combatant can still spend, each as `name` and `left`

---One figure of a side's rating, which a simulation shows beside its chance.
---@class Grade
---@field name string its key in JSON and CSV
---@field label? Prose|string
---@field value integer|string a whole number, or a fraction such as "1/2"

---@class ModSpec
---@field name? string for reports; by default that of its file
---@field version? string
---@field game? string|string[] the rulesets that it is for, as `rules` names them; by default any
---@field include? string|string[] scripts under its folder that declare templates, gear and tactics

---Declarations. They are made while a file loads, never during play.
---Every ruleset has the kinds "combatant", "result" (with `bonus`, `total`, `against`, `success` and `damage`),
---and "fight", whose fields are those of the whole encounter: `fight.deck`.
---@class rules
---@field version integer of this interface
---@field actions table<string, ActionSpec> by name, as declared
---@field conditions table<string, ConditionSpec> by name, as declared; a mod may edit `modifies` as it loads
---@field displaced table<string, table<string, string>> by kind, set or "condition": new names for what a mod took
rules = {}

---Says what a mod is. Call it first, so that another game refuses the mod before it trips over anything.
---@param spec ModSpec
function rules.mod(spec) end

---Names the keys or statistics that the rules read, so that any other is warned of.
---A key may list the strings that it takes: `{ "moves", cost = { "free", "move" } }`.
---@param category "action"|"condition"|"statistic"
---@param keys table<integer|string, string|string[]>
function rules.keys(category, keys) end

---@param spec GameSpec
function rules.game(spec) end

---@param name string
---@param spec KindSpec
function rules.kind(name, spec) end

---A script may declare or `set` a derived field that is not readonly. The difference from the
---formula is kept as an adjustment, so that play still shifts it.
---@param kind string
---@param name string
---@param spec FieldSpec
function rules.field(kind, name, spec) end

---Declares a set of words, which is then a type, or adds to one. Lua sees each by its name.
---@param set string
---@param words table<string, Word>
function rules.words(set, words) end

---Declares an entity that every script has and every combatant may use, such as bare hands.
---@param kind string
---@param name string
---@param fields table<string, any>
---@param spec? Word
function rules.item(kind, name, fields, spec) end

---Puts an entry in the library: a script that names it gets it as if it had declared it.
---An entry of the kind `combatant` is a template.
---The names may hold spaces, and a string in `fields` may name another entry.
---@param kind string
---@param name string
---@param fields table<string, any>
---@param spec? Word
function rules.library(kind, name, fields, spec) end

---Every ruleset needs an action that answers to "pass": an unused turn is played with it.
---@param name string
---@param spec ActionSpec
function rules.action(name, spec) end

---Adds an option or a flag to an action that exists.
---@param action string
---@param spec ParamSpec
function rules.action_option(action, spec) end

---Declares a game master's command.
---@param name string
---@param spec CommandSpec
function rules.command(name, spec) end

---@param name string
---@param spec ConditionSpec
function rules.condition(name, spec) end

---Gives a question of `fight.choose` and its answers other names, and help. Else they go by their messages' keys.
---@param name string
---@param spec QuestionSpec
function rules.question(name, spec) end

---Declares a switch for `option NAME VALUE`.
---@param name string
---@param spec OptionSpec
function rules.option(name, spec) end

---Declares what dice may be thrown for.
---@param purposes table<string, Word>
function rules.purposes(purposes) end

---Adds a name to something declared.
---@param category string "action", "command", "condition", "option", "purpose", "kind", a kind or a set of words
---@param name string
---@param alias string
---@param language? "de" makes it a German name
function rules.alias(category, name, alias, language) end

---Gives events, messages and labels their words, by key. A later text replaces an earlier one.
---@param texts table<string, Wording|string>
function rules.texts(texts) end

---Gives declarations their help, by name.
---@param category string "rule", or as for `rules.alias`
---@param texts table<string, Prose|string>
function rules.help(category, texts) end

---Adds phrasings to what is declared already, by name. Those of an "argument" hold for every option of that name.
---@param category "action"|"command"|"argument"
---@param phrasings table<string, Phrasings>
function rules.phrasings(category, phrasings) end

---Replaces a named rule. The replacement gets what it replaces, then the rule's arguments.
---The rules that the engine calls may be overridden even where the ruleset leaves them out.
---@param name string
---@param replacement fun(base: function, ...: any): any
function rules.override(name, replacement) end

---Calls the handler after each event of a type, in the order of loading. Besides those of `fight.emit` there are
---"fight_start" and "fight_end"; "declared", "joined", "turn_start", "turn_end" and "effects_changed" with
---`combatant`; and "applied", "applied_again" and "removed" with `combatant` and `condition`.
---An event that nothing emits is an error.
---@param event string
---@param handler fun(event: any)
function rules.on(event, handler) end

---The named rules. `function rule.hits(margin) ... end` defines one; `rule.hits(18)` calls it as the mods left it.
---The engine calls these, of which a ruleset must define the first two:
---
---    begin_fight(combatants)      puts everyone on the timeline
---    tactic(actor)                pure; returns a list of actions, or nil to pass
---    join_fight(combatant, leader)  puts a latecomer on the timeline; by default last, at the next unit of the clock.
---                                 One that was spawned to act after a leader is there already
---    prepare(entity)              as it is declared, a combatant after its gear is copied; may return a refusal
---    changed(entity, field)       after `set`; may return a refusal
---    turn_allowed(actor, actions, continued)  pure; judges a whole line first; `continued` after `then`
---    begin_line(actor, actions, continued)    once the line's first action is allowed
---    action_allowed(actor, action)  pure; asked before each action's own `allowed`, just before it is taken
---    take_action(actor, action)   called in place of the action's `perform`
---    recap(actor, actions)        pure; a message to narrate once a line is played; not asked in a simulation
---    begin_time(now)              as each round or tick begins, the first too; before the conditions' `tick`
---    begin_turn(combatant)        after expiries and resets, before the conditions' `turn_start`
---    idle_turn(combatant)         the turn of one who cannot act
---    end_turn(combatant)          before the conditions' `turn_end`
---    end_fight(combatants)        at `end`, after all conditions with a duration have gone
---    undecided()                  pure; whether a simulation should play on although the fight is over
---    summary(combatant)           pure; a message for its row in `status`
---    describe(combatant)          pure; a list of messages for `why X`
---    action_cost(actor, action)   pure; a message for its row in `actions`
---    rest_of_turn(actor)          pure; a message for the prompt, if the turn just played has an action left
---    hidden_from(combatant, viewer)  pure; the players' page leaves out who is hidden from all of theirs
---    needs_ruling(actor, action)  pure; whether it takes the game master's leave, so that `advise` does not propose it
---    is_evident(name)             pure; whether onlookers notice a condition, or an event of this type;
---                                 "own" if only whom it befalls does
---@type table<string, function>
rule = {}

---A cell, or the square of cells that a combatant fills. Points compare with `==`.
---@class Point
---@field x integer
---@field y integer
---@field space integer the side of its square

---A formula of dice. Wherever one is taken, a string of notation or a whole number will do.
---@class Dice

---A text's key with the fields for its placeholders.
---@class Message

---Anything declared. Its fields read and write like a table's; a field that nothing declares is an error.
---@class Entity
---@field name string
---@field kind string
---@field owner Combatant? of gear; may be written
---@field [string] any
local Entity = {}

---The value that the script gave a field, or nil.
---@param field string
---@return any
function Entity:declared(field) end

---How far a declared or set value of a derived field lies from its formula; nil if there is none.
---@param field string
---@return integer?
function Entity:adjustment(field) end

---@class Duration
---@field lasts? integer units of the clock
---@field until_start? Combatant until its next turn begins
---@field until_end? Combatant until its next turn ends
---@field data? any kept with this application, and tells it from others

---@class Combatant: Entity
---@field side string
---@field at Point? nil without a grid; writing it moves the combatant
---@field space integer the side of its square in cells, 1 unless written
local Combatant = {}

---Whether a condition holds, itself or implied, or an effect.
---@param condition string|Entity
---@return boolean
function Combatant:has(condition) end

---Puts on a condition or an effect. Applications that differ in their end or data stand side by side.
---@param condition string|Entity
---@param duration? Duration
function Combatant:apply(condition, duration) end

---Takes off every application or, given data, those that carry the same.
---@param condition string|Entity
---@param data? any
function Combatant:remove(condition, data) end

---The data of each application that has any, oldest first.
---@param condition string
---@return any[]
function Combatant:data(condition) end

---The names of all conditions that hold, in the order of their declaration.
---@return string[]
function Combatant:conditions() end

---Whether it can still fight.
---@return boolean
function Combatant:standing() end

---Whether it can choose actions.
---@return boolean
function Combatant:can_act() end

---Labelled modifiers. Of one type only the best bonus and the worst penalty count; those with no type all do.
---`sum + 2` and `sum - 2` are new sums, with a modifier that is named after the mod.
---@class Sum
---@operator add(integer): Sum
---@operator sub(integer): Sum
---@field total integer
---@field thrown boolean whether dice went into one of its modifiers
local Sum = {}

---Adds a modifier, unless it is nil or 0, and returns the sum.
---@param amount integer|function|nil a function gets the further arguments, and may throw dice as one in `modifies` may
---@param label string a text's key, or a declared word
---@param type? string
---@param ... any
---@return Sum
function Sum:add(amount, label, type, ...) end

---Adds all the modifiers of another sum, and returns this one.
---@param other Sum
---@return Sum
function Sum:merge(other) end

---Adds what the bearer's conditions do to a statistic, and each of its effects that has a field
---of that name, typed by the effect's field `type`. Returns the sum.
---@param bearer Combatant
---@param statistic string
---@param context? any for the conditions' functions
---@return Sum
function Sum:include(bearer, statistic, context) end

---Returns a new sum of the modifiers that pass a test.
---@param keep fun(amount: integer, label: string, type: string?): boolean
---@return Sum
function Sum:filter(keep) end

modifiers = {}

---@return Sum
function modifiers.sum() end

---Declares types whose modifiers all count.
---@param ... string
function modifiers.stacking(...) end

---@param key string
---@param fields? table<string, any>
---@return Message
function message(key, fields) end

---The message with which `allowed` says no.
---@param key string
---@param fields? table<string, any>
---@return Message
function refusal(key, fields) end

dice = {}

---Throws dice and returns the total.
---@param roller Combatant
---@param purpose string
---@param formula Dice|string|integer
---@param bonus? integer what the rule will add itself; only for a player who types a total in place of a face
---@return integer
function dice.roll(roller, purpose, formula, bonus) end

---@class Throw
---@field total integer
---@field faces integer[] of the dice that count, in order
---@field dropped integer[] of the others

---As `dice.roll`, with the faces.
---@param roller Combatant
---@param purpose string
---@param formula Dice|string|integer
---@param bonus? integer
---@return Throw
function dice.throw(roller, purpose, formula, bonus) end

---Replaces a throw by another, so that narration shows which counts.
---@generic T: integer|Throw
---@param first T
---@param again fun(): T throws anew
---@param keep? fun(first: T, second: T): T picks one, as `math.max` does; by default the second counts
---@return T
function dice.reroll(first, again, keep) end

---A number in a formula has `constant`; dice have `count`, `sides` and `modifiers`.
---@class Term
---@field sign? 1|-1
---@field label? string
---@field constant? integer
---@field count? integer
---@field sides? integer
---@field modifiers? string such as "kh3" or "!"
---@field fudge? boolean

---Lists a formula's terms or, given `change`, builds another. That edits each term, or returns what takes its place.
---@param formula Dice|string|integer
---@param change fun(term: Term): Term|Dice|string|integer|nil
---@return Dice
---@overload fun(formula: Dice|string|integer): Term[]
function dice.terms(formula, change) end

---The average of a formula, for tactics to compare. It throws nothing.
---@param formula Dice|string|integer
---@return number
function dice.mean(formula) end

---Splits a sum at its labels: `1d6 [fire] + 1d4 [cold]` has two parts.
---@param formula Dice|string|integer
---@return {dice: Dice, label: string?}[]
function dice.parts(formula) end

---@class Query
---@field side? "enemy"|"friend" never the combatant itself
---@field standing? boolean
---@field has? string a condition
---@field within? integer at most so many steps away; without a grid everyone is
---@field order? "nearest"|"weakest"|"strongest" else, and in a tie, as declared
---@field limit? integer

---@class Result
---@field actor Combatant
---@field target? Combatant
---@field attack? boolean counts as an attack roll in a simulation
---@field bonus? integer|Sum
---@field total? integer|Sum
---@field against? integer|Sum
---@field success? boolean
---@field damage? integer
---@field [string] any further fields of the kind "result"

---Beside its functions it has the fields of the kind "fight".
---@class fight
---@field [string] any
fight = {}

---Tells what happened. Narration uses the text whose key is the type.
---@param type string
---@param fields? table<string, any>
function fight.emit(type, fields) end

---Reports an attack, a manoeuvre or a check. Those of the line's actor become `result(n)` and `last`.
---@param result Result
function fight.result(result) end

---Adds fields of the kind "result" to the result in progress, be that reported a little earlier or later.
---@param fields table<string, any>
function fight.annotate(fields) end

---Brings in a combatant like a template or another combatant. It joins a running fight as a declared one would.
---@param template Combatant|string
---@param fields? table<string, any> in place of the template's, and `name`; on a grid it needs `at`
---@param after? Combatant it acts right after this one, and rolls no initiative
---@return Combatant
function fight.spawn(template, fields, after) end

---Books damage for a simulation's statistics and for `odds`.
---@param source Combatant?
---@param target Combatant
---@param amount integer
function fight.count_damage(source, target, amount) end

---Queues a named rule. The steps that one step queues run in order, right after it.
---Exact odds merge equal states between steps, so make each attack one.
---@param name string
---@param ... any plain values
function fight.step(name, ...) end

---Leaves a choice to a combatant: to `rolls choice`, to a player who controls it, to its tactic, else to the default.
---Scripts call the question and the answers by their messages' keys, or as `rules.question` names them.
---@param chooser Combatant
---@param question Message
---@param answers Message[]
---@param default integer
---@return integer index
function fight.choose(chooser, question, answers, default) end

---Finds other combatants who are present.
---@param from Combatant
---@param query Query
---@return Combatant[]
function fight.find(from, query) end

---Everyone, as declared.
---@param query? Query finds only some of those present; it can have no `side`, `within` or "nearest"
---@return Combatant[]
function fight.combatants(query) end

---An entity of `rules.item`.
---@param name string
---@return Entity
function fight.item(name) end

---@param name string
---@return any
function fight.option(name) end

---Whether a fight is running: from `start` until `end`.
---@return boolean
function fight.started() end

---Whether at most one side can still fight.
---@return boolean
function fight.over() end

---Everyone has a time at which it is due, and a place in the order, which decides within one time.
---One who is not scheduled anew during its turn is due one unit later.
timeline = {}

---@return integer
function timeline.now() end

---Whose turn it is.
---@return Combatant?
function timeline.current() end

---@param combatant Combatant
---@return integer?
function timeline.due(combatant) end

---Sets when a combatant is due. One who has no place yet takes the last.
---@param combatant Combatant
---@param time integer
function timeline.schedule(combatant, time) end

---Moves a combatant in the order: just before or after another, or last.
---@param combatant Combatant
---@param where "before"|"after"|"last"
---@param other? Combatant
function timeline.place(combatant, where, other) end

---Whether the first has an earlier place in the order than the second.
---@param first Combatant
---@param second Combatant
---@return boolean
function timeline.precedes(first, second) end

---Everyone who has a place, in order.
---@return Combatant[]
function timeline.order() end

---For how many more units of the clock a condition or an effect holds.
---That is nil if it has no end, and 0 if it does not hold.
---@param combatant Combatant
---@param condition string|Entity
---@return integer?
function timeline.remaining(combatant, condition) end

---Puts off the current turn until its combatant is next due: it does not end now, nor begin a second time.
function timeline.defer() end

---@alias Place Combatant|Point

---Costs and distances are in cells. Diagonals count 1, 2, 1, 2; difficult ground costs 2, diagonally 3.
---@class Route
---@field from? Place where to start, as `grid.placed` gives it; by default where the mover stands
---@field to? Point the cell to end on, or
---@field toward? Combatant whom to come near, or
---@field away? boolean as far from all standing enemies as `limit` allows
---@field within? integer with `toward`: the distance to come within, with no wall between; 1 by default
---@field square? boolean `within` counts every diagonal as 1
---@field strict? boolean with `toward`: no path at all, rather than one that only comes as near as it can
---@field beyond? integer with `toward`: the distance to stay outside of
---@field limit? integer the most to spend; a longer path is cut at the last cell where one may stop
---@field through? "friends"|"anybody" whose cells may be crossed; nobody's by default
---@field avoid? string an integer field: stay out of so many steps around standing enemies where that costs nothing
---@field horizon? integer the most that `avoid` can be, 12 by default; enemies further from the way are not asked
---@field by? string an integer field: also cross those whose value differs from the mover's by `apart` or more
---@field apart? integer
---@field level? boolean difficult ground counts as open
---@field straight? boolean only a straight line over open ground
---@field odd? boolean the next diagonal counts 2

---@class Path
---@field cells Point[] without the start
---@field cost integer
---@field arrives boolean false if it was cut, or only comes as near as it can
---@field odd boolean

---@class Area
---@field shape "burst"|"spread"|"cone"|"line" a spread is a burst that goes round walls
---@field size integer its radius or length in cells, up to 100
---@field from Place a burst lies around a point's north-west corner, or around a combatant's whole square
---@field toward? Place where a cone or a line is aimed

grid = {}

---The cells of an area that walls do not hide, from north to south and from west to east.
---@param area Area
---@return Point[]
function grid.area(area) end

---Those who are present and have a cell in an area, as declared.
---@param area Area
---@return Combatant[]
function grid.caught(area) end

---Changes the ground under a place, or under several.
---@param place Place|Place[]
---@param ground "open"|"difficult"|"wall"
function grid.set_ground(place, ground) end

---Whether the combatants have positions.
---@return boolean
function grid.active() end

---@param x integer
---@param y integer
---@return Point
function grid.point(x, y) end

---A place moved east and south by so many cells.
---@param place Place
---@param east integer
---@param south integer
---@return Point
function grid.shifted(place, east, south) end

---Which way one place's north-west cell lies from another's: -1, 0 or 1 on each axis.
---@param from Place
---@param to Place
---@return {east: integer, south: integer}
function grid.heading(from, to) end

---The square that a combatant would fill with its north-west corner on a cell.
---@param combatant Combatant
---@param cell Point
---@return Point
function grid.placed(combatant, cell) end

---Cells between the nearest cells of two places, diagonals counting 1, 2, 1, 2.
---@param from Place
---@param to Place
---@return integer
function grid.distance(from, to) end

---As `grid.distance`, with every diagonal counting 1.
---@param from Place
---@param to Place
---@return integer
function grid.steps(from, to) end

---The worst ground under a place.
---@param place Place
---@return "open"|"difficult"|"wall"
function grid.ground(place) end

---Whether a combatant could stop on a cell: no wall, and nobody else who blocks.
---@param combatant Combatant
---@param cell Point
---@return boolean
function grid.free(combatant, cell) end

---The cheapest path, or nil if there is none.
---@param mover Combatant
---@param route Route
---@return Path?
function grid.path(mover, route) end

---From the best corner of one place to the four corners of the other's best cell: how many of the lines
---walls block, and how many walls or third combatants block.
---@param from Place
---@param to Place
---@return {walls: integer, any: integer}
function grid.cover(from, to) end

---As `grid.cover`, with the lines drawn to the other's worst cell.
---@param from Place
---@param to Place
---@return {walls: integer, any: integer}
function grid.cover_of_whole(from, to) end

---As `grid.cover` by walls alone, with the lines drawn from the worst corner of the nearest cell.
---@param from Place
---@param to Place
---@return {walls: integer, any: integer}
function grid.cover_from_any_corner(from, to) end

---What a combatant's square passes over on the straight way to a cell: the worst ground, and whether anyone.
---@param combatant Combatant
---@param cell Point
---@return {ground: "open"|"difficult"|"wall", crowded: boolean}
function grid.sweep(combatant, cell) end

---Whether a line between the centres of two places' cells crosses opposite sides of a third.
---@param first Place
---@param second Place
---@param middle Place
---@return boolean
function grid.opposite(first, second, middle) end

---The place one step further from `from`.
---@param from Place
---@param place Place
---@return Point
function grid.beyond(from, place) end

---The cells within so many steps of a place on which a combatant could stop, nearest to it first.
---@param combatant Combatant
---@param place Place
---@param steps integer
---@return Point[]
function grid.around(combatant, place, steps) end
