// Package rollout plays a fight to its end many times, after each of several openings and on the same dice. It plays in
// interpreters of its own, with dice that no fight has, so a result follows from the position and the number of the run alone.
// Start at [Pool.Play].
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

// Pool is the workers for one encounter's rules. It keeps their caches from one call to the next, and is not safe for concurrent use.
type Pool struct {
	source  *interp.Interpreter
	loaded  *interp.Loaded
	workers []*worker
}

// NewPool returns a pool for the rules that an interpreter has when the pool is used. It only reads that interpreter.
func NewPool(source *interp.Interpreter) *Pool { return &Pool{source: source} }

// Use calls do with one of the pool's interpreters, in which nothing is recorded or shown. Its state is the caller's to set.
func (p *Pool) Use(ctx context.Context, do func(*interp.Interpreter) error) error {
	if err := p.grow(ctx, 1); err != nil {
		return err
	}
	return p.workers[0].autoplay(func() error { return do(p.workers[0].in) })
}

// grow makes sure of so many workers.
func (p *Pool) grow(ctx context.Context, count int) error {
	if p.loaded != p.source.Loaded {
		p.loaded, p.workers = p.source.Loaded, nil
	}
	for len(p.workers) < count {
		config := p.source.Config()
		in, err := interp.New(interp.Config{Files: config.Files, Mods: config.Mods, Silent: true, Players: absentPlayers{}})
		if err != nil {
			return err
		}
		in.Budget.Context, in.Settings = ctx, p.source.Settings.Clone()
		if err := in.Start(p.loaded.Host.Program, p.loaded.Units); err != nil {
			return err
		}
		p.workers = append(p.workers, &worker{in: in})
	}
	for _, w := range p.workers {
		w.in.Budget.Context, w.in.Includes = ctx, p.source.Includes.Clone()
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
func (p *Pool) Play(ctx context.Context, from *Position, jobs []Job, workers int) ([]Outcome, error) {
	count := max(1, min(workers, len(jobs), mostWorkers))
	if err := p.grow(ctx, count); err != nil {
		return nil, err
	}
	outcomes, failures := make([]Outcome, len(jobs)), make([]error, len(jobs))
	var (
		handedOut atomic.Int64
		failed    atomic.Bool
		group     sync.WaitGroup
	)
	for _, w := range p.workers[:count] {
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
