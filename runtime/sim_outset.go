package runtime

import (
	"context"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// outset is where each run of a case begins. It never changes, so all workers share it.
type outset struct {
	simCase
	setup   SimSetup
	program *host.Program
	mods    []host.Unit

	snapshot *state.Snapshot
	// rest is what each run plays; work and includes are what came before.
	rest     []*lang.Statement
	work     int64
	includes includes

	tactics  []*lang.Tactic
	coverage coverage
	baseline baseline
	// settings are those that the case does not skip.
	settings *settings
}

// findOutset plays all that the runs of a case have in common.
func findOutset(ctx context.Context, source *lang.Source, statements []*lang.Statement, of simCase, pickedSeed uint64) (*outset, error) {
	s, err := New(of.options)
	if err != nil {
		return nil, err
	}
	dice := &watchedDice{Source: s.log.Source}
	s.log.Source, s.trial = dice, &trial{}
	if of.options.Seed == nil {
		s.state.Seed = pickedSeed
	}
	s.begin(ctx, source)
	o, err := s.sketch(statements)
	if err != nil {
		return nil, err
	}
	s.adoptSeed(o)
	rest, err := s.playShared(o)
	if err == nil && !s.branches(o) {
		rest, err = s.playUntilDice(o, dice)
	}
	if err != nil {
		return nil, err
	}
	if s.engine == nil {
		return nil, needRules(rest[0].Bare)
	}
	found := s.newOutset(of, rest, s.branches(o))
	found.tactics, found.coverage = o.tactics, s.trial.coverage.clone()
	found.baseline = s.trial.baseline.clone()
	found.setup.Reseeded = of.options.Seed == nil && len(o.seeds) > 1
	err = s.checkSettings(o, found)
	found.setup.Settings = s.settings.inForce(found.setup.Settings)
	return found, err
}

// watchedDice notes that a die was left to the seed.
type watchedDice struct {
	fate.Source
	thrown bool
}

func (w *watchedDice) Throw(throw fate.Throw, faces []int) error {
	w.thrown = true
	return w.Source.Throw(throw, faces)
}

// playUntilDice plays the statements that go the same way in every run, and returns the rest.
func (s *Session) playUntilDice(o *outline, dice *watchedDice) ([]*lang.Statement, error) {
	for i, statement := range o.statements[:o.fight] {
		before, work, used := s.Checkpoint(), s.work, s.trial.coverage
		s.trial.coverage = coverage{}
		err := s.exec(statement)
		if dice.thrown {
			s.Rewind(before)
			s.work, s.trial.coverage = work, used
			return o.statements[i:], nil
		}
		if err != nil {
			return nil, err
		}
		used.merge(s.trial.coverage)
		s.trial.coverage = used
	}
	return o.statements[o.fight:], nil
}

// checkSettings fails if a setting is of no use. It takes a run to tell, unless all are used already.
func (s *Session) checkSettings(o *outline, from *outset) error {
	if s.unusedSetting() == nil {
		return nil
	}
	s.options.OnPrint, s.state.Run = nil, 1
	if err := s.playOut(from.rest); err != nil {
		return newRunError(1, from.setup, err)
	}
	return s.unusedInRuns(o)
}

// outsetHere is the outset of runs that play the session's fight out.
func (s *Session) outsetHere() *outset {
	options := Options{Seed: s.options.Seed, Settings: s.options.Settings, Mods: s.options.Mods}
	here := s.newOutset(simCase{options: options}, []*lang.Statement{fightAt(lang.Span{})}, s.state.Running)
	here.work = 0
	for _, name := range s.state.Names(func(meanings state.Meanings) bool { return meanings.Tactic != nil }) {
		here.tactics = append(here.tactics, s.state.Lookup(lang.Fold(name)).Tactic)
	}
	return here
}

// newOutset takes the present as the beginning of all runs. If they branch from it, their statistics count from here.
func (s *Session) newOutset(of simCase, rest []*lang.Statement, branched bool) *outset {
	begun := state.New()
	begun.Restore(s.state.Save())
	begun.Seeded = true
	if branched {
		for _, id := range begun.Combatants {
			combatant := begun.Edit(id)
			combatant.Tally = state.Tally{Dropped: combatant.Tally.Dropped && combatant.Is(schema.CannotFight)}
		}
	}
	options := of.options
	return &outset{
		simCase: of, program: s.engine.Program(), mods: s.mods,
		snapshot: begun.Save(), rest: rest, work: s.work, includes: s.includes.clone(), settings: s.settings.clone(),
		setup: SimSetup{
			Seed: s.state.Seed, Branched: branched, Fresh: options.Fresh,
			Settings: s.settings.inForce(options.Settings), Mods: options.Mods, Without: options.Without,
		},
	}
}

func (in includes) clone() includes {
	in.open, in.parsed, in.routes = slices.Clone(in.open), maps.Clone(in.parsed), maps.Clone(in.routes)
	return in
}

func (all *settings) clone() *settings {
	copied := &settings{}
	for _, one := range all.all {
		copied.all = append(copied.all, new(*one))
	}
	return copied
}
