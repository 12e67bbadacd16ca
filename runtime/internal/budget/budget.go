// Package budget bounds the work of a run, so that no script hangs. It counts work and not time, so its limits fall alike
// on every machine. It only reads the state. Start at Budget.Step.
package budget

import (
	"context"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	// MaxSteps bounds the statements, turns and steps of one run.
	MaxSteps = 10_000_000
	// stepsBetweenPolls is how often the context is asked whether to stop.
	stepsBetweenPolls = 256
)

// MaxEffort bounds what a loop does, with all its rounds. Outside loops it bounds each statement, turn and step.
// The unit is a Lua instruction.
const MaxEffort = 2_000_000_000

// Prices. Lua and odds go by the time that they take, since loops over turns and tables of odds need much of both.
// The rest is several times dearer, so that a loop which does nothing else is refused within seconds.
const (
	PerNode      = 8 // of an expression
	PerDie       = 40
	PerNotation  = 16 // a byte of a formula that is thrown
	perItem      = 4  // of a list that is read
	perWord      = 60 // of a large number that is read
	PerShown     = 4  // a byte of a text that is compared or said
	PerShownItem = 100
	PerLook      = 4 // at one combatant
	PerCell      = 4
	PerEntity    = 4000
	PerView      = 2000 // for each combatant
	PerPath      = 2000 // of a file, which is looked up
	PerLoading   = 5_000_000
	PerAdvice    = 20_000_000
	perOddsStep  = 100 // and two for each combatant

	bytesPerEffort = 16 // of a text that is read
	// nanosPerEffort converts the work of a formula's odds.
	nanosPerEffort = 10
	// cachedPerEffort is how many instructions of cached calls take the time that it takes to run one.
	cachedPerEffort = 8
)

// Meter is what the rules have done.
type Meter interface {
	// TakeWork returns the Lua instructions that were spent, and the dice thrown, since it was last called.
	TakeWork() (instructions, dice int64)
}

// Budget is what the run in progress has used.
type Budget struct {
	// Context is that of the call in progress.
	Context context.Context
	Steps   int64
	// Effort weighs the work that Steps misses: one statement may throw a million dice.
	Effort int64
	// Exempt holds during odds and looks ahead, which have limits of their own. They add no effort.
	Exempt bool
	// Meter must be set before a loop begins.
	Meter Meter

	state *state.State
	loops int
}

// New returns an unused budget for an encounter.
func New(encounter *state.State) *Budget {
	return &Budget{Context: context.Background(), state: encounter}
}

// Step counts a statement, a turn or a step.
func (b *Budget) Step() error {
	if b.Steps++; b.Steps > MaxSteps {
		return message.New("this run has played %d statements and turns, which is the limit; does a loop never end?",
			"dieser Lauf hat %d Anweisungen und Züge gespielt, mehr sind nicht erlaubt; endet eine Schleife nie?", MaxSteps)
	}
	if b.Steps%stepsBetweenPolls == 0 && b.Context.Err() != nil {
		return b.Context.Err()
	}
	return b.AddRules()
}

// Add counts so many things at a price each.
func (b *Budget) Add(count, price int) {
	if !b.Exempt {
		b.Effort += int64(count) * int64(price)
	}
}

// Check fails past the limit of effort.
func (b *Budget) Check() error {
	if b.Effort > MaxEffort && !b.Exempt {
		return errTooMuchEffort
	}
	return nil
}

var errTooMuchEffort = message.New(
	"this is too much work for one loop: dice, long formulas and texts, odds and Lua all count toward the limit; repeat it less often",
	"das ist zu viel Arbeit für eine Schleife: Würfel, lange Formeln und Texte, Chancen und Lua zählen alle zur Grenze; wiederhole es seltener")

// CheckAhead fails a loop that has done much already and, at the rate of its latest round, would go far beyond the limit.
func CheckAhead(loop, round, roundsLeft int64) error {
	const patience, margin = 32, 10
	if roundsLeft > 0 && loop > MaxEffort/patience && round > margin*MaxEffort/roundsLeft {
		return errTooMuchEffort
	}
	return nil
}

// AddValue counts a value that an expression gave by its size.
func (b *Budget) AddValue(v value.Value) {
	switch v.Kind {
	case value.Text:
		b.Add(len(v.Text())/bytesPerEffort, 1)
	case value.Ratio:
		number := v.Rat()
		b.Add((number.Num().BitLen()+number.Denom().BitLen())/64, perWord)
	case value.List:
		b.Add(len(v.Items()), perItem)
		for _, item := range v.Items() {
			b.AddValue(item)
		}
	}
}

// AddRules adds what the rules have done since the last time, and fails past the limit.
// Outside loops it starts anew instead: a fight ends by its own limits, however large.
func (b *Budget) AddRules() error {
	if b.Exempt {
		return nil
	}
	if b.loops == 0 {
		b.Effort = 0
		return nil
	}
	instructions, dice := b.Meter.TakeWork()
	b.Effort += instructions + dice*PerDie
	if b.state.Running {
		b.Add(len(b.state.Combatants)/4, 1) // for finding out whether the fight is over
	}
	return b.Check()
}

// AddOdds adds a search of so many steps. It never fails by that itself, but a loop of them does.
func (b *Budget) AddOdds(steps int64) {
	instructions, _ := b.Meter.TakeWork()
	b.Effort += steps*int64(perOddsStep+2*len(b.state.Combatants)) + instructions/cachedPerEffort
}

// AddFormula adds the odds of a formula, whose work is in nanoseconds.
func (b *Budget) AddFormula(work int64) { b.Effort += work / nanosPerEffort }

// Loop plays a loop, all of whose effort adds up.
func (b *Budget) Loop(play func() error) error {
	if b.loops++; b.loops == 1 {
		b.Meter.TakeWork() // what came before is not this loop's
		b.Effort = 0
	}
	defer func() { b.loops-- }()
	return play()
}
