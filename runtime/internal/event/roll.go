package event

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/stdlib/dice"
)

// mostReplaced bounds the dice that a term takes over from one that it replaces.
const mostReplaced = 50

// Roll is one formula thrown.
type Roll struct {
	Roller  string        `json:"roller,omitempty"`
	Purpose string        `json:"purpose"`
	Formula string        `json:"formula"`
	Shown   string        `json:"shown"`
	Terms   []dice.Thrown `json:"terms,omitempty"`
	Total   json.Number   `json:"total"`
	// ForModifier says that it is part of a modifier's amount, and so of a bonus.
	ForModifier bool `json:"-"`
}

// Replacing returns a roll with the dice of one that does not count among its own, as dropped: [(2) 15].
// They stand before its own if that one was thrown first.
func Replacing(r, lost Roll, thrownFirst bool) Roll {
	if len(r.Terms) == 0 {
		if lost = Void(lost); len(lost.Terms) > 0 {
			r.Terms, r.Shown = lost.Terms, lost.Shown+" + "+r.Shown
		}
		return r
	}
	dropped := make([][]dice.Shown, len(r.Terms))
	for i, term := range lost.Terms {
		at := min(i, len(dropped)-1)
		dropped[at] = append(dropped[at], droppedDice(term)...)
	}
	rest := r.Shown
	var shown strings.Builder
	r.Terms = slices.Clone(r.Terms)
	for i := range r.Terms {
		term := &r.Terms[i]
		before, after, _ := strings.Cut(rest, term.Faces())
		if thrownFirst {
			term.Dice = slices.Concat(dropped[i], term.Dice)
		} else {
			term.Dice = slices.Concat(term.Dice, dropped[i])
		}
		shown.WriteString(before + term.Faces())
		rest = after
	}
	r.Shown = shown.String() + rest
	return r
}

// Void returns a roll as one of which nothing counts.
func Void(r Roll) Roll {
	shown := make([]string, len(r.Terms))
	r.Terms = slices.Clone(r.Terms)
	for i := range r.Terms {
		term := &r.Terms[i]
		term.Dice, term.Total = droppedDice(*term), 0
		shown[i] = term.Faces()
	}
	if r.Shown, r.Total = strings.Join(shown, " + "), "0"; r.Shown == "" {
		r.Shown = "0"
	}
	return r
}

func droppedDice(term dice.Thrown) []dice.Shown {
	dropped := slices.Clone(term.Dice[:min(len(term.Dice), mostReplaced)])
	for i := range dropped {
		dropped[i].Dropped = true
	}
	return dropped
}

// Amount returns a roll's total, which that of a rule always has within an int64.
func Amount(r Roll) int64 {
	total, _ := r.Total.Int64()
	return total
}
