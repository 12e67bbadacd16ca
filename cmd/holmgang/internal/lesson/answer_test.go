package lesson

import (
	"slices"
	"testing"
)

func TestAnswers(t *testing.T) {
	for _, test := range []struct {
		solution     string
		right, wrong []string
	}{
		{"9", []string{"9", "nine", "eine Neun.", "on tick 9", "neunmal", "18/2"}, []string{"8", "eight", "-9", "9 or 8", "dodge"}},
		{"-3", []string{"−3", "minus drei", "minus 3"}, []string{"3", "three"}},
		{"dodge | step aside", []string{"Dodge!", "with a dodge", "step  aside"}, []string{"parry", "no dodge", "3", "..."}},
		{"nein", []string{"no", "N"}, []string{"ja", "yes"}},
	} {
		solution, _ := readAnswer(test.solution)
		for _, typed := range slices.Concat(test.right, test.wrong) {
			value, _ := solution.valueOf(typed)
			if got := slices.Contains(solution.values, value); got != slices.Contains(test.right, typed) {
				t.Errorf("%q for %q: right is %v", typed, test.solution, got)
			}
		}
	}
}
