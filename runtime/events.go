package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Event is one thing that happened. It is plain data, and marshals to one JSON object.
//
// Type names it, such as "attack", and Time is the tick or the round. Rolls are the dice thrown for it. Rule is the
// named rule that told it, and Source that rule's ruleset or mod. First marks the first event of a line or a turn.
// Fields are its facts, by name: each is nil, a bool, an int64, a string, a [message.Text], one of the five
// types that begin with Event, or a []any or map[string]any of these.
type Event = event.Event

// EventName is a field that names a combatant, a weapon or another declared thing. It is a string type.
type EventName = event.Name

// EventFormula is a field that holds dice not thrown yet, in English notation. It is a string type.
type EventFormula = event.Formula

// EventPoint is a field that holds the cell X, Y.
type EventPoint = event.Point

// EventSum is a field that holds a Total, and the labelled modifiers that are its Parts.
type EventSum = event.Sum

// EventMessage is a field that holds the Key of a ruleset's text, and the Fields for its placeholders.
type EventMessage = event.Message

// Narration is an event in one language: a Sentence, which is empty if the event has no text, and the Figures that
// stand beside it. Why takes its numbers apart, line by line, and Rule is the rule behind it, sentence by sentence.
// Named lists the named rules that a mod would override to change it, and Modded says that one has.
type Narration = wording.Narration

// Narrate puts one of this session's events into words.
func (s *Session) Narrate(told Event, language message.Language) Narration {
	if s.engine == nil {
		return Narration{}
	}
	return wording.Narrate(s.engine.Schema, told, language)
}

// hear keeps an event back until its line is sure to stand.
func (s *Session) hear(told Event) {
	s.pending = append(s.pending, told)
	if s.tracing && s.supposing == 0 {
		s.state.Record.Trace = s.state.Record.Trace.After(told)
	}
}

// flush hands on the events that were kept back.
func (s *Session) flush() {
	if s.staging {
		return
	}
	pending := s.pending
	s.pending = nil
	if s.options.OnEvent != nil {
		for i, told := range pending {
			told.First = i == 0
			s.options.OnEvent(told)
		}
	}
	if s.options.OnPlayed != nil && len(pending) > 0 {
		s.options.OnPlayed()
	}
}

// discard drops the events after the first so many, as far as they are still kept back.
func (s *Session) discard(keep int) { s.pending = s.pending[:min(keep, len(s.pending))] }

// tellOutcome says once that the running fight is decided.
func (s *Session) tellOutcome() {
	if !s.state.Running || !s.engine.Listening() {
		return
	}
	over, winner := s.engine.Outcome()
	if over && !s.state.Decided && len(s.state.Sides) > 1 {
		fields := map[string]any{}
		if winner != state.NoSide {
			fields["winner"] = s.state.Sides[winner].Name
		}
		s.engine.Tell("fight_over", fields)
	}
	s.state.Decided = over
}
