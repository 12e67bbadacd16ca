package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/pointing"
)

// Menu is the Offers of an Actor. Unless that is Due, they are what it could do if its turn began now.
type Menu = pointing.Menu

// Offer is the Preview of a line of one Action, with a Label, the action's Help, and perhaps a Target. If it has an Aim,
// its line still lacks a cell: for "move" one that Pointer.Reach returns, and for "area" any.
type Offer = pointing.Offer

// Preview is what would come of a Line: its Refusal, or else its Chance, its Cost, and those whom it Provokes to throw
// dice against its actor. The chance is that the actor's roll succeeds or, if there is none, that the target's fails.
// Area is the cells that it covers, Catches are those in it whom it affects, and Options are the flags that may follow
// it, each a Word with its Help.
type Preview = pointing.Preview

// Step is a cell X, Y that a combatant can go to, with the Line that takes it there and whom that Provokes.
type Step = pointing.Step

// Placement is What to put on the map: a "wall" or "difficult" ground From one cell To another, the "figure" of a Name
// at From, or a "new" combatant there, which may have a Name and a Side, and be Like another or a template.
type Placement = pointing.Placement

// Pointer makes lines from what a person points at, in one language. It asks the rules of any game, and changes nothing.
// Its results are plain data. It is for use until the session is next played or rewound.
type Pointer struct {
	ctx   context.Context
	inner *pointing.Pointer
}

// Pointer returns one that gives up, between two trials, when a context ends. It fails before `rules`.
func (s *Session) Pointer(ctx context.Context, language message.Language) (Pointer, error) {
	if s.schema() == nil {
		return Pointer{}, diag.NoRules(lang.Span{})
	}
	return Pointer{ctx: ctx, inner: pointing.New(s.interp.Eval, s.interp.Odds, language)}, nil
}

// Offers returns what a combatant can do; with no name, the one who is due. Offers that have a target come without
// more than their line. If a target is named, there are only those on it, whole, and some that are refused.
func (p Pointer) Offers(actor, target string) (Menu, error) {
	return p.inner.Offers(p.ctx, actor, target)
}

// Reach returns where the actor of a line such as `Leif move to` can go.
func (p Pointer) Reach(line string) ([]Step, error) { return p.inner.Reach(p.ctx, line) }

// Preview tells what would come of a turn's line.
func (p Pointer) Preview(line string) (Preview, error) { return p.inner.Preview(p.ctx, line) }

// Place returns the line of a placement.
func (p Pointer) Place(wanted Placement) (string, error) { return p.inner.Place(wanted) }

// Templates returns what a new combatant can be like, apart from the combatants.
func (p Pointer) Templates() []string { return p.inner.Templates() }
