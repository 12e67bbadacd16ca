package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// rosters keeps an example of each size that a side had in a fight. The rules rate one of them once all runs are played,
// so that no run pays for it. The zero value is empty.
type rosters struct {
	bySize []*roster
}

// roster is a side of one size, as it was in the lowest of the runs with that size.
type roster struct {
	runs    occurrences
	members []value.ID
	after   *state.Snapshot
	// names is the same for the same members, and mixed says that some run had others.
	names uint64
	mixed bool
}

// add counts a side at the end of a run. A worker's runs ascend.
func (r *rosters) add(run int64, side *sideResult, encounter *state.State) {
	known := r.ofSize(len(side.members))
	if known == nil {
		known = &roster{members: slices.Clone(side.members), after: encounter.Save(), names: side.roster}
		r.bySize = append(r.bySize, known)
	}
	known.runs.add(run)
	known.mixed = known.mixed || known.names != side.roster
}

func (r *rosters) ofSize(size int) *roster {
	if i := slices.IndexFunc(r.bySize, func(each *roster) bool { return len(each.members) == size }); i >= 0 {
		return r.bySize[i]
	}
	return nil
}

func (r *rosters) merge(other *rosters) {
	for _, from := range other.bySize {
		to := r.ofSize(len(from.members))
		if to == nil {
			r.bySize = append(r.bySize, from)
			continue
		}
		to.mixed = to.mixed || from.mixed || to.names != from.names
		to.runs.merge(from.runs)
		if to.runs.first == from.runs.first {
			to.members, to.after, to.names = from.members, from.after, from.names
		}
	}
}

// usual returns the roster of the most frequent size, the larger of two; nil if there is none.
func (r *rosters) usual() *roster {
	if len(r.bySize) == 0 {
		return nil
	}
	return slices.MaxFunc(r.bySize, func(a, b *roster) int {
		return cmp.Or(cmp.Compare(a.runs.count, b.runs.count), cmp.Compare(len(a.members), len(b.members)))
	})
}

func (r *rosters) varies() bool { return len(r.bySize) > 1 || r.bySize[0].mixed }

// rater asks the game to rate a side in the fight that begins at a place.
type rater func(side *roster, at lang.Span) ([]Grade, error)

// rate is a rater, for when the runs are over. It also serves an interrupted simulation; the limit of a step bounds it.
func (r *runner) rate(side *roster, at lang.Span) ([]Grade, error) {
	r.in.Rewind(r.begun)
	r.in.State.Restore(side.after)
	r.in.Budget.Context, r.in.Budget.Steps = context.Background(), 0
	members := make([]value.Value, len(side.members))
	for i, id := range side.members {
		members[i] = r.in.State.Ref(id)
	}
	rule := r.rules.Schema.Game.Rating
	answer, err := r.rules.Host.Rules.Consult(rule, value.OfList(members))
	if err = cmp.Or(err, r.rules.Host.CheckStateless()); err != nil {
		return nil, diag.Locate(err, at)
	}
	grades, ok := gradesOf(answer)
	if !ok {
		return nil, diag.Locate(diag.Blame(rule, message.New(
			`a rating is a list such as { { name = "challenge", label = "CR", value = "1/2" } }, with whole numbers or fractions`,
			`eine Einstufung ist eine Liste wie { { name = "challenge", label = "HG", value = "1/2" } }, mit ganzen Zahlen oder Brüchen`)), at)
	}
	return grades, nil
}

// gradesOf reads a rule's answer, and reports whether it is a rating or none.
func gradesOf(answer value.Value) (grades []Grade, ok bool) {
	if answer.Kind != value.List {
		return nil, answer.IsNone()
	}
	for _, item := range answer.Items() {
		if item.Kind != value.Record {
			return nil, false
		}
		grade := Grade{Name: item.Get("name").Text()}
		grade.Label = labelOf(item.Get("label"), grade.Name)
		if grade.Value, grade.Fraction, ok = amountOf(item.Get("value")); !ok || grade.Name == "" {
			return nil, false
		}
		grades = append(grades, grade)
	}
	return grades, true
}

// labelOf reads a text, or a record of one in each language.
func labelOf(label value.Value, fallback string) message.Text {
	if label.Kind != value.Record {
		return message.Verbatim(cmp.Or(label.Text(), fallback))
	}
	english := cmp.Or(label.Get("en").Text(), fallback)
	return message.Text{En: english, De: cmp.Or(label.Get("de").Text(), english)}
}

// amountOf reads a whole number, or a text such as "1/2".
func amountOf(v value.Value) (amount float64, fraction string, ok bool) {
	if v.Kind == value.Int {
		return float64(v.N), "", true
	}
	var above, below int64
	if _, err := fmt.Sscanf(v.Text(), "%d/%d", &above, &below); err != nil || below < 1 || fmt.Sprintf("%d/%d", above, below) != v.Text() {
		return 0, "", false
	}
	return float64(above) / float64(below), v.Text(), true
}
