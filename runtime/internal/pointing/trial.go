package pointing

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// trial is how a line went with the lowest dice.
type trial struct {
	// target is the first combatant that the line names, if any, and touched says that an event tells of it.
	target  value.ID
	touched bool
	// save is the target's, or nil.
	save *save
	// provokes are those who threw dice against the actor.
	provokes []string
	// threw says that the actor threw dice, and rolled that it has a result.
	threw, rolled bool
	// area is the first that the rules worked out for the line. catches are those in it of whom events tell.
	area    []grid.Point
	catches []string
	// from and to are where the actor stood before and after.
	from, to grid.Point
}

// save is a combatant's first roll that is no attack, if it is of a single die. throw is that die's number in the trial.
type save struct {
	throw int
	die   dice.Die
	made  bool
}

// try plays the turn's line of some actions, and takes it back.
func (t turn) try(written string) (trial, error) { return t.tryWith(written, &lowDice{}) }

func (t turn) tryWith(written string, thrown *lowDice) (tried trial, err error) {
	err = t.inspector.Try(func() error {
		actions, err := t.read(written)
		if err != nil {
			return err
		}
		var events []event.Event
		var inArea []string
		tried.target, tried.from, thrown.Source = t.targetOf(actions), t.position(), fate.Seeded{State: t.State}
		t.Narrator.Events.Added = func(told event.Event) { events = append(events, told) }
		t.Host.OnArea = func(from, toward value.Value, cells []grid.Point) {
			if tried.area == nil && t.aims(actions, from, toward) {
				tried.area, inArea = cells, t.namesIn(cells)
			}
		}
		t.Host.OnResult = func(actor value.ID, attack, success bool) {
			tried.rolled = tried.rolled || actor == t.actor
			if last := thrown.last; !attack && actor == tried.target && tried.save == nil && thrown.single && last.Roller == t.State.Entity(actor).Identity {
				tried.save = &save{throw: len(thrown.rollers), die: last.Die, made: success}
			}
		}
		defer func() { t.Host.OnArea, t.Host.OnResult = nil, nil }()
		t.Dice.Only(thrown, func() { err = t.Engine.Play(t.actor, actions, t.continued) })

		isTold := func(name string) bool {
			return slices.ContainsFunc(events, func(told event.Event) bool { return mentions(told.Fields, name) })
		}
		actor := t.State.Entity(t.actor)
		tried.to, tried.threw, tried.provokes = t.position(), slices.Contains(thrown.rollers, actor.Identity), against(actor.Name, events)
		tried.catches = slices.DeleteFunc(inArea, func(name string) bool { return !isTold(name) })
		tried.touched = tried.target != 0 && isTold(t.State.Entity(tried.target).Name)
		return err
	})
	return tried, err
}

// targetOf returns the first combatant among the arguments of some actions, or 0.
func (t turn) targetOf(actions []value.Value) value.ID {
	for _, action := range actions {
		for _, arg := range action.Items() {
			for _, item := range value.AsList(arg) {
				if at := slices.IndexFunc(t.State.Combatants, func(id value.ID) bool { return value.Identical(item, t.State.Ref(id)) }); at >= 0 {
					return t.State.Combatants[at]
				}
			}
		}
	}
	return 0
}

func (t turn) position() grid.Point {
	space, _ := t.State.Entity(t.actor).Space()
	return space.At
}

// aims reports whether an area is one of a line's own, and no other that a rule has to look at meanwhile:
// it begins or ends at the actor, at an argument, or at a cell of the target.
func (t turn) aims(actions []value.Value, from, toward value.Value) bool {
	isEnd := func(arg value.Value) bool {
		return slices.ContainsFunc(value.AsList(arg), func(item value.Value) bool { return value.Identical(item, from) || value.Identical(item, toward) })
	}
	if target := t.targetOf(actions); target != 0 && toward.Kind == value.Point {
		if space, placed := t.State.Entity(target).Space(); placed && grid.Covers([]grid.Point{toward.Space().At}, space) {
			return true
		}
	}
	return isEnd(t.State.Ref(t.actor)) || slices.ContainsFunc(actions, func(action value.Value) bool { return slices.ContainsFunc(action.Items(), isEnd) })
}

func (t turn) namesIn(cells []grid.Point) (names []string) {
	for _, id := range t.State.Combatants {
		combatant := t.State.Entity(id)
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
	// raised, if not 0, is the number of the one throw that shows another face.
	raised, face int
	// rollers has that of each throw. single says that the last was of one die.
	rollers []*state.Identity
	last    fate.Throw
	single  bool
}

// Throw implements fate.Source. After many throws it leaves them to the seed, since a rule may throw until it has more.
func (l *lowDice) Throw(throw fate.Throw, faces []int) error {
	const most = 200
	l.rollers, l.last, l.single = append(l.rollers, throw.Roller), throw, len(faces) == 1
	if len(l.rollers) > most {
		return l.Source.Throw(throw, faces)
	}
	for i := range faces {
		if faces[i] = throw.Die.Low; len(l.rollers) == l.raised {
			faces[i] = l.face
		}
	}
	return nil
}
