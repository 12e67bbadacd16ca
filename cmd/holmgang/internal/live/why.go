package live

import (
	"context"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/gamelog"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Explanation is what a view shows. That of `why` also has the Fields behind its numbers.
type Explanation struct {
	gamelog.Layout
	Fields []picture.Term `json:"fields,omitempty"`
}

// Look returns what a view such as `why Leif.hp` shows, without logging it.
func (t *Table) Look(ctx context.Context, line string) (Explanation, error) {
	statements, err := lang.Parse(lang.NewSource(repl.SourceName, line))
	if err != nil {
		return Explanation{}, err
	}
	var word *lang.Table
	if len(statements) == 1 {
		word, _ = statements[0].Node.(*lang.Table)
	}
	if word == nil {
		return Explanation{}, message.New("this line is no view", "diese Zeile ist keine Ansicht")
	}
	return query(ctx, t, func(relay.Wait) (shown Explanation, err error) {
		session, language := t.current.Session(), t.language()
		shown.Layout, err = gamelog.LayoutOf(language, func(out *screen.Screen) error {
			if word.Keyword != "why" {
				return view.New(session, out).Show(word)
			}
			article, err := session.Why(word.Args)
			view.New(session, out).Articles([]runtime.Article{article})
			for _, field := range article.Fields {
				shown.Fields = append(shown.Fields, picture.TermOf(field.Term.In(language)+" "+field.Figure.In(language), field.Text.In(language), language))
			}
			return err
		})
		return shown, err
	})
}

// Timing is the Notes on what has given a combatant its time or its place.
type Timing struct {
	Notes []picture.Note `json:"notes"`
}

// Timing returns what happened to a combatant as it entered the fight, or on a clock of ticks in its latest turn.
func (t *Table) Timing(ctx context.Context, name string) (Timing, error) {
	return query(ctx, t, func(relay.Wait) (Timing, error) {
		session, lines := t.current.Session(), t.current.History()
		scene, err := session.Scene()
		search := timingSearch{table: t, name: runtime.EventName(name), byTurn: scene.Clock == "tick"}
		found := search.through(t.current.Unfinished())
		for line := lines.Last(); !found && line.Previous != nil; line = line.Previous {
			found = search.through(lines.Events(line))
		}
		notes := append(append([]picture.Note{}, search.postponed...), search.stretch...)
		slices.Reverse(notes)
		return Timing{notes}, err
	})
}

// timingSearch goes back through the events. Its notes are the latest first.
type timingSearch struct {
	table  *Table
	name   runtime.EventName
	byTurn bool
	// stretch has those on the combatant since the beginning of a turn, and joined says that it came in there.
	stretch, postponed []picture.Note
	joined             bool
}

// through takes the events of a line, and reports whether the stretch is the one sought.
func (s *timingSearch) through(events []runtime.Event) bool {
	for _, event := range slices.Backward(events) {
		concerns := slices.Contains(slices.Collect(maps.Values(event.Fields)), any(s.name))
		switch {
		case event.InTest:
		case event.Type == "fight_start":
			return true
		case event.Type == "turn_start" || event.Type == "turn_resumed":
			if s.joined || s.byTurn && concerns && len(s.stretch) > 0 {
				return true
			}
			s.stretch = nil
		case concerns:
			s.add(event)
		}
	}
	return s.joined
}

func (s *timingSearch) add(event runtime.Event) {
	s.joined = s.joined || event.Type == "joined"
	switch note := picture.LinkedNoteOf(s.table.current.Session(), event, s.table.language()); {
	case note.Sentence == "":
	case event.Type == "postponed":
		s.postponed = append(s.postponed, note)
	default:
		s.stretch = append(s.stretch, note)
	}
}
