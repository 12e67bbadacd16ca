package history

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Line is a statement with the dice that fell in it: all that it takes to play it again.
type Line struct {
	Statement *lang.Statement
	runtime.Past
}

// Entry is a line as it was played, linked to those before. Only its cached outcome ever changes.
type Entry struct {
	Line
	Previous *Entry
	// Depth counts the entries up to this one, and Number those of them that are Numbered.
	Depth, Number int
	// Files are those that the session has read up to here, and Trace is its checksum of all that has happened.
	Files []runtime.File
	Trace string

	// outcome may be nil; see History.outcomeOf.
	outcome   *outcome
	distance  distance
	hadEvents bool
}

// Role is what a statement is to the history.
type Role int

const (
	// Transient statements leave no trace.
	Transient Role = iota
	// Unnumbered statements change nothing in the fight, so they have no number and undo passes over them.
	// They are kept since a record holds what was said, a later line may read the odds, and `dice used` places later dice.
	Unnumbered
	// Numbered statements change the fight.
	Numbered
)

// RoleOf returns a statement's role.
func RoleOf(statement *lang.Statement) Role {
	switch node := statement.Node.(type) {
	case *lang.Expect, *lang.Refuse, *lang.Test, *lang.Whatif, *lang.Amend:
		return Transient
	case *lang.Say, *lang.Odds:
		return Unnumbered
	case *lang.Table:
		if node.Keyword != "dice" && node.Keyword != "control" {
			return Transient
		}
		if mode, _, _ := node.Args.Name(); node.Keyword == "dice" && lang.Means(mode, "used") {
			return Unnumbered
		}
	}
	return Numbered
}

// Since returns the entries after a depth, up to this one.
func (e *Entry) Since(depth int) []*Entry {
	var entries []*Entry
	for ; e.Depth > depth; e = e.Previous {
		entries = append(entries, e)
	}
	slices.Reverse(entries)
	return entries
}

// Find returns the entry of a number up to this one, or nil.
func (e *Entry) Find(number int) *Entry {
	for ; e.Previous != nil; e = e.Previous {
		if e.Number == number && e.Previous.Number < number {
			return e
		}
	}
	return nil
}

// LastEventful returns the latest entry up to this one in which something happened in the fight, or else the root.
func (e *Entry) LastEventful() *Entry {
	for ; e.Previous != nil; e = e.Previous {
		if _, isSetting := e.Statement.Node.(*lang.Table); e.hadEvents && !isSetting && RoleOf(e.Statement) == Numbered {
			break
		}
	}
	return e
}

// Brief shortens a statement's text for a remark.
func Brief(statement string) string {
	const longest = 56
	first, _, more := strings.Cut(statement, "\n")
	if more || utf8.RuneCountInString(first) > longest {
		return fmt.Sprintf("%.*s …", longest, first)
	}
	return first
}
