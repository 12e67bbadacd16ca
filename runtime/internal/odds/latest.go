package odds

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/odds/search"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// latest is what the latest odds line leaves in the state, for odds.mean and its like to read.
//
// A simulation's run solves the line only if it is read, in the state in which it stood. Runs that begin after the
// line share this value, so it is solved once for all of them.
type latest struct {
	mutex sync.Mutex
	// statement is yet to be solved in the state before, unless that is nil.
	statement *lang.Statement
	before    *state.Snapshot
	reading   value.Value
	err       error
	// recorded is the line in the record, if there is one.
	recorded *transcript.Line
}

// keep makes a line's odds the latest.
func (s *Solver) keep(statement *lang.Statement, odds *latest, recorded bool) {
	if recorded {
		odds.recorded = s.State.Record.AddOptional(statement.Excerpt())
	}
	s.State.Odds = value.OfOpaque(odds)
}

// Defer is Play for a line that nobody hears. It is solved only if it is read.
func (s *Solver) Defer(statement *lang.Statement, recorded bool) error {
	// One search cannot run inside another, so what this line reads must be known before it is solved.
	if mayReadOdds(statement) || s.playsScript(statement) {
		// A failure stays for whoever reads them. With calls cached, it has the run played again without.
		if _, err := s.Reading(); err != nil && s.Host.Cache.Enabled() {
			return err
		}
	} else {
		s.State.Odds = value.Value{}
	}
	odds := &latest{statement: statement, before: s.State.Save()}
	s.keep(statement, odds, recorded && odds.solve(s) == nil) // a record must not hold a line that fails
	return s.Budget.Context.Err()
}

// mayReadOdds reports whether an odds line has the word again after its keyword.
func mayReadOdds(statement *lang.Statement) bool {
	words := strings.FieldsFunc(statement.Excerpt(), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words[1:], func(word string) bool { return lang.Means(lang.Name{Key: lang.Fold(word)}, "odds") })
}

// Reading returns the record of the latest odds, or None before the first.
func (s *Solver) Reading() (value.Value, error) {
	odds, played := s.State.Odds.Opaque().(*latest)
	if !played {
		return value.Value{}, nil
	}
	if s.recorded && odds.recorded != nil {
		odds.recorded.Need()
	}
	if err := odds.solve(s); err != nil {
		return value.Value{}, err
	}
	return odds.reading, nil
}

// solve finds the reading with a solver, unless that has been done. Its game is left as it was.
func (l *latest) solve(s *Solver) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.before == nil {
		return l.err
	}
	var (
		reading value.Value
		err     error
	)
	spent, run, shared := s.Budget.Effort, s.State.Run, false
	s.eval.DryRun(func() {
		s.State.Restore(l.before)
		shared = s.State.Run != run
		s.eval.Scope, s.Budget.Steps = eval.Scope{}, 0
		reading, err = s.solveReading(l.statement)
	})
	if shared {
		s.Budget.Effort = spent // or the run that comes first would pay for all
	}
	if s.Budget.Context.Err() != nil {
		return s.Budget.Context.Err()
	}
	if err = diag.NotRefused(diag.Locate(err, l.statement.Bare)); err != nil && s.Host.Cache.Enabled() {
		return err // not kept, since it may be the cache's
	}
	l.before, l.reading, l.err = nil, reading, err
	return err
}

// solvedFormula is the reading of a formula's odds, and the work that it counts for each time.
type solvedFormula struct {
	reading value.Value
	work    int64
}

// mostFormulas bounds the memory of the solved formulas.
const mostFormulas = 4096

// solveReading solves a line. The odds of a formula depend on nothing else, so each is solved only once.
func (s *Solver) solveReading(statement *lang.Statement) (value.Value, error) {
	node := s.meant(statement.Node.(*lang.Odds))
	formula := value.Value{}
	if node.Line == nil && node.Fight == nil && len(statement.Rolls) == 0 {
		s.eval.DryRun(func() { formula = s.plainFormula(node.Question) })
	}
	if formula.IsNone() {
		found, err := s.solveStatement(statement, node)
		if err != nil {
			return value.Value{}, err
		}
		return found.reading(), nil
	}
	key := formula.Formula().String()
	solved, known := s.formulas[key]
	if !known {
		found, err := search.OfFormula(s.Budget.Context, formula.Formula())
		if err != nil {
			return value.Value{}, diag.Locate(err, node.Question.Place())
		}
		if len(s.formulas) == mostFormulas {
			clear(s.formulas)
		}
		solved = solvedFormula{reading: finding{Odds: found}.reading(), work: found.Work}
		s.formulas[key] = solved
	}
	s.Budget.AddFormula(solved.work)
	return solved.reading, nil
}
