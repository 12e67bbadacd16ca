package odds

import (
	"slices"

	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/odds/search"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// bareQuestion is a search.Trial in which nothing happens before the answer.
type bareQuestion struct {
	solver *Solver
	expr   lang.Expr
}

// Open implements search.Trial.
func (bareQuestion) Open() error { return nil }

// Busy implements search.Trial.
func (bareQuestion) Busy() bool { return false }

// Step implements search.Trial.
func (bareQuestion) Step() error { return nil }

// Answer implements search.Trial.
func (q bareQuestion) Answer() (value.Value, error) { return q.solver.eval.Rolled(q.expr) }

// AppendNotes implements search.Trial.
func (bareQuestion) AppendNotes(key []byte) []byte { return key }

// Interest implements search.Trial.
func (bareQuestion) Interest() falls.Interest { return falls.Interest{} }

// questionTrial asks the expression after `for`. It answers with a pair: the value, and whether
// that was read from a result which the line did not make.
type questionTrial struct {
	lineTrial
	expr lang.Expr
	// reads are all that the question reads of the results, unless it may read anything.
	reads    []resultRead
	readsAny bool
	// known is the highest ID before the line. Whom the line brings in is gone again afterwards.
	known value.ID
}

// resultRead is a field of the n-th result, or with n = 0 of the last.
type resultRead struct {
	n     int
	field string
}

func (s *Solver) oddsOfQuestion(line lineTrial, expr lang.Expr, fixed *fate.Fixed) (finding, error) {
	trial := &questionTrial{lineTrial: line, expr: expr, known: value.ID(s.State.Count())}
	trial.findReads()
	pairs, err := s.solve(trial, fixed, fullEffort)
	if err != nil {
		return finding{}, err
	}
	found := finding{Odds: pairs.Map(func(pair value.Value) value.Value { return pair.Items()[0] })}
	unmade := pairs.Chance(func(pair value.Value) bool { return pair.Items()[1].IsTrue() })
	if unmade.Cmp(big.NewRat(1, 1)) == 0 {
		return found, lang.Errorf(expr.Place(), "this reads a result that the line never makes, however the dice fall",
			"das liest ein Ergebnis, das die Zeile nie liefert, wie die Würfel auch fallen")
	}
	if unmade.Sign() > 0 {
		found.unmade = unmade
	}
	return found, nil
}

// findReads finds the fields of results in the question. States that differ only in others can be merged.
func (t *questionTrial) findReads() {
	mentions := 0
	resolve.Each(t.expr, func(expr lang.Expr) {
		if mentionsResult(expr) {
			mentions++
		}
		if read, ok := t.readOf(expr); ok {
			t.reads = append(t.reads, read)
		}
	})
	t.readsAny = mentions > len(t.reads)
}

func mentionsResult(expr lang.Expr) bool {
	word, isWord := expr.(*lang.Word)
	call, isCall := expr.(*lang.Call)
	return isWord && word.Builtin == "last" || isCall && call.Function == "result"
}

// readOf recognises last.field, and result(n).field with a plain number.
func (t *questionTrial) readOf(expr lang.Expr) (resultRead, bool) {
	node, ok := expr.(*lang.Field)
	if !ok || !mentionsResult(node.Of) {
		return resultRead{}, false
	}
	field, ok := t.solver.Schema.Result().Fields.Find(node.Name.Key)
	if !ok {
		return resultRead{}, true // Answer will say that there is no such field
	}
	call, isCall := node.Of.(*lang.Call)
	if !isCall {
		return resultRead{field: field.Name}, true
	}
	number, ok := call.Args[0].(*lang.Number)
	if !ok || number.Unit != "" {
		return resultRead{}, false
	}
	n := value.OfRat(number.Value)
	return resultRead{n: int(n.N), field: field.Name}, n.N > 0
}

// Answer implements search.Trial.
func (t *questionTrial) Answer() (value.Value, error) {
	s, unmade := t.solver, false
	if err := s.Engine.Recap(); err != nil {
		return value.Value{}, err
	}
	outer := s.eval.Scope
	s.Budget.Steps, s.eval.Scope.Self, s.eval.Scope.Unmade = 0, t.actor, &unmade
	s.Engine.Finish()
	answer, err := s.eval.Rolled(t.expr)
	s.eval.Scope = outer
	return value.OfList([]value.Value{s.lasting(answer, t.known), value.OfTruth(unmade)}), err
}

// lasting names the entities above a known ID in an answer, since they will be gone again.
func (s *Solver) lasting(answer value.Value, known value.ID) value.Value {
	answer, _ = value.MapEntities(answer, func(ref value.Value) (value.Value, error) {
		if ref.ID() > known {
			return value.OfText(s.State.Entity(ref.ID()).Name), nil
		}
		return ref, nil
	})
	return answer
}

// AppendNotes implements search.Trial.
func (t *questionTrial) AppendNotes(key []byte) []byte {
	results := t.solver.State.Results()
	if t.readsAny {
		return value.OfList(results).AppendKey(key)
	}
	for _, read := range t.reads {
		made := min(len(results), max(read.n, 1))
		key = value.OfInt(made).AppendKey(key)
		switch {
		case made == 0 || made < read.n:
		case read.n == 0:
			key = results[len(results)-1].Get(read.field).AppendKey(key)
		default:
			key = results[read.n-1].Get(read.field).AppendKey(key)
		}
	}
	return key
}

// Interest implements search.Trial.
func (t *questionTrial) Interest() falls.Interest {
	interest := t.lineTrial.Interest()
	interest.AllFields = t.readsAny
	for _, read := range t.reads {
		if !slices.Contains(interest.Fields, read.field) {
			interest.Fields = append(interest.Fields, read.field)
		}
	}
	return interest
}

// resultsTrial keeps apart the states that differ in their results, since a tactic answers by those.
type resultsTrial struct {
	search.Trial
	state *state.State
}

// AppendNotes implements search.Trial.
func (t resultsTrial) AppendNotes(key []byte) []byte {
	return value.OfList(t.state.Results()).AppendKey(t.Trial.AppendNotes(key))
}

// Interest implements search.Trial.
func (t resultsTrial) Interest() falls.Interest {
	return falls.Interest{AllFields: true, Dealer: t.Trial.Interest().Dealer}
}

func answersByResults(tactic *lang.Tactic) (reads bool) {
	for _, line := range tactic.Lines {
		if line.Answer != nil {
			resolve.Each(line.When, func(part lang.Expr) { reads = reads || mentionsResult(part) })
		}
	}
	return reads
}
