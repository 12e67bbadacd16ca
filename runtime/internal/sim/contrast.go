package sim

import (
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/interval"
)

// Contrast sums up how a variant's runs differ from the baseline's runs on the same dice. The zero value is empty.
type Contrast struct {
	length changes
	// wins count the runs that a side won in only one case. Draws are the side "".
	wins     sumsByName[flips]
	measures sumsByName[measureChanges]
}

// flips counts the runs in which something held only in the variant, or only in the baseline.
type flips struct{ gained, lost int64 }

func (f *flips) merge(other *flips) {
	f.gained += other.gained
	f.lost += other.lost
}

func (f *flips) estimate(runs int64) Estimate {
	low, high := interval.PairedShares(f.gained, f.lost, runs)
	return Estimate{Mean: float64(f.gained-f.lost) / float64(max(runs, 1)), Low: low, High: high}
}

// changes sums the differences of a number, and keeps how far it ranged in each case.
type changes struct {
	by                moments
	baseline, variant extent
}

func (c *changes) add(baseline, variant Number) {
	c.by.add(variant.minus(baseline))
	c.baseline.add(baseline.float())
	c.variant.add(variant.float())
}

func (c *changes) merge(other *changes) {
	c.by.merge(&other.by)
	c.baseline.merge(other.baseline)
	c.variant.merge(other.variant)
}

// estimate reckons that a run which goes otherwise may change the number as much as it varies between runs,
// even if no run so far has.
func (c *changes) estimate() Estimate {
	return c.by.estimateWithin(max(c.by.extent.width(), c.baseline.reach(), c.variant.reach()))
}

type measureChanges struct {
	changes
	flips   flips
	numeric bool
}

func (m *measureChanges) add(baseline, variant Answer) {
	m.changes.add(baseline.Number, variant.Number)
	m.numeric = m.numeric || !baseline.Truth || !variant.Truth
	m.flips.gained += count(variant.Whole > baseline.Whole)
	m.flips.lost += count(variant.Whole < baseline.Whole)
}

func (m *measureChanges) merge(other *measureChanges) {
	m.changes.merge(&other.changes)
	m.flips.merge(&other.flips)
	m.numeric = m.numeric || other.numeric
}

func (m *measureChanges) estimate() Estimate {
	if m.numeric {
		return m.changes.estimate()
	}
	return m.flips.estimate(m.by.count)
}

// Add counts one run of both cases.
func (c *Contrast) Add(baseline, variant *Result) {
	c.length.add(Number{Whole: baseline.Length}, Number{Whole: variant.Length})
	if baseline.Winner != variant.Winner {
		c.wins.at(0, variant.Winner).gained++
		c.wins.at(0, baseline.Winner).lost++
	}
	for i, answer := range variant.Answers {
		if j := baseline.answerTo(answer.Name, i); j >= 0 {
			c.measures.at(i, answer.Name).add(baseline.Answers[j], answer)
		}
	}
}

// answerTo returns the index of a measure's answer, or -1.
func (r *Result) answerTo(name string, likely int) int {
	if likely < len(r.Answers) && r.Answers[likely].Name == name {
		return likely
	}
	return slices.IndexFunc(r.Answers, func(answer Answer) bool { return answer.Name == name })
}

// Merge adds another contrast's runs.
func (c *Contrast) Merge(other *Contrast) {
	c.length.merge(&other.length)
	c.wins.merge(&other.wins, (*flips).merge)
	c.measures.merge(&other.measures, (*measureChanges).merge)
}

// Difference returns the differences between the two cases whose runs were added.
func (c *Contrast) Difference(baseline, variant *Report) *Difference {
	difference := &Difference{Draw: c.winsOf(""), Length: c.length.estimate()}
	for _, side := range slices.Concat(baseline.Sides, variant.Sides) {
		if _, listed := difference.Sides.Find(side.Name); !listed {
			difference.Sides = append(difference.Sides, Change{Name: side.Name, Estimate: c.winsOf(side.Name), Truth: true})
		}
	}
	for _, each := range c.measures.sorted() {
		measure, _ := variant.Measures.Find(each.name)
		difference.Measures = append(difference.Measures, Change{Name: each.name, Estimate: each.sums.estimate(), Truth: measure.Truth})
	}
	return difference
}

func (c *Contrast) winsOf(side string) Estimate {
	return c.wins.at(0, side).estimate(c.length.by.count)
}
