package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Line is an Actor's line in the turn that is waiting or, if it is Continued, in the one just played.
// Actions works it out anew for each trial, and may throw dice.
type Line struct {
	Actor     value.ID
	Continued bool
	Actions   func() ([]value.Value, error)
}

// Trial is how a line went with fixed dice.
type Trial struct {
	// Touched says that an event tells of the target. Healed is by how much its health rose.
	// Resisted says that it had to save, or lost the power to act.
	Touched, Resisted bool
	Healed            int64
	// Provokes are those who threw dice against the actor.
	Provokes []string
	// Area is the first that the rules worked out for the line. Catches are those in it of whom events tell.
	Area    []grid.Point
	Catches []string
	// From and To are where the actor stood before and after.
	From, To grid.Point

	// target is the first combatant that the line names, if any. save is the target's, or nil.
	target value.ID
	save   *save
	// rolled says that the actor has a result.
	rolled bool
}

// trier tries one line.
type trier struct {
	*Inspector
	Line
}

// save is a combatant's first roll that is no attack, if it is of a single die. throw is that die's number in the trial.
type save struct {
	throw int
	die   dice.Die
	made  bool
}

// TryLine plays a line with the lowest dice, and takes it back.
func (in *Inspector) TryLine(line Line) (Trial, error) { return trier{in, line}.try(&lowDice{}) }

// TryLuckily is TryLine with the highest dice for the actor.
func (in *Inspector) TryLuckily(line Line) (Trial, error) {
	return trier{in, line}.try(&lowDice{lucky: in.State.Entity(line.Actor).Identity})
}

func (t trier) try(thrown *lowDice) (tried Trial, err error) {
	err = t.Try(func() error {
		actions, err := t.Line.Actions()
		if err != nil {
			return err
		}
		var events []event.Event
		var inArea []string
		tried.target, tried.From, thrown.Source = moves.Target(t.State, actions...).ID(), t.Position(t.Actor), fate.Seeded{State: t.State}
		t.Narrator.Events.Added = func(told event.Event) { events = append(events, told) }
		t.Host.OnArea = func(from, toward value.Value, cells []grid.Point) {
			if tried.Area == nil && t.aims(actions, from, toward) {
				tried.Area, inArea = cells, t.NamesIn(cells)
			}
		}
		t.Host.OnResult = func(actor value.ID, attack, success bool) {
			tried.rolled = tried.rolled || actor == t.Actor
			if last := thrown.last; !attack && actor == tried.target && tried.save == nil && thrown.single && last.Roller == t.State.Entity(actor).Identity {
				tried.save = &save{throw: thrown.throws, die: last.Die, made: success}
			}
		}
		defer func() { t.Host.OnArea, t.Host.OnResult = nil, nil }()
		health, helpless := t.condition(tried.target)
		t.Dice.Only(thrown, func() { err = t.Engine.Play(t.Actor, actions, t.Continued) })
		healthAfter, helplessAfter := t.condition(tried.target)
		tried.Healed, tried.Resisted = healthAfter-health, tried.save != nil || helplessAfter && !helpless

		isTold := func(name string) bool {
			return slices.ContainsFunc(events, func(told event.Event) bool { return mentions(told.Fields, name) })
		}
		tried.To, tried.Provokes = t.Position(t.Actor), against(t.State.Entity(t.Actor).Name, events)
		tried.Catches = slices.DeleteFunc(inArea, func(name string) bool { return !isTold(name) })
		tried.Touched = tried.target != 0 && isTold(t.State.Entity(tried.target).Name)
		return err
	})
	return tried, err
}

// condition returns the health of a target, which may be 0, and whether it cannot act.
func (t trier) condition(target value.ID) (health int64, helpless bool) {
	if target == 0 {
		return 0, false
	}
	return t.Health(target), t.State.Entity(target).Is(schema.CannotAct)
}

// Position returns a combatant's cell.
func (in *Inspector) Position(id value.ID) grid.Point {
	space, _ := in.State.Entity(id).Space()
	return space.At
}

// aims reports whether an area is one of a line's own, and no other that a rule has to look at meanwhile:
// it begins or ends at the actor, at an argument, or at a cell of the target.
func (t trier) aims(actions []value.Value, from, toward value.Value) bool {
	isEnd := func(arg value.Value) bool {
		return slices.ContainsFunc(value.AsList(arg), func(item value.Value) bool { return value.Identical(item, from) || value.Identical(item, toward) })
	}
	if target := moves.Target(t.State, actions...).ID(); target != 0 && toward.Kind == value.Point {
		if space, placed := t.State.Entity(target).Space(); placed && grid.Covers([]grid.Point{toward.Space().At}, space) {
			return true
		}
	}
	return isEnd(t.State.Ref(t.Actor)) || slices.ContainsFunc(actions, func(action value.Value) bool { return slices.ContainsFunc(action.Items(), isEnd) })
}

// NamesIn returns those who stand in some cells.
func (in *Inspector) NamesIn(cells []grid.Point) (names []string) {
	for _, id := range in.State.Combatants {
		combatant := in.State.Entity(id)
		if space, placed := combatant.Space(); placed && !combatant.Is(schema.Absent) && grid.Covers(cells, space) {
			names = append(names, combatant.Name)
		}
	}
	return names
}

// against returns the others who throw dice in an event whose `target` has a name.
func against(name string, events []event.Event) (rollers []string) {
	for _, told := range events {
		for _, roll := range told.Rolls {
			if told.Fields["target"] == event.Name(name) && roll.Roller != name && roll.Roller != "" && !slices.Contains(rollers, roll.Roller) {
				rollers = append(rollers, roll.Roller)
			}
		}
	}
	return rollers
}

// mentions reports whether one of an event's fields, or an item of one, is a name.
func mentions(fields map[string]any, name string) bool {
	for _, field := range fields {
		if items, isList := field.([]any); field == event.Name(name) || isList && slices.Contains(items, any(event.Name(name))) {
			return true
		}
	}
	return false
}

// lowDice throws the lowest face, so that nothing which a line provokes cuts it short, and the seed's dice stay unknown.
type lowDice struct {
	fate.Source
	// lucky, if not nil, throws the highest instead.
	lucky *state.Identity
	// raised, if not 0, is the number of the one throw that shows another face.
	raised, face int
	// throws counts them. single says that the last was of one die.
	throws int
	last   fate.Throw
	single bool
}

// Throw implements fate.Source. After many throws it leaves them to the seed, since a rule may throw until it has more.
func (l *lowDice) Throw(throw fate.Throw, faces []int) error {
	const most = 200
	l.throws, l.last, l.single = l.throws+1, throw, len(faces) == 1
	if l.throws > most {
		return l.Source.Throw(throw, faces)
	}
	for i := range faces {
		switch {
		case l.throws == l.raised:
			faces[i] = l.face
		case l.lucky != nil && l.lucky == throw.Roller:
			faces[i] = throw.Die.High
		default:
			faces[i] = throw.Die.Low
		}
	}
	return nil
}
