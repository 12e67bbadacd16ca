package repl

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// line is a statement with the dice that fell in it: all that it takes to play it again.
type line struct {
	statement *lang.Statement
	casts     []runtime.Cast
	// legacy marks a line from a journal of release 1.0.0.
	legacy bool
}

// entry is a line as it was played, linked to those before. Only its outcome comes and goes.
type entry struct {
	line
	previous *entry
	// depth counts the entries up to this one, and number those of them that are no aside.
	depth, number int
	// outcome may be nil; see REPL.outcomeOf.
	outcome   *outcome
	distance  distance
	hadEvents bool
	basis     basis
	// fighting says that a fight is running after it.
	fighting bool
}

// role is what a statement is to the history.
type role int

const (
	// fleeting statements leave no trace.
	fleeting role = iota
	// An aside changes nothing in the fight, so it has no number and undo passes over it.
	// It is kept since a record holds what was said, a later line may read the odds, and `dice used` places later dice.
	aside
	numbered
)

func roleOf(statement *lang.Statement) role {
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif, *lang.Amend:
		return fleeting
	case *lang.Say, *lang.Odds:
		return aside
	case *lang.Table:
		if node.Keyword != "dice" && node.Keyword != "control" {
			return fleeting
		}
		if mode, _, _ := node.Args.Name(); node.Keyword == "dice" && lang.Means(mode, "used") {
			return aside
		}
	}
	return numbered
}

// since returns the entries after an earlier one, up to this one.
func (e *entry) since(depth int) []*entry {
	var entries []*entry
	for ; e.depth > depth; e = e.previous {
		entries = append(entries, e)
	}
	slices.Reverse(entries)
	return entries
}

// numbered returns the entry of a number, or nil.
func (e *entry) numbered(number int) *entry {
	for ; e.previous != nil; e = e.previous {
		if e.number == number && e.previous.number < number {
			return e
		}
	}
	return nil
}

// history is the versions that the session went through, for undo and redo. A line makes a version that is
// one entry longer than the one before; amend, reload and load make one with other entries.
type history struct {
	// root is the entry before all lines.
	root     *entry
	versions []version
	at       int
	// unwritten are the changes that the journal has yet to hear of.
	unwritten []change
}

type version struct {
	last *entry
	// cause is the line that made it.
	cause string
}

// change is one step of a history: a move by undo or redo, or else the entries that follow the first so many.
// With a cause they make a new version, and without one they extend the present one.
type change struct {
	move    int
	keep    int
	entries []*entry
	cause   string
}

func newHistory(blank runtime.Checkpoint) history {
	root := &entry{outcome: &outcome{after: blank}}
	return history{root: root, versions: []version{{last: root}}}
}

func (h *history) last() *entry { return h.versions[h.at].last }

// commit makes an entry the last, of which the first so many predecessors are the present ones.
func (h *history) commit(last *entry, keep int, cause string) {
	if cause == "" {
		h.versions[h.at].last = last
	} else {
		h.versions = append(h.versions[:h.at+1], version{last: last, cause: cause})
		h.at++
	}
	h.unwritten = append(h.unwritten, change{keep: keep, entries: last.since(keep), cause: cause})
}

// move goes so many versions forth, or back.
func (h *history) move(by int) {
	h.at += by
	h.unwritten = append(h.unwritten, change{move: by})
}

// clone returns a history that later changes leave alone.
func (h *history) clone() history {
	return history{root: h.root, versions: slices.Clone(h.versions), at: h.at, unwritten: slices.Clip(h.unwritten)}
}
