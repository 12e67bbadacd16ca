// Package event is what happened, as plain data that needs no state. Narration and JSON are views of it.
// It touches nothing else. Start at Event; a Queue holds events back until their line has succeeded.
package event

import (
	"math/big"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// Event is one thing that happened.
type Event struct {
	// Type is the engine's or the ruleset's name for it.
	Type string `json:"type"`
	// Time is the tick or the round.
	Time int64 `json:"time"`
	// Fields hold nil, bool, int64, string, Name, Formula, Point, Sum, Message, message.Text, and []any or map[string]any of these.
	Fields map[string]any `json:"fields,omitempty"`
	// Rolls are the dice thrown since the previous event of the rules.
	Rolls []Roll `json:"rolls,omitempty"`
	// Rule is the named rule that told it, and Source the ruleset or mod.
	Rule   string `json:"rule,omitempty"`
	Source string `json:"source,omitempty"`
	// Consulted are further named rules that had a say in it.
	Consulted []string `json:"-"`
	// First marks the first event of a line or, within `fight`, of a turn.
	First bool `json:"-"`
	// Earlier are the rolls of the same step that earlier events carry.
	Earlier []Roll `json:"-"`
	// Phase is where the fight stood, and InTest says that a `test` block told it.
	Phase  Phase `json:"-"`
	InTest bool  `json:"-"`
	// Hidden names those whom the players cannot see after the line or the turn. It is nil where that is not known.
	Hidden []string `json:"-"`
	// Odds is the typed form of the event "odds", and nil for any other.
	Odds *Odds `json:"-"`

	context Context
}

// Phase is where a fight stands.
type Phase uint8

// The phases.
const (
	// NoFight is before `start` and after `end`.
	NoFight Phase = iota
	// Opening is from `start` until the first turn, before which the clock is not set.
	Opening
	// Turns is from the first turn until `end` is through.
	Turns
)

// Name is an entity's name.
type Name string

// Formula is dice that are not thrown yet, in English notation.
type Formula string

// Point is a cell.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Sum is a number with the modifiers that it is made of.
type Sum struct {
	Total int64         `json:"total"`
	Parts modifiers.Sum `json:"parts"`
}

// Message is a ruleset's text, by key, with the fields for its placeholders.
type Message struct {
	Key    string         `json:"key"`
	Fields map[string]any `json:"fields,omitempty"`
}

// Odds is the answer to an odds line.
type Odds struct {
	// Line and Question are as they were written. Either may be empty.
	Line, Question string
	// Outcomes are in ascending order, with those that are no number or truth at the end.
	Outcomes []Outcome
	// Mean is nil unless all outcomes are numbers or truths.
	Mean *big.Rat
	// Success is the chance that a line without a question succeeds at all; nil if it makes no result.
	Success *big.Rat
	// Unmade is the chance that the question reads a result which the line did not make; nil if it never does.
	Unmade *big.Rat
	Drops  []Drop

	// OfFight says that the Line is a whole fight. Without a question it has Fight, and the Outcomes are its lengths.
	OfFight bool
	Fight   *FightOdds

	// Near says that the odds are solved to within 1e-9, and leave out the rarest outcomes.
	Near bool
	// Samples is 0 for exact odds. Otherwise they are an estimate, because the dice are Endless or fall in too many ways.
	Samples int
	Endless bool
	// ChanceError and MeanError are the 95% margins of an estimate's chances and of its mean, to two digits.
	ChanceError, MeanError *big.Rat
}

// Outcome is one answer with its chance.
type Outcome struct {
	// Number is nil for an answer that has only a Text. With IsTruth it is 1 for true and 0 for false.
	Number  *big.Rat
	IsTruth bool
	Text    message.Text
	Chance  *big.Rat
}

// Drop is the chance that a combatant can no longer fight after a line.
type Drop struct {
	Combatant string
	Chance    *big.Rat
}

// FightOdds is how a fight ends.
type FightOdds struct {
	// Sides are as they were declared.
	Sides []SideOdds
	// Draw is the chance that nobody wins, and Undecided that the fight is stopped before anyone has.
	Draw, Undecided *big.Rat
	// Clock is the unit of its length: "round" or "tick".
	Clock string
}

// SideOdds is a side's chance to win.
type SideOdds struct {
	Side   string
	Chance *big.Rat
}
