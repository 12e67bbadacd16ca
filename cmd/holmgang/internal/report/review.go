package report

import (
	"maps"
	"math"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/runtime"
)

// outlook is what a review adds to a step: the Chances after it, in the Fight of that number, and the marks of its turns.
type outlook struct {
	Fight   int          `json:"fight,omitempty"`
	Chances []sideChance `json:"chances,omitempty"`
	Marks   []mark       `json:"marks,omitempty"`
}

type sideChance struct {
	Side   string  `json:"side"`
	Chance float64 `json:"chance"`
	Text   string  `json:"text"`
}

// mark is the verdict on a turn that had a better line.
type mark struct {
	Sign    string `json:"sign"`
	Line    string `json:"line"`
	Verdict string `json:"verdict"`
	Reason  string `json:"reason,omitempty"`
}

// signs are those of a chess book.
var signs = map[runtime.ReviewMark]string{runtime.ReviewInaccuracy: "?!", runtime.ReviewMistake: "?", runtime.ReviewBlunder: "??"}

// AddReview gives the page a curve of the chances to win, with the marks. The review must have begun with the replay.
// What lies past the limits of a page is left out.
func (r *Replay) AddReview(fights []runtime.ReviewedFight) {
	for i, fight := range fights {
		for j, turn := range fight.Turns {
			if turn.Step >= len(r.stepOfCall) || r.stepOfCall[turn.Step] >= len(r.steps) {
				break
			}
			at := r.stepOfCall[turn.Step]
			// What the game master does between two turns is part of the chances before the second.
			if at > 0 && r.steps[at-1].Running {
				r.setChances(at-1, i+1, turn.Before)
			}
			if j == len(fight.Turns)-1 {
				r.setChances(at, i+1, turn.After)
			}
			if turn.Mark != runtime.ReviewSound {
				verdict, reason := narrate.Verdict(turn)
				r.steps[at].Marks = append(r.steps[at].Marks, mark{signs[turn.Mark], turn.Line.In(r.language), verdict.In(r.language), reason.In(r.language)})
			}
		}
		for _, side := range fight.Sides {
			account := narrate.Account(r.language, side, fight.Turns)
			if len(fights) > 1 {
				account = r.language.Say("Fight %d: %s", "Kampf %d: %s", i+1, account)
			}
			r.accounts = append(r.accounts, account)
		}
	}
}

func (r *Replay) setChances(at, fight int, chances map[string]float64) {
	const precision = 1000
	step := &r.steps[at]
	step.Fight, step.Chances = fight, nil
	for _, side := range slices.Sorted(maps.Keys(chances)) {
		chance := chances[side]
		step.Chances = append(step.Chances, sideChance{side, math.Round(precision*chance) / precision, numeral.Percent(chance).In(r.language)})
	}
}
