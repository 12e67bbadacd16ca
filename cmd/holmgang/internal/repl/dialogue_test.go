package repl

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// gate has a hero who is asked for his defence against two guards before his first turn.
const gate = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d8 }
combatant Claudius { side heroes, hero, melee 24, dodge 15, hp 400, weapons Sword }
combatant Guard { side watch, count 2, melee 16, initiative 30, hp 30, weapons Sword }
start
control heroes
dice ask heroes
`

func TestAnAnswerKeepsItsNumber(t *testing.T) {
	said := newTable(t).run(gate, "fight", "3", "10", "2", "3", "11")
	if wantAll(t, said, "  4  no defence", "That is not on offer now. Type 1, 3 or 4."); strings.Count(said, "Claudius dodges") != 2 {
		t.Errorf("3 is not a dodge both times:\n%s", said)
	}
}

func TestViewsWorkAtAQuestion(t *testing.T) {
	said := newTable(t).run(yard, "dice ask", "Claudius attack Gardist times 2", "why", "14", "6", "5",
		"status", "why", "odds", "help", "help parry", "history", "2", "20")
	wantAll(t, said, "The rules will add +18", "20/30", "Attack 32 = die 14 + melee 24", "Odds of Claudius attack Gardist times 2", "Takes your last answer back")
	if strings.Count(said, "acts again on tick 5") != 1 {
		t.Errorf("the line is not narrated to its end once:\n%s", said)
	}
}

// The same answers give the same fight, whatever is looked at or taken back between them.
func TestAsidesAndTakenBackAnswersLeaveNoTrace(t *testing.T) {
	answers := []string{"3", "10", "1", "4"}
	plain := newTable(t)
	plain.run(append([]string{gate, "fight"}, answers...)...)
	want := plain.state()
	detours := rapid.SampledFrom([]string{"status", "why", "why 6", "odds", "odds d6", "actions", "timeline", "help", "whatif { auto }", "sim 3", "why Nobody", "nonsense"})
	rapid.Check(t, func(rt *rapid.T) {
		lines := []string{gate, "fight"}
		for i, answer := range answers {
			lines = append(lines, rapid.SliceOfN(detours, 0, 1).Draw(rt, "detours")...)
			if i < len(answers)-1 && i != 1 && rapid.Bool().Draw(rt, "mistypes") {
				lines = append(lines, "1", "undo")
			}
			lines = append(lines, answer)
		}
		table := newTable(t)
		if table.run(lines...); table.state() != want {
			rt.Errorf("after %q:\n%s\nwant:\n%s", lines[1:], table.state(), want)
		}
	})
}

func TestCtrlCKeepsTheTurnsAlreadyPlayed(t *testing.T) {
	stopped, whole := newTable(t), newTable(t)
	wantAll(t, stopped.run(gate, "fight", "3", "2", "^C", "history"), "The turns before this one stand, up to line 9", "9  Guard2 attack Claudius", "Claudius.defence 2")
	resumed, _ := stopped.resumed()
	whole.run(gate, "fight", "3", "2", "1", "4")
	for _, table := range []table{stopped, resumed} {
		if table.run("fight", "1", "4"); table.session.Record(".") != whole.session.Record(".") {
			t.Errorf("going on gives:\n%s\nwant:\n%s", table.session.Record("."), whole.session.Record("."))
		}
	}
	wantAll(t, newTable(t).run(gate, "fight", "3", "^C"), "Nothing has changed")
}

func TestOneDieIsCorrected(t *testing.T) {
	table := newTable(t)
	wantAll(t, table.run(yard, "dice ask", "Claudius attack Gardist", "14", "16", "5", "Gardist wait", "history"), "rolls Claudius.attack 14, Gardist.defence 16, Claudius.damage 5")
	wantAll(t, table.run("amend 8 rolls defence 21"), "has no 21")
	table.run("amend rolls defence 6", "amend 8 rolls Claudius.damage 4")
	resumed, _ := table.resumed()
	want := []thrown{{"Claudius", message.Text{En: "attack", De: "angriff"}, []int{14}}, {"Gardist", message.Text{En: "defence", De: "verteidigung"}, []int{6}}}
	if got := playedLines(resumed.session, resumed.history.Last())[7].dice; !slices.EqualFunc(got[:2], want, func(a, b thrown) bool { return a.purpose == b.purpose && slices.Equal(a.faces, b.faces) }) {
		t.Errorf("dice: %v", got)
	}
	resumed.play("expect Gardist.hp == 18")
}

// brawl asks for dice in turns and between them, brings in a latecomer, and has a tactic that throws a die of its own.
const brawl = `rules d20
seed 3
weapon Axe { damage 1d8 }
tactic wild { otherwise: attack random }
combatant Leif { side heroes, count 2, bab 2, hp 9, weapons Axe, tactic wild }
combatant Orc { side orcs, count 2, bab 1, hp 6, weapons Axe }
on round == 2 { combatant Chief { side orcs, bab 3, hp 2d6, weapons Axe } }
dice ask
`

func TestAFightThatIsStoppedAtAnyQuestionEndsTheSame(t *testing.T) {
	end := func(table table) string {
		table.run("fight")
		return table.play("status")
	}
	whole := newTable(t)
	whole.run(brawl)
	questions := strings.Count(whole.run("fight"), "Enter throws")
	want := end(whole)
	if questions < 15 {
		t.Fatalf("only %d questions", questions)
	}
	for answered := range questions {
		table := newTable(t)
		said := table.run(slices.Concat([]string{brawl, "fight"}, make([]string, answered), []string{"status", "odds", "^C"})...)
		if got := end(table); got != want {
			t.Fatalf("stopped after %d answers:\n%s\nends:\n%s\nwant:\n%s", answered, said, got, want)
		}
	}
}

// impatient is a context that is cancelled once it has been asked so often.
type impatient struct {
	context.Context //nolint:containedctx // it is one
	polls           *int
}

func (c impatient) Err() error {
	if *c.polls--; *c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestAFightThatIsCancelledKeepsItsTurnsAndEndsTheSame(t *testing.T) {
	long := strings.NewReplacer("hp 9", "hp 30", "hp 6", "hp 30", "dice ask", "start").Replace(brawl)
	fight := func(polls int) (said, end string, left int) {
		table := newTable(t)
		table.run(long)
		table.ShowError(table.Play(impatient{t.Context(), &polls}, lang.NewSource(SourceName, "fight")))
		said = table.printed()
		if polls < 0 {
			table.run("fight")
		}
		return said, table.play("status"), polls
	}
	const plenty, tries = 1 << 30, 24
	_, want, left := fight(plenty)
	for try := 1; try < tries; try++ {
		said, got, _ := fight((plenty - left) * try / tries)
		if wantAll(t, said, "The turns before this one stand"); got != want {
			t.Fatalf("stopped:\n%s\nends:\n%s\nwant:\n%s", said, got, want)
		}
	}
}

func TestALineOutOfTurnGetsAHintThatWorks(t *testing.T) {
	const duel = "rules d20\ncombatant Ann { hp 9 }\ncombatant Bob { hp 9 }\nstart rolls initiative 20 1"
	wantAll(t, newTable(t).run(duel, "Bob attack Ann"), "let `auto` do it")
	wantAll(t, newTable(t).run(duel, "control Ann", "Bob attack Ann"), "end that turn with `next`")
}

func TestRemoveNeedsAWhom(t *testing.T) {
	wantAll(t, newTable(t).run(yard, "remove hidden"), "remove CONDITION from NAME")
}
