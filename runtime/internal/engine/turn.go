package engine

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
)

// TurnsEach is how many turns a combatant gets before a fight is called a draw.
const TurnsEach = 1000

// Waiting reports whether the current turn waits for its combatant's line.
func (e *Engine) Waiting() bool {
	turn := &e.State.Turn
	return turn.Open && !turn.Used && !turn.Deferred && !e.State.Entity(turn.Actor).Is(schema.CannotAct)
}

// Next ends the current turn, passing it if it is unused, and begins the following one.
// If nobody is left to have one, no turn is open afterwards.
func (e *Engine) Next() error {
	if err := e.NeedFight(); err != nil {
		return err
	}
	if err := e.closeTurn(); err != nil {
		return err
	}
	return e.advance()
}

// NeedFight refuses unless a fight is running.
func (e *Engine) NeedFight() error {
	if e.State.Running {
		return nil
	}
	return &diag.Refusal{
		Message: message.New("no fight is running", "es läuft kein Kampf"),
		Hint:    message.New("`start` rolls initiative and begins one.", "`beginn` würfelt die Initiative und eröffnet einen."),
	}
}

// Proceed runs the clock on until a turn waits for a line.
func (e *Engine) Proceed() error { return e.proceedBy(e.Next) }

func (e *Engine) proceedBy(next func() error) error {
	if err := e.NeedFight(); err != nil {
		return err
	}
	for passed := 0; !e.Waiting(); passed++ {
		if passed > TurnsEach*len(e.State.Combatants) || passed > 0 && !e.State.Turn.Open {
			return diag.Refuse("nobody is left who can act", "niemand kann mehr handeln")
		}
		if err := next(); err != nil {
			return err
		}
	}
	return nil
}

// Reach runs the clock on to the next turn that waits for a line, and refuses unless that is the actor's.
func (e *Engine) Reach(actor value.ID) error {
	if err := e.Proceed(); err != nil || e.State.Turn.Actor == actor {
		return err
	}
	name, current := e.State.Entity(actor).Name, e.State.Entity(e.State.Turn.Actor).Name
	refusal := diag.Refuse("it is the turn of %s, not of %s", "am Zug ist %s, nicht %s", current, name)
	if cannotAct := e.cannotAct(actor); cannotAct != nil {
		refusal.Message = message.New("%s; it is the turn of %s", "%s; am Zug ist %s", cannotAct.Message, current)
	}
	refusal.Hint = message.New("Play %s first, or let `auto` do it.", "Spiele zuerst %s, oder überlasse es `automatisch`.", current)
	return refusal
}

// Resume refuses unless a turn was just played, and returns whose it is.
func (e *Engine) Resume() (value.ID, error) {
	if turn := e.State.Turn; turn.Open && turn.Actions > 0 && !turn.Deferred {
		return turn.Actor, nil
	}
	return 0, diag.Refuse("`then` goes on with the turn just played, and there is none", "`dann` setzt den eben gespielten Zug fort, und es gibt keinen")
}

// GiveTurn begins a combatant's turn now, whoever is due, unless it is waiting already.
func (e *Engine) GiveTurn(id value.ID) error {
	if e.Waiting() && e.State.Turn.Actor == id {
		return nil
	}
	return e.startTurn(id)
}

// startTurn plays the turn of one who cannot act at once.
func (e *Engine) startTurn(id value.ID) error {
	s := e.State
	combatant := s.Edit(id)
	s.Turn = state.Turn{Actor: id, Place: s.Timeline().PlaceOf(combatant.Actor), Open: true}
	s.Turns++
	if combatant.Resumes {
		combatant.Resumes = false
		e.Narrator.TellOf("turn_resumed", id)
	} else if err := e.openTurn(combatant); err != nil {
		return err
	}
	if s.Entity(id).Is(schema.CannotAct) {
		return e.idle()
	}
	return nil
}

func (e *Engine) openTurn(combatant *state.Entity) error {
	id, actor, ref := combatant.ID, combatant.Actor, combatant.Ref()
	combatant.Tally.LastTurn, combatant.Tally.HadTurn = e.State.Timeline().Now, true
	e.Narrator.TellOf("turn_start", id)
	if err := e.expireAtStart(actor); err != nil {
		return err
	}
	e.resets.forTurn(id)
	if err := e.run(e.beginTurn, ref); err != nil {
		return err
	}
	if err := e.RunSteps(e.Rules.RunHooks(id, schema.TurnStart)); err != nil {
		return err
	}
	return e.RunSteps(e.Rules.Notify(schema.TurnStarted, id))
}

func (e *Engine) idle() error {
	e.State.Turn.Used = true
	if e.State.Entity(e.State.Turn.Actor).Is(schema.GetsNoTurns) {
		return nil
	}
	return e.run(e.idleTurn, e.State.Ref(e.State.Turn.Actor))
}

func (e *Engine) closeTurn() error {
	s := e.State
	if !s.Turn.Open {
		return nil
	}
	id := s.Turn.Actor
	if s.Turn.Deferred {
		s.Edit(id).Resumes = true
	} else if err := e.endOwnTurn(id); err != nil {
		return err
	}
	if !s.Turn.Rescheduled && !s.Turn.Deferred {
		s.Schedule(id, s.Timeline().Now+1)
	}
	s.Turn.Open = false
	return nil
}

// endOwnTurn first plays a turn that no line has used: as a pass, or as that of one who cannot act.
func (e *Engine) endOwnTurn(id value.ID) error {
	if e.Waiting() {
		if err := e.Play(id, e.pass, false); err != nil && diag.AsRefusal(err) == nil {
			return err
		}
	} else if !e.State.Turn.Used {
		if err := e.idle(); err != nil {
			return err
		}
	}
	if err := e.run(e.endTurn, e.State.Ref(id)); err != nil {
		return err
	}
	if err := e.RunSteps(e.Rules.RunHooks(id, schema.TurnEnd)); err != nil {
		return err
	}
	actor := e.State.Entity(id).Actor
	if err := e.expire(func(end effects.End) bool { return end.Falls(effects.TurnEnd, actor) }); err != nil {
		return err
	}
	return e.RunSteps(e.Rules.Notify(schema.TurnEnded, id))
}
