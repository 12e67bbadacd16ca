package summary

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// won is a report of 1,000 runs, of which a side has won a share.
func won(side string, share float64) *runtime.SimReport {
	report := &runtime.SimReport{Runs: 1000}
	report.Seed, report.Sides = 7, slices.Grow(report.Sides, 1)[:1]
	winner := &report.Sides[0]
	winner.Name, winner.Rate, winner.Low, winner.High = side, share, share-0.125, share+0.125
	return report
}

func TestCSVHasEachCaseAndNoFormula(t *testing.T) {
	first, second := won("=heroes", 0.25), won("two\nlines", 0.5)
	first.Params, second.Params = map[string]any{"bonus": json.Number("-1")}, map[string]any{"arm": "+axe"}
	table := string(CSV([]*runtime.SimReport{first, second}))
	for _, row := range []string{
		"case,arm,bonus,runs,seed,group,name,figure,value,low,high\n",
		"1,,-1,1000,7,side,'=heroes,wins,0.25,0.125,0.375\n",
		"2,'+axe,,1000,7,side,two lines,wins,0.5,0.375,0.625\n",
	} {
		if !strings.Contains(table, row) {
			t.Errorf("no %q in\n%s", row, table)
		}
	}
}

func TestAnInterruptedSimulationSaysSoInEitherLanguage(t *testing.T) {
	report := won("heroes", 0.625)
	report.Interrupted = true
	for language, wanted := range map[message.Language][]string{
		message.English: {"Interrupted after 1,000 runs", "62.5"},
		message.German:  {"Abgebrochen nach 1.000 Läufen", "62,5"},
	} {
		var shown strings.Builder
		out := screen.New(&shown, language)
		Show(out, "", report)
		_ = out.Flush()
		for _, want := range wanted {
			if !strings.Contains(shown.String(), want) {
				t.Errorf("no %q in\n%s", want, &shown)
			}
		}
	}
}
