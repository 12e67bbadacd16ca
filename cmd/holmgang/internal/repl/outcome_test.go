package repl

import (
	"fmt"
	"os"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
)

// seeded has a seed for good, since undo may go back before a script's.
var seeded = Config{Seed: new(uint64(1))}

func forgetful(tb testing.TB) table {
	tb.Helper()
	t := newTableWith(tb, seeded)
	t.history.Cache = history.Cache{MostRecent: 1, Stretch: 9, Longest: time.Hour}
	return t
}

func TestForgettingChangesNothing(t *testing.T) {
	lines := []string{
		"auto", "auto", "auto", "next", "Claudius attack Gardist", "Gardist attack Claudius", "let x = 3d6", "roll 2d6 rolls roll 1 2",
		"set Gardist.hp = 20 + 1d20", "say Gardist.hp", "odds 2d6", "if true { whatif { roll 1d100 } }", "on tick 30 { roll 1d20 }",
		"undo", "undo 3", "redo", "redo 2", "why", "why 7", "why 9", "amend 7 let x = 1d4", "amend 8 auto", "history", "status",
	}
	rapid.Check(t, func(rt *rapid.T) {
		whole, thinned := newTableWith(t, seeded), forgetful(t)
		for _, line := range append([]string{yard}, rapid.SliceOfN(rapid.SampledFrom(lines), 20, 40).Draw(rt, "lines")...) {
			want, wantErr := whole.try(line)
			got, err := thinned.try(line)
			if got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
				rt.Fatalf("%s gives %v\n%s\nwant %v\n%s", line, err, got, wantErr, want)
			}
			if got, want := thinned.session.Record(""), whole.session.Record(""); got != want {
				rt.Fatalf("after %s the record is\n%s\nwant\n%s", line, got, want)
			}
		}
	})
}

func TestUndoDoesNotReadFilesAgain(t *testing.T) {
	part := filepath.Join(t.TempDir(), "part.fight")
	if err := os.WriteFile(part, []byte("let x = 7"), 0o600); err != nil {
		t.Fatal(err)
	}
	table := forgetful(t)
	table.play(fmt.Sprintf("rules d20\ninclude %q\nlet x = x + 1\nlet x = 0\nlet x = 0", filepath.ToSlash(part)))
	if err := os.Remove(part); err != nil {
		t.Fatal(err)
	}
	table.play("undo 2\nexpect x == 8\nundo\nexpect x == 7")
}

func TestOldLinesTakeLittleMemory(t *testing.T) {
	heap := func() int {
		var stats goruntime.MemStats
		goruntime.GC()
		goruntime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const lines = 1000
	table := newTableWith(t, Config{}) // without a journal, which would be in memory
	table.history.Cache.MostRecent, table.history.Cache.Longest = 10, time.Hour
	table.play(strings.NewReplacer("hp 40", "hp 400000", "hp 30", "hp 300000").Replace(yard))
	before := heap()
	for range lines {
		table.play("auto")
	}
	if each := (heap() - before) / lines; each > 3000 {
		t.Errorf("a line takes %d bytes", each)
	}
	goruntime.KeepAlive(table)
}
