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
	// Hidden says that none of the controlled can see it, by the rule hidden_from.
	Hidden bool
	// Conditions are those that an onlooker would notice, by the rule is_evident.
	Conditions []message.Text
}

// Sights returns one for each of the Scene's combatants, in their order.
func (s *Session) Sights() []Sight {
	if s.schema() == nil {
		return nil
	}
	return convert(s.inspector().Sights(), func(seen inspect.Sight) Sight { return Sight(seen) })
}

// Hidden returns the names of those whose Sight is hidden. It is never nil.
func (s *Session) Hidden() []string {
	names := []string{}
	for _, sight := range s.Sights() {
		if sight.Hidden {
			names = append(names, sight.Name)
		}
	}
	return names
}

// markingHidden returns a listener that does what Options.MarkHidden says, and passes the event on.
func (s *Session) markingHidden(listen func(Event)) func(Event) {
	var hidden []string
	return func(told Event) {
		if s.midRule {
			hidden = nil
		} else if told.First {
			hidden = s.Hidden()
		}
		told.Hidden = hidden
		listen(told)
	}
}

// IsEvident reports whether onlookers notice an event of this kind, by the rule is_evident.
// The event may still hold numbers and names that they would not know.
func (s *Session) IsEvident(told Event) bool {
	return s.schema() != nil && s.inspector().IsEvident(told)
}
