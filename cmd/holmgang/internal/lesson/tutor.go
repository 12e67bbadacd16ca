package lesson

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Tutor gives lessons at a console. Each has a session of its own.
type Tutor struct {
	Console repl.Console
	Out     *screen.Screen
	Store   Store
	// Progress, if not nil, remembers which of the shipped lessons are done.
	Progress Progress
	// Disk is runtime.Options.Disk for each lesson's session.
	Disk fs.StatFS
	// Watcher, if not nil, watches each lesson's session.
	Watcher repl.Watcher
}

// sitting is the lessons that one learner takes in a row.
type sitting struct {
	Tutor
	// ownDice says that the learner throws real dice.
	ownDice bool
}

// Progress keeps the lessons that a learner has finished, by their English names.
type Progress interface {
	Done() []string
	Add(name string) error
}

// Store also has the user's own lessons.
type Store interface {
	repl.Store
	// Read reads the file of just this path. The error is fs.ErrNotExist if there is none.
	Read(path string) (*lang.Source, error)
}

// Teach plays the lesson that has a number or a name, or else the one in that file. If none is wanted it lists
// them, and lets a person choose. It is no error to leave a lesson early.
func (t Tutor) Teach(ctx context.Context, wanted string) error {
	err := (&sitting{Tutor: t}).teach(ctx, shippedCourse(), wanted)
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && t.Console.Interactive() {
		return nil
	}
	return err
}

func (s *sitting) teach(ctx context.Context, lessons course, wanted string) error {
	if wanted == "" {
		return s.chooseLesson(ctx, lessons)
	}
	if index, found := lessons.find(wanted); found {
		return s.teachFrom(ctx, lessons, index)
	}
	for _, path := range []string{wanted, wanted + extension} {
		switch source, err := s.Store.Read(path); {
		case err == nil:
			l, err := read(source)
			if err != nil {
				return err
			}
			return s.playLesson(ctx, l)
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	return lessons.unknown(wanted)
}

func (s *sitting) chooseLesson(ctx context.Context, lessons course) error {
	if err := s.list(lessons); err != nil {
		return err
	}
	if !s.Console.Interactive() {
		s.tell(screen.Plain, "`holmgang learn 1` begins; a name or a file works too.", "`holmgang learn 1` beginnt; auch ein Name oder eine Datei geht.")
		return nil
	}
	for {
		wanted, err := s.Console.Ask(ctx, repl.Question{Text: s.Out.Say("Which one? A number or a name (Enter leaves)", "Welche? Eine Nummer oder ein Name (Enter beendet)")})
		if err != nil || wanted == "" || lang.Means(lang.Name{Key: lang.Fold(wanted)}, "quit") {
			return err
		}
		if index, found := lessons.find(wanted); found {
			return s.teachFrom(ctx, lessons, index)
		}
		s.tell(screen.Warn, "No lesson is called that. The numbers go from 1 to %d.", "So heißt keine Lektion. Die Nummern gehen von 1 bis %d.", len(lessons))
	}
}

// Listed is one of the lessons that come with the program.
type Listed struct {
	Number            int
	Name, Title, Game string
	Done              bool
}

// Lessons returns those that come with the program, in their order.
func (t Tutor) Lessons() ([]Listed, error) { return t.listed(shippedCourse(), t.done()) }

func (t Tutor) listed(lessons course, done []string) ([]Listed, error) {
	all := make([]Listed, len(lessons))
	for i := range lessons {
		l, err := lessons.open(i, t.Out.Language)
		if err != nil {
			return nil, err
		}
		name := nameOf(lessons[i])
		all[i] = Listed{Number: i + 1, Name: name.In(t.Out.Language), Title: l.title, Game: l.ruleset(), Done: slices.Contains(done, name.En)}
	}
	return all, nil
}

// list shows the lessons game by game, with a mark at those that are done.
func (t Tutor) list(lessons course) error {
	const nameWidth = 16
	done := t.done()
	all, err := t.listed(lessons, done)
	if err != nil {
		return err
	}
	var games []string
	rows := map[string][]string{}
	for _, l := range all {
		if rows[l.Game] == nil {
			games = append(games, l.Game)
		}
		row := fmt.Sprintf("%4d  %s%s", l.Number, t.Out.Paint(screen.Accent, screen.Pad(l.Name, nameWidth)), l.Title)
		if l.Done {
			row += t.Out.Paint(screen.Good, t.Out.Say("  ✓ done", "  ✓ geschafft"))
		}
		rows[l.Game] = append(rows[l.Game], row)
	}
	for _, game := range games {
		t.tell(screen.Strong, "Lessons for %s", "Lektionen für %s", game)
		for _, row := range rows[game] {
			t.Out.Line(row)
		}
	}
	if next := slices.IndexFunc(all, func(l Listed) bool { return !l.Done }); len(done) > 0 && next >= 0 {
		t.tell(screen.Plain, "The first that is still open is lesson %d.", "Die erste noch offene ist Lektion %d.", next+1)
	}
	return nil
}

func (t Tutor) done() []string {
	if t.Progress == nil {
		return nil
	}
	return t.Progress.Done()
}

func (t Tutor) remember(name string) {
	if t.Progress == nil || slices.Contains(t.done(), name) {
		return
	}
	if err := t.Progress.Add(name); err != nil && t.Console.Interactive() {
		t.tell(screen.Warn, "Warning: this lesson will not be remembered as done: %v", "Warnung: Diese Lektion wird nicht als geschafft vermerkt: %v", err)
	}
}

// teachFrom plays a lesson of the course, and those after it for as long as the learner likes.
func (s *sitting) teachFrom(ctx context.Context, lessons course, index int) error {
	l, err := lessons.open(index, s.Out.Language)
	for goOn := true; err == nil && goOn; {
		if err := s.playLesson(ctx, l); err != nil {
			return err
		}
		s.remember(nameOf(lessons[index]).En)
		if index++; index == len(lessons) {
			s.tell(screen.Plain, "That was the last one. In `holmgang`, `load` lists fights to try it all on.",
				"Das war die letzte. In `holmgang` zeigt `lade` Kämpfe, an denen du alles ausprobieren kannst.")
			return nil
		}
		if l, err = lessons.open(index, s.Out.Language); err == nil {
			goOn, err = s.offerNext(ctx, index+1, l)
		}
	}
	return err
}

// offerNext names the next lesson, and asks a person whether to go on with it.
func (s *sitting) offerNext(ctx context.Context, number int, next *lesson) (bool, error) {
	s.tell(screen.Plain, "Next is lesson %d, for %s: %s.", "Als Nächstes kommt Lektion %d, für %s: %s.", number, next.ruleset(), next.title)
	if !s.Console.Interactive() {
		return false, nil
	}
	answer, err := s.Console.Ask(ctx, repl.Question{Text: s.Out.Say("Go on? (Y/n)", "Weiter? (J/n)")})
	return answer == "" || repl.Agrees(answer), err
}

func (s *sitting) playLesson(ctx context.Context, l *lesson) error {
	session, err := newSession(ctx, repl.Config{Options: runtime.Options{Disk: s.Disk, MarkHidden: s.Watcher != nil}, Console: s.Console, Out: s.Out, Store: s.Store, Watcher: s.Watcher})
	if err != nil {
		return err
	}
	switch err = (player{sitting: s, session: session}).play(ctx, l); {
	case err == nil:
		s.Out.Line("")
		s.tell(screen.Good, "You have finished the lesson “%s”.", "Du hast die Lektion „%s“ geschafft.", l.title)
	case errors.Is(err, io.EOF):
		s.tell(screen.Plain, "You have left the lesson.", "Du hast die Lektion verlassen.")
	}
	return err
}

func (t Tutor) tell(style screen.Style, english, german string, args ...any) {
	t.write(style, t.Out.Say(english, german, args...))
}

// write wraps prose, keeping what stands in backticks on one line where that fits, since it is to be typed.
func (t Tutor) write(style screen.Style, prose string) {
	const glue = "\ue000"
	pieces := strings.Split(screen.Sanitize(prose), "`")
	for i := 1; i < len(pieces)-1; i += 2 {
		if screen.Columns(pieces[i]) < t.Out.Width*3/4 {
			pieces[i] = strings.ReplaceAll(pieces[i], " ", glue)
		}
	}
	t.Out.As(screen.Row{Prose: screen.Spans(style, prose)}, func() {
		for _, line := range screen.Wrap(strings.Join(pieces, "`"), t.Out.Width) {
			t.Out.Line(t.Out.Paint(style, strings.ReplaceAll(line, glue, " ")))
		}
	})
}
