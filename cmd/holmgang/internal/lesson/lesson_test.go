package lesson

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// attend pipes lines into a lesson. It returns the output on one line, and apart from it the errors.
func attend(t *testing.T, language message.Language, wanted string, typed ...string) (output, complaints string) {
	t.Helper()
	var printed, errs strings.Builder
	out := screen.New(&printed, language)
	out.Err = screen.New(&errs, language)
	console := terminal.OpenPipe(strings.NewReader(strings.Join(typed, "\n")), out)
	defer console.Close()
	if err := (Tutor{Console: console, Out: out, Store: disk.Store{}}).Teach(t.Context(), wanted); err != nil {
		errs.WriteString(runtime.Explain(err, language))
	}
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(printed.String()), " "), errs.String()
}

func exercisesOf(t *testing.T, index int, language message.Language) []*exercise {
	t.Helper()
	l, err := shippedCourse().open(index, language)
	if err != nil {
		t.Fatal(runtime.Explain(err, message.English))
	}
	var exercises []*exercise
	for _, s := range l.steps {
		if s.exercise != nil {
			exercises = append(exercises, s.exercise)
		}
	}
	return exercises
}

// wrongTries are lines that are no mistake in themselves, but must not pass an exercise.
func wrongTries(x *exercise) []string {
	if x.isTask() {
		return []string{"roll 1"}
	}
	tries := []string{"999"}
	for value := range x.replies {
		tries = append(tries, value)
	}
	return tries
}

// Each lesson is played in both languages, and with the other's solutions after wrong tries.
func TestShippedLessons(t *testing.T) {
	lessons := shippedCourse()
	for index := range lessons {
		for _, languages := range [][2]message.Language{{message.English, message.German}, {message.German, message.English}} {
			t.Run(lessons[index].In(languages[0]), func(t *testing.T) {
				t.Parallel()
				var own, other []string
				for _, x := range exercisesOf(t, index, languages[0]) {
					if x.hint == "" {
						t.Errorf("no hint for %q", x.prompt)
					}
					own = append(own, x.solved())
				}
				for _, x := range exercisesOf(t, index, languages[1]) {
					other = append(append(other, wrongTries(x)...), translateNames(x.solved(), languages[0]))
				}
				mustFinish(t, languages[0], nameOf(lessons[index]).En, len(own), own)
				mustFinish(t, languages[0], nameOf(lessons[index]).De, len(own), other)
			})
		}
	}
}

func translateNames(line string, into message.Language) string {
	names := []string{"Guard", "Gardist", "Recruit", "Rekrut", "Orc", "Ork", "Dagger", "Dolch", "Thief", "Dieb", "Ogre", "Oger", "Slumber", "Schlummer", "Balm", "Balsam"}
	if into == message.English {
		slices.Reverse(names)
	}
	return strings.NewReplacer(names...).Replace(line)
}

// mustFinish plays a lesson with a right line for each exercise. All other lines must be turned down.
func mustFinish(t *testing.T, language message.Language, name string, exercises int, typed []string) {
	t.Helper()
	output, complaints := attend(t, language, name, typed...)
	count := func(english, german string) int {
		return strings.Count(output, message.Text{En: english, De: german}.In(language))
	}
	misses := count("Once more?", "Noch einmal?") + count("No harm done", "Macht nichts")
	if complaints != "" || count("Right.", "Richtig.") != exercises || misses != len(typed)-exercises ||
		count("more than one way", "mehr als einen Weg") != 0 || count("You have finished", "“ geschafft.") != 1 {
		t.Errorf("%q\n%s\n%s", typed, complaints, output)
	}
}

const yard = `lesson: Yard
setup: rules goetterdaemmerung
  weapon Sword { damage 1d8, rate 3 }
  combatant Ann { melee 24, hp 40, weapons Sword }
  combatant Bob { melee 14, hp 30, weapons Sword }
  start rolls Ann.initiative 15, Bob.initiative 3
step: One
`

const strike = yard + `task: Strike.
solution: Ann attack Bob rolls attack 14, defence 6, damage 5
check: Bob.hp <= 15 and Ann.kwm == -3
hint: Use the sword.
step: Two
setup: expect Bob.hp == 15
question: Half of 3?
solution: 1.5
wrong 6: That is double.
`

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "x.lesson")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLearner(t *testing.T) {
	for _, c := range []struct{ typed, want, not string }{
		{"ann angreifen bob mit sword; 1,5", "30 → 15 hp", "taken back"},
		{"Ann attack Bob times 2; Ann attack Bob; 3/2", "You have finished", "more than one way"},
		{"Ann wait; Ann attack Nobody", "Hint: Use the sword.", "Right."},
		{"Ann attack Bob bonus 5; 1.5", "more than one way", "You have left"},
		{"status; odds Ann attack Bob; why Ann; help; whatif { Ann attack Bob }", "You have left", "Right."},
		{"undo; control Ann; learn 1; Ann attack Bob", "after the lesson", "throw 1d20"},
		{"dice ask; dice auto; Ann attack Bob", "30 → 15 hp", "throw 1d20"},
		{"dice ask; Ann wait", "No harm done", "Right."},
		{"solution", "Type: Ann attack Bob You have left", "rolls"},
		{"skip; skip", "The answer is 1.5.", "Right."},
		{"skip; 6", "That is double. Once more?", "Right."},
		{"skip; Bob attack Ann; 1/0; why 7", "is a number", "Bob attacks"},
		{"skip; hint", "no hint", "Right."},
		{"quit; Ann attack Bob", "You have left", "Right."},
	} {
		output, _ := attend(t, message.English, write(t, strike), strings.Split(c.typed, "; ")...)
		if !strings.Contains(output, c.want) || strings.Contains(output, c.not) {
			t.Errorf("%s: want %q without %q in\n%s", c.typed, c.want, c.not, output)
		}
	}
}

func TestMistakesAreFoundBeforeTheFirstStep(t *testing.T) {
	const task = yard + "task: Go.\n"
	for _, c := range []struct{ text, want string }{
		{"", "1:1: a lesson begins with"},
		{"lesson: A\ntext: b", "1:1: this lesson has no `step"},
		{yard + "some prose", "8:1: a line of a lesson begins"},
		{yard + "tasc: Go.", "`task`"},
		{yard + "text:", "8:1: nothing follows"},
		{yard + "hint: Go.", "8:1: this key belongs after"},
		{yard + "show: status\n  undo", "9:3: this word has no place"},
		{yard + "question: Q\nsolution: many | ?", "9:10: a number or a word belongs here"},
		{yard + "question: Q\nsolution: 1\nwrong: No.", "10:1: a number or a word belongs here"},
		{yard + "question: Q\nsolution: 1\ncheck: over", "10:1: `check:` belongs to a task"},
		{yard + strings.Repeat("step: More\n", maxSteps), "107:1: a lesson has at most"},
		{task + "task: Again.", "9:1: this is one too many"},
		{task + "check: over", "8:1: its `solution:` is missing"},
		{task + "solution: Ann wait", "8:1: its `check:` is missing"},
		{task + "solution: Ann wait\n  Bob wait", "9:1: a solution is one line"},
		{task + "lösung: Ann attack Bop\ncheck: over", "9:20: "},
		{task + "solution: Ann wait\nprüfe: over", "10:8: the solution does not pass"},
		{task + "solution: Ann wait\ncheck: not over", "10:8: this holds before"},
		{task + "solution: Ann wait\ncheck: Ann.hq == 1", "10:12: "},
	} {
		output, complaints := attend(t, message.English, write(t, c.text))
		if output != "" || !strings.Contains(complaints, c.want) {
			t.Errorf("want %q, got %q after %q", c.want, complaints, output)
		}
	}
}

func TestGermanLessonInWindows1252(t *testing.T) {
	text := "Lektion: Gr\xfc\xdfe\r\nSchritt: Eins\r\nText: Erst\r\n# Notiz\r\n  \tdann\r\nFrage: 2 - 5?\r\nL\xf6sung: -3\r\n"
	output, complaints := attend(t, message.German, write(t, text), "−3 Punkte")
	if !strings.Contains(output, "Erst dann 2 - 5? Richtig. Du hast die Lektion „Grüße“ geschafft.") {
		t.Error(output, complaints)
	}
}

func TestLessonCannotSteerTheTerminal(t *testing.T) {
	output, complaints := attend(t, message.English, write(t, yard+"text: a\u202eb \u009b2J"))
	if !strings.Contains(output, "a\ufffdb \ufffd2J") {
		t.Error(output, complaints)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(strike)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := read(lang.NewSource("x", text))
		if err != nil && !strings.HasPrefix(runtime.Explain(err, message.German), "x:") {
			t.Errorf("an error without a place: %v", err)
		}
		if err == nil && len(l.steps) == 0 {
			t.Error("a lesson without steps")
		}
	})
}
