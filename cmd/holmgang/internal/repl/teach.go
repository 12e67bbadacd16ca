package repl

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Bookmark is a point in a session, with the history up to it.
type Bookmark struct{ history history }

// Bookmark returns the present, for Return.
func (r *REPL) Bookmark() Bookmark { return Bookmark{r.history.clone()} }

// Return goes back to a bookmark, as if nothing had been played since.
func (r *REPL) Return(to Bookmark) {
	r.history = to.history.clone()
	r.settle()
}

// Rehearse plays a line of the fight without a word, and returns the dice that fell.
func (r *REPL) Rehearse(ctx context.Context, statement *lang.Statement) ([]runtime.Cast, error) {
	defer r.begin(ctx)()
	before := r.history.last()
	if err := r.enter(line{statement: statement}, silently); err != nil || r.history.last() == before {
		return nil, err
	}
	return r.history.last().casts, nil
}

// Perform plays a statement as if it were typed. Of the dice given, it takes those that it has a use for.
func (r *REPL) Perform(ctx context.Context, statement *lang.Statement, dice []runtime.Cast) error {
	defer r.begin(ctx)()
	if Changes(statement) {
		return r.enter(line{statement: statement, casts: dice}, aloud)
	}
	return r.obey(statement)
}

// Changes reports whether a statement is a line of the fight, and no mere look at it or word of the REPL.
func Changes(statement *lang.Statement) bool { return roleOf(statement) == numbered }
