package report

import (
	"maps"
	"math"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
)

// Mark is what a review holds against a turn, in the page's language.
type Mark struct {
	// Sign is that of a chess book, such as ??, and Grade the word for it.
	Sign  string `json:"sign"`
	Grade string `json:"grade"`
	Text  string `json:"text"`
}

// outlook is what a review adds to a step.
type outlook struct {
	Chances []sideChance `json:"chances,omitempty"`
	Marks   []Mark       `json:"marks,omitempty"`
}

type sideChance struct {
	Side   string  `json:"side"`
	Chance float64 `json:"chance"`
	Text   string  `json:"text"`
}

// Steps counts those that have ended. SetChances and AddMark number them from 0, and pass over any other number.
func (r *Replay) Steps() int { return len(r.steps) }

// SetChances gives each side's chance to win after a step. The page draws these as a curve, straight across the steps that have none.
func (r *Replay) SetChances(step int, chances map[string]float64) {
	if step < 0 || step >= len(r.steps) {
		return
	}
	var shares []sideChance
	for _, side := range slices.Sorted(maps.Keys(chances)) {
		const precision = 1000
		shares = append(shares, sideChance{side, math.Round(precision*chances[side]) / precision, numeral.Percent(chances[side]).In(r.language)})
	}
	r.steps[step].Chances = shares
}

// AddMark marks a step on the curve and in its narration.
func (r *Replay) AddMark(step int, mark Mark) {
	if step >= 0 && step < len(r.steps) {
		r.steps[step].Marks = append(r.steps[step].Marks, mark)
	}
}
