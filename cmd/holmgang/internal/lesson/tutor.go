package lesson

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// Tutor gives lessons at a console. Each has a session of its own.
type Tutor struct {
	Console repl.Console
	Out     *screen.Screen
	Store   Store
}

// Store also has the user's own lessons.
type Store interface {
	repl.Store
	// Read reads the file of just this path. The error is fs.ErrNotExist if there is none.
	Read(path string) (*lang.Source, error)
}

// Teach plays the lesson that has a number or a name, or else the one in that file. If none is wanted it lists
// them, and lets a person choose. It is no error to leave a lesson early.
func (s Tutor) Teach(ctx context.Context, wanted string) error {
	err := s.teach(ctx, shippedCourse(), wanted)
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && s.Console.Interactive() {
		return nil
	}
	return err
}

func (s Tutor) teach(ctx context.Context, lessons course, wanted string) error {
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

func (s Tutor) chooseLesson(ctx context.Context, lessons course) error {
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

func (s Tutor) list(lessons course) error {
	const nameWidth = 16
	ruleset := ""
	for i := range lessons {
		l, err := lessons.open(i, s.Out.Language)
		if err != nil {
			return err
		}
		if l.ruleset() != ruleset {
			ruleset = l.ruleset()
			s.tell(screen.Strong, "Lessons for %s", "Lektionen für %s", ruleset)
		}
		name := screen.Pad(nameOf(lessons[i]).In(s.Out.Language), nameWidth)
		s.Out.Line(fmt.Sprintf("%4d  %s%s", i+1, s.Out.Paint(screen.Accent, name), l.title))
	}
	return nil
}

// teachFrom plays a lesson of the course, and those after it for as long as the learner likes.
func (s Tutor) teachFrom(ctx context.Context, lessons course, index int) error {
	l, err := lessons.open(index, s.Out.Language)
	for goOn := true; err == nil && goOn; {
		if err := s.playLesson(ctx, l); err != nil {
			return err
		}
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
func (s Tutor) offerNext(ctx context.Context, number int, next *lesson) (bool, error) {
	s.tell(screen.Plain, "Next is lesson %d, for %s: %s.", "Als Nächstes kommt Lektion %d, für %s: %s.", number, next.ruleset(), next.title)
	if !s.Console.Interactive() {
		return false, nil
	}
	answer, err := s.Console.Ask(ctx, repl.Question{Text: s.Out.Say("Go on? (Y/n)", "Weiter? (J/n)")})
	return answer == "" || repl.Agrees(answer), err
}

func (s Tutor) playLesson(ctx context.Context, l *lesson) error {
	session, err := newSession(ctx, repl.Config{Console: s.Console, Out: s.Out, Store: s.Store})
	if err != nil {
		return err
	}
	switch err = (player{Tutor: s, session: session}).play(ctx, l); {
	case err == nil:
		s.Out.Line("")
		s.tell(screen.Good, "You have finished the lesson “%s”.", "Du hast die Lektion „%s“ geschafft.", l.title)
	case errors.Is(err, io.EOF):
		s.tell(screen.Plain, "You have left the lesson.", "Du hast die Lektion verlassen.")
	}
	return err
}

func (s Tutor) tell(style screen.Style, english, german string, args ...any) {
	s.write(style, s.Out.Say(english, german, args...))
}

// write wraps prose, keeping what stands in backticks on one line where that fits, since it is to be typed.
func (s Tutor) write(style screen.Style, prose string) {
	const glue = "\ue000"
	pieces := strings.Split(screen.Sanitize(prose), "`")
	for i := 1; i < len(pieces)-1; i += 2 {
		if screen.Columns(pieces[i]) < s.Out.Width*3/4 {
			pieces[i] = strings.ReplaceAll(pieces[i], " ", glue)
		}
	}
	for _, line := range screen.Wrap(strings.Join(pieces, "`"), s.Out.Width) {
		s.Out.Line(s.Out.Paint(style, strings.ReplaceAll(line, glue, " ")))
	}
}

const extension = ".lesson"

// shipped holds each lesson as LANGUAGE/NUMBER-NAME.lesson, under one number in both languages.
//
//go:embed en de
var shipped embed.FS

// course is the files of the lessons that come with the program, in their order.
type course []message.Text

func shippedCourse() course {
	english, _ := fs.Glob(shipped, "en/*"+extension) // only a bad pattern fails
	german, _ := fs.Glob(shipped, "de/*"+extension)
	files := make(course, len(english))
	for i := range files {
		files[i] = message.Text{En: english[i], De: german[i]}
	}
	return files
}

// nameOf returns the word that chooses a lesson's file.
func nameOf(file message.Text) message.Text {
	of := func(file string) string {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), extension), "-")
		return name
	}
	return message.Text{En: of(file.En), De: of(file.De)}
}

// find returns the index of the lesson that has a number, or a name in either language.
func (c course) find(wanted string) (int, bool) {
	if number, err := strconv.Atoi(wanted); err == nil {
		return number - 1, 1 <= number && number <= len(c)
	}
	index := slices.IndexFunc(c, func(file message.Text) bool { return spells(wanted, nameOf(file)) })
	return index, index >= 0
}

func (c course) open(index int, language message.Language) (*lesson, error) {
	file := c[index].In(language)
	data, err := shipped.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return read(lang.NewSource(file, string(data)))
}

func (c course) unknown(wanted string) error {
	var names []string
	for _, file := range c {
		names = append(names, nameOf(file).En, nameOf(file).De)
	}
	return &lang.Error{
		Message: message.New("there is no lesson or file `%s`", "es gibt weder Lektion noch Datei `%s`", wanted),
		Hint: cmp.Or(lang.Suggest(wanted, slices.Compact(names)), message.New("The lessons have the numbers 1 to %d; `learn` alone lists them.",
			"Die Lektionen haben die Nummern 1 bis %d; `learn` allein zählt sie auf.", len(c))),
	}
}
