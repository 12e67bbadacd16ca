package engine

import (
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// Start lets the ruleset put everyone on the timeline, and begins the first turn.
func (e *Engine) Start() error {
	s := e.State
	if s.Running {
		return diag.Refuse("a fight is running already; `end` ends it", "es läuft schon ein Kampf; `ende` beendet ihn")
	}
	fighters := make([]value.Value, 0, len(s.Combatants))
	for _, id := range s.Combatants {
		if combatant := s.Entity(id); !combatant.Is(schema.GetsNoTurns) {
			fighters = append(fighters, combatant.Ref())
		}
	}
	if len(fighters) == 0 {
		return diag.Refuse("there is nobody to fight; declare a `combatant` first", "niemand ist da, der kämpfen könnte; deklariere zuerst einen `kämpfer`")
	}
	s.Running, s.Opening, s.Decided, s.Turns = true, !e.Schema.AsFirstReleased(), false, 0
	s.Version++
	e.Narrator.Tell("fight_start", nil)
	if err := e.run(e.beginFight, value.OfList(fighters)); err != nil {
		return err
	}
	e.setClock(fighters)
	if err := e.RunSteps(e.Rules.Notify(schema.FightStarted, 0)); err != nil {
		return err
	}
	if err := e.beginTime(); err != nil {
		return err
	}
	return e.advance()
}

// setClock starts the clock where the first is due. Durations from before the fight count from there.
func (e *Engine) setClock(fighters []value.Value) {
	s := e.State
	_, first, _ := s.Timeline().Next()
	s.EditTimeline().Now, s.Began, s.Opening = first.Time, first.Time, false
	for _, fighter := range fighters {
		e.ensureDue(fighter.ID(), first.Time)
	}
	e.reviseEnds(func(end effects.End) effects.End {
		if end.Timed {
			end.At.Time += first.Time
		}
		return end
	})
}

func (e *Engine) ensureDue(id value.ID, time int64) {
	if _, due := e.State.Timeline().Due(e.State.Entity(id).Actor); !due {
		e.State.Schedule(id, time)
	}
}

// Join lets Lua hear of a new combatant, who joins the fight if one is running: right after another,
// or for 0 where the rules put it.
func (e *Engine) Join(id, after value.ID) error {
	if err := e.announce(schema.Declared, id); err != nil || !e.State.Running {
		return err
	}
	if err := e.announce(schema.Joined, id); err != nil {
		return err
	}
	joining := []value.Value{e.State.Ref(id)}
	if e.follow(id, after) {
		joining = append(joining, e.State.Ref(after))
	}
	if err := e.run(e.joinFight, joining...); err != nil {
		return err
	}
	e.ensureDue(id, e.State.Timeline().Now+1)
	return nil
}

// follow makes a combatant due when another is, and right after it. It reports false if that one is not due.
func (e *Engine) follow(id, after value.ID) bool {
	s := e.State
	if after == 0 {
		return false
	}
	leader := s.Entity(after).Actor
	time, due := s.Timeline().Due(leader)
	if after == s.Turn.Actor && s.Turn.Open {
		time = s.Timeline().Now
	}
	if due {
		s.EditTimeline().PlaceAfter(s.Entity(id).Actor, leader)
		s.Schedule(id, time)
	}
	return due
}

// End ends the fight. What had a duration goes with it; all else stays.
func (e *Engine) End() error {
	s := e.State
	if err := e.NeedFight(); err != nil {
		return err
	}
	if err := e.expire(effects.End.Comes); err != nil {
		return err
	}
	if err := e.run(e.endFight, e.State.Everyone()); err != nil {
		return err
	}
	e.Narrator.Tell("fight_end", nil)
	if err := e.RunSteps(e.Rules.Notify(schema.FightEnded, 0)); err != nil {
		return err
	}
	for id := value.ID(1); int(id) <= s.Count(); id++ {
		e.resets.forEnd(id)
		if entity := s.Entity(id); entity.Resumes || entity.Tally.HadTurn {
			entity = s.Edit(id)
			entity.Resumes, entity.Tally.HadTurn = false, false
		}
	}
	s.Lasted = e.Length()
	s.Running, s.Turn, *s.EditTimeline() = false, state.Turn{}, ticks.Timeline{}
	s.Version++
	return nil
}

// Length is how many units of the clock the running fight has touched, or the latest one did.
func (e *Engine) Length() int64 {
	if !e.State.Running {
		return e.State.Lasted
	}
	return e.State.Now() - e.State.Began + 1
}

// Outcome reports whether the fight is over, and the side that won, or state.NoSide.
func (e *Engine) Outcome() (over bool, winner int) {
	if over, winner = e.State.Outcome(); over && !e.Director.Awaits() {
		return true, winner
	}
	return false, state.NoSide
}

// TellOutcome says once that the running fight is decided.
func (e *Engine) TellOutcome() {
	if !e.State.Running || !e.Narrator.Listening() {
		return
	}
	over, winner := e.Outcome()
	if over && !e.State.Decided && len(e.State.Sides) > 1 {
		fields := map[string]any{}
		if winner != state.NoSide {
			fields["winner"] = e.State.Sides[winner].Name
		}
		e.Narrator.Tell("fight_over", fields)
	}
	e.State.Decided = over
}
