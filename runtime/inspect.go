package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Why explains what follows the word `why`, as it stands now: a combatant, anything else declared, or a field.
func (s *Session) Why(about lang.Phrase) (Article, error) {
	if s.schema() == nil {
		return Article{}, diag.NoRules(about.Span)
	}
	return s.inspector().Why(about)
}

// Actions answers what follows the word `actions`: [NAME [TARGET]]. Its first article lists what the combatant could do
// if its turn began now, with the chance of success, the mean damage and the cost. A second has what it could not, and why.
// The combatant is by default the one whose line comes next, and the target its nearest enemy.
func (s *Session) Actions(about lang.Phrase) ([]Article, error) {
	if s.schema() == nil {
		return nil, diag.NoRules(about.Span)
	}
	return s.inspector().Actions(about, false)
}

// ShortActions is Actions as a table wants it: one article, in which moves that are alike share a row.
// With the word `all` among the names, it is the same as Actions.
func (s *Session) ShortActions(about lang.Phrase) ([]Article, error) {
	if s.schema() == nil {
		return nil, diag.NoRules(about.Span)
	}
	return s.inspector().Actions(about, true)
}

func (s *Session) inspector() *inspect.Inspector { return inspect.New(s.interp.Eval, s.interp.Odds) }

// Clock returns what the game's clock counts, as a heading: "Tick" or "Round".
func (s *Session) Clock() message.Text {
	if s.schema() != nil && s.schema().Game.Clock == "tick" {
		return message.Verbatim("Tick")
	}
	return message.New("Round", "Runde")
}

// Length writes a length that is given in the game's unit, such as a Scene's Cell. German has metres, if the game knows them.
func (s *Session) Length(length int64) message.Text {
	if s.schema() == nil {
		return message.Text{}
	}
	return wording.Length(s.schema().Game, length)
}
