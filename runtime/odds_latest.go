package runtime

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// latestOdds is what the latest odds line leaves in the state, for odds.mean and its like to read.
//
// A simulation's run solves the line only if it is read, in the state in which it stood. Runs that begin after the
// line share this value, so it is solved once for all of them.
type latestOdds struct {
	mutex sync.Mutex
	// statement is yet to be solved in the state before, unless that is nil.
	statement *lang.Statement
	before    *state.Snapshot
	reading   value.Value
	err       error
	// recorded is the line in the record, if there is one.
	recorded *record.Line
}

// keepOdds makes a line's odds the latest.
func (s *Session) keepOdds(statement *lang.Statement, latest *latestOdds) {
	if s.recording() {
		latest.recorded = s.state.Record.AddOptional(statement.Excerpt())
	}
	s.state.Odds = value.OfOpaque(latest)
}

// deferOdds is an odds line in a simulation's run.
func (s *Session) deferOdds(statement *lang.Statement) error {
	if s.engine == nil {
		return nil
	}
	// One search cannot run inside another, so what this line reads must be known before it is solved.
	if mayReadOdds(statement) {
		// A failure stays for whoever reads them. With calls cached, it has the run played again without.
		if _, err := s.oddsReading(); err != nil && s.engine.Caching() {
			return err
		}
	} else {
		s.state.Odds = value.Value{}
	}
	latest := &latestOdds{statement: statement, before: s.state.Save()}
	// A record must not hold a line that fails.
	if s.recording() && latest.solve(s) != nil {
		s.state.Odds = value.OfOpaque(latest)
	} else {
		s.keepOdds(statement, latest)
	}
	return s.ctx.Err()
}

// mayReadOdds reports whether an odds line has the word again after its keyword.
func mayReadOdds(statement *lang.Statement) bool {
	words := strings.FieldsFunc(statement.Excerpt(), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words[1:], func(word string) bool { return lang.Means(lang.Name{Key: lang.Fold(word)}, "odds") })
}

// oddsReading returns the record of the latest odds, or None before the first.
func (s *Session) oddsReading() (value.Value, error) {
	latest, played := s.state.Odds.Opaque().(*latestOdds)
	if !played {
		return value.Value{}, nil
	}
	if s.options.Record && latest.recorded != nil {
		latest.recorded.Need()
	}
	if err := latest.solve(s); err != nil {
		return value.Value{}, err
	}
	return latest.reading, nil
}

// solve finds the reading with a session's engine, unless that has been done. The session is left as it was.
func (l *latestOdds) solve(s *Session) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.before == nil {
		return l.err
	}
	var (
		reading value.Value
		err     error
	)
	spent, run, shared := s.effort.spent, s.state.Run, false
	s.unobserved(func() {
		s.state.Restore(l.before)
		shared = s.state.Run != run
		s.scope, s.work = scope{}, 0
		reading, err = s.solveReading(l.statement)
	})
	if shared {
		s.effort.spent = spent // or the run that comes first would pay for all
	}
	if s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	if err = notRefused(locate(err, l.statement.Bare)); err != nil && s.engine.Caching() {
		return err // not kept, since it may be the cache's
	}
	l.before, l.reading, l.err = nil, reading, err
	return err
}

// solvedFormula is the reading of a formula's odds, and the effort that it counts for each time.
type solvedFormula struct {
	reading value.Value
	effort  int64
}

// mostFormulas bounds the memory of a session's solved formulas.
const mostFormulas = 4096

// solveReading solves a line. The odds of a formula depend on nothing else, so each is solved only once.
func (s *Session) solveReading(statement *lang.Statement) (value.Value, error) {
	node := statement.Node.(*lang.Odds)
	formula := value.Value{}
	if node.Line == nil && len(statement.Rolls) == 0 {
		s.unobserved(func() { formula = s.plainFormula(node.Question) })
	}
	if formula.IsNone() {
		found, err := s.solveStatement(statement, node)
		if err != nil {
			return value.Value{}, err
		}
		return found.reading(), nil
	}
	key := formula.Formula().String()
	solved, known := s.formulaOdds[key]
	if !known {
		found, err := odds.OfFormula(s.ctx, formula.Formula())
		if err != nil {
			return value.Value{}, locate(err, node.Question.Place())
		}
		if s.formulaOdds == nil || len(s.formulaOdds) == mostFormulas {
			s.formulaOdds = map[string]solvedFormula{}
		}
		solved = solvedFormula{reading: finding{Odds: found}.reading(), effort: found.Work / nanosPerEffort}
		s.formulaOdds[key] = solved
	}
	s.effort.spent += solved.effort
	return solved.reading, nil
}
