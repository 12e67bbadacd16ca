package rollout

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// MostWork is where a rollout is broken off, with no winner.
const MostWork = 400_000

// Position is where rollouts start, and the side by which they are judged.
type Position struct {
	State *state.Snapshot
	Side  int
	// Detail says which facts an outcome lists.
	Detail Detail
	// Replays says that the openings repeat a statement, and so throw their dice as a script does.
	Replays bool

	members []member
}

// Detail is how closely rollouts are watched.
type Detail uint8

// The degrees of Detail. Only an opening that is one line has facts about its turn.
const (
	NoFacts Detail = iota
	EndFacts
	TurnFacts
)

// member is a combatant who is neither dead nor gone, as it stands in the position.
type member struct {
	id           value.ID
	side         int
	health, full int64
	down         bool
	drops        int32
	holds        schema.Conditions
}

// NewPosition returns the position that a game is in.
func NewPosition(g *game.Game, side int) *Position {
	p := &Position{State: g.State.Save(), Side: side}
	field, _ := g.Schema.Combatant().Fields.Named(g.Schema.Game.Health)
	for _, id := range g.State.Combatants {
		if health := g.Health(id); !g.State.Entity(id).Is(schema.Dead | schema.Absent) {
			e := g.State.Entity(id)
			p.members = append(p.members, member{
				id: id, side: e.Side, health: max(health, 0), full: max(health, e.Declared[field.Index].N, 1),
				down: e.Is(schema.CannotFight), drops: e.Tally.Drops, holds: e.Holds,
			})
		}
	}
	return p
}

// Outcome is how a rollout ended.
type Outcome struct {
	// Winner is the index of a side, or state.NoSide.
	Winner int
	// Dead and Down count the members of the position's side, and HealthLost sums what they have lost.
	Dead, Down int32
	HealthLost int64
	// Cost weighs those three, from 0 to 1 for the whole side. Harm is the like for its enemies.
	Cost, Harm float64
	// Digest tells one course of the fight from another.
	Digest uint64
	// Work is that of its steps. Price adds what its Lua would take with the cache, and is only known of a Priced job.
	Work, Price int64
	Facts       []Fact
}

// Fact is something that befell a combatant in a rollout.
type Fact struct {
	Who  value.ID
	What Happening
	// Condition is the index of the one that it Gains.
	Condition int
}

// Happening is the sort of a Fact.
type Happening uint8

// The happenings. Those before Drops are TurnFacts.
const (
	// Gains is a condition that the opening has put on another who was standing.
	Gains Happening = iota
	// DropsFirst is dropping before its next turn, and Rises is acting again after being down.
	DropsFirst
	Rises
	Drops
	Dies
	Leaves
)

// worker plays rollouts in one interpreter.
type worker struct {
	in     *interp.Interpreter
	policy engine.Policy
	dice   turnDice
	// acted has the members who have had a turn since the opening.
	acted []bool
	facts []Fact
	// lua is the price of the Lua so far.
	lua int64
}

// autoplay plays something in which all play by their tactics.
func (w *worker) autoplay(play func() error) (err error) {
	w.in.Autoplay(func(policy engine.Policy) {
		w.policy = policy
		err = play()
	})
	return err
}

func (w *worker) play(from *Position, job Job) (outcome Outcome, err error) {
	g := w.in.Game
	play := func() error {
		Reset(g, from.State, job.Run)
		g.Host.TakeWork()
		w.lua = 0
		return cmp.Or(w.playOut(from, job.Opening), g.Host.CheckStateless())
	}
	err = w.autoplay(func() error {
		if job.Priced {
			return play()
		}
		return g.Host.Cache.Play(play)
	})
	if err != nil {
		return outcome, err
	}
	outcome = w.outcome(from)
	if job.Priced {
		outcome.Price = outcome.Work + w.lua
	}
	return outcome, nil
}

// meter prices the Lua since the last turn. The cache answers a turn of usual length at next to no cost,
// but one that thinks as long as a wizard's tactic seldom comes twice.
func (w *worker) meter() {
	const usual, instructionsPerUnit = 80_000, 25
	instructions, _ := w.in.Host.TakeWork()
	w.lua += max(0, instructions-usual) / instructionsPerUnit
}

func (w *worker) playOut(from *Position, opening Opening) (err error) {
	g := w.in.Game
	w.dice.reset(g.State)
	w.acted, w.facts = append(w.acted[:0], make([]bool, len(from.members))...), w.facts[:0]
	if opening != nil && from.Replays {
		err = opening(w.in)
	} else if opening != nil {
		g.Dice.Only(&w.dice, func() { err = opening(w.in) })
	}
	if err != nil {
		return err
	}
	if from.Detail == TurnFacts {
		w.noteConditions(from)
	}
	g.Dice.Only(&w.dice, func() {
		err = g.Engine.Fight(w.policy, func() (bool, error) {
			w.dice.follow()
			w.meter()
			over, _ := g.Engine.Outcome()
			if !over && from.Detail == TurnFacts && g.Engine.Waiting() {
				w.noteTurn(from)
			}
			return over || Work(g) > MostWork, nil
		})
	})
	return err
}

func (w *worker) noteConditions(from *Position) {
	for _, m := range from.members {
		if m.down || m.id == w.in.State.Turn.Actor {
			continue
		}
		gained := w.in.State.Entity(m.id).Holds.Without(m.holds)
		for index := range gained.All() {
			if condition := w.in.Schema.Conditions.All[index]; !condition.Quiet && condition.Status&schema.CannotFight == 0 {
				w.facts = append(w.facts, Fact{Who: m.id, What: Gains, Condition: index})
			}
		}
	}
}

// noteTurn looks at the one whose turn is waiting, if that is its first.
func (w *worker) noteTurn(from *Position) {
	actor := w.in.State.Entity(w.in.State.Turn.Actor)
	i := slices.IndexFunc(from.members, func(m member) bool { return m.id == actor.ID })
	if i < 0 || w.acted[i] {
		return
	}
	w.acted[i] = true
	if from.members[i].down {
		w.facts = append(w.facts, Fact{Who: actor.ID, What: Rises})
	} else if actor.Tally.Drops > from.members[i].drops {
		w.facts = append(w.facts, Fact{Who: actor.ID, What: DropsFirst})
	}
}

// A side's cost is the mean of its members': 1 for one who is dead, less for one who is down, and least for mere wounds.
const costOfDown, costOfWounds = 0.6, 0.3

func (w *worker) outcome(from *Position) Outcome {
	g := w.in.Game
	o := Outcome{Work: Work(g), Digest: uint64(g.State.Turns)}
	_, o.Winner = g.Engine.Outcome()
	friends, enemies := 0.0, 0.0
	for i, m := range from.members {
		health := g.Health(m.id)
		e := g.State.Entity(m.id)
		dead, down := e.Is(schema.Dead), e.Is(schema.CannotFight) && !e.Is(schema.Absent)
		wounds := 1 - float64(min(max(health, 0), m.full))/float64(m.full)
		o.Digest = (o.Digest^uint64(health)^uint64(e.Status)<<32)*0x9e3779b97f4a7c15 + 1
		if from.Detail != NoFacts {
			w.noteEnd(from, i)
		}
		if m.side != from.Side {
			enemies++
			if e.Is(schema.CannotFight) {
				wounds = 1
			}
			o.Harm += wounds
			continue
		}
		friends++
		o.HealthLost += m.health - max(health, 0)
		switch {
		case dead:
			o.Dead, o.Cost = o.Dead+1, o.Cost+1
		case down:
			o.Down, o.Cost = o.Down+1, o.Cost+costOfDown
		default:
			o.Cost += float64(costOfWounds * wounds)
		}
	}
	o.Cost, o.Harm, o.Facts = o.Cost/max(friends, 1), o.Harm/max(enemies, 1), append([]Fact(nil), w.facts...)
	return o
}

func (w *worker) noteEnd(from *Position, index int) {
	m := &from.members[index]
	e := w.in.State.Entity(m.id)
	dropped := !m.down && e.Tally.Drops > m.drops
	for what, holds := range [...]bool{
		DropsFirst: dropped && from.Detail == TurnFacts && !w.acted[index],
		Drops:      dropped,
		Dies:       e.Is(schema.Dead),
		Leaves:     e.Is(schema.Absent) && !e.Is(schema.Dead),
	} {
		if holds {
			w.facts = append(w.facts, Fact{Who: m.id, What: Happening(what)})
		}
	}
}
