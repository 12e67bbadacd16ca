package repl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

// table is a REPL on pipes.
type table struct {
	*REPL
	tb     testing.TB
	output *bytes.Buffer
}

func newTable(tb testing.TB, input string) table {
	tb.Helper()
	output := &bytes.Buffer{}
	out := screen.New(output)
	console := NewConsole(strings.NewReader(input), out, out, message.English)
	tb.Cleanup(console.Close)
	r, err := New(Config{Console: console, Language: message.English})
	if err != nil {
		tb.Fatal(err)
	}
	return table{r, tb, output}
}

// try plays lines, and returns what they printed.
func (t table) try(lines string) (string, error) {
	err := t.Play(t.tb.Context(), lang.NewSource(sourceName, lines))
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
	table := newTable(t, "")
	table.play(yard)
	start, want := table.history.at, table.state()
	for seed := range 40 {
		table.history.versions = table.history.versions[:start+1]
		lines := rapid.SliceOfN(anyLine(), 3, 12).Example(seed)
		for _, line := range lines {
			_, _ = table.try(line) // a line that fails must leave no trace either
		}
		if end, steps := table.state(), table.history.at-start; steps > 0 {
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
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	lines := rapid.SliceOfN(rapid.OneOf(anyLine(), rapid.Just("undo")), 30, 30)
	for seed := range 5 {
		first := newTable(t, "")
		first.journal = newJournal(first.config.Options, first.session.Seed())
		first.play(yard)
		for _, line := range lines.Example(seed) {
			_, _ = first.try(line) // some are refused
		}
		second := newTable(t, "")
		var err error
		if second.REPL, err = Resume(t.Context(), second.config, 1); err != nil {
			t.Fatal(err)
		}
		second.printed()
		if got, want := second.play("history")+second.state(), first.play("history")+first.state(); got != want {
			t.Errorf("resumed:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestOldJournalsArePruned(t *testing.T) {
	folder := t.TempDir()
	for hours := range 2 * journalsKept {
		path, written := filepath.Join(folder, fmt.Sprint(hours, journalExtension)), time.Now().Add(-time.Duration(hours)*time.Hour-time.Minute)
		if err := os.WriteFile(path, []byte("{}"), 0o600); err != nil || os.Chtimes(path, written, written) != nil {
			t.Fatal(err)
		}
	}
	prune(folder)
	if left := journalsIn(folder); len(left) != int(journalsGrace.Hours()) || left[0].Name() != "0"+journalExtension {
		t.Errorf("%d are left, the latest %s", len(left), left[0].Name())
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
	table := newTable(t, "")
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
	table := newTable(t, "")
	table.play(yard)
	seen := map[string]bool{}
	for _, line := range []string{"whatif { roll d1000000 }", "whatif { roll d1000000 }", "roll d1000000"} {
		seen[regexp.MustCompile(`= \d+`).FindString(table.play(line))] = true
	}
	if len(seen) != 3 {
		t.Errorf("the totals were %v", seen)
	}
}

func TestPipedTextInAnyForm(t *testing.T) {
	said := "Grüße" + strings.Repeat("!", 10_000)
	script := "rules d20\nif true {\nsay \"" + said + "\"\n}\nnobody"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(script)
	windows, _ := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(script, "\n", "\r\n"))
	for i, input := range []string{script, "\ufeff" + script, utf16, windows, strings.ReplaceAll(script, "\n", "\r")} {
		table := newTable(t, input)
		if _, err := table.Run(t.Context()); err != nil || !strings.HasPrefix(table.printed(), said+"\n<stdin>:5:1: ") {
			t.Errorf("form %d was misread (%v)", i, err)
		}
	}
}

func TestPipedLinesArePlayedAsTheyArrive(t *testing.T) {
	in, writer := io.Pipe()
	t.Cleanup(func() { _ = writer.Close() })
	out := screen.New(io.Discard)
	console := NewConsole(in, out, out, message.English)
	defer console.Close()
	if _, err := io.WriteString(writer, "rules d20\n"); err != nil {
		t.Fatal(err)
	}
	if source, err := console.pipe.statements(t.Context()); err != nil || source.Text != "rules d20\n" {
		t.Errorf("read %v, %v", source, err)
	}
}

func BenchmarkUndoAfter1000Lines(b *testing.B) {
	table := newTable(b, "")
	table.play(strings.NewReplacer("hp 40", "hp 99999", "hp 30", "hp 99999").Replace(yard) + strings.Repeat("auto\n", 1000))
	for b.Loop() {
		table.play("undo\nredo")
	}
}

func BenchmarkPipe(b *testing.B) {
	for _, lines := range []int{10_000, 100_000} {
		body := strings.Repeat("let n = d6\n", lines)
		for shape, input := range map[string]string{"lines": body, "block": "if true {\n" + body + "}"} {
			b.Run(fmt.Sprint(shape, lines), func(b *testing.B) {
				for b.Loop() {
					if failure, err := newTable(b, "rules d20\n"+input).Run(b.Context()); failure != nil || err != nil {
						b.Fatal(failure, err)
					}
				}
			})
		}
	}
}
