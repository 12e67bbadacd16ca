package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// maxEffort bounds what a loop does, with all its rounds. Outside loops it bounds each statement, turn and step.
// The unit is a Lua instruction.
const maxEffort = 2_000_000_000

// Prices. Lua and odds go by the time that they take, since loops over turns and tables of odds need much of both.
// The rest is several times dearer, so that a loop which does nothing else is refused within seconds.
const (
	priceOfNode      = 8 // of an expression
	priceOfDie       = 40
	priceOfNotation  = 16 // a byte of a formula that is thrown
	priceOfItem      = 4  // of a list that is read
	priceOfWord      = 60 // of a large number that is read
	priceOfShown     = 4  // a byte of a text that is compared or said
	priceOfShownItem = 100
	priceOfLook      = 4 // at one combatant
	priceOfCell      = 4
	priceOfEntity    = 4000
	priceOfView      = 2000 // for each combatant
	priceOfPath      = 2000 // of a file, which is looked up
	priceOfLoading   = 5_000_000
	priceOfOddsStep  = 100 // and two for each combatant

	bytesPerEffort = 16 // of a text that is read
	// nanosPerEffort converts the work of a formula's odds.
	nanosPerEffort = 10
	// replaysPerEffort is how many instructions odds replay in the time that it takes to run one.
	replaysPerEffort = 8
)

// effort weighs the work that the count of statements misses: one statement may throw a million dice.
type effort struct {
	spent int64
	// depth counts the loops in progress.
	depth int
	// exempt holds during odds and looks ahead, which have limits of their own.
	exempt bool
}

func (e *effort) add(count, price int) {
	if !e.exempt {
		e.spent += int64(count) * int64(price)
	}
}

func (e *effort) check() error {
	if e.spent > maxEffort && !e.exempt {
		return tooMuchEffort()
	}
	return nil
}

func tooMuchEffort() error {
	return message.New(
		"this is too much work for one loop: dice, long formulas and texts, odds and Lua all count toward the limit; repeat it less often",
		"das ist zu viel Arbeit für eine Schleife: Würfel, lange Formeln und Texte, Chancen und Lua zählen alle zur Grenze; wiederhole es seltener")
}

// foresee fails a loop that has done much already and, at the rate of its latest round, would go far beyond the limit.
func (e *effort) foresee(loop, round, roundsLeft int64) error {
	const patience, margin = 32, 10
	if roundsLeft > 0 && loop > maxEffort/patience && round > margin*maxEffort/roundsLeft {
		return tooMuchEffort()
	}
	return nil
}

// addValue counts a value that an expression gave by its size.
func (e *effort) addValue(v value.Value) {
	switch v.Kind {
	case value.Text:
		e.add(len(v.Text())/bytesPerEffort, 1)
	case value.Ratio:
		number := v.Rat()
		e.add((number.Num().BitLen()+number.Denom().BitLen())/64, priceOfWord)
	case value.List:
		e.add(len(v.Items()), priceOfItem)
		for _, item := range v.Items() {
			e.addValue(item)
		}
	}
}

// weighRules adds what the rules have done since the last time, and fails past the limit.
// Outside loops it starts anew instead: a fight ends by its own limits, however large.
func (s *Session) weighRules() error {
	if s.effort.exempt {
		return nil
	}
	if s.effort.depth == 0 {
		s.effort.spent = 0
		return nil
	}
	instructions, dice := s.engine.TakeWork()
	s.effort.spent += instructions + dice*priceOfDie
	if s.state.Running {
		s.effort.add(len(s.state.Combatants)/4, 1) // for finding out whether the fight is over
	}
	return s.effort.check()
}

// beginEffort adds what a statement costs by its kind. It returns the depth to go back to after it.
func (s *Session) beginEffort(statement *lang.Statement) (outer int) {
	e := &s.effort
	outer = e.depth
	for _, fix := range statement.Rolls {
		e.add(len(fix.Faces), priceOfDie)
	}
	switch node := statement.Node.(type) {
	case *lang.Repeat, *lang.While, *lang.For:
		if s.engine == nil {
			break
		}
		if e.depth++; outer == 0 {
			s.engine.TakeWork() // what came before is not this loop's
			e.spent = 0
		}
	case *lang.Rules:
		if node.Name.Quoted {
			e.add(1, priceOfPath)
		}
	case *lang.Mod:
		e.add(1, priceOfPath)
	case *lang.Table:
		if s.options.OnTable != nil {
			e.add(len(s.state.Combatants)+1, priceOfView)
		}
	}
	return outer
}

// weighedTrial counts the steps of a trial.
type weighedTrial struct {
	odds.Trial
	steps *int64
}

// Step implements odds.Trial.
func (t weighedTrial) Step() error {
	*t.steps++
	return t.Trial.Step()
}

// Answer implements odds.Trial.
func (t weighedTrial) Answer() (value.Value, error) {
	*t.steps++
	return t.Trial.Answer()
}

// weighOdds adds the work of odds that are found. They never fail by it themselves, but a loop of them does.
func (s *Session) weighOdds(steps int64) {
	instructions, _ := s.engine.TakeWork()
	s.effort.spent += steps*int64(priceOfOddsStep+2*len(s.state.Combatants)) + instructions/replaysPerEffort
}
