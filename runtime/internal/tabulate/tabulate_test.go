package tabulate_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/tabulate"
)

const opening = "rules goetterdaemmerung\nparam a = 0\nparam b = 0\n"

func sweep(ctx context.Context, script string, onProgress func(done, total int64), sweeps ...string) (*tabulate.Report, error) {
	return tabulate.Script(ctx, lang.NewSource("t", opening+script), interp.Config{}, sweeps, onProgress)
}

// means writes each case's answers as LINE:MEAN.
func means(report *tabulate.Report) string {
	var cases []string
	for _, each := range report.Cases {
		var answers []string
		for _, answer := range each.Odds {
			line, _ := answer.At.Position()
			answers = append(answers, fmt.Sprintf("%d:%s", line, answer.Mean.RatString()))
		}
		cases = append(cases, strings.Join(answers, " "))
	}
	return strings.Join(cases, " | ")
}

func TestEveryAnswerIsGatheredWithItsPlace(t *testing.T) {
	report, err := sweep(t.Context(), `odds d3 + a + b
		expect odds.mean == 2
		test "skipped" { odds 1 }
		if a == 1 { whatif { odds 7 } }
		combatant Anna { hp 9 }
		on Anna.hp == 8 {
			odds 8
			odds 9
		}
		combatant Bert { hp 9 }
		if b == 20 { hurt Anna 1 }
		start rolls Anna.initiative 9, Bert.initiative 1`, nil, "a=1,2", "b=10,20")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := means(report), "4:13 7:7 | 4:23 7:7 10:8 11:9 | 4:14 | 4:24 10:8 11:9"; got != want || report.Picked {
		t.Errorf("got %s, want %s; picked: %v", got, want, report.Picked)
	}
}

func TestAllCasesHaveOneSeed(t *testing.T) {
	report, err := sweep(t.Context(), "\nlet luck = d1000\nodds luck", nil, "a=1..3")
	if err != nil {
		t.Fatal(err)
	}
	again, err := sweep(t.Context(), fmt.Sprintf("seed %d\nlet luck = d1000\nodds luck", report.Seed), nil, "a=1")
	if err != nil {
		t.Fatal(err)
	}
	if one := means(again); !report.Picked || again.Picked || means(report) != one+" | "+one+" | "+one {
		t.Errorf("got %s, and by its seed %s", means(report), one)
	}
}

func TestAnInterruptionGivesTheCasesSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := sweep(ctx, "odds a", func(done, _ int64) {
		if done == 2 {
			cancel()
		}
	}, "a=1..9")
	if !errors.Is(err, context.Canceled) || report == nil || !report.Interrupted || means(report) != "4:1 | 4:2" {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestErrors(t *testing.T) {
	for script, want := range map[string]string{
		"odds 6 / a":            "with a=0: ",
		"say a":                 "this one plays none",
		"repeat 101 { odds a }": "at most 100 answers",
	} {
		if _, err := sweep(t.Context(), script, nil, "a=1,0"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", script, err, want)
		}
	}
}
