package fate

import (
	"fmt"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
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
	// roller is empty, or a name and a dot.
	roller  string
	purpose message.Text
	faces   []int
	// needed is false for choices that all went by the rules' default.
	needed bool
}

// Throw implements Source.
func (l *Log) Throw(throw Throw, faces []int) error {
	err := l.Source.Throw(throw, faces)
	if err == nil && len(faces) > 0 {
		l.note(throw.Roller, throw.Purpose.Typed(), true, faces...)
	}
	return err
}

// Choose implements Source.
func (l *Log) Choose(choice Choice) (int, error) {
	answer, err := l.Source.Choose(choice)
	if err == nil {
		l.note(choice.Chooser, message.Text{En: choicePurpose, De: "wahl"}, answer != choice.Default || choice.ByTactic, answer)
	}
	return answer, err
}

func (l *Log) note(roller *state.Identity, purpose message.Text, needed bool, faces ...int) {
	prefix := ""
	if roller != nil {
		prefix = lang.QuoteName(roller.Name) + "."
	}
	label := prefix + purpose.En
	entry := l.index[label]
	if entry == nil {
		if l.index == nil {
			l.index = map[string]*logEntry{}
		}
		entry = &logEntry{roller: prefix, purpose: purpose}
		l.index[label], l.entries = entry, append(l.entries, entry)
	}
	entry.faces = append(entry.faces, faces...)
	entry.needed = entry.needed || needed
}

// Take returns the entries of a rolls clause for all that was noted, and forgets it.
func (l *Log) Take() string { return l.TakeIn(message.English) }

// TakeIn is Take in a language.
func (l *Log) TakeIn(language message.Language) string {
	var clause []string
	for _, entry := range l.entries {
		if entry.needed {
			clause = append(clause, entry.roller+entry.purpose.In(language)+" "+strings.Trim(fmt.Sprint(entry.faces), "[]"))
		}
	}
	l.entries, l.index = nil, nil
	return strings.Join(clause, ", ")
}

// Empty reports whether nothing was noted.
func (l *Log) Empty() bool { return len(l.entries) == 0 }
