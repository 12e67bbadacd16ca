package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

var varied = []string{"testdata/varied-d20.fight", "testdata/varied-goetterdaemmerung.fight"}

func parsed(t *testing.T, path string) (*lang.Source, []*lang.Statement) {
	t.Helper()
	source, err := loader.Files{}.ReadScript(path)
	if err != nil {
		t.Fatal(err)
	}
	statements, err := lang.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	return source, statements
}

func runnerOf(t *testing.T, path string, fresh bool) *runner {
	t.Helper()
	source, statements := parsed(t, path)
	start, err := findStart(t.Context(), source, statements, simCase{options: Options{Fresh: fresh}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	r, err := newRunner(t.Context(), start)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// lastState is a run's last state, with the dice that it took.
func lastState(in *interp.Interpreter) string {
	text := interptest.Picture(in.State) + fmt.Sprintln(in.State.Turns, in.Engine.Length())
	for _, id := range in.State.Combatants {
		text += fmt.Sprintln(in.State.Entity(id).Thrown)
	}
	return text
}

func TestAnyNumberOfWorkersGivesTheSameReports(t *testing.T) {
	for _, path := range varied {
		source, _ := parsed(t, path)
		var first []byte
		for _, workers := range []int{1, 2, 7} {
			reports, err := Script(t.Context(), source, Options{}, Effort{Runs: 16, Workers: workers}, Cases{Settings: []string{"Archer.hp=30"}})
			got, _ := json.Marshal(reports)
			if workers == 1 {
				first = got
			}
			if err != nil || !slices.Equal(got, first) {
				t.Errorf("%s, %d workers: %v\n%s\nbut one:\n%s", path, workers, err, got, first)
			}
		}
	}
}

// A narrated run is played from the first line, and a simulated one from a snapshot with the calls of rules cached.
func TestRunsEndAsNarratedAndUncachedOnes(t *testing.T) {
	const runs = 8
	for _, path := range varied {
		for _, fresh := range []bool{false, true} {
			cached, plain := runnerOf(t, path, fresh), runnerOf(t, path, fresh)
			for run := int64(1); run <= runs; run++ {
				if err := errors.Join(cached.play(run), plain.playNumbered(run)); err != nil {
					t.Fatal(err)
				}
				if !reflect.DeepEqual(cached.result, plain.result) {
					t.Errorf("%s, run %d:\n%+v\nbut uncached:\n%+v", path, run, cached.result, plain.result)
				}
			}
			source, statements := parsed(t, path)
			narrated := interptest.Play(t, interp.Config{OnEvent: func(event.Event) {}}, "")
			narrated.Begin(t.Context(), source)
			if err := PlayRun(narrated, source, statements, Options{Fresh: fresh}, runs); err != nil || lastState(narrated) != lastState(cached.in) {
				t.Errorf("%s narrated: %v\n%s\nbut simulated:\n%s", path, err, lastState(narrated), lastState(cached.in))
			}
		}
	}
}

// FuzzCachedRuns plays runs of the examples with the calls of rules cached and without, and wants the same state after each.
// The cache builds up from run to run, as it does in a simulation.
func FuzzCachedRuns(f *testing.F) {
	const examples = "../../../examples/"
	paths := []string{"testdata/menagerie.fight", "../../testdata/bench/skirmish-d20.fight", examples + "shieldwall/ford.fight"}
	for _, pattern := range []string{"d20/[^dp]*.fight", "goetterdaemmerung/[adt]*.fight"} {
		found, _ := filepath.Glob(examples + pattern)
		paths = append(paths, found...)
	}
	for i := range paths {
		f.Add(uint8(i), uint16(0))
	}
	pairs := make([][2]*runner, len(paths))
	f.Fuzz(func(t *testing.T, which uint8, first uint16) {
		path, pair := paths[int(which)%len(paths)], &pairs[int(which)%len(paths)]
		if pair[0] == nil {
			*pair = [2]*runner{runnerOf(t, path, true), runnerOf(t, path, true)}
		}
		pair[0].in.Budget.Context, pair[1].in.Budget.Context = t.Context(), t.Context()
		for run := int64(first) + 1; run <= int64(first)+4; run++ {
			if err := errors.Join(pair[0].play(run), pair[1].playNumbered(run)); err != nil {
				t.Fatalf("%s, run %d: %v", path, run, err)
			}
			if got, want := lastState(pair[0].in), lastState(pair[1].in); got != want {
				t.Fatalf("%s, run %d:\n%s\nbut uncached:\n%s", path, run, got, want)
			}
		}
	})
}
