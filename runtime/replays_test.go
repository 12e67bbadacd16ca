package runtime

import (
	"errors"
	"path/filepath"
	"testing"
)

// FuzzReplays plays runs of the examples with Lua calls replayed and without, and wants the same state after each.
// The replays build up from run to run, as they do in a simulation.
func FuzzReplays(f *testing.F) {
	paths := []string{"testdata/menagerie.fight", "testdata/bench/skirmish-d20.fight", "../examples/shieldwall/ford.fight"}
	for _, pattern := range []string{"../examples/d20/*.fight", "../examples/goetterdaemmerung/[adt]*.fight"} {
		found, _ := filepath.Glob(pattern)
		paths = append(paths, found...)
	}
	for i := range paths {
		f.Add(uint8(i), uint16(0))
	}
	pairs := make([][2]*runner, len(paths))
	f.Fuzz(func(t *testing.T, which uint8, first uint16) {
		path, pair := paths[int(which)%len(paths)], &pairs[int(which)%len(paths)]
		if pair[0] == nil {
			source, err := ReadScript(path)
			if err != nil {
				t.Fatal(err)
			}
			*pair = [2]*runner{simRunner(t, source, true), simRunner(t, source, true)}
		}
		pair[0].ctx, pair[1].ctx = t.Context(), t.Context()
		for run := int64(first) + 1; run <= int64(first)+4; run++ {
			if err := errors.Join(pair[0].play(run), pair[1].playNumbered(run)); err != nil {
				t.Fatalf("%s, run %d: %v", path, run, err)
			}
			if got, want := picture(pair[0].Session), picture(pair[1].Session); got != want {
				t.Fatalf("%s, run %d:\n%s\nbut without replays:\n%s", path, run, got, want)
			}
		}
	})
}
