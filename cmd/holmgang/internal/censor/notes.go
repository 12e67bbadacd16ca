package censor

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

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

// notes tells the end of the history, so that what is undone is gone. Nobody is named who is hidden now, or was after that line.
func (c *Censor) notes(r *repl.REPL, present roles, language message.Language) []picture.Note {
	t := teller{session: r.Session(), language: language, notes: []picture.Note{}}
	t.tell(r.Unfinished(), present)
	lines, known := r.History(), map[*history.Entry][]string{}
	for line := lines.Last(); line.Previous != nil && len(known) < mostLines && !t.full(); line = line.Previous {
		names, ok := c.hidden[line]
		if !ok {
			names = hiddenAfter(r, line)
		}
		known[line] = names
		t.tell(lines.Events(line), present.hiding(names))
	}
	c.hidden = known
	slices.Reverse(t.notes)
	return t.notes
}

func hiddenAfter(r *repl.REPL, line *history.Entry) (names []string) {
	session := r.Session()
	defer session.Rewind(session.Checkpoint())
	r.History().Rewind(line)
	for _, sight := range session.Sights() {
		if sight.Hidden {
			names = append(names, sight.Name)
		}
	}
	return names
}

// teller gathers notes, the latest first.
type teller struct {
	session  *runtime.Session
	language message.Language
	notes    []picture.Note
	events   int
}

func (t *teller) full() bool { return len(t.notes) == mostNotes || t.events == mostEvents }

func (t *teller) tell(events []runtime.Event, roles roles) {
	for _, event := range slices.Backward(events) {
		if t.full() {
			return
		}
		t.events++
		inFight := event.Phase != runtime.NoFight || event.Type == "fight_start"
		if !inFight || event.InTest || event.Odds != nil || !t.session.IsEvident(event) || roles.holdsHidden(event.Fields) {
			continue
		}
		whole := picture.NoteOf(t.session, event, t.language)
		if sentence := tellable(whole.Sentence, roles); sentence != "" {
			t.notes = append(t.notes, picture.Note{Tone: whole.Tone, Time: whole.Time, Sentence: sentence})
		}
	}
}

// enhancement is the bonus in a name such as "Longsword +1".
var enhancement = regexp.MustCompile(`(\pL) ?\+\d+`)

// tellable returns a sentence as the players may read it, or nothing. It holds a number only if it is about their own alone.
func tellable(sentence string, roles roles) string {
	named := roles.namedIn(sentence)
	switch {
	case named[hidden]:
		return ""
	case named[controlled] && !named[seen]:
		return sentence
	}
	if sentence = enhancement.ReplaceAllString(sentence, "$1"); strings.ContainsFunc(roles.mark(sentence), unicode.IsNumber) {
		return ""
	}
	return sentence
}
