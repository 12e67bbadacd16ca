// Package odds answers how likely something is: an expression, or what comes of an action line. It puts each question as
// a trial for package search. All that it leaves in the state is the latest answer. Start at Solver.Play.
package odds

import (
	"math/big"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/odds/search"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Solver finds odds in one game.
type Solver struct {
	*game.Game
	eval *eval.Evaluator
	// recorded says that the game has a record of its own.
	recorded bool
	// formulas are the solved ones, by their text.
	formulas map[string]solvedFormula
	finder   *falls.Finder
	// Autoplay is the interpreter's, and must be set before the odds of a fight are asked for. It calls play with
	// everyone's tactics, and meanwhile gives odds lines to Postpone.
	Autoplay func(play func(engine.Policy))
}

// New returns a solver for an evaluator's game, whose record it may touch if that is recorded.
func New(evaluator *eval.Evaluator, recorded bool) *Solver {
	return &Solver{Game: evaluator.Game, eval: evaluator, recorded: recorded, formulas: map[string]solvedFormula{}, finder: falls.New(evaluator.Game)}
}

var (
	// fullEffort is what an odds statement may spend.
	fullEffort = search.Limits{Limits: falls.Limits{Paths: 5_000_000, Breadth: 5_000_000, States: 500_000}, Samples: 20_000, Steps: 200_000}
	// quickEffort takes some tens of milliseconds. Two throws, an attack and a defence, mostly decide about success.
	quickEffort = search.Limits{Limits: falls.Limits{Paths: 1600, Breadth: 800, States: 800, Throws: 2}, Samples: 400, Steps: 2000}
	// damageEffort is of the same order, but follows every throw.
	damageEffort = search.Limits{Limits: falls.Limits{Paths: 4000, Breadth: 2000, States: 2000}, Samples: 400, Steps: 2000}
)

// finding is what an odds statement has found out.
type finding struct {
	search.Odds
	// unmade is the chance that the question read a result which the line did not make; nil without a line.
	unmade *big.Rat
	// success is nil, and drops is empty, unless a line without a question has them.
	success *big.Rat
	drops   []event.Drop
	// fight is nil but for a fight without a question, whose outcomes are its lengths.
	fight *event.FightOdds
}

// Play plays an odds statement. If it is recorded, it is in a line that stays only if the odds are read.
func (s *Solver) Play(statement *lang.Statement, node *lang.Odds, recorded bool) error {
	node = s.meant(node)
	found, err := s.solveStatement(statement, node)
	if err != nil {
		return err
	}
	s.keep(statement, &latest{reading: found.reading()}, recorded)
	if s.Narrator.Listening() {
		told := s.describe(node, found)
		s.Narrator.Emit(event.Event{Type: "odds", Fields: fieldsOf(told), Odds: told})
	}
	return nil
}

func (s *Solver) solve(trial search.Trial, fixed *fate.Fixed, limits search.Limits) (search.Odds, error) {
	counted := &countedTrial{Trial: trial}
	if slices.ContainsFunc(s.State.Tactics(), answersByResults) {
		counted.Trial = resultsTrial{Trial: trial, state: s.State}
	}
	defer func() { s.Budget.AddOdds(counted.steps) }()
	return search.Solve(s.Game, s.finder, fixed, counted, limits)
}

// countedTrial counts the steps of a trial.
type countedTrial struct {
	search.Trial
	steps int64
}

func (t *countedTrial) Step() error {
	t.steps++
	return t.Trial.Step()
}

func (t *countedTrial) Answer() (value.Value, error) {
	t.steps++
	return t.Trial.Answer()
}

// solveStatement finds the odds of a statement, with its rolls clause. It changes nothing.
func (s *Solver) solveStatement(statement *lang.Statement, node *lang.Odds) (found finding, err error) {
	var fixed *fate.Fixed
	if len(statement.Rolls) > 0 {
		if fixed, err = fate.NewFixed(statement.Rolls, s.Schema); err != nil {
			return found, err
		}
	}
	s.eval.DryRun(func() { found, err = s.findOdds(node, fixed) })
	if err != nil {
		return found, err
	}
	return found, s.Names.CheckUsed(fixed, message.New("this face is not used, however the other dice fall",
		"diese Augenzahl wird nicht gebraucht, wie die übrigen Würfel auch fallen"))
}

func (s *Solver) findOdds(node *lang.Odds, fixed *fate.Fixed) (finding, error) {
	if node.Fight != nil {
		return s.oddsOfFight(node, fixed)
	}
	if node.Line == nil {
		found, err := s.oddsOfExpression(node.Question, fixed)
		return finding{Odds: found}, err
	}
	line, err := s.writtenTrial(node.Line)
	if err != nil {
		return finding{}, err
	}
	if node.Question != nil {
		return s.oddsOfQuestion(line, node.Question, fixed)
	}
	return s.oddsOfSummary(line, fixed)
}

// oddsOfExpression uses convolution, unless dice are fixed or stand where a formula cannot, as in a point.
func (s *Solver) oddsOfExpression(expr lang.Expr, fixed *fate.Fixed) (search.Odds, error) {
	if fixed == nil {
		if v := s.plainFormula(expr); !v.IsNone() {
			found, err := search.OfFormula(s.Budget.Context, v.Formula())
			s.Budget.AddFormula(found.Work)
			return found, diag.Locate(err, expr.Place())
		}
	}
	return s.solve(bareQuestion{solver: s, expr: expr}, fixed, fullEffort)
}

// plainFormula returns the dice that an expression is, or None if it is anything else or throws some on the way.
func (s *Solver) plainFormula(expr lang.Expr) value.Value {
	thrown := s.State.Thrown
	if v, err := s.eval.Eval(expr); err == nil && v.Kind == value.Dice && s.State.Thrown == thrown {
		return v
	}
	return value.Value{}
}

// reading returns the record that odds.mean and its like read. Answers that are no numbers leave it without those.
func (f finding) reading() value.Value {
	keys, items := []string{"estimate"}, []value.Value{value.OfTruth(f.Samples > 0)}
	if f.Numeric() {
		lowest, highest := f.Outcomes[0].Value, f.Outcomes[len(f.Outcomes)-1].Value
		keys = append(keys, "mean", "min", "max")
		items = append(items, value.OfRat(f.mean()), value.OfRat(lowest.Rat()), value.OfRat(highest.Rat()))
	}
	return value.OfRecord(keys, items)
}

// mean is rounded if the odds are near, and then 0 if it is as good as that.
func (f finding) mean() *big.Rat {
	mean := f.Rounded(f.Mean())
	if size, _ := mean.Float64(); f.Near && size > 0 && size < 1e-11 {
		return new(big.Rat)
	}
	return mean
}
