package pointing

import (
	"context"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Preview is what would come of a line. Its fields mean what package runtime says.
type Preview struct {
	Line     string        `json:"line"`
	Refusal  string        `json:"refusal,omitempty"`
	Chance   string        `json:"chance,omitempty"`
	Cost     string        `json:"cost,omitempty"`
	Provokes []string      `json:"provokes,omitempty"`
	Catches  []string      `json:"catches,omitempty"`
	Area     []event.Point `json:"area,omitempty"`
	Options  []Option      `json:"options,omitempty"`
}

// Option is a word that may follow a line.
type Option struct {
	Word string `json:"word"`
	Help string `json:"help,omitempty"`
}

// Preview tells what would come of a turn's line.
func (p *Pointer) Preview(ctx context.Context, line string) (preview Preview, err error) {
	err = p.inTurnOf(line, func(t turn, actions string) error {
		if preview = t.preview(actions, true); preview.Refusal == "" {
			preview.Options = t.options(actions)
		}
		return ctx.Err()
	})
	return preview, err
}

// preview tries the turn's line of some actions. Finding its chance takes far longer than all else.
func (t turn) preview(written string, withChance bool) Preview {
	preview := Preview{Line: t.line(written)}
	tried, err := t.try(written)
	if err != nil {
		preview.Refusal = t.reason(err)
		return preview
	}
	preview.Provokes, preview.Catches = tried.provokes, tried.catches
	for _, cell := range tried.area {
		preview.Area = append(preview.Area, event.Point(cell))
	}
	// A cost or a chance that cannot be found is left out: the line may still be played.
	_ = t.inspector.Try(func() error {
		actions, err := t.read(written)
		if err != nil {
			return err
		}
		if cost, err := t.Host.Rules.Consult(t.Schema.Rule("action_cost"), t.State.Ref(t.actor), actions[0]); err == nil && len(actions) == 1 {
			preview.Cost = t.Narrator.Word(cost).In(t.language)
		}
		if withChance && tried.threw {
			if chance, estimated, rolls, err := t.odds.ChanceInTurn(t.actor, actions, t.continued); rolls && err == nil {
				preview.Chance = inspect.Percent(chance, estimated).In(t.language)
			}
		}
		return nil
	})
	return preview
}

// options returns the flags that the rules allow after a line of one action.
func (t turn) options(written string) (allowed []Option) {
	var actions []value.Value
	if t.inspector.Try(func() (err error) { actions, err = t.read(written); return err }) != nil || len(actions) != 1 {
		return nil
	}
	for _, param := range t.Engine.Declared(actions[0]).Options.All {
		word := param.Typed().In(t.language)
		if !param.Type.IsFlag() || param.Internal || actions[0].Get(param.Name).IsTrue() {
			continue
		}
		if _, err := t.try(written + " " + word); err == nil {
			allowed = append(allowed, Option{Word: word, Help: param.Help.In(t.language)})
		}
	}
	return allowed
}

// trial is how a line went with the lowest dice.
type trial struct {
	// provokes are those who threw dice against the actor, and threw says that any die fell.
	provokes []string
	threw    bool
	// area is the first that the rules worked out from the actor or for an argument. catches are those in it of whom events tell.
	area    []grid.Point
	catches []string
	// from and to are where the actor stood before and after.
	from, to grid.Point
}

// try plays the turn's line of some actions, and takes it back.
func (t turn) try(written string) (tried trial, err error) {
	err = t.inspector.Try(func() error {
		actions, err := t.read(written)
		if err != nil {
			return err
		}
		var events []event.Event
		var inArea []string
		t.Narrator.Events.Added = func(told event.Event) { events = append(events, told) }
		t.Host.OnArea = func(from, toward value.Value, cells []grid.Point) {
			if tried.area == nil && t.aims(actions, from, toward) {
				tried.area, inArea = cells, t.namesIn(cells)
			}
		}
		defer func() { t.Host.OnArea = nil }()
		dice := &lowest{Source: fate.Seeded{State: t.State}}
		tried.from = t.position()
		t.Dice.Only(dice, func() { err = t.Engine.Play(t.actor, actions, t.continued) })
		tried.to, tried.threw, tried.provokes = t.position(), dice.throws > 0, against(t.State.Entity(t.actor).Name, events)
		tried.catches = slices.DeleteFunc(inArea, func(name string) bool {
			return !slices.ContainsFunc(events, func(told event.Event) bool { return mentions(told.Fields, name) })
		})
		return err
	})
	return tried, err
}

func (t turn) position() grid.Point {
	space, _ := t.State.Entity(t.actor).Space()
	return space.At
}

// aims reports whether an area is one of a line's own, and no other that a rule has to look at meanwhile.
func (t turn) aims(actions []value.Value, from, toward value.Value) bool {
	isEnd := func(arg value.Value) bool {
		return slices.ContainsFunc(value.AsList(arg), func(item value.Value) bool { return value.Identical(item, from) || value.Identical(item, toward) })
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

// lowest throws the lowest face, so that nothing which a line provokes cuts it short, and the seed's dice stay unknown.
type lowest struct {
	fate.Source
	throws int
}

// Throw implements fate.Source. After many throws it leaves them to the seed, since a rule may throw until it has more.
func (l *lowest) Throw(throw fate.Throw, faces []int) error {
	const most = 200
	if l.throws++; l.throws > most {
		return l.Source.Throw(throw, faces)
	}
	for i := range faces {
		faces[i] = throw.Die.Low
	}
	return nil
}
