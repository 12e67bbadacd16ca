package advice

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
)

// contrast is how often a fact came about after the best line, and after its rival.
type contrast struct {
	rollout.Fact
	best, rival float64
}

func (c contrast) gap() float64 { return math.Abs(c.best - c.rival) }

// reason names what most sets one entry's fights apart from another's: something that happens soon, and something of the end.
func (r *race) reason(best, rival *entry, side string) message.Text {
	var soon, late []contrast
	for _, c := range r.contrasts(best, rival) {
		if c.What < rollout.Drops {
			soon = append(soon, c)
		} else {
			late = append(late, c)
		}
	}
	var clauses []message.Text
	for _, found := range [][]contrast{soon, late} {
		if len(found) > 0 {
			c := slices.MaxFunc(found, func(a, b contrast) int { return cmp.Compare(a.gap(), b.gap()) })
			clauses = append(clauses, message.New("%s in %.0f%%, against %.0f%%", "%s in %.0f %% statt in %.0f %%", r.word(c.Fact), 100*c.best, 100*c.rival))
		}
	}
	const notable = 0.95
	if lost := best.mean(healthLost); len(clauses) < 2 && rival.exceeds(best, healthLost, surelyBy) && lost >= 0 && lost < notable*rival.mean(healthLost) {
		clauses = append(clauses, message.New("the side %s loses %s health on average, against %s", "die Seite %s verliert im Mittel %s Leben statt %s",
			side, tenths(best.mean(healthLost)), tenths(rival.mean(healthLost))))
	}
	if len(clauses) == 0 && best.winsMore(rival) {
		clauses = append(clauses, message.New("the side %s wins in %.0f%%, against %.0f%%", "die Seite %s siegt in %.0f %% statt in %.0f %%",
			side, 100*best.chance(), 100*rival.chance()))
	}
	return message.Join(clauses, message.Verbatim("; "))
}

func tenths(number float64) message.Text {
	text := message.New("%.1f", "%.1f", number)
	text.De = strings.Replace(text.De, ".", ",", 1)
	return text
}

// contrasts returns the facts that surely speak for one entry against another, in a fixed order.
func (r *race) contrasts(best, rival *entry) (found []contrast) {
	const leastGap = 0.03
	own, others := best.facts(), rival.facts()
	all := maps.Clone(own)
	maps.Copy(all, others)
	for _, fact := range slices.SortedFunc(maps.Keys(all), func(a, b rollout.Fact) int {
		return cmp.Or(cmp.Compare(a.What, b.What), cmp.Compare(a.Who, b.Who), cmp.Compare(a.Condition, b.Condition))
	}) {
		more, less := best, rival
		if !r.welcome(fact) {
			more, less = rival, best
		}
		c := contrast{Fact: fact, best: own[fact], rival: others[fact]}
		if c.gap() >= leastGap && (c.best > c.rival) == r.welcome(fact) && more.exceeds(less, happens(fact), clearlyBy) {
			found = append(found, c)
		}
	}
	return found
}

// welcome reports whether a fact is one that the side would bring about. Only the rules know what a condition does, so any is.
func (r *race) welcome(fact rollout.Fact) bool {
	friend := r.scene.Entity(fact.Who).Side == r.position.Side
	switch fact.What {
	case rollout.Rises:
		return friend
	case rollout.Gains, rollout.Leaves:
		return true
	default:
		return !friend
	}
}

func happens(fact rollout.Fact) measure {
	return func(o *rollout.Outcome, _ int) float64 {
		if slices.Contains(o.Facts, fact) {
			return 1
		}
		return 0
	}
}

// facts returns the share of runs in which each came about.
func (e *entry) facts() map[rollout.Fact]float64 {
	shares := map[rollout.Fact]float64{}
	for i := range e.outcomes {
		for _, fact := range e.outcomes[i].Facts {
			shares[fact]++
		}
	}
	for fact := range shares {
		shares[fact] /= float64(len(e.outcomes))
	}
	return shares
}

func (r *race) word(fact rollout.Fact) message.Text {
	name := r.scene.Entity(fact.Who).Name
	switch fact.What {
	case rollout.Gains:
		return message.New("%s is left %s", "%s ist danach %s", name, r.schema.Conditions.All[fact.Condition].Shown())
	case rollout.DropsFirst:
		return message.New("%s drops before its next turn", "%s fällt vor dem nächsten eigenen Zug", name)
	case rollout.Rises:
		return message.New("%s gets back into the fight", "%s greift wieder in den Kampf ein", name)
	case rollout.Drops:
		return message.New("%s drops", "%s fällt", name)
	case rollout.Dies:
		return message.New("%s dies", "%s stirbt", name)
	default:
		return message.New("%s leaves the field", "%s verlässt das Feld", name)
	}
}
