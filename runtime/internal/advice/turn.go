package advice

import (
	"cmp"
	"context"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/advice/lines"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	// finalists is how many lines are shown, besides the tactic's.
	finalists = 3
	// shareOfFinal is the percentage of the budget that the heats leave.
	shareOfFinal = 35
)

// stages are the heats of a turn: first lines of all sorts, and then twice the variations of the best.
// Each has its percentage of the budget, the most new lines, and how many go on.
var stages = [...]struct {
	share        int64
	lines, going int
}{{33, 96, 4}, {22, 48, 3}, {10, 24, finalists}}

// turn is the one at hand, in one of the pool's interpreters.
type turn struct {
	in    *interp.Interpreter
	actor value.ID
	// continued says that it is the rest of the one just played.
	continued bool
	// pending says that dice fall before it begins. Each rollout then throws its own, and begun is the state after one such fall.
	pending  bool
	begun    *state.Snapshot
	entities int
	position *rollout.Position
}

// Turn advises on the turn at hand. Who, unless it is 0, must be its combatant, or the one whose turn `then` would go on with.
// If the context ends, its error comes with the best so far, if there is any.
func (a *Adviser) Turn(ctx context.Context, who value.ID, options Options) (found *Advice, err error) {
	if err := a.in.Engine.NeedFight(); err != nil {
		return nil, err
	}
	from := a.in.State.Save()
	err = a.pool.Use(ctx, func(in *interp.Interpreter) error {
		t, err := findTurn(in, from, who)
		if err != nil {
			return err
		}
		name := in.State.Entity(t.actor).Name
		r := a.newRace(ctx, t.position, options)
		found, err = r.conclude(name, t.search(r, a.Work, nil))
		return err
	})
	return found, err
}

// countedDice tells whether any have fallen.
type countedDice struct {
	fate.Seeded
	fallen bool
}

func (d *countedDice) Throw(throw fate.Throw, faces []int) error {
	d.fallen = true
	return d.Seeded.Throw(throw, faces)
}

// findTurn runs the clock on to the turn that is meant. Where dice decide whose that is, it tries several falls.
func findTurn(in *interp.Interpreter, from *state.Snapshot, who value.ID) (*turn, error) {
	const falls = 16
	var refusal error
	for fall := range falls {
		rollout.Reset(in.Game, from, rollout.FirstTrial+fall)
		if over, _ := in.Engine.Outcome(); over {
			return nil, diag.Refuse("the fight is decided, so there is nothing to advise", "der Kampf ist entschieden, es gibt also nichts zu raten")
		}
		dice := &countedDice{Seeded: fate.Seeded{State: in.State}}
		var err error
		in.Dice.Only(dice, func() {
			if err = in.Engine.Proceed(); err == nil && who != 0 {
				err = in.Engine.Reach(who)
			}
		})
		if err == nil {
			return newTurn(in, from, dice.fallen), nil
		}
		if diag.AsRefusal(err) == nil {
			return nil, err
		}
		refusal = cmp.Or(refusal, err)
		if !dice.fallen {
			break
		}
	}
	in.State.Restore(from)
	if last, err := in.Engine.Resume(); err != nil || last != who {
		return nil, refusal
	}
	t := newTurn(in, from, false)
	t.continued = true
	return t, nil
}

// newTurn returns the turn that an interpreter is in.
func newTurn(in *interp.Interpreter, from *state.Snapshot, pending bool) *turn {
	t := &turn{in: in, actor: in.State.Turn.Actor, pending: pending, begun: in.State.Save(), entities: in.State.Count()}
	side := in.State.Entity(t.actor).Side
	if pending {
		name := in.State.Sides[side].Name // the side may come in only as the turn begins
		in.State.Restore(from)
		side = in.State.Side(name)
	}
	t.position = rollout.NewPosition(in.Game, side)
	in.State.Restore(t.begun)
	return t
}

// opening plays lines as the turn, each after the first with `then`. Where the dice before it have made that
// impossible, the tactic takes over.
func (t *turn) opening(parts ...[]value.Value) rollout.Opening {
	return func(in *interp.Interpreter) error {
		if t.pending {
			if err := in.Engine.Proceed(); err != nil && diag.AsRefusal(err) == nil {
				return err
			}
			if !in.Engine.Waiting() || in.State.Turn.Actor != t.actor || in.State.Count() != t.entities {
				return nil
			}
		}
		for i, actions := range parts {
			if allowed, err := in.Engine.Attempt(t.actor, actions, t.continued || i > 0); !allowed {
				return err
			}
		}
		return nil
	}
}

// search races the lines of the turn, and returns the finalists. The tactic's line is among them, and so is the guest, unless that is nil.
func (t *turn) search(r *race, work int64, guest func(*lines.Finder, *entry) *entry) []*entry {
	finder, err := lines.NewFinder(t.in, t.actor, t.continued)
	var tactic *entry
	if err == nil {
		tactic, err = t.tactic(finder)
	}
	r.err = err
	if err != nil {
		return nil
	}
	field := []*entry{tactic}
	if guest != nil {
		field = slices.Compact(append(field, guest(finder, tactic)))
	}
	r.plan([]*entry{tactic, tactic}, work)
	r.compared = len(field)
	for i := 0; i < len(stages) && r.err == nil; i++ {
		// A line needs some runs in the first heat, and as many again for each that follows.
		const runsEach, leastLines, pilots = 40, 8, 6
		stage, entered := stages[i], len(field)
		if most := min(int(r.share(stage.share)/r.each/runsEach), stage.lines); i == 0 {
			field = t.enterAll(field, finder.Openings(max(most, leastLines)))
			r.plan(spread(field[entered:], pilots), work)
		} else if most > 1 {
			field = t.enterAll(field, finder.Variations(linesOf(field), most))
		}
		r.compared += len(field) - entered
		if r.err == nil {
			field = r.heats(field, stage.going, r.share(stage.share))
		}
	}
	if r.err != nil {
		return field
	}
	return r.final(field, rollout.TurnFacts)
}

func (t *turn) enter(line *lines.Line) *entry {
	return &entry{text: line.Text, line: line, opening: t.opening(line.Actions)}
}

func (t *turn) enterAll(field []*entry, found []*lines.Line) []*entry {
	for _, line := range found {
		field = append(field, t.enter(line))
	}
	return field
}

// spread returns at most so many entries, from all over a field.
func spread(field []*entry, most int) (some []*entry) {
	for i := range min(most, len(field)) {
		some = append(some, field[i*len(field)/min(most, len(field))])
	}
	return some
}

func linesOf(field []*entry) (found []*lines.Line) {
	for _, e := range field {
		if e.line != nil {
			found = append(found, e.line)
		}
	}
	return found
}

// tactic returns the entry of what would be played if nobody typed a line.
func (t *turn) tactic(finder *lines.Finder) (*entry, error) {
	e := &entry{text: lang.Spell("next"), opening: t.opening()}
	if !t.continued {
		played, err := t.playTactic()
		if err != nil {
			return nil, err
		}
		// Free actions and the rest may have come as several lines, which need not be allowed as one.
		for ; len(played) > 0 && e.line == nil; played = played[:len(played)-1] {
			if line := finder.Adopt(slices.Concat(played...)); line != nil {
				e = t.enter(line)
			}
		}
		if e.line == nil {
			e.text = lang.Spell("auto")
		}
	}
	e.tactic, e.seeded = true, true
	return e, nil
}

// playTactic returns the lines that `auto` plays.
func (t *turn) playTactic() (played [][]value.Value, err error) {
	in := t.in
	rollout.Reset(in.Game, t.begun, rollout.FirstTrial)
	in.Autoplay(func(policy engine.Policy) {
		in.Engine.Observer = listener{Observer: in.Engine.Observer, played: &played}
		in.Dice.Only(fate.Seeded{State: in.State}, func() { err = in.Engine.Auto(policy) })
	})
	return played, cmp.Or(diag.NotRefused(err), in.Host.CheckStateless())
}

// listener notes the lines that the engine plays.
type listener struct {
	engine.Observer
	played *[][]value.Value
}

func (l listener) Played(_ value.ID, actions []value.Value) error {
	*l.played = append(*l.played, actions)
	return nil
}
