package runtime

import (
	"math/big"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/odds"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// fullEffort is what an odds statement may spend.
func fullEffort() odds.Limits {
	return odds.Limits{Paths: 5_000_000, States: 500_000, Samples: 20_000, Steps: 200_000}
}

// quickEffort takes some tens of milliseconds. Two throws, an attack and a defence, mostly decide about success.
func quickEffort() odds.Limits {
	return odds.Limits{Paths: 800, States: 800, Samples: 400, Steps: 2000, Throws: 2}
}

// finding is what an odds statement has found out.
type finding struct {
	odds.Odds
	// unmade is the chance that the question read a result which the line did not make; nil without a line.
	unmade *big.Rat
	// success is nil, and drops is empty, unless a line without a question has them.
	success *big.Rat
	drops   []drop
}

// drop is the chance that a target can no longer fight.
type drop struct {
	target value.Value
	chance *big.Rat
}

// odds plays an odds statement.
func (s *Session) odds(statement *lang.Statement, node *lang.Odds) error {
	found, err := s.solveStatement(statement, node)
	if err != nil {
		return err
	}
	reading := found.reading()
	s.keepOdds(statement, &latestOdds{reading: reading})
	if s.engine.Listening() {
		s.engine.Tell("odds", s.oddsFields(node, found, reading))
	}
	return nil
}

// solveStatement finds the odds of a statement, with its rolls clause. It changes nothing.
func (s *Session) solveStatement(statement *lang.Statement, node *lang.Odds) (found finding, err error) {
	var fixed *fate.Fixed
	if len(statement.Rolls) > 0 {
		if fixed, err = fate.NewFixed(statement.Rolls, s.engine.Schema, nil); err != nil {
			return found, err
		}
	}
	s.unobserved(func() { found, err = s.findOdds(node, fixed) })
	if err != nil {
		return found, err
	}
	return found, s.checkUsedOnSomePath(fixed)
}

// unobserved does something of which nothing remains: no event, no die in the record, no change of the state.
func (s *Session) unobserved(do func()) {
	before, listener := s.state.Save(), s.engine.Listen(nil)
	dice, scope, work := s.engine.Dice, s.scope, s.work
	s.engine.Dice = fate.Seeded{State: s.state}
	exempt := s.effort.exempt
	s.effort.exempt = true
	do()
	s.effort.exempt = exempt
	s.engine.Dice, s.scope, s.work = dice, scope, work
	s.engine.Listen(listener)
	s.state.Restore(before)
}

func (s *Session) findOdds(node *lang.Odds, fixed *fate.Fixed) (finding, error) {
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

func (s *Session) solve(trial odds.Trial, fixed *fate.Fixed, limits odds.Limits) (odds.Odds, error) {
	var steps int64
	defer func() { s.weighOdds(steps) }()
	return odds.Solve(s.ctx, s.engine.Host, fixed, weighedTrial{trial, &steps}, limits)
}

// oddsOfExpression uses convolution, unless dice are fixed or stand where a formula cannot, as in a point.
func (s *Session) oddsOfExpression(expr lang.Expr, fixed *fate.Fixed) (odds.Odds, error) {
	if fixed == nil {
		if v := s.plainFormula(expr); !v.IsNone() {
			found, err := odds.OfFormula(s.ctx, v.Formula())
			s.effort.spent += found.Work / nanosPerEffort
			return found, locate(err, expr.Place())
		}
	}
	return s.solve(bareQuestion{session: s, expr: expr}, fixed, fullEffort())
}

// plainFormula returns the dice that an expression is, or None if it is anything else or throws some on the way.
func (s *Session) plainFormula(expr lang.Expr) value.Value {
	thrown := s.state.Thrown
	if v, err := s.eval(expr); err == nil && v.Kind == value.Dice && s.state.Thrown == thrown {
		return v
	}
	return value.Value{}
}

func (s *Session) checkUsedOnSomePath(fixed *fate.Fixed) error {
	if fixed == nil {
		return nil
	}
	fix, face, unused := fixed.Unused()
	switch {
	case !unused:
		return nil
	case fix.Roller.Key != "" && s.combatantNamed(fix.Roller.Key) == nil:
		return s.unknownCombatant(fix.Roller)
	default:
		return fault(face.Span, "this face is not used, however the other dice fall",
			"diese Augenzahl wird nicht gebraucht, wie die übrigen Würfel auch fallen")
	}
}

// reading returns the record that odds.mean and its like read. Answers that are no numbers leave it without those.
func (f finding) reading() value.Value {
	keys, items := []string{"estimate"}, []value.Value{value.OfTruth(f.Samples > 0)}
	if f.Numeric() {
		lowest, highest := f.Outcomes[0].Value, f.Outcomes[len(f.Outcomes)-1].Value
		keys = append(keys, "mean", "min", "max")
		items = append(items, value.OfRat(f.Mean()), value.OfRat(lowest.Rat()), value.OfRat(highest.Rat()))
	}
	return value.OfRecord(keys, items)
}

// oddsFields returns the fields of the event "odds", which docs/odds.md lists.
func (s *Session) oddsFields(node *lang.Odds, found finding, reading value.Value) map[string]any {
	fields := map[string]any{"outcomes": s.exportOutcomes(found.Outcomes), "estimate": found.Samples > 0}
	if node.Line != nil {
		line := node.Line.Head.Span
		line.End = node.Line.Phrases[len(node.Line.Phrases)-1].End
		fields["line"] = line.Excerpt()
	}
	if node.Question != nil {
		fields["question"] = node.Question.Place().Excerpt()
	}
	for name, chance := range map[string]*big.Rat{"success": found.success, "unmade": found.unmade} {
		if chance != nil {
			fields[name] = chance.RatString()
		}
	}
	var drops []any
	for _, each := range found.drops {
		drops = append(drops, map[string]any{"combatant": s.state.Entity(each.target.ID()).Name, "chance": each.chance.RatString()})
	}
	if drops != nil {
		fields["drops"] = drops
	}
	if found.Numeric() {
		fields["mean"] = reading.Get("mean").Rat().RatString()
	}
	if found.Samples > 0 {
		const digits = 2
		fields["samples"], fields["cause"] = int64(found.Samples), string(found.Obstacle)
		fields["chance_error"] = found.ChanceMargin().Text('g', digits)
		if found.Numeric() {
			fields["error"] = found.Margin().Text('g', digits)
		}
	}
	return fields
}

func (s *Session) exportOutcomes(outcomes []odds.Outcome) []any {
	exported := make([]any, len(outcomes))
	for i, outcome := range outcomes {
		var answer any
		if v := outcome.Value; v.IsNumber() || v.Kind == value.Truth {
			answer = s.engine.Export(v)
		} else {
			answer = s.show(v)
		}
		exported[i] = map[string]any{"value": answer, "chance": outcome.Chance.RatString()}
	}
	return exported
}
