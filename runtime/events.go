package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Event is one thing that happened. It is plain data, and marshals to one JSON object.
type Event = event.Event

// Narration is an event in words.
type Narration = wording.Narration

// Narrate puts one of this session's events into words.
func (s *Session) Narrate(told Event, language message.Language) Narration {
	if s.engine == nil {
		return Narration{}
	}
	return wording.Narrate(s.engine.Schema, told, language)
}

// hear keeps an event back until its line is sure to stand.
func (s *Session) hear(told Event) { s.pending = append(s.pending, told) }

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

// announcing tells a seed that the program picked, as the first die depends on it.
type announcing struct {
	fate.Source
	session *Session
}

func (a announcing) Throw(throw fate.Throw, faces []int) error {
	if s := a.session; !s.state.Seeded {
		s.state.Seeded = true
		s.engine.Tell("seed", map[string]any{"seed": int64(s.state.Seed)}) //nolint:gosec // a picked seed is small
	}
	return a.Source.Throw(throw, faces)
}

// Clock returns what the game's clock counts, as a heading: "Tick" or "Round".
func (s *Session) Clock() message.Text {
	if s.engine != nil && s.engine.Schema.Game.Clock == "tick" {
		return message.Verbatim("Tick")
	}
	return message.New("Round", "Runde")
}
