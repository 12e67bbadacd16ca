// Package rollout plays a fight to its end many times, after each of several openings and on the same dice. It plays in
// interpreters of its own, with dice that no fight has, so a result follows from the position and the number of the run alone.
// Start at [Crew.Play].
package rollout

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

const mostWorkers = 64

// Opening is what a rollout plays before it leaves the rest to the tactics. Nil plays nothing.
type Opening func(*interp.Interpreter) error

// Crew is the workers for one encounter's rules. It keeps their caches from one call to the next, and is not safe for concurrent use.
type Crew struct {
	source  *interp.Interpreter
	loaded  *interp.Loaded
	workers []*worker
}

// NewCrew returns a crew for the rules that an interpreter has when the crew is used. It only reads that interpreter.
func NewCrew(source *interp.Interpreter) *Crew { return &Crew{source: source} }

// Lend calls use with one of the crew's interpreters, in which nothing is recorded or shown. Its state is the caller's to set.
func (c *Crew) Lend(ctx context.Context, use func(*interp.Interpreter) error) error {
	if err := c.hire(ctx, 1); err != nil {
		return err
	}
	return c.workers[0].rehearse(func() error { return use(c.workers[0].in) })
}

// hire makes sure of so many workers.
func (c *Crew) hire(ctx context.Context, count int) error {
	if c.loaded != c.source.Loaded {
		c.loaded, c.workers = c.source.Loaded, nil
	}
	for len(c.workers) < count {
		config := c.source.Config()
		in, err := interp.New(interp.Config{Files: config.Files, Mods: config.Mods, Silent: true, Players: absentPlayers{}})
		if err != nil {
			return err
		}
		in.Budget.Context, in.Settings = ctx, c.source.Settings.Clone()
		if err := in.Start(c.loaded.Host.Program, c.loaded.Units); err != nil {
			return err
		}
		c.workers = append(c.workers, &worker{in: in})
	}
	for _, w := range c.workers {
		w.in.Budget.Context, w.in.Includes = ctx, c.source.Includes.Clone()
	}
	return nil
}

// absentPlayers leave all to the seed and the rules. With them an interpreter can repeat what real ones have said.
type absentPlayers struct{}

func (absentPlayers) Throw(fate.Throw, int) ([]int, error)   { return nil, nil }
func (absentPlayers) Choose(choice fate.Choice) (int, error) { return choice.Default, nil }

// Job is one rollout: the numbered run after an opening.
type Job struct {
	Opening Opening
	Run     int
	// Priced has it played without the cache, for its Outcome.Price.
	Priced bool
}

// Play returns the outcome of each job, of which it plays so many at a time. Its error is that of the first job that fails, or of the context.
func (c *Crew) Play(ctx context.Context, from *Position, jobs []Job, workers int) ([]Outcome, error) {
	count := max(1, min(workers, len(jobs), mostWorkers))
	if err := c.hire(ctx, count); err != nil {
		return nil, err
	}
	outcomes, failures := make([]Outcome, len(jobs)), make([]error, len(jobs))
	var (
		handedOut atomic.Int64
		failed    atomic.Bool
		group     sync.WaitGroup
	)
	for _, w := range c.workers[:count] {
		group.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				i := int(handedOut.Add(1) - 1)
				if i >= len(jobs) {
					return
				}
				if outcomes[i], failures[i] = w.play(from, jobs[i]); failures[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	group.Wait()
	return outcomes, cmp.Or(ctx.Err(), diag.NotRefused(cmp.Or(failures...)))
}

// The numbers of the runs lie far from those of fights, simulations and whatif blocks.
const (
	firstRun = 1 << 61
	// FirstTrial numbers the dice with which lines are only tried out.
	FirstTrial = 1 << 30
)

// Reset puts a game into a state, with the dice of a run.
func Reset(g *game.Game, to *state.Snapshot, run int) {
	g.State.Restore(to)
	g.State.Seed, g.State.Run, g.State.Seeded, g.Budget.Steps = 0, firstRun+uint64(run), true, 0
}

// Work weighs what was played since Reset, in units of roughly a microsecond. It is the same on every machine.
func Work(g *game.Game) int64 {
	const perStep, combatantsPerUnit = 4, 4
	return (g.Budget.Steps + 1) * (perStep + int64(len(g.State.Combatants))/combatantsPerUnit)
}
