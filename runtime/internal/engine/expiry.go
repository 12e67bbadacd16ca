package engine

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// expire takes off everyone's applications whose end has come.
func (e *Engine) expire(ended func(effects.End) bool) error {
	for _, id := range e.State.Combatants {
		if !e.State.Entity(id).Is(schema.Expiring) {
			continue
		}
		err := e.Rules.Remove(id, func(application *state.Application) bool { return ended(application.End) })
		if err = e.RunSteps(err); err != nil {
			return err
		}
	}
	return nil
}

// expireAtStart ends what runs out as an actor's turn begins, and notes the turn for what ends with it.
func (e *Engine) expireAtStart(actor ticks.Actor) error {
	s := e.State
	now := ticks.Moment{Time: s.Timeline().Now, Place: s.Turn.Place}
	e.reviseEnds(func(end effects.End) effects.End {
		end.Begun = end.Begun || end.Edge == effects.TurnEnd && end.Of == actor
		return end
	})
	return e.expire(func(end effects.End) bool {
		return end.Reached(s.Timeline(), now) || end.Falls(effects.TurnStart, actor)
	})
}

// reviseEnds changes the ends of everyone's applications.
func (e *Engine) reviseEnds(revise func(effects.End) effects.End) {
	for _, id := range e.State.Combatants {
		combatant := e.State.Entity(id)
		if !combatant.Is(schema.Expiring) {
			continue
		}
		for i, application := range combatant.Applied {
			if end := revise(application.End); end != application.End {
				edited := e.State.Edit(id)
				edited.Applied = slices.Clone(edited.Applied)
				edited.Applied[i].End = end
			}
		}
	}
}
