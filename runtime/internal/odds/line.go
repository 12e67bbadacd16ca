package odds

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/odds/search"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// lineTrial plays an action line as if its actor's turn began now. With a question added, it is a search.Trial.
type lineTrial struct {
	solver *Solver
	actor  value.ID
	// actions is called once the turn has begun, and may throw dice.
	actions func() ([]value.Value, error)
	// bound, if not nil, is where the actions stand in the script.
	bound []*resolve.Action
	// continued makes it go on with the turn just played instead.
	continued bool
}

func (s *Solver) writtenTrial(node *lang.Line) (lineTrial, error) {
	written := lang.Node(node)
	if s.Names.Continues(node) {
		written = &lang.Then{Actions: node.Phrases}
	}
	line, err := s.Bind(written)
	actions := func() ([]value.Value, error) { return s.eval.Actions(line.Actor, line.Actions) }
	return lineTrial{solver: s, actor: line.Actor, actions: actions, bound: line.Actions, continued: line.Continued}, err
}

// Open implements search.Trial.
func (t lineTrial) Open() error {
	s := t.solver
	s.Budget.Steps = 0
	s.State.SetResults(nil)
	if !t.continued {
		if err := s.Engine.GiveTurn(t.actor); err != nil {
			return err
		}
	}
	actions, err := t.actions()
	if err != nil {
		return err
	}
	return s.Engine.Begin(t.actor, actions, t.continued)
}

// Busy implements search.Trial.
func (t lineTrial) Busy() bool { return t.solver.Engine.Busy() }

// Step implements search.Trial. Odds have limits of their own, so the step does not count against the run's.
func (t lineTrial) Step() error {
	t.solver.Budget.Steps = 0
	err := t.solver.Engine.Step()
	if err != nil && t.bound != nil {
		return resolve.LocateAction(err, t.bound)
	}
	return err
}

// Interest implements search.Trial. It is that of a summary whatever is asked, so that one question serves the next.
func (t lineTrial) Interest() falls.Interest {
	return falls.Interest{Fields: []string{"success"}, Dealer: t.actor}
}

// succeeded is true if any of the line's results is a success, false if none is, and None if there are no results.
func (t lineTrial) succeeded() value.Value {
	results := t.solver.State.Results()
	if len(results) == 0 {
		return value.Value{}
	}
	return value.OfTruth(slices.ContainsFunc(results, func(result value.Value) bool { return result.Get("success").IsTrue() }))
}

func isMade(succeeded value.Value) bool { return !succeeded.IsNone() }

// successTrial answers with whether a line has succeeded, and stops as soon as that is sure.
type successTrial struct{ lineTrial }

// Busy implements search.Trial.
func (t successTrial) Busy() bool {
	return t.lineTrial.Busy() && (!t.succeeded().IsTrue() || t.solver.Host.HoldsState())
}

// Answer implements search.Trial.
func (t successTrial) Answer() (value.Value, error) { return t.succeeded(), nil }

// AppendNotes implements search.Trial.
func (t successTrial) AppendNotes(key []byte) []byte { return t.succeeded().AppendKey(key) }

// Interest implements search.Trial.
func (successTrial) Interest() falls.Interest { return falls.Interest{Fields: []string{"success"}} }

// ChanceOfSuccess returns how likely a line is to succeed at least once, and whether it makes any result at all. Unless it
// is continued, that is as if the actor's turn began now. It is quick, so with many dice it is an estimate. It changes nothing.
func (s *Solver) ChanceOfSuccess(actor value.ID, actions []value.Value, continued bool) (chance float64, estimated, rolls bool, err error) {
	line := lineTrial{solver: s, actor: actor, continued: continued, actions: func() ([]value.Value, error) { return actions, nil }}
	s.eval.DryRun(func() {
		limits := quickEffort
		var found, again search.Odds
		if found, err = s.solve(successTrial{line}, nil, limits); err != nil {
			return
		}
		success := found.Chance(value.Value.IsTrue)
		chance, _ = success.Float64()
		if estimated, rolls = found.Obstacle != "", found.Chance(isMade).Sign() > 0; rolls && !estimated {
			limits.Draw++
			again, err = s.solve(successTrial{line}, nil, limits)
			estimated = err == nil && again.Chance(value.Value.IsTrue).Cmp(success) != 0
		}
	})
	return chance, estimated, rolls, err
}

// damageTrial answers with the damage that a line deals.
type damageTrial struct{ summaryTrial }

// Answer implements search.Trial.
func (t damageTrial) Answer() (value.Value, error) { return t.damage(), nil }

// AppendNotes implements search.Trial.
func (t damageTrial) AppendNotes(key []byte) []byte { return t.damage().AppendKey(key) }

// MeanDamage returns what a line deals on average, as if the actor's turn began now.
// It is quick, so with many dice it is an estimate. It changes nothing.
func (s *Solver) MeanDamage(actor value.ID, actions []value.Value) (mean float64, estimated bool, err error) {
	line := lineTrial{solver: s, actor: actor, actions: func() ([]value.Value, error) { return actions, nil }}
	s.eval.DryRun(func() {
		var found search.Odds
		if found, err = s.solve(damageTrial{summaryTrial{line, s.State.Entity(actor).Tally.Dealt}}, nil, damageEffort); err == nil {
			mean, _ = found.Mean().Float64()
			estimated = found.Samples > 0
		}
	})
	return mean, estimated, err
}

// summaryTrial answers what a line without a question shows, as a list.
type summaryTrial struct {
	lineTrial
	// dealt is the actor's tally before the line.
	dealt int64
}

// The positions in a summaryTrial's answer.
const (
	summarySuccess = iota
	summaryDamage
	summaryTargets
	summaryFallen
)

func (t summaryTrial) damage() value.Value {
	return value.OfInt(t.solver.State.Entity(t.actor).Tally.Dealt - t.dealt)
}

// Answer implements search.Trial.
func (t summaryTrial) Answer() (value.Value, error) {
	s := t.solver
	targets := t.appendTargets(nil, s.State.Line.Whole)
	fallen := slices.DeleteFunc(slices.Clone(targets), s.canFight)
	return value.OfList([]value.Value{
		summarySuccess: t.succeeded(), summaryDamage: t.damage(),
		summaryTargets: value.OfList(targets), summaryFallen: value.OfList(fallen),
	}), s.Engine.Recap()
}

// AppendNotes implements search.Trial.
func (t summaryTrial) AppendNotes(key []byte) []byte {
	return t.damage().AppendKey(t.succeeded().AppendKey(key))
}

// appendTargets appends the combatants that a value names, apart from the actor.
func (t summaryTrial) appendTargets(targets []value.Value, v value.Value) []value.Value {
	if t.solver.State.IsCombatant(v) && v.ID() != t.actor && !slices.Contains(targets, v) {
		return append(targets, v)
	}
	for _, item := range v.Items() {
		targets = t.appendTargets(targets, item)
	}
	return targets
}

func (s *Solver) canFight(combatant value.Value) bool {
	return !s.State.Entity(combatant.ID()).Is(schema.CannotFight)
}

// oddsOfSummary finds a line's damage, its chance of success, and the chance of each target to drop.
func (s *Solver) oddsOfSummary(line lineTrial, fixed *fate.Fixed) (finding, error) {
	trial := summaryTrial{lineTrial: line, dealt: s.State.Entity(line.actor).Tally.Dealt}
	all, err := s.solve(trial, fixed, fullEffort)
	if err != nil {
		return finding{}, err
	}
	part := func(i int) func(value.Value) value.Value {
		return func(answer value.Value) value.Value { return answer.Items()[i] }
	}
	found := finding{Odds: all.Map(part(summaryDamage))}
	if successes := all.Map(part(summarySuccess)); successes.Chance(isMade).Sign() > 0 {
		found.success = successes.Chance(value.Value.IsTrue)
	}
	var targets []value.Value
	for _, named := range all.Map(part(summaryTargets)).Outcomes {
		targets = trial.appendTargets(targets, named.Value)
	}
	fallen := all.Map(part(summaryFallen))
	for _, target := range targets {
		if s.canFight(target) {
			chance := fallen.Chance(func(down value.Value) bool { return slices.Contains(down.Items(), target) })
			found.drops = append(found.drops, event.Drop{Combatant: s.State.Entity(target.ID()).Name, Chance: chance})
		}
	}
	return found, nil
}
