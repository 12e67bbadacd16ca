package lines

import (
	"cmp"
	"math"

	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const (
	// A line's gain is its mean over so many sets of dice, and two lines are alike if they agree on so many.
	setsForGain, setsForLikeness = 4, 12
	// allowance bounds the work of one search for lines, in the units of package rollout.
	allowance = 2_000_000
)

// effect is what a line did on one set of dice.
type effect struct {
	// key is the same for two lines that threw the same dice with the same bonuses, and left the same state.
	key  string
	gain float64
	// threw says that dice fell, and moved that the actor has left its cell.
	threw, moved bool
	// misaimed says that it harmed a friend whom it names, or healed such an enemy.
	misaimed bool
}

// bench is where lines are tried.
type bench struct {
	root *state.Snapshot
	// before is the root, for reading.
	before *state.State
	prints *state.Fingerprinter
	dice   fate.Noted
	ruling *schema.Rule
	// spent is the work of the search in progress.
	spent int64
}

func newBench(g *game.Game) bench {
	b := bench{root: g.State.Save(), before: state.New(), dice: fate.Noted{Source: fate.Seeded{State: g.State}}}
	b.before.Restore(b.root)
	b.prints, b.ruling = state.NewFingerprinter(b.root), g.Schema.NewerRule("needs_ruling")
	return b
}

// trial returns a line's effect on a set of dice. The sets before that one must have been tried.
func (f *Finder) trial(line *Line, set int) (effect, bool) {
	if set == len(line.trials) {
		next, allowed := f.play(line.Actions, set)
		if !allowed {
			return next, false
		}
		line.trials = append(line.trials, next)
	}
	return line.trials[set], true
}

// alike compares two lines that agree on the first set of dice.
func (f *Finder) alike(a, b *Line) bool {
	for set := 1; set < setsForLikeness && a.trials[0].threw; set++ {
		x, ok := f.trial(a, set)
		if y, okToo := f.trial(b, set); !ok || !okToo || x.key != y.key {
			return false
		}
	}
	return true
}

func (f *Finder) meanGain(line *Line) float64 {
	sum, sets := line.trials[0].gain, 1
	for ; sets < setsForGain && line.trials[0].threw; sets++ {
		next, ok := f.trial(line, sets)
		if !ok {
			break
		}
		sum += next.gain
	}
	return sum / float64(sets)
}

// play tries a line. One at which Lua fails counts as refused, since no rule need expect every mix of arguments.
func (f *Finder) play(actions []value.Value, set int) (_ effect, allowed bool) {
	g := f.in.Game
	if f.spent > allowance || g.Budget.Context.Err() != nil {
		return effect{}, false
	}
	var err error
	g.Dice.Only(&f.dice, func() {
		err = g.Host.Cache.Play(func() (err error) {
			rollout.Reset(g, f.root, rollout.FirstTrial+set)
			f.dice.Notes = f.dice.Notes[:0]
			allowed, err = f.attempt(actions)
			return cmp.Or(err, g.Host.CheckStateless())
		})
	})
	f.spent += rollout.Work(g)
	if err != nil || !allowed {
		return effect{}, false
	}
	return f.observe(actions), true
}

func (f *Finder) attempt(actions []value.Value) (allowed bool, err error) {
	g := f.in.Game
	for _, action := range actions {
		if needs, err := g.Host.Rules.Consult(f.ruling, g.State.Ref(f.actor), action); err != nil || needs.IsTrue() {
			return false, err
		}
	}
	return g.Engine.Attempt(f.actor, actions, f.continued)
}

// observe sums up the line just played. Its gain is the share of health and the combatants that the enemies have lost,
// less the same of the actor's side, and a little for conditions that fall on one side only.
func (f *Finder) observe(actions []value.Value) effect {
	const perCondition = 0.25
	s, side := f.in.State, f.entity(f.actor).Side
	s.Turn.Actions = 0
	seen := effect{key: string(f.prints.Append(f.dice.Notes, s)), threw: len(f.dice.Notes) > 0}
	seen.moved = s.Entity(f.actor).Values[schema.AtField] != f.entity(f.actor).Values[schema.AtField]
	affected := 0.0
	for i, id := range f.before.Combatants {
		before, after := f.entity(id), s.Entity(id)
		if before == after {
			continue
		}
		sign, health := 1.0, f.health[i]
		if before.Side == side {
			sign = -1
		}
		lost := max(-1, float64(max(health, 0)-max(f.in.Health(id), 0))/float64(max(health, 1)))
		if before.Is(schema.CannotFight) != after.Is(schema.CannotFight) && !after.Is(schema.Absent) {
			if after.Is(schema.CannotFight) {
				lost++
			} else {
				lost--
			}
		}
		seen.gain += float64(sign * lost)
		if id != f.actor && len(after.Applied) > len(before.Applied) {
			affected += sign
		}
		seen.misaimed = seen.misaimed || sign*lost < 0 && names(value.OfList(actions), id)
	}
	seen.gain = (seen.gain + perCondition*math.Abs(affected)) / float64(2*max(1, len(f.standing)))
	return seen
}

// names reports whether a value holds an entity.
func names(v value.Value, id value.ID) bool {
	for _, item := range v.Items() {
		if names(item, id) {
			return true
		}
	}
	return v.Kind == value.Entity && v.ID() == id
}
