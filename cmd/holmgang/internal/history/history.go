// Package history keeps the lines that a session has played, for undo, redo and playing them again. It plays and
// rewinds that session, and touches nothing else. Start at History.Enter.
//
// A line that changes the fight becomes an entry, with its dice and, while it is recent, the state after it.
// Undo moves between those states; amend, reload and resuming rerun the entries.
package history

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// History is the versions that a session went through. A line makes a version that is one entry longer than the one
// before; amend, reload and load make one with other entries.
type History struct {
	Bookmark
	Cache   Cache
	session *runtime.Session
	// events are those of the line in progress.
	events []runtime.Event
	// rebuilding holds while an old line is played again for its outcome, and showError is told if that fails.
	rebuilding bool
	showError  func(error)
}

// Bookmark is a point in a session, with the history up to it.
type Bookmark struct {
	// root is the entry before all lines.
	root     *Entry
	versions []Version
	at       int
	// changes are those that TakeChanges has yet to return.
	changes []Change
}

// Version is what undo and redo move between.
type Version struct {
	last *Entry
	// Cause is the line that made it.
	Cause string
}

// Change is one step of a history: a Move by undo or redo, or else the Entries that follow the first Keep.
// With a Cause they make a new version, and without one they extend the present one.
type Change struct {
	Move, Keep int
	Entries    []*Entry
	Cause      string
}

// New returns a history that starts at a session's present state. The session must pass its events to Observe.
func New(session *runtime.Session, showError func(error)) *History {
	root := &Entry{outcome: &outcome{after: session.Checkpoint()}}
	cache := Cache{MostRecent: 1024, Stretch: 512, Longest: 500 * time.Millisecond}
	return &History{Bookmark: Bookmark{root: root, versions: []Version{{last: root}}}, session: session, Cache: cache, showError: showError}
}

// Root returns the entry before all lines.
func (b Bookmark) Root() *Entry { return b.root }

// Last returns the last entry of the present version.
func (b Bookmark) Last() *Entry { return b.versions[b.at].last }

// Undoable returns the versions that undo can take back, the oldest first.
func (b Bookmark) Undoable() []Version { return b.versions[1 : b.at+1] }

// Redoable returns the versions that were undone, the next first.
func (b Bookmark) Redoable() []Version { return b.versions[b.at+1:] }

// Statements returns those of every version, since undo and redo can bring any of them back.
func (b Bookmark) Statements() []*lang.Statement {
	var all []*lang.Statement
	seen := map[*Entry]bool{b.root: true}
	for _, each := range b.versions {
		start := len(all)
		for e := each.last; !seen[e]; e = e.Previous {
			seen[e], all = true, append(all, e.Statement)
		}
		slices.Reverse(all[start:])
	}
	return all
}

func (b Bookmark) clone() Bookmark {
	b.versions, b.changes = slices.Clone(b.versions), slices.Clip(b.changes)
	return b
}

// Mark returns the present, for Return.
func (h *History) Mark() Bookmark { return h.clone() }

// Return goes back to a bookmark, as if nothing had been played since.
func (h *History) Return(to Bookmark) {
	h.Bookmark = to.clone()
	h.Restore()
}

// Move goes so many versions forth, or back. The session stays as it is until Restore.
func (h *History) Move(by int) {
	h.at += by
	h.changes = append(h.changes, Change{Move: by})
}

// Rewind puts the session into the state after an entry.
func (h *History) Rewind(to *Entry) { h.session.Rewind(h.outcomeOf(to).after) }

// Restore puts the session into the state after the last entry.
func (h *History) Restore() { h.Rewind(h.Last()) }

// Enter is Play, after which the line ends the history, unless it is Transient.
func (h *History) Enter(ctx context.Context, previous *Entry, next Line) error {
	next.Statement = h.session.Meant(next.Statement)
	played, err := h.Play(ctx, previous, next)
	switch role := RoleOf(next.Statement); {
	case err != nil:
	case role == Numbered:
		h.Commit(played, previous.Depth, next.Statement.Excerpt())
	case role == Unnumbered:
		h.Commit(played, previous.Depth, "")
	}
	return err
}

// Cancelled is the error of a line whose context was cancelled.
type Cancelled struct {
	error
	// Completed are statements that play again what was complete of it.
	Completed []string
}

func (c *Cancelled) Unwrap() error { return c.error }

// Play plays a line in the state after an entry, which the session must be in.
func (h *History) Play(ctx context.Context, previous *Entry, next Line) (*Entry, error) {
	begun := time.Now()
	went, result, err := h.run(ctx, next)
	if errors.Is(err, context.Canceled) {
		return nil, &Cancelled{error: err, Completed: went.Completed}
	}
	if err != nil {
		return nil, err
	}
	next.Past = went.Past
	played := &Entry{
		Line: next, Previous: previous, Depth: previous.Depth + 1, Number: previous.Number,
		Files: went.Files, Trace: went.Trace, outcome: result, hadEvents: len(result.events) > 0,
	}
	if slices.Equal(played.Files, previous.Files) {
		played.Files = previous.Files // one copy for all
	}
	role := RoleOf(next.Statement)
	if role == Numbered {
		played.Number++
	}
	if role != Transient {
		h.Cache.admit(played, time.Since(begun), went.Repeatable)
	}
	return played, nil
}

// Commit makes an entry the last, of which the first so many predecessors are the present ones.
func (h *History) Commit(last *Entry, keep int, cause string) {
	if cause == "" {
		h.versions[h.at].last = last
	} else {
		h.versions = append(h.versions[:h.at+1], Version{last: last, Cause: cause})
		h.at++
	}
	h.changes = append(h.changes, Change{Keep: keep, Entries: last.Since(keep), Cause: cause})
}

// TakeChanges returns the changes since it was last called.
func (h *History) TakeChanges() []Change {
	changes := h.changes
	h.changes = nil
	return changes
}
