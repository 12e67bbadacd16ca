package sim

import "slices"

// Contrast sums up how a variant's runs differ from the baseline's runs on the same dice. The zero value is empty.
type Contrast struct {
	length moments
	// wins hold 1 for each run that a side won only in the variant, and -1 for the reverse. Draws are the side "".
	wins     roster[moments]
	measures roster[moments]
}

// Add counts one run of both cases.
func (c *Contrast) Add(baseline, variant *Result) {
	c.length.add(Number{Whole: variant.Length - baseline.Length})
	if baseline.Winner != variant.Winner {
		c.wins.at(0, variant.Winner).add(Number{Whole: 1})
		c.wins.at(0, baseline.Winner).add(Number{Whole: -1})
	}
	for i, answer := range variant.Answers {
		if j := baseline.answerTo(answer.Name, i); j >= 0 {
			c.measures.at(i, answer.Name).add(answer.minus(baseline.Answers[j].Number))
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
	c.wins.merge(&other.wins, (*moments).merge)
	c.measures.merge(&other.measures, (*moments).merge)
}

// Difference returns the differences between the two cases whose runs were added.
func (c *Contrast) Difference(baseline, variant *Report) *Difference {
	difference := &Difference{Draw: c.winsOf(""), Length: c.length.estimate()}
	for _, side := range slices.Concat(baseline.Sides, variant.Sides) {
		if _, listed := difference.Sides.Find(side.Name); !listed {
			difference.Sides = append(difference.Sides, Change{Name: side.Name, Estimate: c.winsOf(side.Name), Truth: true})
		}
	}
	for _, changes := range c.measures.sorted() {
		measure, _ := variant.Measures.Find(changes.name)
		difference.Measures = append(difference.Measures, Change{Name: changes.name, Estimate: changes.sums.estimate(), Truth: measure.Truth})
	}
	return difference
}

func (c *Contrast) winsOf(side string) Estimate {
	changes := c.wins.at(0, side)
	changes.count = c.length.count // the other runs add 0
	return changes.estimate()
}
