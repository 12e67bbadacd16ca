package sim

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// startState is where each run of a case begins. It never changes, so all workers share it.
type startState struct {
	simCase
	setup   Setup
	program *loader.Program
	units   []loader.Unit

	snapshot *state.Snapshot
	// rest is what each run plays; steps and includes are what came before.
	rest     []*lang.Statement
	steps    int64
	includes loader.Includes

	tactics  []*lang.Tactic
	coverage coverage
	baseline *baseline.Baseline
	// settings are those that the case does not skip.
	settings *settings.List
}

// findStart plays all that the runs of a case have in common.
func findStart(ctx context.Context, source *lang.Source, statements []*lang.Statement, of simCase, pickedSeed uint64) (*startState, error) {
	in, err := interp.New(of.options.Config)
	if err != nil {
		return nil, err
	}
	if of.options.Seed == nil {
		in.State.Seed = pickedSeed
	}
	in.Begin(ctx, source)
	o, err := outlineOf(in, source, statements)
	if err != nil {
		return nil, err
	}
	r := newRun(in, of.options.Fresh, baseline.New(in, of.options.Without))
	rest, err := r.playShared(o)
	if err == nil && !r.branches(o) {
		rest, err = r.playUntilDice(o)
	}
	if err != nil {
		return nil, err
	}
	if in.Loaded == nil {
		return nil, diag.NoRules(rest[0].Bare)
	}
	start := newStart(in, of, rest, r.branches(o))
	start.tactics, start.steps, start.baseline = o.tactics, in.Budget.Steps, r.baseline.For(nil)
	start.coverage.merge(r.coverage)
	start.setup.Reseeded = of.options.Seed == nil && len(o.seeds) > 1
	err = r.checkSettings(o, start)
	start.setup.Settings = in.Settings.InForce(start.setup.Settings)
	return start, err
}

// playUntilDice plays the statements that go the same way in every run, and returns the rest.
func (r *simRun) playUntilDice(o *outline) ([]*lang.Statement, error) {
	var dice fate.Log // of those that are left to the seed
	pop := r.in.Dice.Push(func(below fate.Source) fate.Source {
		dice.Source = below
		return &dice
	})
	defer pop()
	for i, statement := range o.statements[:o.fight] {
		before, steps, used := r.in.Checkpoint(), r.in.Budget.Steps, r.coverage
		r.coverage = newCoverage()
		err := r.in.Exec(statement)
		if dice.Take() != "" {
			r.in.Rewind(before)
			r.in.Budget.Steps, r.coverage = steps, used
			return o.statements[i:], nil
		}
		if err != nil {
			return nil, err
		}
		used.merge(r.coverage)
		r.coverage = used
	}
	return o.statements[o.fight:], nil
}

// checkSettings fails if a setting is of no use. It takes a run to tell, unless all are used already.
func (r *simRun) checkSettings(o *outline, start *startState) error {
	if r.in.Settings.Unused() == nil {
		return nil
	}
	r.in.State.Run = 1
	if err := r.playOut(start.rest); err != nil {
		return &RunError{Run: 1, Setup: start.setup, Err: err}
	}
	return o.unusedSetting(r.in)
}

// startHere is the start of runs that play an interpreter's fight out.
func startHere(in *interp.Interpreter) *startState {
	config := in.Config()
	config = interp.Config{Files: config.Files, Seed: config.Seed, Settings: config.Settings, Mods: config.Mods}
	here := newStart(in, simCase{options: Options{Config: config}}, []*lang.Statement{fightAt(lang.Span{})}, in.State.Running)
	here.tactics, here.baseline = in.State.Tactics(), baseline.New(nil, nil)
	return here
}

// newStart takes the present as the beginning of all runs. If they branch from it, their statistics count from here.
func newStart(in *interp.Interpreter, of simCase, rest []*lang.Statement, branched bool) *startState {
	begun := state.New()
	begun.Restore(in.State.Save())
	begun.Seeded = true
	if branched {
		for _, id := range begun.Combatants {
			combatant := begun.Edit(id)
			combatant.Tally = state.Tally{Dropped: combatant.Tally.Dropped && combatant.Is(schema.CannotFight)}
		}
	}
	options := of.options
	return &startState{
		simCase: of, program: in.Host.Program, units: in.Units, coverage: newCoverage(),
		snapshot: begun.Save(), rest: rest, includes: in.Includes.Clone(), settings: in.Settings.Clone(),
		setup: Setup{
			Seed: in.State.Seed, Branched: branched, Fresh: options.Fresh,
			Settings: in.Settings.InForce(options.Settings), Mods: options.Mods, Without: options.Without,
		},
	}
}
