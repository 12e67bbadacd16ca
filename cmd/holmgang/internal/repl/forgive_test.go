package repl

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const clearing = `rules pathfinder
seed 1
weapon Sword { damage 1d8 }
combatant Leif { side heroes, hp 60, weapons Sword, at (0, 0) }
combatant Orc { side orcs, hp 60, weapons Sword, at (3, 0) }
combatant "Old Orc" { side orcs, hp 60, weapons Sword, at (3, 1) }
start rolls Leif.initiative 18, Orc.initiative 10, initiative 3
`

func (t table) typeIn(line string) (meant string, err error) {
	source := t.Expand(lang.NewSource(SourceName, line))
	return source.Text, withExample(t.Play(t.tb.Context(), source), source, t.session)
}

func TestThePromptCompletesALine(t *testing.T) {
	const moved, struck = "Leif move to (2, 0)", "Leif move to (2, 0)\nnext\nnext\nnext\nLeif attack Orc"
	for _, c := range []struct{ before, typed, meant string }{
		{yard, "attack Gardist", "Claudius attack Gardist"},
		{yard, "greife den Gardisten an", "Claudius greife den Gardisten an"},
		{yard, "ich greife den Gardisten an.", "Claudius ich greife den Gardisten an."},
		{yard, "Gardist angreifen", "Claudius Gardist angreifen"},
		{yard, "den Gardisten mit dem Schwert angreifen", "Claudius den Gardisten mit dem Schwert angreifen"},
		{yard + "Claudius attack Gardist", "wait", "Gardist wait"},
		{yard, "odds attack Gardist for last.hits", "odds Claudius attack Gardist for last.hits"},
		{yard, "wirf das Schwert auf den Gardisten", "Claudius wirf das Schwert auf den Gardisten"},
		{yard + "Claudius attack Gardist", "Dann greift Gardist Claudius an", "Danach greift Gardist Claudius an"},
		{yard + "Claudius attack Gardist", "Then the Gardist waits", "the Gardist waits"},
		{clearing + "set Orc.weapons = Longbow\nLeif pass", "Dann schießt Orc auf Leif", "Danach schießt Orc auf Leif"},
		{yard, "Er greift an", "Claudius Er greift an"},
		{clearing + moved, "Then Leif attacks the Orc", "then attacks the Orc"},
		{yard, "Der Gardist erleidet drei Schaden.", "hurt Gardist 3"},
		{clearing, "Old Orc takes 1d6 damage rolls 4", `hurt "Old Orc" 1d6 rolls 4`},
		{clearing, "Leif makes a strength check against 12", "check Leif strength against 12"},
		{yard, "Claudius macht eine Probe auf Heimlichkeit", "check Claudius Heimlichkeit"},
		{yard, "Gardist entfernen", "dismiss Gardist"},
		{clearing, "apply prone to Orc for a round", "apply prone to Orc for 1 round"},
		{clearing + "let two = 3", "apply prone to Orc for two rounds", "apply prone to Orc for two rounds"},
		{yard, "2d6+3", "roll 2d6+3"},
		{yard, "W20 rolls 7", "roll W20 rolls 7"},
		{"seed 1", "d20 + 4", "roll d20 + 4"},
		{"", "Götterdämmerung", "rules Götterdämmerung"},
		{"rules d20", "rules goetterdaemmerung", "rules goetterdaemmerung"},
		{clearing, "5-foot step to (1, 0)", "Leif 5-foot step to (1, 0)"},
		{clearing + moved, "Leif attack Orc rolls attack 2", "then attack Orc rolls attack 2"},
		{clearing + moved, "attacks the Orc", "then attacks the Orc"},
		{clearing + moved, "Orc attack Leif", "Orc attack Leif"},
		{clearing + moved + " and attack Orc", "attack Leif", "Orc attack Leif"},
		{clearing + struck, "attack Leif", "Orc attack Leif"},
		{clearing + struck, "step to (1, 0)", "then step to (1, 0)"},
		{clearing + "next\nOrc pass", "pass", `"Old Orc" pass`},
		{clearing + "auto", "pass", "Orc pass"},
		{clearing + "set Leif.bab = 6\nset Leif.at = (2, 0)\nLeif attack Orc", "Leif hits Orc with Sword", "then hits Orc with Sword"},
		{clearing, "Leif macht einen Reflexwurf gegen SG 12", "saving_throw Leif ref 12"},
		{clearing, "Leif makes a Will save against DC 14", "saving_throw Leif Will 14"},
	} {
		at := newTable(t)
		at.play(c.before)
		if meant, err := at.typeIn(c.typed); meant != c.meant || err != nil {
			t.Errorf("%q became %q, want %q: %v", c.typed, meant, c.meant, err)
		}
	}
}

func TestThePromptDoesNotGuess(t *testing.T) {
	for _, c := range []struct{ before, typed, want string }{
		{clearing + "set Leif.at = (2, 0)\nLeif attack Orc", "attack Old Orc", "only one standard action"},
		{clearing + "Leif move to (2, 0)", "Leif full_attack Orc", "takes all of"},
		{clearing + "Leif move to (2, 0) and attack Orc", "Leif attack Orc", "the turn of Orc"},
		{yard + "Claudius attack Gardist", "Claudius wait", "the turn of Gardist"},
		{yard, "Claudiu attacks Gardist", "did you mean `Claudius`"},
		{clearing, "check Leif Reflex 12", "is a saving throw"},
		{yard, "in Tick 2", "`timeline`"},
		{yard, "3 + 4", "cannot start with"},
		{yard, "rules d20", "already played"},
		{"rules d20", "rules d21", "there is no ruleset"},
	} {
		at := newTable(t)
		at.play(c.before)
		last := at.History().Last()
		_, err := at.typeIn(c.typed)
		if err == nil || !strings.Contains(runtime.Explain(err, message.English), c.want) || at.History().Last() != last {
			t.Errorf("%q: want %q, got %v", c.typed, c.want, err)
		}
	}
}

func TestThePromptShowsWhatIsLeftOfATurn(t *testing.T) {
	at := newTable(t)
	for _, c := range []struct{ line, prompt string }{
		{clearing, "Round 1, Leif> "},
		{"Leif step to (1, 0)", "Round 1, Leif (all actions left), then Orc> "},
		{"undo\nLeif move to (2, 0)", "Round 1, Leif (an action left), then Orc> "},
		{"hurt Orc 1", "Round 1, Leif (an action left), then Orc> "},
		{"then attack Orc", "Round 1, Orc> "},
		{"Orc attack Leif", "Round 1, Orc (a move left), then Old Orc> "},
		{"auto", "Round 2, Leif> "},
	} {
		if at.play(c.line); prompt(at.session, at.out.Language) != c.prompt {
			t.Errorf("after %q the prompt is %q, want %q", c.line, prompt(at.session, at.out.Language), c.prompt)
		}
	}
}

func TestALineThatCouldBeginTheNextTurnDoesSoUnseen(t *testing.T) {
	at := newTable(t)
	at.play(clearing + "apply stunned to orcs\nLeif move to (2, 0)")
	for seen, want := range map[bool]string{true: "then attack Orc", false: "Leif attack Orc"} {
		if got := at.session.Expand("Leif attack Orc", message.English, seen); got != want {
			t.Errorf("seen %v: got %q, want %q", seen, got, want)
		}
	}
}

func TestATypedLineHasNoFileName(t *testing.T) {
	_, err := newTable(t).typeIn("say (")
	if placed := (*lang.Error)(nil); !errors.As(err, &placed) || strings.Contains(withoutPlace(placed.Render(message.German)), SourceName) {
		t.Errorf("got %v", err)
	}
}

func TestTabKeepsTheTypedCase(t *testing.T) {
	at := newTable(t)
	at.play(clearing)
	if stays, words := at.Complete("", "attacks the Or"); stays != "attacks the " || len(words) != 1 || words[0] != "Orc " {
		t.Errorf("got %q, %q", stays, words)
	}
}

func TestDiceBeforeAGameFollowTheSeed(t *testing.T) {
	const roll = "roll d1000000"
	rolls := func(at table) []string {
		first, second := at.play(roll), at.play(roll)
		at.play("rules d20")
		return []string{first, second, at.play(roll)}
	}
	seeded := func(seed string) table {
		at := newTable(t)
		at.play("seed " + seed)
		return at
	}
	want := rolls(seeded("5"))
	if got := rolls(newTableWith(t, Config{Options: runtime.Options{Seed: new(uint64(5))}})); !slices.Equal(got, want) {
		t.Errorf("the flag gives %q, and the line %q", got, want)
	}
	if all := append(rolls(seeded("6")), want...); len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all) {
		t.Errorf("a roll repeats another: %q", all)
	}
}
