package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Event is one thing that happened. It is plain data, and marshals to one JSON object.
//
// Type names it, such as "attack", and Time is the tick or the round. Rolls are the dice thrown for it. Rule is the
// named rule that told it, and Source that rule's ruleset or mod. First marks the first event of a line or a turn.
// Phase is where the fight stood, and InTest says that a `test` block told it. The event "odds" has its facts typed in Odds.
// Hidden is nil without [Options.MarkHidden], and for an event that is heard early since a question follows.
// Fields are its facts, by name: each is nil, a bool, an int64, a string, a [message.Text], an [EventName],
// [EventFormula], [EventPoint], [EventSum] or [EventMessage], or a []any or map[string]any of these.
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

// EventOdds is the answer to an odds line: its Outcomes, each an [EventOutcome], their Mean, and of an estimate its
// Samples and its margins. All numbers are exact fractions.
type EventOdds = event.Odds

// EventFightOdds is how a fight ends, in its [EventOdds]: the chance of each of its Sides, of a Draw, and that it is
// still Undecided when it is stopped.
type EventFightOdds = event.FightOdds

// EventOutcome is one answer with its Chance. It is a Number, which is 1 or 0 if it IsTruth, or else a Text.
type EventOutcome = event.Outcome

// Phase is where a fight stands.
type Phase = event.Phase

// The phases: before `start` and after `end`; from `start` until the first turn, when the clock is not set yet; and from then on.
const (
	PhaseNoFight = event.NoFight
	PhaseOpening = event.Opening
	PhaseTurns   = event.Turns
)

// Narration is an event in one language: a Sentence, which is empty if the event has no text, and the Figures that
// stand beside it. Why takes its numbers apart, line by line, and Rule is the rule behind it, sentence by sentence.
// Named lists the named rules that a mod would override to change it, and Modded says that one has.
// Terms are the lines of Why in pieces.
type Narration = wording.Narration

// Term is a piece of Text. If its number is a combatant's field, About is what [Session.Why] takes to explain that.
type Term = wording.Term

// Narrate puts one of this session's events into words.
func (s *Session) Narrate(told Event, language message.Language) Narration {
	if s.schema() == nil {
		return Narration{}
	}
	return wording.Narrate(s.schema(), told, language)
}
