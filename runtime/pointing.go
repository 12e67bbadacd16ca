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
// its line still lacks a cell: for "move" one that Pointer.Reach returns, and for "area" any. One that is Unlikely
// seems to harm a friend, to help a foe or to fall short, and has no cost or chance. Only Pointer.Options fills in its Options.
type Offer = pointing.Offer

// Preview is what would come of a Line: its Refusal, or else its Chance, its Cost, and those whom it Provokes to throw
// dice against its actor. The chance is that the actor's roll succeeds or, if there is none, that the target's fails.
// Area is the cells that it covers, and Catches are those in it whom it affects.
type Preview = pointing.Preview

// Destination is a cell X, Y that a combatant can go to, with the Line that takes it there and whom that Provokes.
type Destination = pointing.Destination

// Placement is What to put on the map: a "wall", "difficult" or "open" ground From one cell To another, the "figure" of a Name
// at From, or a "new" combatant there, which may have a Name and a Side, and be Like another or a template.
// A "removal" takes the combatant of a Name out of the fight.
type Placement = pointing.Placement

// Pointer makes lines from what a person points at, in one language. It asks the rules of any game, and changes nothing.
// Its results are plain data. It is for use until the session is next played or rewound.
// A method gives up between two trials if its context ends.
type Pointer struct{ inner *pointing.Pointer }

// Pointer returns the session's. It fails before `rules`.
func (s *Session) Pointer(language message.Language) (Pointer, error) {
	if s.schema() == nil {
		return Pointer{}, diag.NoRules(lang.Span{})
	}
	return Pointer{inner: pointing.New(s.interp, language)}, nil
}

// Offers returns what a combatant can do; with no name, the one who is due. With a target they are those on it, and some
// that are refused. Without one they are those that need none.
func (p Pointer) Offers(ctx context.Context, actor, target string) (Menu, error) {
	return p.inner.Offers(ctx, actor, target)
}

// Chances returns that of a combatant's plainest offer against each of the nearest foes, by their names.
func (p Pointer) Chances(ctx context.Context, actor string) (map[string]string, error) {
	return p.inner.Chances(ctx, actor)
}

// Options returns the offer of a line of one action, with the arguments that can be given or changed. Each is a Word with
// its Help and Choices, of which Several may be On. A choice has a Label unless it is a flag, and the Line that switches it on or off.
func (p Pointer) Options(ctx context.Context, line string) (Offer, error) {
	return p.inner.Options(ctx, line)
}

// Reach returns where the actor of a line such as `Leif move to` can go.
func (p Pointer) Reach(ctx context.Context, line string) ([]Destination, error) {
	return p.inner.Reach(ctx, line)
}

// Preview tells what would come of a turn's line.
func (p Pointer) Preview(ctx context.Context, line string) (Preview, error) {
	return p.inner.Preview(ctx, line)
}

// Place returns the line of a placement.
func (p Pointer) Place(wanted Placement) (string, error) { return p.inner.Place(wanted) }

// Templates returns what a new combatant can be like, apart from the combatants.
func (p Pointer) Templates() []string { return p.inner.Templates() }
