package event

import (
	"math/big"

	"github.com/holmgang/holmgang/lang/message"
)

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
