package censor

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// The players get at most so many notes, out of so many of the latest lines and events.
const (
	mostNotes  = 40
	mostLines  = 40
	mostEvents = 400
)

// notes tells the end of the history, so that what is undone is gone. Nobody is named who is hidden now, or was after that
// line or turn.
func (c *Censor) notes(r *repl.REPL, hiddenNow []string, language message.Language) []picture.Note {
	remembered := c.hidden
	c.hidden = map[*history.Entry][]string{}
	hiddenAt := func(line *history.Entry) []string {
		names, known := c.hidden[line]
		if !known {
			if names, known = remembered[line]; !known {
				names = hiddenAfter(r, line)
			}
			c.hidden[line] = names
		}
		return names
	}
	list, lines := noteList{session: r.Session(), language: language, notes: []picture.Note{}}, r.History()
	list.addLine(r.Unfinished(), hiddenAt(lines.Last()), hiddenNow)
	for line := lines.Last(); line.Previous != nil && len(c.hidden) <= mostLines && !list.full(); line = line.Previous {
		list.addLine(lines.Events(line), hiddenAt(line.Previous), slices.Concat(hiddenNow, hiddenAt(line)))
	}
	slices.Reverse(list.notes)
	return list.notes
}

func hiddenAfter(r *repl.REPL, line *history.Entry) []string {
	session := r.Session()
	defer session.Rewind(session.Checkpoint())
	r.History().Rewind(line)
	return hiddenAmong(session.Sights())
}

func hiddenAmong(sights []runtime.Sight) (names []string) {
	for _, sight := range sights {
		if sight.Hidden {
			names = append(names, sight.Name)
		}
	}
	return names
}

// noteList gathers notes, the latest first.
type noteList struct {
	session  *runtime.Session
	language message.Language
	notes    []picture.Note
	events   int
}

func (l *noteList) full() bool { return len(l.notes) == mostNotes || l.events == mostEvents }

// addLine is addTurn for each turn of a line such as `fight`, in which someone may hide and come back.
func (l *noteList) addLine(events []runtime.Event, hiddenBefore, hiddenAfter []string) {
	events = happened(events)
	end := len(events)
	for start := end - 1; start >= 0 && !l.full(); start-- {
		earlier := hiddenBefore
		if start > 0 {
			if earlier = events[start-1].Hidden; earlier == nil || !events[start].First {
				continue
			}
		}
		l.addTurn(events[start:end], earlier, slices.Concat(hiddenAfter, events[end-1].Hidden))
		end = start
	}
}

func (l *noteList) addTurn(events []runtime.Event, hiddenBefore, hiddenAfter []string) {
	for _, event := range slices.Backward(events) {
		if l.full() {
			return
		}
		l.events++
		if sentence := l.session.Retell(event, l.language, hiddenAfter, hiddenBefore); sentence != "" {
			l.notes = append(l.notes, picture.Note{Tone: picture.ToneOf(event), Time: event.Time, Sentence: sentence})
		}
	}
}

// happened returns the events without those of a `test` or a `whatif`.
func happened(events []runtime.Event) []runtime.Event {
	depth := 0
	return slices.DeleteFunc(slices.Clone(events), func(event runtime.Event) bool {
		switch event.Type {
		case "whatif_start":
			depth++
		case "whatif_end":
			depth--
			return true
		}
		return depth > 0 || event.InTest
	})
}
