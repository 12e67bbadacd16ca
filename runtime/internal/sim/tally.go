package sim

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Result is how one run ended.
type Result struct {
	Run int64
	// Winner is empty for a draw, which is Unfinished if the script stopped the fight.
	Winner     string
	Unfinished bool
	Length     int64
	Fighters   []Fighter
	Answers    []Answer
}

// Fighter is a combatant at the end of a run.
type Fighter struct {
	Name, Side string
	state.Tally
	Dead bool
}

// Answer is a measure's value in one run. A Truth is 0 or 1.
type Answer struct {
	Name string
	Number
	Truth bool
}

// Tally sums up results, in memory that does not grow with their number. The zero value is empty.
type Tally struct {
	unfinished int64
	lengths    lengths
	// sides are those that combatants were on.
	sides    sumsByName[struct{}]
	fighters sumsByName[fighterSums]
	measures sumsByName[measureSums]
}

type fighterSums struct {
	// side is the one that it was on in the lowest of its runs.
	side                         string
	runs                         occurrences
	attacks, hits, drops, deaths int64
	dealt, taken                 moments
}

type measureSums struct {
	moments
	numeric bool
	held    occurrences
}

// Add counts a result, and keeps none of its slices.
func (t *Tally) Add(result *Result) {
	t.unfinished += count(result.Unfinished)
	t.lengths.add(result)
	for i := range result.Fighters {
		fighter := &result.Fighters[i]
		t.sides.at(i, fighter.Side)
		t.fighters.at(i, fighter.Name).add(result.Run, fighter)
	}
	if result.Winner != "" {
		t.sides.at(len(result.Fighters), result.Winner)
	}
	for i, answer := range result.Answers {
		t.measures.at(i, answer.Name).add(result.Run, answer)
	}
}

// Merge adds another tally's results.
func (t *Tally) Merge(other *Tally) {
	t.unfinished += other.unfinished
	t.lengths.merge(&other.lengths)
	t.sides.merge(&other.sides, func(_, _ *struct{}) {})
	t.fighters.merge(&other.fighters, (*fighterSums).merge)
	t.measures.merge(&other.measures, (*measureSums).merge)
}

// Report returns the statistics, and leaves the rest of the report to the caller.
func (t *Tally) Report() *Report {
	report := &Report{Runs: t.lengths.count, Unfinished: t.unfinished, Length: t.lengths.report()}
	outcomes := t.lengths.outcomes()
	report.Draws = outcomes[""].count
	report.Draw = chanceOf(report.Draws, report.Runs)
	for _, side := range t.sides.sorted() {
		wins := outcomes[side.name].count
		report.Sides = append(report.Sides, Side{Name: side.name, Wins: wins, Chance: chanceOf(wins, report.Runs)})
	}
	for _, fighter := range t.fighters.sorted() {
		report.Attacks += fighter.sums.attacks
		report.Combatants = append(report.Combatants, fighter.sums.report(fighter.name))
	}
	for _, measure := range t.measures.sorted() {
		report.Measures = append(report.Measures, measure.sums.report(measure.name))
	}
	report.Notable = t.lengths.notable(report)
	return report
}

func count(truth bool) int64 {
	if truth {
		return 1
	}
	return 0
}

func (f *fighterSums) add(run int64, fighter *Fighter) {
	f.runs.add(run)
	if f.runs.first == run {
		f.side = fighter.Side
	}
	f.attacks += fighter.Attacks
	f.hits += fighter.Hits
	f.drops += count(fighter.Dropped)
	f.deaths += count(fighter.Dead)
	f.dealt.add(Number{Whole: fighter.Dealt})
	f.taken.add(Number{Whole: fighter.Taken})
}

func (f *fighterSums) merge(other *fighterSums) {
	f.runs.merge(other.runs)
	if f.runs.first == other.runs.first {
		f.side = other.side
	}
	f.attacks += other.attacks
	f.hits += other.hits
	f.drops += other.drops
	f.deaths += other.deaths
	f.dealt.merge(&other.dealt)
	f.taken.merge(&other.taken)
}

func (f *fighterSums) report(name string) Combatant {
	runs := f.runs.count
	return Combatant{
		Name: name, Side: f.side, Runs: runs, Drops: chanceOf(f.drops, runs), Dies: chanceOf(f.deaths, runs),
		Dealt: f.dealt.mean(), Taken: f.taken.mean(),
		Attacks: float64(f.attacks) / float64(runs), HitRate: chanceOf(f.hits, f.attacks).Rate,
	}
}

func (m *measureSums) add(run int64, answer Answer) {
	m.moments.add(answer.Number)
	m.numeric = m.numeric || !answer.Truth
	if answer.Truth && answer.Whole == 1 {
		m.held.add(run)
	}
}

func (m *measureSums) merge(other *measureSums) {
	m.moments.merge(&other.moments)
	m.numeric = m.numeric || other.numeric
	m.held.merge(other.held)
}

func (m *measureSums) report(name string) Measure {
	if m.numeric {
		return Measure{Name: name, Runs: m.count, Estimate: m.estimate()}
	}
	chance := chanceOf(m.held.count, m.count)
	return Measure{
		Name: name, Runs: m.count, Truth: true, Example: m.held.first,
		Estimate: Estimate{Mean: chance.Rate, Low: chance.Low, High: chance.High},
	}
}

// sumsByName keys its sums by name and not by position, since runs may differ in who takes part, and in which order.
type sumsByName[T any] struct {
	entries []*entry[T]
	byName  map[string]*entry[T]
}

type entry[T any] struct {
	name string
	// position is the lowest that it had in any run.
	position int
	sums     T
}

// at returns the sums of a name that stands at a position in its run.
func (r *sumsByName[T]) at(position int, name string) *T {
	var found *entry[T]
	if position < len(r.entries) && r.entries[position].name == name {
		found = r.entries[position]
	} else if found = r.byName[name]; found == nil {
		if r.byName == nil {
			r.byName = map[string]*entry[T]{}
		}
		found = &entry[T]{name: name, position: position}
		r.entries, r.byName[name] = append(r.entries, found), found
	}
	found.position = min(found.position, position)
	return &found.sums
}

func (r *sumsByName[T]) merge(other *sumsByName[T], add func(to, from *T)) {
	for _, each := range other.entries {
		add(r.at(each.position, each.name), &each.sums)
	}
}

// sorted returns the entries in an order that does not depend on that of the runs.
func (r *sumsByName[T]) sorted() []*entry[T] {
	return slices.SortedFunc(slices.Values(r.entries), func(a, b *entry[T]) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.name, b.name))
	})
}
