package live

import (
	"errors"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

// killed returns the table that comes back if this one's process is killed now, after something has been done to the folder.
func (p *page) killed(meanwhile ...func()) *page {
	p.t.Helper()
	state, copied := os.Getenv("XDG_STATE_HOME"), p.t.TempDir()
	err := os.CopyFS(copied, os.DirFS(state))
	p.stop()
	if err := errors.Join(err, os.RemoveAll(state), os.CopyFS(state, os.DirFS(copied))); err != nil {
		p.t.Fatal(err)
	}
	for _, do := range meanwhile {
		do()
	}
	return openSeeded(p.t, p.script, p.config.Options.Seed)
}

// comesBack kills the table twice, and wants the same state after that.
func (p *page) comesBack() *page {
	p.t.Helper()
	back := p.killed().killed()
	got, want := back.state, p.state
	if got.At = want.At; !reflect.DeepEqual(got, want) || strings.Contains(back.logged(), "Warning") {
		p.t.Fatalf("it came back as\n%s\nwant\n%s\nafter\n%s", marshal(got), marshal(want), back.logged())
	}
	if strings.Contains(back.logged(), "--resume") {
		p.t.Errorf("the page is told of a flag that `serve` lacks:\n%s", back.logged())
	}
	return back
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// crowd has so many dice that the program throws that another seed would show.
const crowd = `rules goetterdaemmerung
combatant Anna { side heroes, initiative 30, hp 30 + 1d1000 }
combatant Bert { side heroes, initiative 60, hp 30 }
combatant Cleo { side heroes, initiative 90, hp 30 }
combatant Orc { side orcs, count 5, hp 30 }
dice ask heroes
`

func TestAKilledTableComesBackToItsQuestion(t *testing.T) {
	const duel = "rules d20\nweapon Sword { damage 1d8 }\ncombatant Anna { hp 9, weapons Sword, at (0, 0) }\ncombatant Orc { hp 9, at (3, 0) }\n" +
		"start rolls Anna.initiative 20, Orc.initiative 1\ndice ask Anna\n"
	for name, each := range map[string]struct {
		script string
		lines  []string
		asks   string
		// undo is the last line of the history once the question is answered.
		undo string
	}{
		"an attack": {
			yard, []string{"hurt Claudius 3\nhurt Claudius 1\nundo\ndice ask heroes\nClaudius attack Gardist rolls Gardist.defence 2\nhurt Gardist 1", "19"},
			"1d8", "hurt Gardist 1",
		},
		"the rest of a turn":   {duel, []string{"Anna move to (2, 0)", "then attack Orc", "15", "odds"}, "1d8", "then attack Orc"},
		"start":                {crowd, []string{"start", "3", "99", "status", "4", "undo", ""}, "Cleo", "start"},
		"the opening script":   {crowd + "start", []string{"3", ""}, "Cleo", "start"},
		"load, with no script": {"", []string{"load crowd", "3", ""}, "Cleo", "start"},
		"load":                 {yard, []string{"load crowd", "3", ""}, "Cleo", "start"},
		"amend":                {crowd + "let x = 1", []string{"amend 7 start", "3", ""}, "Cleo", "amend 7 start"},
	} {
		t.Run(name, func(t *testing.T) {
			inEmptyFolders(t)
			put(t, "crowd.fight", crowd+"start")
			p := openSeeded(t, each.script, nil)
			if p.enter(each.lines...); p.state.Question == nil || !strings.Contains(p.state.Question.Text, each.asks) {
				t.Fatalf("no question for %s, but\n%s", each.asks, p.logged())
			}
			p = p.comesBack()
			if p.enter("5"); p.state.Question != nil || p.state.Undo != each.undo {
				t.Fatalf("it went on to %q, with\n%s", p.state.Undo, p.logged())
			}
			p.comesBack()
		})
	}
}

func TestAKilledTableComesBackToTheStepOfItsLesson(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard)
	p.enter("hurt Gardist 7", "learn 1", "2", "Claudius wait", "Claudius attack Guard", "7")
	p.enterAndCancel("sim 100000000")
	p.enter("dice ask", "Mira attack Guard", "3")

	p = p.comesBack()
	p.wantLogged("step 4 of", "line: Claudius attack Guard")
	if p.enter("quit"); p.state.Lesson || p.hitPoints()[1] != 23 {
		t.Errorf("after the lesson: %+v", p.state)
	}
	p.comesBack()
}

func TestAKilledTableKeepsItsLanguage(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, "")
	p.after(p.SetLanguage(t.Context(), message.German))
	p = p.comesBack()
	p.enter(crowd+"start", "3")
	p.after(p.SetLanguage(t.Context(), message.English))
	p = p.comesBack()
	p.enter("4")
	p.after(p.SetLanguage(t.Context(), message.German))
	if p = p.comesBack(); !strings.Contains(p.state.Question.Text, "wirf") {
		t.Errorf("the question is %q", p.state.Question.Text)
	}
}

func TestARepeatedAnswerMeansTheSameUnderAnotherNumber(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, yard+"set Gardist.dodge = -5\ncontrol watch\ndice ask heroes")
	// Dodging is not on offer at first, so it gets the last number; after a restart it has an earlier one.
	p.enter("Claudius attack Gardist", "19")
	p.Cancel()
	p.after(nil)
	p.enter("set Gardist.dodge = 1", "Claudius attack Gardist rolls Gardist.defence 1", "19")
	dodge := p.state.Question.Answers[len(p.state.Question.Answers)-1]
	p.enter(strconv.Itoa(dodge.Number))
	if p.comesBack().wantLogged("2  dodge", "answer: 2"); dodge.Number != 3 || !strings.HasPrefix(dodge.Text, "dodge") {
		t.Errorf("the answer was %+v", dodge)
	}
}

func TestARepeatedSaveWritesNothing(t *testing.T) {
	inEmptyFolders(t)
	put(t, "old.fight", "# mine")
	p := open(t, crowd)
	p.enter("save new.fight\nsave old.fight\nstart", "y", "3")
	p = p.killed(func() { put(t, "new.fight", "# edited"); put(t, "old.fight", "# edited") })
	if !strings.Contains(p.state.Question.Text, "Bert") {
		t.Errorf("it came back with\n%s", p.logged())
	}
	for _, name := range []string{"new.fight", "old.fight"} {
		if text := must(os.ReadFile(name)); string(text) != "# edited" {
			t.Errorf("%s is now\n%s", name, text)
		}
	}
}

func TestAnAnswerGoesToNoOtherQuestion(t *testing.T) {
	inEmptyFolders(t)
	put(t, "crowd.fight", crowd+"start")
	p := open(t, "")
	p.enter("load crowd", "3", "4")
	p = p.killed(func() { put(t, "crowd.fight", strings.Replace(crowd, "Bert", "Bodo", 1)+"start") })
	if p.wantLogged("goes otherwise"); !strings.Contains(p.state.Question.Text, "Bodo") {
		t.Errorf("the question is %q", p.state.Question.Text)
	}
}
