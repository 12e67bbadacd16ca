package settings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/settings"
)

func TestSweepValues(t *testing.T) {
	for sweep, want := range map[string]string{
		"n=1..3": "1 2 3", "n=2..-1": "2 1 0 -1", "n=10..35:10": "10 20 30", "n=0.5..1.5 step 0.5": "0.5 1 1.5", "n=4..4": "4",
		"n=1d6,1d8": "1d6 1d8", "n=1..2,8": "1 2 8", `A.at=(1,2),[a,b],"x,y"`: `(1,2) [a,b] "x,y"`,
		"n": "", "n=": "", "n=1..": "", "n=a..b": "", "n=1,,2": "", "n=1..5:0": "", "n=1..999999999999": "", "=1..2": "",
	} {
		parsed, err := settings.ParseSweep(sweep, "--sweep", 200)
		if got := strings.Join(parsed.Values, " "); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%s: %q, %v; want %q", sweep, got, err, want)
		}
	}
}

func TestOnlyNumbersArePutInOrder(t *testing.T) {
	for sweep, want := range map[string]string{"n=10,3..1,2.0,-4": "-4 1 2 3 10", "n=1d8,2,1d6": "1d8 2 1d6"} {
		parsed, err := settings.ParseSweep(sweep, "--vary", 10)
		if got := strings.Join(parsed.Ascending().Values, " "); err != nil || got != want {
			t.Errorf("%s: %q, %v; want %q", sweep, got, err, want)
		}
	}
}

func TestCases(t *testing.T) {
	for sweeps, want := range map[string]string{
		"":                    "[[]]",
		"a=1,2":               "[[a=1] [a=2]]",
		"a=1,2 B.hp=x,y":      "[[a=1 B.hp=x] [a=1 B.hp=y] [a=2 B.hp=x] [a=2 B.hp=y]]",
		"a=1,2 A=3":           "both sweeps are of `A`",
		"a=1..100 b=1..11":    "two sweeps make at most 1000 cases, not 1100",
		"a=1..2 b=1..1000000": "a sweep has at most 200 values",
	} {
		cases, err := settings.Cases(strings.Fields(sweeps)...)
		got := fmt.Sprint(cases)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", sweeps, got, want)
		}
	}
}
