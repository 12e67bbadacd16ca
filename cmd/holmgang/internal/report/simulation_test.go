package report

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

func simulationPage(t *testing.T, script string, cases runtime.SimCases, language message.Language) []byte {
	t.Helper()
	source := lang.NewSource("test.fight", script)
	reports, err := runtime.Simulate(t.Context(), source, runtime.Options{}, runtime.SimOptions{Runs: 10, Workers: 1}, cases)
	if err != nil {
		t.Fatal(runtime.Explain(err, language))
	}
	var swept []string
	for _, sweep := range []string{cases.Sweep, cases.Across} {
		if name, _, given := strings.Cut(sweep, "="); given {
			swept = append(swept, name)
		}
	}
	page, err := Simulation{Reports: reports, Swept: swept, Script: source.Name}.Page(originOf(source), language)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestNumerals(t *testing.T) {
	english, german := numerals{message.English}, numerals{message.German}
	for _, c := range [][2]string{
		{english.count(1234567), "1,234,567"},
		{german.fixed(-1234.5, 1), "−1.234,5"},
		{english.fixed(-0.001, 1), "0.0"},
		{english.percent(0.0001), "<0.1%"},
		{english.percent(0.9999), ">99.9%"},
		{german.percent(1), "100,0\u00a0%"},
		{english.mean(0.0123), "0.0123"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestADifferenceIsDrawnFromTheMiddle(t *testing.T) {
	got := interval{}.drawn(estimate{Mean: -0.1, Low: -0.15, High: -0.05}, axis{low: -0.2, high: 0.2}, look{})
	if want := (interval{From: "25.00%", Width: "25.00%", Low: "12.50%", High: "37.50%"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAVerticalAxisHoldsItsNumbersBetweenFewDistinctTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := float64(rapid.Int64Range(-1e12, 1e12).Draw(t, "low")) / 1e4
		high := low + float64(rapid.Int64Range(0, 1e12).Draw(t, "span"))/1e4
		up, ticks := numerals{}.vertical(low, high, rapid.Bool().Draw(t, "chance"))
		distinct := slices.CompactFunc(slices.Clone(ticks), func(a, b tick) bool { return a.Label == b.Label })
		if slack := (up.low - up.high) / 1e9; up.high > low+slack || up.low < high-slack || len(ticks) < 2 || len(ticks) > 8 || len(distinct) < len(ticks) {
			t.Fatalf("axis %+v with ticks %v", up, ticks)
		}
	})
}

func TestASweepJoinsOnlyNumbers(t *testing.T) {
	for sweep, want := range map[string]int{"Bo.hp=9,3,5": 6, "Sword.damage=1d4,1d6,1d8": 0, "Bo.hp=3": 0} {
		page := string(simulationPage(t, duel, runtime.SimCases{Sweep: sweep}, message.English))
		if got := strings.Count(page, `<line class="join" x1="`) - strings.Count(page, `<line class="join" x1="-16"`); got != want {
			t.Errorf("%s: %d lines in the curves of two sides and the length, want %d", sweep, got, want)
		}
	}
}
