package engine

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// advance runs the clock on to the next turn, and begins it.
func (e *Engine) advance() error {
	s := e.State
	for s.Running {
		actor, due, anyone := s.Timeline().Next()
		err := e.Director.Work()
		switch {
		case err != nil:
		case anyone && s.ByActor(actor).Is(schema.GetsNoTurns):
			s.EditTimeline().Drop(actor)
			err = e.expire(func(end effects.End) bool { return end.Awaits(actor) })
		case !anyone && !e.Director.Awaits():
			return nil
		case !anyone || due.Time > s.Timeline().Now:
			err = e.passTime(due.Time)
		default:
			var ran bool
			if ran, err = e.Director.RunTriggers(false); err == nil && !ran {
				return e.startTurn(s.Combatants[actor])
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// passTime moves the clock toward a time: by one unit if anything wants to hear of each, else all the way.
func (e *Engine) passTime(until int64) error {
	s := e.State
	ticking := slices.ContainsFunc(s.Combatants, func(id value.ID) bool { return s.Entity(id).Is(schema.Ticking) })
	timeline := s.EditTimeline()
	if ticking || e.Schema.BeginTime != nil || until <= timeline.Now || e.Director.Awaits() {
		until = timeline.Now + 1
	}
	timeline.Now, s.Turn = until, state.Turn{}
	if err := e.expire(func(end effects.End) bool { return end.Reached(s.Timeline(), ticks.Moment{Time: until}) }); err != nil {
		return err
	}
	if err := e.beginTime(); err != nil {
		return err
	}
	if ticking {
		for _, id := range s.Combatants {
			if err := e.RunSteps(e.Rules.RunHooks(id, schema.Tick)); err != nil {
				return err
			}
		}
	}
	_, err := e.Director.RunTriggers(true)
	return err
}

// beginTime opens the round or tick that the clock shows.
func (e *Engine) beginTime() error {
	e.resets.forRound()
	for _, rule := range e.Schema.BeginTime {
		if err := e.run(rule, value.OfInt(e.State.Now())); err != nil {
			return err
		}
	}
	return nil
}

// Stalled reports whether the running fight has had all its turns, or nothing in it can change any more.
func (e *Engine) Stalled() bool {
	s := e.State
	if e.Waiting() {
		return s.Turns > TurnsEach*int64(len(s.Combatants))
	}
	if s.Turns >= TurnsEach*int64(len(s.Combatants)) {
		return true
	}
	for _, id := range s.Combatants {
		if combatant := s.Entity(id); !combatant.Is(schema.CannotAct) || combatant.Is(schema.Expiring) && !combatant.Is(schema.GetsNoTurns) {
			return false
		}
	}
	return !e.Director.Awaits()
}

// Postpone moves a combatant's next turn, which is the current one if that is its own and unused.
func (e *Engine) Postpone(id value.ID, units int64) error {
	s := e.State
	if err := e.NeedFight(); err != nil {
		return err
	}
	if units < 1 || units > state.MaxDuration {
		return diag.Refuse("a turn is put off by 1 to %d, not %d", "ein Zug wird um 1 bis %d verschoben, nicht um %d", state.MaxDuration, units)
	}
	due, ok := s.Timeline().Due(s.Entity(id).Actor)
	if !ok || s.Entity(id).Is(schema.GetsNoTurns) {
		return diag.Refuse("%s gets no more turns", "%s kommt nicht mehr an die Reihe", s.Entity(id).Name)
	}
	if turn := &s.Turn; turn.Open && turn.Actor == id && !turn.Rescheduled {
		if turn.Used {
			due++
		} else {
			turn.Deferred = true
		}
	}
	s.Schedule(id, due+units)
	e.Narrator.Tell("postponed", map[string]any{"combatant": e.Narrator.Export(s.Ref(id)), "time": due + units, "ticks": e.Schema.Game.Clock == "tick"})
	return nil
}

// expire takes off everyone's applications whose end has come.
func (e *Engine) expire(ended func(effects.End) bool) error {
	for id := range e.State.Expiring {
		var ends []effects.End
		for _, application := range e.State.Entity(id).Applied {
			if ended(application.End) {
				ends = append(ends, application.End)
			}
		}
		var err error
		if len(ends) > 0 {
			err = e.remove(id, ends)
		}
		if err = e.RunSteps(err); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) remove(id value.ID, ends []effects.End) error {
	return e.Rules.Remove(id, func(application *state.Application) bool { return slices.Contains(ends, application.End) })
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
	for id := range e.State.Expiring {
		for i, application := range e.State.Entity(id).Applied {
			if end := revise(application.End); end != application.End {
				edited := e.State.Edit(id)
				edited.Applied = slices.Clone(edited.Applied)
				edited.Applied[i].End = end
			}
		}
	}
}
