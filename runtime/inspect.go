package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
)

// Scene is what the table shows at one time: the Clock and its Time, whose Turn it is and whose comes Next, the Combatants,
// and the View of the grid with its Walls and Difficult ground. It is plain data. Before `rules` it is the zero Scene.
type Scene = inspect.Scene

// Figure is a combatant in a Scene: its Name and Side, its Bars and Conditions, when it is Due, and where it is At.
type Figure = inspect.Figure

// Bar is a field such as hit points, with its Label, Value and Max.
type Bar = inspect.Bar

// Mark is the Label of a condition or an effect that was put on a combatant. Ends is zero if it lasts until it is removed.
type Mark = inspect.Mark

// Area is a rectangle of cells, by its north-west cell X, Y and its Width and Height.
type Area = inspect.Area

// Scene returns the present. It fails only if a rule that it asks does.
func (s *Session) Scene() (Scene, error) {
	if s.schema() == nil {
		return Scene{}, nil
	}
	return s.inspector().Scene()
}

// Why explains what follows the word `why`, as it stands now: a combatant, anything else declared, or a field.
func (s *Session) Why(about lang.Phrase) (Article, error) {
	if s.schema() == nil {
		return Article{}, diag.NoRules(about.Span)
	}
	return s.inspector().Why(about)
}

// Actions answers what follows the word `actions`: [NAME [TARGET]]. Its articles list what the combatant
// could do if its turn began now, with the cost and the chance of success, and what it could not, with the reason.
// The combatant is by default the one whose line comes next, and the target its nearest enemy.
func (s *Session) Actions(about lang.Phrase) ([]Article, error) {
	if s.schema() == nil {
		return nil, diag.NoRules(about.Span)
	}
	return s.inspector().Actions(about)
}

func (s *Session) inspector() *inspect.Inspector { return inspect.New(s.interp.Eval, s.interp.Odds) }

// Clock returns what the game's clock counts, as a heading: "Tick" or "Round".
func (s *Session) Clock() message.Text {
	if s.schema() != nil && s.schema().Game.Clock == "tick" {
		return message.Verbatim("Tick")
	}
	return message.New("Round", "Runde")
}
