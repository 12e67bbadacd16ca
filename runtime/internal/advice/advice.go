// Package advice says what to do: it ranks the lines of a turn, or the answers to a question, by the chance that the
// combatant's side then wins if all play by their tactics. Package lines finds the candidates, and package rollout plays
// the rest of the fight after each. Nothing here changes the encounter or reads its dice. Start at [Adviser.Turn].
package advice

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/interp"
)

// Advice is the best few lines of a turn, or all answers to a question.
type Advice struct {
	Actor, Side string
	// Time is the tick or the round at which it was asked.
	Time int64
	// Lines are the best first. One of them is the tactic's.
	Lines []Line
	// ByCost says that the fight is all but won or lost, so that the lines of nearly the best chance are ranked by their cost.
	ByCost bool
	// Reason says how the best line differs from the tactic's or, if it is that one, from the second. It may be zero.
	Reason message.Text
	// Compared counts the lines that were played out, and Rollouts the fights.
	Compared, Rollouts int
	// Interrupted says that this is the best so far.
	Interrupted bool
}

// Line is a line or an answer with its worth.
type Line struct {
	// Text can be typed as it stands, unless it is an answer: that has its position among the question's as Answer, from 1.
	Text   message.Text
	Answer int
	// Chance is that of the side's victory, and Error the margin of its 95% interval.
	Chance, Error float64
	// Dead, Down and HealthLost are the side's means as the fight ends.
	Dead, Down, HealthLost float64
	// Tactic marks what would be played by itself, and Tied a line that cannot be told from the best.
	Tactic, Tied bool
}

// Options say how to work. None has a bearing on the result.
type Options struct {
	// Workers is how many fights are played at a time; 0 leaves that to the adviser.
	Workers int
	// OnProgress, if not nil, is told now and then how much of the work is done, on the goroutine that asked.
	OnProgress func(done, total int64)
}

// Adviser advises in one encounter. It is not safe for concurrent use.
type Adviser struct {
	// Work is what one advice spends on rollouts of a usual length, in the units of [rollout.Work].
	Work int64

	in   *interp.Interpreter
	pool *rollout.Pool
}

// UsualWork takes a few seconds.
const UsualWork = 2_000_000

// New returns an adviser for an interpreter's encounter.
func New(in *interp.Interpreter) *Adviser {
	return &Adviser{Work: UsualWork, in: in, pool: rollout.NewPool(in)}
}

// A fight is all but decided where the best chance is this near to 0 or 1. Lines this near to the best then count as good as it.
const decided = 0.01

// rank puts the finalists in order, and reports whether that is by their cost.
func rank(finalists []*entry) (byCost bool) {
	best := bestChance(finalists)
	byCost = best <= decided || best >= 1-decided
	near := func(e *entry) bool { return byCost && e.chance() >= best-decided }
	contends := func(e *entry) bool { return !e.dropped && (!byCost || near(e)) }
	slices.SortStableFunc(finalists, func(a, b *entry) int {
		switch {
		case contends(a) != contends(b):
			return firstIf(contends(a))
		case byCost && contends(a):
			return cmp.Or(cmp.Compare(a.mean(cost), b.mean(cost)), cmp.Compare(b.merit(), a.merit()))
		default:
			return cmp.Or(cmp.Compare(b.chance(), a.chance()), cmp.Compare(b.merit(), a.merit()))
		}
	})
	// Behind the leader, the order is that of the figures shown, however soon a line was dropped.
	leader := finalists[0]
	slices.SortStableFunc(finalists[1:], func(a, b *entry) int {
		switch {
		case near(a) != near(b):
			return firstIf(near(a))
		case near(a):
			return cmp.Compare(a.mean(cost), b.mean(cost))
		default:
			x, _ := a.beside(leader)
			y, _ := b.beside(leader)
			return cmp.Compare(y, x)
		}
	})
	return byCost
}

func firstIf(first bool) int {
	if first {
		return -1
	}
	return 1
}

// withoutDetours leaves out each ranked line that is a better one with an action more, but for the tactic's. Two lines always stay.
func withoutDetours(ranked []*entry) (kept []*entry) {
	for i, e := range ranked {
		detour := e.line != nil && !e.tactic && slices.ContainsFunc(kept, func(better *entry) bool {
			return better.line != nil && len(e.line.Actions) > len(better.line.Actions) && e.addsTo(better)
		})
		if !detour || len(kept) == 1 && i == len(ranked)-1 {
			kept = append(kept, e)
		}
	}
	return kept
}

// conclude words the end of a race. Its error is the race's, which comes with the best so far if that was interrupted.
func (r *race) conclude(actor string, finalists []*entry) (*Advice, error) {
	finalists = slices.DeleteFunc(slices.Clone(finalists), func(e *entry) bool { return len(e.outcomes) == 0 })
	if r.err != nil && !r.interrupted() || len(finalists) == 0 {
		return nil, r.err
	}
	found := &Advice{
		Actor: actor, Time: r.scene.Timeline().Now, Side: r.scene.Sides[r.position.Side].Name, ByCost: rank(finalists),
		Compared: r.compared, Rollouts: r.rollouts, Interrupted: r.err != nil,
	}
	finalists = withoutDetours(finalists)
	best := finalists[0]
	for _, e := range finalists {
		chance, margin := e.beside(best)
		found.Lines = append(found.Lines, Line{
			Text: e.text, Answer: e.answer, Chance: chance, Error: margin, Tactic: e.tactic,
			Tied: e != best && !best.winsMore(e) && (!found.ByCost || !e.exceeds(best, cost, surelyBy)),
			Dead: e.mean(dead), Down: e.mean(down), HealthLost: e.mean(healthLost),
		})
	}
	// Between two lines that do alike, a difference is no reason.
	if rival := max(1, slices.IndexFunc(finalists, isTactic)); rival < len(finalists) &&
		(!found.Lines[rival].Tied || found.Lines[0].Chance-found.Lines[rival].Chance > decided) {
		found.Reason = r.reason(best, finalists[rival], found.Side)
	}
	return found, r.err
}
