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

// notes tells the end of the history, so that what is undone is gone. Nobody is named who is hidden now, or was after that
// line or turn. Of one who came into view during either, the players hear only what concerns their own.
func (c *Censor) notes(r *repl.REPL, present roles, language message.Language) []picture.Note {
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
	t, lines := noteList{session: r.Session(), language: language, notes: []picture.Note{}}, r.History()
	t.addLine(r.Unfinished().Events, present, hiddenAt(lines.Last()))
	for line := lines.Last(); line.Previous != nil && len(c.hidden) <= mostLines && !t.full(); line = line.Previous {
		t.addLine(lines.Events(line), present.hiding(hiddenAt(line)), hiddenAt(line.Previous))
	}
	slices.Reverse(t.notes)
	return t.notes
}

func hiddenAfter(r *repl.REPL, line *history.Entry) []string {
	session := r.Session()
	defer session.Rewind(session.Checkpoint())
	r.History().Rewind(line)
	return session.Hidden()
}

// noteList gathers notes, the latest first.
type noteList struct {
	session  *runtime.Session
	language message.Language
	notes    []picture.Note
	events   int
}

func (l *noteList) full() bool { return len(l.notes) == mostNotes || l.events == mostEvents }

// addLine is add for each turn of a line such as `fight`, in which someone may hide and come back.
func (l *noteList) addLine(events []runtime.Event, after roles, hiddenBefore []string) {
	end := len(events)
	for start := end - 1; start >= 0 && !l.full(); start-- {
		earlier := hiddenBefore
		if start > 0 {
			if earlier = events[start-1].Hidden; earlier == nil || !events[start].First {
				continue
			}
		}
		l.add(events[start:end], after.hiding(events[end-1].Hidden), earlier)
		end = start
	}
}

// add takes the events of one turn, with the roles after it and those who were hidden before it.
func (l *noteList) add(events []runtime.Event, after roles, hiddenBefore []string) {
	before := after.hiding(hiddenBefore)
	for _, event := range slices.Backward(events) {
		if l.full() {
			return
		}
		l.events++
		inFight := event.Phase != runtime.NoFight || event.Type == "fight_start"
		if !inFight || event.InTest || event.Odds != nil || !l.session.IsEvident(event) || after.holdsHidden(event.Fields) {
			continue
		}
		whole := picture.NoteOf(l.session, event, l.language)
		named := before.namedIn(whole.Sentence)
		if sentence := forPlayers(whole.Sentence, after); sentence != "" && (named[controlled] || !named[hidden]) {
			l.notes = append(l.notes, picture.Note{Tone: whole.Tone, Time: whole.Time, Sentence: sentence})
		}
	}
}

// enhancement is the bonus in a name such as "Longsword +1".
var enhancement = regexp.MustCompile(`(\pL) ?\+\d+`)

// forPlayers returns a sentence as the players may read it, or nothing. It holds a number only if it is about their own alone.
func forPlayers(sentence string, roles roles) string {
	named := roles.namedIn(sentence)
	switch {
	case named[hidden]:
		return ""
	case named[controlled] && !named[seen]:
		return sentence
	default:
		return numberless(sentence, roles)
	}
}

// numberless returns a sentence without the bonuses in its names, or nothing if it holds another number.
func numberless(sentence string, roles roles) string {
	if sentence = enhancement.ReplaceAllString(sentence, "$1"); strings.ContainsFunc(roles.mark(sentence), unicode.IsNumber) {
		return ""
	}
	return sentence
}
