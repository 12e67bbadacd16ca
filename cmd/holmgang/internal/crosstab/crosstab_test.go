package crosstab_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/crosstab"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

func TestCellsAreWordedAndShadedByTheirKind(t *testing.T) {
	estimate := func(kind crosstab.Kind, value, margin float64) crosstab.Figure {
		return crosstab.Figure{Kind: kind, Value: value, Low: value - margin, High: value + margin, Estimated: true}
	}
	for want, figures := range map[string][]crosstab.Figure{
		"2.00 0, 3.00 0.25, 6.00 1; ": {{Value: 2}, {Value: 3}, {Value: 6}},
		"2.00 0, 2.00 0,  0; ":        {{Value: 2}, {Value: 2}},
		"50.0% 0.5, ~60.0% 0.6,  0; ~ is an estimate, good to ± 1.3 points": {{Kind: crosstab.Chance, Value: 0.5}, estimate(crosstab.Chance, 0.6, 0.0121)},
		"-20.0 -1, (+5.0) 0.25,  0; good to ± 6.0 points; in brackets: may be chance": {
			estimate(crosstab.Points, -0.2, 0.01), estimate(crosstab.Points, 0.05, 0.06),
		},
	} {
		table := crosstab.New("", crosstab.Axis{Values: []string{"row"}}, crosstab.Axis{Values: []string{"0", "1", "2"}})
		for i, figure := range figures {
			table.Set("row", fmt.Sprint(i), figure)
		}
		var cells []string
		for _, cell := range table.Cells(message.English)[0] {
			cells = append(cells, fmt.Sprint(cell.Text, " ", cell.Heat))
		}
		if got := strings.Join(cells, ", ") + "; " + table.Note(message.English); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnswersAreLinedUpByTheirQuestion(t *testing.T) {
	const script = `rules goetterdaemmerung
		param n = 1
		if n == 2 { odds d3 }
		for k in [0, 10] { odds d3 + n + k }
		odds d4 <= n
		odds if(d2 > n, "high", "low")`
	sweep, err := runtime.SweepOdds(t.Context(), lang.NewSource("t", script), runtime.Options{Seed: new(uint64(1))}, []string{"n=1,2"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, table := range crosstab.OfOdds(sweep, []string{"n"}, message.English) {
		fmt.Fprint(&got, "\n", table.Title, " ", table.Across.Values)
		for _, row := range table.Cells(message.English) {
			for _, cell := range row {
				got.WriteString("|" + cell.Text)
			}
		}
	}
	const want = `
d3 + n + k (no. 1) [mean]|3.00|4.00
d3 + n + k (no. 2) [mean]|13.00|14.00
d4 <= n [chance]|25.0%|50.0%
if(d2 > n, "high", "low") [high low]|50.0%|50.0%|0.0%|100.0%
d3 [mean]||2.00`
	if got.String() != want {
		t.Errorf("got%s\nwant%s", &got, want)
	}
}
