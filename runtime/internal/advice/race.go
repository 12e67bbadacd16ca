package advice

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

const (
	// A race of long fights spends up to mostWork times the usual, so as to come near to usualRollouts.
	usualRollouts, mostWork = 3000, 12
	// A line has at least leastRuns in a heat, and at most mostInHeat. mostRuns give a margin of 2 points.
	leastRuns, mostInHeat, mostRuns = 4, 512, 2400
	// firstOfFinal numbers the runs of the final. They are new, or a line's luck in the heats would flatter it.
	firstOfFinal = 1 << 20
	// batchWork is how much is played between two reports of progress.
	batchWork = 150_000
)

// race spends a budget of rollouts on finding the best of some entries. After an error it plays no more.
type race struct {
	ctx      context.Context
	pool     *rollout.Pool
	position *rollout.Position
	// scene is the position's state, for reading.
	scene   *state.State
	schema  *schema.Schema
	options Options
	workers int

	// each is the work of a usual rollout, and first the number of an entry's first run.
	budget, spent, each int64
	first               int
	// priced sums up the pilots.
	priced             struct{ runs, work, price int64 }
	compared, rollouts int
	err                error
}

func (a *Adviser) newRace(ctx context.Context, position *rollout.Position, options Options) *race {
	r := &race{ctx: ctx, pool: a.pool, position: position, scene: state.New(), schema: a.in.Schema, options: options, workers: 1}
	r.scene.Restore(position.State)
	return r
}

func (r *race) interrupted() bool { return r.ctx.Err() != nil }

// plan sets the budget, by how long a rollout takes after each of some entries. It looks at the first ones only, if they take long.
// Time would serve better than the count of steps and instructions, but it is not the same twice.
func (r *race) plan(pilots []*entry, work int64) {
	const patience, leastRollouts = 100_000, 40
	var price int64
	for i := 0; i < len(pilots) && price < patience && r.err == nil; i++ {
		var outcomes []rollout.Outcome
		job := rollout.Job{Opening: pilots[i].opening, Run: rollout.FirstTrial + int(r.priced.runs), Priced: true}
		if outcomes, r.err = r.pool.Play(r.ctx, r.position, []rollout.Job{job}, 1); r.err == nil {
			price += outcomes[0].Price
			r.priced.runs, r.priced.work = r.priced.runs+1, r.priced.work+outcomes[0].Work
		}
	}
	if r.err != nil {
		return
	}
	r.priced.price += price
	r.each = r.priced.price / r.priced.runs
	r.budget = min(max(work, r.each*usualRollouts*work/UsualWork), mostWork*work)
	if r.each > mostWork*UsualWork/leastRollouts || r.priced.work/r.priced.runs > rollout.MostWork/2 {
		r.err = message.New("this fight is too large or too long to be played out often enough; `sim` gives its chances",
			"dieser Kampf ist zu groß oder zu lang, um ihn oft genug auszuspielen; `simuliere` nennt seine Chancen")
	}
	// Each worker has to fill a cache of its own, which takes a good part of the usual work.
	r.workers = min(runtime.GOMAXPROCS(0), int((r.budget+UsualWork/2)/UsualWork))
}

// priceOf estimates a rollout's price by that of the pilots.
func (r *race) priceOf(o *rollout.Outcome, _ int) float64 {
	return float64(o.Work * r.priced.price / r.priced.work)
}

// share returns a part of the budget.
func (r *race) share(percent int64) int64 { return r.budget * percent / 100 }

// play brings entries up to so many runs.
func (r *race) play(entries []*entry, runs int) {
	var jobs []rollout.Job
	var owners []*entry
	for run := 0; run < runs && r.err == nil; run++ {
		for _, e := range entries {
			if len(e.outcomes) <= run {
				jobs, owners = append(jobs, rollout.Job{Opening: e.opening, Run: r.first + run}), append(owners, e)
			}
		}
		if len(jobs) > 0 && (run == runs-1 || int64(len(jobs))*r.each >= batchWork) {
			r.playBatch(jobs, owners)
			jobs, owners = jobs[:0], owners[:0]
		}
	}
}

func (r *race) playBatch(jobs []rollout.Job, owners []*entry) {
	var outcomes []rollout.Outcome
	if outcomes, r.err = r.pool.Play(r.ctx, r.position, jobs, cmp.Or(r.options.Workers, r.workers)); r.err != nil {
		return
	}
	for i, outcome := range outcomes {
		owners[i].side, owners[i].outcomes = r.position.Side, append(owners[i].outcomes, outcome)
		r.spent += int64(r.priceOf(&outcome, 0))
	}
	r.rollouts += len(jobs)
	if r.options.OnProgress != nil {
		r.options.OnProgress(min(r.spent, r.budget), r.budget)
	}
}

// afford returns the most runs, up to a limit, that some work brings all entries up to.
func (r *race) afford(entries []*entry, work int64, limit int) int {
	prices := make([]int64, len(entries))
	for i, e := range entries {
		prices[i] = r.each
		if len(e.outcomes) >= leastRuns {
			prices[i] = int64(e.mean(r.priceOf))
		}
	}
	for runs := range limit {
		for i, e := range entries {
			if len(e.outcomes) <= runs {
				work -= prices[i]
			}
		}
		if work < 0 {
			return max(runs, leastRuns)
		}
	}
	return limit
}

// heats halves a field again and again, until so many are left besides the seeded. It returns them, the best first.
func (r *race) heats(field []*entry, keep int, work int64) []*entry {
	until := r.spent + work
	for last := false; !last; {
		left := max(1, int64(math.Ceil(math.Log2(float64(len(field))/float64(keep)))))
		runs := r.afford(field, (until-r.spent)/left, mostInHeat)
		r.play(field, runs)
		if r.err != nil {
			field = slices.DeleteFunc(field, func(e *entry) bool { return len(e.outcomes) == 0 })
			return best(field, keep, mostInHeat)
		}
		last = left == 1
		field = best(withoutPadded(withoutTwins(field)), max(keep, (len(field)+1)/2), runs)
	}
	return field
}

// withoutTwins leaves out each entry whose fights were those of another, which is shorter or came first.
func withoutTwins(field []*entry) (kept []*entry) {
	for _, e := range field {
		twin := slices.IndexFunc(kept, e.sameCourse)
		switch {
		case twin < 0 || e.seeded && kept[twin].seeded:
			kept = append(kept, e)
		case e.seeded || !kept[twin].seeded && len(e.text.En) < len(kept[twin].text.En):
			kept[twin] = e
		}
	}
	return kept
}

// withoutPadded leaves out each line that only adds to another, and is surely the worse for it. Such lines would
// crowd out the real alternatives, since they keep most of the other's worth.
func withoutPadded(field []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(field), func(e *entry) bool {
		return !e.seeded && slices.ContainsFunc(field, func(plain *entry) bool { return e.addsTo(plain) && plain.exceeds(e, hope, surelyBy) })
	})
}

// best returns so many entries by the merit of their first runs, without the clear losers, and the seeded.
// While those are few, what a line achieves at once counts too. Where there is next to no hope, the cheapest stays too.
func best(field []*entry, count, runs int) (kept []*entry) {
	const hopeless, worthOfGain = 0.05, 8 // runs
	if len(field) == 0 {
		return nil
	}
	merits := map[*entry]float64{}
	for _, e := range field {
		first := entry{text: e.text, side: e.side, outcomes: e.outcomes[:min(runs, len(e.outcomes))]}
		merits[e] = first.merit()
		if e.line != nil {
			merits[e] += e.line.Gain() * worthOfGain / (worthOfGain + float64(len(first.outcomes)))
		}
	}
	field = slices.Clone(field)
	slices.SortStableFunc(field, func(a, b *entry) int { return cmp.Compare(merits[b], merits[a]) })
	var cheapest *entry
	if bestChance(field) < hopeless {
		cheapest = slices.MinFunc(field, func(a, b *entry) int { return cmp.Compare(a.mean(cost), b.mean(cost)) })
	}
	for i, e := range field {
		if e.seeded || e == cheapest || i < count && (i < finalists || !field[0].exceeds(e, hope, clearlyBy)) {
			kept = append(kept, e)
		}
	}
	return kept
}

// final plays a field on new dice with the rest of the budget, and stops spending on those who have clearly lost.
// If it is interrupted early, the field keeps the runs that it had.
func (r *race) final(field []*entry, detail rollout.Detail) []*entry {
	const stages, worthShowing = 4, 64
	fresh := make([]*entry, len(field))
	for i, e := range field {
		fresh[i] = new(*e)
		fresh[i].outcomes = nil
	}
	r.first, r.position.Detail = firstOfFinal, detail
	until := max(r.budget, r.spent+r.share(shareOfFinal))
	for stage := int64(stages); stage > 0 && r.err == nil; stage-- {
		running := slices.DeleteFunc(slices.Clone(fresh), func(e *entry) bool { return e.dropped })
		r.play(running, r.afford(running, (until-r.spent)/stage, mostRuns/int(stage)))
		byCost := rank(running)
		for _, e := range running[1:] {
			dearer := byCost && e.exceeds(running[0], cost, clearlyBy) && !e.exceeds(running[0], won, 0)
			e.dropped = stage > 1 && (stage < stages || !e.seeded) && (dearer || running[0].exceeds(e, won, clearlyBy))
		}
	}
	if r.err != nil && len(fresh[0].outcomes) < min(worthShowing, len(field[0].outcomes)) {
		return field
	}
	return fresh
}
