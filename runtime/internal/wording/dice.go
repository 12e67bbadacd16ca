package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/runtime/internal/event"
)

// The work of showing dice is bounded, since a text may ask for any number of them any number of times.
const (
	mostSearched = 200
	longestDice  = 2000
)

// diceMark encloses the number of a throw in a filled text, until balance puts the dice there.
const diceMark = "\x00"

// shownDice is what the texts of one event have shown of its dice.
type shownDice struct {
	throws   []throw
	purposes []string
	// changes explain the sums that had to be balanced.
	changes []string
}

// throw is the rolls that one placeholder stands for. With partial, there may be more.
type throw struct {
	rolls   []event.Roll
	partial bool
}

func (t throw) total() (total int64) {
	for _, roll := range t.rolls {
		total += event.Amount(roll)
	}
	return total
}

func (t throw) String() string {
	var shown []string
	for _, roll := range t.rolls {
		shown = append(shown, clip(roll.Shown, longestDice))
	}
	if t.partial {
		shown = append(shown, "…")
	}
	return clip(strings.Join(shown, " + "), longestDice)
}

// throwFor returns the event's rolls for a purpose or, if it has none, the step's latest.
// Dice that went into a modifier are in a bonus already, and show only if there are no others.
func (w renderer) throwFor(purpose string) throw {
	own, earlier := w.current.Rolls, w.current.Earlier
	carried := event.ContextOf(w.current).Carried
	carried = carried[:min(len(carried), mostSearched)]
	for _, forModifier := range []bool{false, true} {
		other := func(roll event.Roll) bool { return roll.Purpose != purpose || roll.ForModifier != forModifier }
		if rolls := slices.DeleteFunc(slices.Concat(carried, own[:min(len(own), mostSearched)]), other); len(rolls) > 0 {
			if !slices.Contains(w.shown.purposes, purpose) {
				w.shown.purposes = append(w.shown.purposes, purpose)
			}
			return throw{rolls, len(own) > mostSearched}
		}
		for _, roll := range slices.Backward(earlier[max(0, len(earlier)-mostSearched):]) {
			if !other(roll) {
				return throw{rolls: []event.Roll{roll}}
			}
		}
	}
	return throw{}
}

// dice leaves a mark for the dice of a purpose.
func (w renderer) dice(purpose string) string {
	if w.current == nil {
		return ""
	}
	w.shown.throws = append(w.shown.throws, w.throwFor(purpose))
	return diceMark + strconv.Itoa(len(w.shown.throws)-1) + diceMark
}

// diceWithOutcome shows the dice of a purpose and, if they do not come to it, the number that became of them.
func (w renderer) diceWithOutcome(purpose string, outcome any) string {
	if w.current == nil {
		return ""
	}
	switch thrown := w.throwFor(purpose); {
	case outcome == nil || len(thrown.rolls) > 0 && thrown.total() == number(outcome):
		return thrown.String()
	case len(thrown.rolls) == 0:
		return w.show(outcome)
	default:
		return fmt.Sprintf("%s → %s", thrown, w.show(outcome))
	}
}

// clip ends a text that has more than so many bytes with an ellipsis.
func clip(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
