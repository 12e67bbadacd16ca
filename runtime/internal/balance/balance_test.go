package balance_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/balance"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

// In wager Anna wins with a chance of exactly `edge` in 20, and each run is quick.
const wager = `rules goetterdaemmerung
param edge = 10
combatant Anna { side red, hp 1 }
combatant Bert { side blue, hp 1 }
if edge > 0 { combatant Carl { side red, hp 1 } }
if d20 <= edge { hurt Bert 99 } else { for X in red { hurt X 99 } }
fight
measure twice = 2 * edge
measure hill = edge * (20 - edge)
`

func solve(ctx context.Context, script string, effort sim.Effort, question balance.Question) (*balance.Report, error) {
	return balance.Script(ctx, lang.NewSource("t.fight", script), sim.Options{}, effort, question)
}

func TestEachKindOfFigureIsBalanced(t *testing.T) {
	for want, each := range map[string]struct {
		value                   json.Number
		outOfRange, notMonotone bool
	}{
		"red=80%":        {value: "16"},
		"BLUE = 0,8":     {value: "4"},
		"Bert.drops=30%": {value: "6"},
		"twice=25.5":     {value: "12"},
		"twice=50":       {value: "20", outOfRange: true},
		"hill=100":       {value: "10", notMonotone: true},
	} {
		got, err := solve(t.Context(), "seed 1\n"+wager, sim.Effort{Runs: 250, Workers: 1}, balance.Question{Vary: "edge=20..0:2", Want: want})
		if err != nil {
			t.Fatal(want, err)
		}
		if got.Value != each.value || got.OutOfRange != each.outOfRange || got.NotMonotone != each.notMonotone || got.Cases[got.Best].Params["edge"] != each.value {
			t.Errorf("%s: got %+v", want, got)
		}
	}
}

func TestTheAnswerDependsOnTheSeedAlone(t *testing.T) {
	question := balance.Question{Vary: "edge=1..19", Want: "red=62%"}
	picked, err := solve(t.Context(), wager, sim.Effort{Runs: 300, Workers: 1}, question)
	if err != nil {
		t.Fatal(err)
	}
	seed, _ := json.Marshal(picked.Cases[0].Seed)
	again, err := solve(t.Context(), "seed "+string(seed)+"\n"+wager, sim.Effort{Runs: 300, Workers: 3}, question)
	if err != nil {
		t.Fatal(err)
	}
	first, _ := json.Marshal(picked)
	if second, _ := json.Marshal(again); string(first) != string(second) {
		t.Errorf("%s\nbut with that seed and three workers:\n%s", first, second)
	}
}

func TestAnInterruptionGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := solve(ctx, "seed 1\n"+wager, sim.Effort{Runs: 100}, balance.Question{Vary: "edge=0..20", Want: "twice=3", OnTry: func(setting string) {
		if setting == "edge=20" {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || got == nil || !got.Interrupted || got.Value != json.Number("0") || len(got.Cases) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadQuestions(t *testing.T) {
	for question, want := range map[[2]string]string{
		{"edge=1..3", "red"}:            "--want takes a side or a measure",
		{"edge=1..3", "red=1e3"}:        "--want takes a side or a measure",
		{"edge=1..3", "red=80"}:         "between 0% and 100%",
		{"edge=1..3", "twice=1,500"}:    "write 1500 or 1.500",
		{"edge=1..3", "green=5%"}:       "no side or measure `green`",
		{"edge=0..6", "Carl.dies=5%"}:   "with edge=0, no run has `Carl.dies`",
		{"egde=1..3", "red=5%"}:         "`egde`",
		{"edge=1..99999999", "red=50%"}: "at most 10000 values",
	} {
		_, err := solve(t.Context(), "seed 1\n"+wager, sim.Effort{Runs: 5}, balance.Question{Vary: question[0], Want: question[1]})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", question, err, want)
		}
	}
}
