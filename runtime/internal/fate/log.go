package fate

import (
	"fmt"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

const choicePurpose = "choice"

// Log is a Source that notes what another one answers, in order to write it as a rolls clause.
type Log struct {
	Source
	entries []*logEntry
	index   map[string]*logEntry
}

type logEntry struct {
	label string
	faces []int
	// needed is false for choices that all went by the rules' default.
	needed bool
}

// Throw implements Source.
func (l *Log) Throw(throw Throw, faces []int) error {
	err := l.Source.Throw(throw, faces)
	if err == nil && len(faces) > 0 {
		l.note(throw.Roller, throw.Purpose.Name, true, faces...)
	}
	return err
}

// Choose implements Source.
func (l *Log) Choose(choice Choice) (int, error) {
	answer, err := l.Source.Choose(choice)
	if err == nil {
		l.note(choice.Chooser, choicePurpose, answer != choice.Default || choice.ByTactic, answer)
	}
	return answer, err
}

func (l *Log) note(roller *state.Identity, purpose string, needed bool, faces ...int) {
	label := purpose
	if roller != nil {
		label = lang.QuoteName(roller.Name) + "." + purpose
	}
	entry := l.index[label]
	if entry == nil {
		if l.index == nil {
			l.index = map[string]*logEntry{}
		}
		entry = &logEntry{label: label}
		l.index[label], l.entries = entry, append(l.entries, entry)
	}
	entry.faces = append(entry.faces, faces...)
	entry.needed = entry.needed || needed
}

// Take returns the entries of a rolls clause for all that was noted, and forgets it.
func (l *Log) Take() string {
	var clause []string
	for _, entry := range l.entries {
		if entry.needed {
			clause = append(clause, entry.label+" "+strings.Trim(fmt.Sprint(entry.faces), "[]"))
		}
	}
	l.entries, l.index = nil, nil
	return strings.Join(clause, ", ")
}

// Empty reports whether nothing was noted.
func (l *Log) Empty() bool { return len(l.entries) == 0 }
