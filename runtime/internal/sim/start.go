package sim

import (
	"context"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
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

	// gone are the combatants who are dead or have left before the runs begin.
	gone []value.ID
	// ends says that the script has an `end`, without which it has one fight.
	ends     bool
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
	start.ends = o.ends
	start.coverage.merge(r.coverage)
	start.coverage.noteHandlers(in.Host.Rules)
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
	here.coverage.noteHandlers(in.Host.Rules)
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
		snapshot: begun.Save(), gone: goneFrom(begun), rest: rest, includes: in.Includes.Clone(), settings: in.Settings.Clone(),
		setup: Setup{
			Seed: in.State.Seed, Branched: branched, Fresh: options.Fresh,
			Settings: in.Settings.InForce(options.Settings), Mods: options.Mods, Without: options.Without,
		},
	}
}

// outline is a script as a simulation sees it before any of it is played.
type outline struct {
	// statements have the includes that stand in no block opened, and hold a fight.
	statements []*lang.Statement
	// fight is the index of the first that holds one. started says that a start stands before it.
	fight   int
	started bool
	// ends says that there is an `end` anywhere.
	ends bool

	seeds   []*lang.Seed
	tactics []*lang.Tactic
	// nested are the statements inside blocks, which some runs may never reach.
	nested []*lang.Statement
}

// outlineOf reads the script that an interpreter has begun.
func outlineOf(in *interp.Interpreter, source *lang.Source, statements []*lang.Statement) (*outline, error) {
	o := &outline{fight: -1}
	if err := o.open(&in.Includes, statements); err != nil {
		return nil, err
	}
	for i, outer := range o.statements {
		starts := false
		in.Includes.WalkPlayed([]*lang.Statement{outer}, func(statement *lang.Statement) { starts = o.note(i, statement) || starts })
		o.started = o.started || starts && o.fight < 0
	}
	if o.fight < 0 {
		end := len(strings.TrimRight(source.Text, " \t\r\n"))
		o.fight, o.statements = len(o.statements), append(o.statements, fightAt(lang.Span{Source: source, Start: end, End: end}))
	}
	// The script's first seed also covers the dice before it, which could otherwise never be had again.
	if len(o.seeds) > 0 {
		_ = in.SetSeed(o.seeds[0]) // one that is bad, or needs a param, waits for its line
	}
	return o, nil
}

func (o *outline) open(includes *loader.Includes, statements []*lang.Statement) error {
	for _, statement := range statements {
		node, isInclude := statement.Node.(*lang.Include)
		if !isInclude || len(statement.Rolls) > 0 {
			o.statements = append(o.statements, statement)
		} else if err := includes.Within(node, func(script *loader.Script) error { return o.open(includes, script.Statements) }); err != nil {
			return err
		}
	}
	return nil
}

func fightAt(at lang.Span) *lang.Statement {
	return &lang.Statement{Span: at, Bare: at, Node: &lang.Fight{}}
}

// note takes in a statement that is, or stands inside, the numbered one, and reports whether it is a start.
func (o *outline) note(index int, statement *lang.Statement) bool {
	if statement != o.statements[index] {
		o.nested = append(o.nested, statement)
	}
	switch node := statement.Node.(type) {
	case *lang.Fight:
		if o.fight < 0 {
			o.fight = index
		}
	case *lang.Seed:
		o.seeds = append(o.seeds, node)
	case *lang.Tactic:
		o.tactics = append(o.tactics, node)
	case *lang.Clock:
		o.ends = o.ends || node.Keyword == "end"
		return node.Keyword == "start"
	}
	return false
}

// unusedSetting forgives a setting for what a block declares, since only some runs may get there.
func (o *outline) unusedSetting(in *interp.Interpreter) error {
	for _, statement := range o.nested {
		switch node := statement.Node.(type) {
		case *lang.Binding:
			if node.Keyword == "param" {
				in.Settings.ForParam(node.Name)
			}
		case *lang.Line:
			if _, declares := in.Names.KindOf(node.Head); declares && len(node.Phrases) > 0 {
				name, _ := resolve.Heading(node)
				for _, given := range in.Settings.All {
					given.Used = given.Used || given.IsForMember(name.Key)
				}
			}
		}
	}
	return in.UnusedSetting()
}
