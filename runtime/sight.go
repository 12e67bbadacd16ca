package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
)

// Sight is what the players have of a combatant.
type Sight struct {
	Name string
	// Controlled says that `control` names it, and Throws that `dice ask` does.
	Controlled, Throws bool
	// Hidden says that none of the controlled can see it, by the rule hidden_from or since it is in no fight yet.
	Hidden bool
	// Conditions and Summary stand in for its Figure's. Of one that is Controlled they lack only what would give
	// another away. Any other has no Summary, and the conditions that onlookers notice, by the rule is_evident.
	Conditions []Mark
	Summary    message.Text
}

func (s *Session) players() *inspect.Players { return inspect.NewPlayers(s.inspector()) }

// Sights returns one for each of the Scene's combatants, in their order.
func (s *Session) Sights() []Sight {
	if s.schema() == nil {
		return nil
	}
	return convert(s.players().Sights(), func(seen inspect.Sight) Sight {
		return Sight{
			Name: seen.Name, Controlled: seen.Controlled, Throws: seen.Throws, Hidden: seen.Hidden,
			Conditions: convert(seen.Conditions, func(m inspect.Mark) Mark { return Mark(m) }), Summary: seen.Summary,
		}
	})
}

// Retell returns the sentence in which the players are told of one of this session's events, or nothing if they are not.
// They hear of what onlookers notice, by the rule is_evident, and of no number but their own. Nobody is named who is
// hidden. Of those who have emerged from hiding during the event's turn, they hear only what concerns their own.
func (s *Session) Retell(told Event, language message.Language, hidden, emerged []string) string {
	if s.schema() == nil {
		return ""
	}
	return s.players().Retell(told, language, hidden, emerged)
}

// markingHidden returns a listener that does what Options.MarkHidden says, and passes the event on.
func (s *Session) markingHidden(listen func(Event)) func(Event) {
	var hidden []string
	return func(told Event) {
		if s.midRule {
			hidden = nil
		} else if told.First && s.schema() != nil {
			hidden = s.players().Hidden()
		}
		told.Hidden = hidden
		listen(told)
	}
}
