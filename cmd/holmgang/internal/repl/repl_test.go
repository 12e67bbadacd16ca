package repl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const yard = `rules goetterdaemmerung
seed 42
weapon Schwert { damage 1d8, ticks 5, rate 3 }
combatant Claudius { side heroes, melee 24, initiative 12, hp 40, weapons Schwert, at (0, 0) }
combatant Gardist { side watch, melee 14, initiative 8, hp 30, weapons Schwert, at (1, 0) }
start rolls Claudius.initiative 15, Gardist.initiative 3
`

// table is a REPL on a console and stores in memory.
type table struct {
	*REPL
	tb     testing.TB
	output *bytes.Buffer
}

func newTable(tb testing.TB) table {
	tb.Helper()
	return newTableWith(tb, Config{Journals: &memoryJournals{}})
}

// newTableWith fills in a config's console, screen and store.
func newTableWith(tb testing.TB, config Config) table {
	tb.Helper()
	output := &bytes.Buffer{}
	config.Console, config.Out, config.Store = &memoryConsole{}, screen.New(output, message.English), memoryStore{}
	r, err := New(config)
	if err != nil {
		tb.Fatal(err)
	}
	r.out.Width = 400 // so that no long path breaks a message
	return table{r, tb, output}
}

// try plays lines, and returns what they printed.
func (t table) try(lines string) (string, error) {
	err := t.Play(t.tb.Context(), lang.NewSource(SourceName, lines))
	return t.printed(), err
}

func (t table) printed() string {
	defer t.output.Reset()
	_ = t.out.Flush()
	return t.output.String()
}

func (t table) play(lines string) string {
	t.tb.Helper()
	printed, err := t.try(lines)
	if err != nil {
		t.tb.Fatalf("%s: %v", lines, err)
	}
	return printed
}

// state is all that can be seen of the session: its record, its scene, and how the fight would go on.
func (t table) state() string {
	scene, _ := t.session.Scene()
	seen, _ := json.Marshal(scene)
	future, _ := t.try("test \"future\" {\nroll d1000\nauto\nauto\n}")
	return t.session.Record(".") + string(seen) + future
}

func anyLine() *rapid.Generator[string] {
	return rapid.SampledFrom([]string{
		"auto", "next", "end", "start", "fight until d6 > 4", "roll 3d6", "let n = d20", "seed 7", "wall (3, 3)",
		"Claudius attack Gardist", "Gardist attack Claudius times 2", "Claudius move to (0, 2)", "Claudius attack random",
		"set Gardist.hp = 1d20", "apply incapacitated to Gardist for 3 ticks", "postpone Claudius 2 ticks",
		"combatant Mira { side heroes, melee 10, hp 9, weapons Schwert, at (2, 1) }", "on tick > 4 { set Claudius.hp = 2d6 }",
		"dice ask heroes", "control watch", "whatif { auto }", "amend 7 next", "amend 2 seed 3", "redo", "nonsense",
	})
}

func TestUndoRestoresTheStart(t *testing.T) {
	table := newTable(t)
	table.play(yard)
	start, want := table.history.Mark(), table.state()
	for seed := range 40 {
		table.history.Bookmark = start // nothing to redo
		lines := rapid.SliceOfN(anyLine(), 3, 12).Example(seed)
		for _, line := range lines {
			_, _ = table.try(line) // a line that fails must leave no trace either
		}
		if end, steps := table.state(), len(table.history.Undoable())-len(start.Undoable()); steps > 0 {
			table.play(fmt.Sprintf("undo %d\nredo %[1]d", steps))
			if got := table.state(); got != end {
				t.Fatalf("%q, undone and redone:\n%s\nwant:\n%s", lines, got, end)
			}
			table.play(fmt.Sprintf("undo %d", steps))
		}
		if got := table.state(); got != want {
			t.Fatalf("%q, undone:\n%s\nwant:\n%s", lines, got, want)
		}
	}
}

func TestJournalRepeatsTheSession(t *testing.T) {
	lines := rapid.SliceOfN(rapid.OneOf(anyLine(), rapid.Just("undo")), 30, 30)
	for seed := range 5 {
		first := newTable(t)
		first.play(yard)
		for _, line := range lines.Example(seed) {
			_, _ = first.try(line) // some are refused
		}
		second, _ := first.resumed()
		if got, want := second.play("history")+second.state(), first.play("history")+first.state(); got != want {
			t.Errorf("resumed:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestReload(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "house.lua")
	deal := func(damage string) {
		if err := os.WriteFile(mod, []byte(`rules.override("damage", function() return `+damage+` end)`), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	deal("1")
	table := newTable(t)
	table.play(strings.Replace(yard, "seed 42", "mod "+lang.QuoteText(mod), 1))
	table.play("Claudius attack Gardist rolls attack 14, defence 6\nGardist pass\nexpect Gardist.hp == 29")

	deal("2")
	if printed := table.play("reload\nexpect Gardist.hp == 28"); !strings.Contains(printed, "Line 7 now goes") {
		t.Errorf("the difference is not named:\n%s", printed)
	}
	for damage, line := range map[string]string{"99": "Line 8", "nil + 1": "Line 7", "(": "Line 2"} {
		deal(damage)
		if _, err := table.try("reload"); err == nil || !strings.Contains(err.Error(), line) {
			t.Errorf("with %s: %v, want %s", damage, err, line)
		}
		table.play("expect Gardist.hp == 28")
	}
	table.play("undo 3\nClaudius attack Gardist rolls attack 14, defence 6\nexpect Gardist.hp == 29")
}

func TestWhatifHasOtherDice(t *testing.T) {
	table := newTable(t)
	table.play(yard)
	seen := map[string]bool{}
	for _, line := range []string{"whatif { roll d1000000 }", "whatif { roll d1000000 }", "roll d1000000"} {
		seen[regexp.MustCompile(`= \d+`).FindString(table.play(line))] = true
	}
	if len(seen) != 3 {
		t.Errorf("the totals were %v", seen)
	}
}

func BenchmarkUndoAfter1000Lines(b *testing.B) {
	table := newTableWith(b, Config{})
	table.play(strings.NewReplacer("hp 40", "hp 99999", "hp 30", "hp 99999").Replace(yard) + strings.Repeat("auto\n", 1000))
	for b.Loop() {
		table.play("undo\nredo")
	}
}
