package advice

import (
	"math"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/lines"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/interval"
)

// entry is a line or an answer in a race.
type entry struct {
	text    message.Text
	opening rollout.Opening
	// line is nil for an answer, and for what the finder has not found.
	line   *lines.Line
	answer int
	// A seeded entry stays in the race to its end, as the tactic's does and the one that was played.
	tactic, played, seeded bool
	// dropped holds once it has lost the final.
	dropped bool

	side int
	// outcomes are by run, so those of two entries pair up.
	outcomes []rollout.Outcome
}

func isTactic(e *entry) bool { return e.tactic }

// measure is a number that a rollout gives a side.
type measure func(o *rollout.Outcome, side int) float64

func won(o *rollout.Outcome, side int) float64 {
	if o.Winner == side {
		return 1
	}
	return 0
}

// hope is victory and, for a little, how near it was. Few runs tell lines apart better by that than by victory alone.
func hope(o *rollout.Outcome, side int) float64 {
	const weight = 0.25
	return won(o, side) + float64(weight*(o.Harm-o.Cost))
}

func cost(o *rollout.Outcome, _ int) float64       { return o.Cost }
func dead(o *rollout.Outcome, _ int) float64       { return float64(o.Dead) }
func down(o *rollout.Outcome, _ int) float64       { return float64(o.Down) }
func healthLost(o *rollout.Outcome, _ int) float64 { return float64(o.HealthLost) }

func (e *entry) mean(of measure) float64 {
	sum := 0.0
	for i := range e.outcomes {
		sum += of(&e.outcomes[i], e.side)
	}
	return sum / float64(max(1, len(e.outcomes)))
}

func (e *entry) chance() float64 { return e.mean(won) }

// merit is the mean hope, less a little for each word: of two lines that do alike, the plainer is better advice.
func (e *entry) merit() float64 {
	const perWord = 0.003
	return e.mean(hope) - float64(perWord*float64(strings.Count(e.text.En, " ")))
}

// margin is the longer half of the interval around the chance.
func (e *entry) margin() float64 {
	chance, runs := e.chance(), float64(len(e.outcomes))
	low, high := interval.Share(int64(math.Round(chance*runs)), int64(runs))
	return max(chance-low, high-chance)
}

// beside returns an entry's chance and its margin. If another has had more runs, those tell how lucky the common ones were,
// and the chance is the other's less its lead.
func (e *entry) beside(leader *entry) (chance, margin float64) {
	if len(e.outcomes) >= len(leader.outcomes) {
		return e.chance(), e.margin()
	}
	lead, low, high := leader.lead(e)
	own, paired := e.margin(), math.Hypot(leader.margin(), max(lead-low, high-lead))
	if chance = leader.chance() - lead; paired > own && e.chance() < leader.chance() || chance < 0 || chance > 1 {
		return e.chance(), own
	}
	return chance, paired
}

func bestChance(entries []*entry) (best float64) {
	for _, e := range entries {
		if !e.dropped {
			best = max(best, e.chance())
		}
	}
	return best
}

// lead returns by how much an entry's chance exceeds another's on the runs that both have, with the 95% interval of that.
func (e *entry) lead(other *entry) (lead, low, high float64) {
	var gained, lost int64
	pairs := min(len(e.outcomes), len(other.outcomes))
	for i := range pairs {
		switch own, others := e.outcomes[i].Winner == e.side, other.outcomes[i].Winner == e.side; {
		case own && !others:
			gained++
		case others && !own:
			lost++
		}
	}
	low, high = interval.PairedShares(gained, lost, int64(pairs))
	return float64(gained-lost) / float64(max(1, pairs)), low, high
}

func (e *entry) winsMore(other *entry) bool {
	_, low, _ := e.lead(other)
	return low > 0
}

// So many standard errors make a difference sure, or clear enough to act on although many are looked at.
const surelyBy, clearlyBy = 2, 3

// exceeds reports whether an entry's measure lies above another's by so many standard errors, on the runs that both have.
func (e *entry) exceeds(other *entry, of measure, errors float64) bool {
	var sum, squares float64
	pairs := min(len(e.outcomes), len(other.outcomes))
	for i := range pairs {
		gap := of(&e.outcomes[i], e.side) - of(&other.outcomes[i], e.side)
		sum, squares = sum+gap, squares+float64(gap*gap)
	}
	// The squares are taken around 0, so that a few runs which happen to agree prove nothing.
	return sum > errors*math.Sqrt(squares)
}

// addsTo reports whether a line has all the words of another, and more.
func (e *entry) addsTo(plain *entry) bool {
	words, fewer := strings.Fields(e.text.En), strings.Fields(plain.text.En)
	return len(words) > len(fewer) && !slices.ContainsFunc(fewer, func(word string) bool { return !slices.Contains(words, word) })
}

// sameCourse reports whether two entries have led to the same fights, in enough runs to mean something.
func (e *entry) sameCourse(other *entry) bool {
	const enough = 32
	pairs := min(len(e.outcomes), len(other.outcomes))
	return pairs >= enough && slices.EqualFunc(e.outcomes[:pairs], other.outcomes[:pairs], func(a, b rollout.Outcome) bool { return a.Digest == b.Digest })
}
