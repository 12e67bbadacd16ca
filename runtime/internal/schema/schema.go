// Package schema holds what a ruleset and its mods have declared. Checking, completion and help derive from it.
// Loading the same Lua gives the same indexes, so a state made under one Schema suits another.
//
// The package is data and look-ups: it runs no Lua and knows no encounter. Start at [Schema], whose [Table]s find
// a declaration by any of its names.
package schema

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// The kinds that every ruleset has, by index.
const (
	CombatantKind = iota
	ResultKind
	FightKind
)

// The fields that every combatant has, by index.
const (
	SideField = iota
	AtField
	TacticField
	CountField
	SpaceField
	XField
	YField
)

// The purposes that every ruleset has, by index: a script's own dice, a random target, and a choice's answer.
const (
	RollPurpose = iota
	TargetPurpose
	ChoicePurpose
)

// Schema is everything declared.
type Schema struct {
	// Name is the ruleset's.
	Name       string
	Game       Game
	Kinds      Table[*Kind]
	Actions    Table[*Action]
	Commands   Table[*Action]
	Conditions Table[*Condition]
	Options    Table[*Field]
	Purposes   Table[*Purpose]
	Sets       Table[*Set]
	Items      Table[*Item]
	Rules      Table[*Rule]
	Questions  Table[*Question]
	Texts      map[string]Wording
	// OptionPhrasings hold for every option of a name, whichever action or command has it.
	OptionPhrasings map[string][]Phrasing
	// Mods are the house rules, in the order of loading.
	Mods []*Mod
	// Revision is the one that is played; 0 for a ruleset in a file, unless a script names one.
	Revision int
	// BeginTime are the rules to call as each round or tick begins.
	BeginTime []*Rule
	// Warnings are about a user's Lua that loads, but is likely a slip.
	Warnings lang.Errors
}

// Mod is a house rule.
type Mod struct {
	ModCredit
	// Library declares the templates, gear and tactics that it ships.
	Library []*lang.Statement
}

// IsMod reports whether the source of a declaration, a modifier or an event is a mod.
func (s *Schema) IsMod(source string) bool {
	return slices.ContainsFunc(s.Mods, func(mod *Mod) bool { return mod.Source == source })
}

// Game is what the engine must know about a game as a whole.
type Game struct {
	Title, Help message.Text
	// Clock is "tick" or "round".
	Clock string
	// Unit is that of lengths, and Cell the side of a cell in it.
	Unit string
	Cell int64
	// Units gives other units as a numerator and a denominator.
	Units  map[string][2]int64
	Health string
	Bars   []Bar
	// Unmodelled lists what a combatant can do and the rules do not play. Rating rates a side. Each may be nil.
	Unmodelled *Field
	Rating     *Rule
	// Supplies lists the uses that a combatant has left. If it is nil, they are the field `uses` of its gear.
	Supplies *Rule
}

// Bar names a field that views draw. Without a Maximum field, the declared value is the maximum.
type Bar struct{ Field, Maximum string }

// Kind is a sort of entity.
type Kind struct {
	Word
	Fields       Table[*Field]
	Gear, Effect bool
	// Library has what a script may name without declaring it. That of combatants holds templates.
	Library Table[*Item]
	// Roles are by field.
	Roles []Role
}

// Notice is one of the engine's events that the rules may react to.
type Notice uint8

// The notices.
const (
	FightStarted Notice = iota
	FightEnded
	Declared
	Joined
	TurnStarted
	TurnEnded
	ConditionApplied
	ConditionAppliedAgain
	ConditionRemoved
	EffectsChanged
)

// Notices are the types of their events.
var Notices = [...]string{
	"fight_start", "fight_end", "declared", "joined", "turn_start", "turn_end", "applied", "applied_again", "removed", "effects_changed",
}

// Role says how play is expected to treat a field, which cached calls make use of.
type Role uint8

// The roles of a field.
const (
	Variable  Role = iota
	Invariant      // it stays as it was declared
	Link           // it names entities or a side, and seldom changes
)

// Reset says when a field goes back to its default.
type Reset uint8

// The times of a reset.
const (
	Never Reset = iota
	EachFight
	EachTurn
	EachRound // or tick
)

// Field is a field of a kind, or an option of the game.
type Field struct {
	Word
	Type               Type
	Default            value.Value
	Required, ReadOnly bool
	Reset              Reset
	// Spawns says that a combatant who has it may bring in others.
	Spawns bool
	// Derive computes the field, if it is not nil. What is stored is then an adjustment.
	Derive *Rule
}

// Param is an argument of an action.
type Param struct {
	Word
	Type     Type
	Optional bool
	// Owner names the argument that carries this gear; empty for the actor.
	Owner string
	// Unowned takes gear that nobody need carry.
	Unowned bool
	// Friendly takes a combatant whom the action may help.
	Friendly bool
	// Ruling marks what the game master grants or declares, and no player chooses.
	Ruling bool
	// Phrasings say an option, besides its name and its value.
	Phrasings []Phrasing
}

// TakesCombatant reports whether the argument may be someone in the encounter.
func (p *Param) TakesCombatant() bool { return p.Type.TakesCombatant() }

// Action is an action, or a game master's command.
type Action struct {
	Word
	Args    []*Param
	Options Table[*Param]
	// A Free action never needs a turn, and one that is open BetweenFights needs none while no fight is running.
	Free, BetweenFights bool
	Allowed, Perform    *Rule
	// Reports says of a command that the rolls of its `target` become the latest results.
	Reports   bool
	Phrasings []Phrasing
}

// Params returns the positional arguments, and then the options.
func (a *Action) Params() []*Param { return slices.Concat(a.Args, a.Options.All) }

// HasOption reports whether a parameter is one of the options.
func (a *Action) HasOption(param *Param) bool { return slices.Contains(a.Options.All, param) }

// Phrasing is a way to say an action or an option in a sentence, such as "greift {target} an".
type Phrasing struct {
	Text     string
	Language message.Language
}

// NeedsTurn reports whether the action can be taken only in its actor's turn.
func (a *Action) NeedsTurn(fighting bool) bool { return !a.Free && (fighting || !a.BetweenFights) }

// Status is the effects of conditions that the engine itself must know.
type Status uint16

// The flags of a Status.
const (
	CannotAct Status = 1 << iota
	CannotFight
	GetsNoTurns
	BlocksNobody
	Absent
	Dead
	Contending // its side is not beaten, although it cannot fight now
	Ticking    // a condition has a hook for each tick or round
	Expiring   // a condition or an effect has a duration
)

// Hook is an occasion on which a condition's rule is called.
type Hook uint8

// The hooks of a condition.
const (
	Applied Hook = iota
	Removed
	TurnStart
	TurnEnd
	Tick
	HookCount
)

// Condition is something that can hold for a combatant.
type Condition struct {
	Word
	Implies []string
	// Closure is itself and all that it implies.
	Closure Conditions
	Status  Status
	Quiet   bool
	Hooks   [HookCount]*Rule
}

// Purpose is what a die is thrown for.
type Purpose struct {
	Word
	// Key stands for it in the seeded generator.
	Key uint64
}

// Set is a type whose values are words.
type Set struct {
	Word
	Words Table[*Word]
}

// Item is an entity that the rules supply. Every script has those of Schema.Items, whose IDs are their indexes plus one.
type Item struct {
	Word
	Kind   *Kind
	Fields value.Value
}

// Rule is a named Lua function that mods may override.
type Rule struct {
	Word
	// Versions are its definition and then each override.
	Versions []Code
}

// Code is a piece of Lua as it was written.
type Code struct {
	Source, File   string
	Line, LastLine int
	Params         []string
	FileText       string
}

// Wording is the text of an event, a refusal or a label. Seen is the form for the players' page.
type Wording struct{ Text, Why, Hint, Seen message.Text }

// Combatant returns the kind of combatants.
func (s *Schema) Combatant() *Kind { return s.Kinds.All[CombatantKind] }

// Result returns the kind whose fields results have.
func (s *Schema) Result() *Kind { return s.Kinds.All[ResultKind] }

// Encounter returns the entity that has the fields of the kind `fight`, or None if there are none. It is the last item.
func (s *Schema) Encounter() value.Value {
	if last := len(s.Items.All) - 1; last >= 0 && s.Items.All[last].Kind.Index == FightKind {
		return s.Items.All[last].Value()
	}
	return value.Value{}
}

// AsFirstReleased reports whether the engine must play as that of release 1.0.0 did: no field of gear is reset
// with a turn, and nobody is first due before time 0.
func (s *Schema) AsFirstReleased() bool { return s.Revision == 1 }

// Labelled finds the declared word that a label names, whichever table holds it.
func (s *Schema) Labelled(name string) (*Word, bool) {
	for _, table := range s.labelled() {
		if word, ok := table.word(name); ok {
			return word, true
		}
	}
	return nil, false
}

// Category is a Table of any declarations.
type Category interface {
	Words() []*Word
	WordOf(name string) (*Word, error)
	Alias(name, alias string) error
	Spellings() []string
	Release(key string) bool
	markNewer(released []string)
	word(name string) (*Word, bool)
}

func (t *Table[D]) word(name string) (*Word, bool) {
	if declared, ok := t.byName[name]; ok {
		return declared.AsWord(), true
	}
	return nil, false
}

func (s *Schema) labelled() []Category {
	tables := []Category{&s.Conditions, &s.Items}
	for _, set := range s.Sets.All {
		tables = append(tables, &set.Words)
	}
	for _, kind := range s.Kinds.All {
		tables = append(tables, &kind.Fields)
	}
	tables = append(tables, &s.Actions, &s.Commands, &s.Purposes, &s.Options, &s.Kinds)
	for _, action := range s.Actions.All {
		tables = append(tables, &action.Options)
	}
	return tables
}

// Category finds a table by the name that Lua uses: its own, a kind's for its fields, or a set's.
func (s *Schema) Category(name string) (Category, error) {
	if table, ok := s.categories()[name]; ok {
		return table, nil
	}
	if set, ok := s.Sets.Named(name); ok {
		return &set.Words, nil
	}
	kind, err := s.Kinds.Need(name)
	if err != nil {
		return nil, err
	}
	return &kind.Fields, nil
}

func (s *Schema) categories() map[string]Category {
	return map[string]Category{
		"action": &s.Actions, "command": &s.Commands, "condition": &s.Conditions, "option": &s.Options,
		"purpose": &s.Purposes, "kind": &s.Kinds, "rule": &s.Rules, "item": &s.Items, "question": &s.Questions,
	}
}

// Rule finds a named rule, or returns nil.
func (s *Schema) Rule(name string) *Rule {
	found, _ := s.Rules.Named(name)
	return found
}
