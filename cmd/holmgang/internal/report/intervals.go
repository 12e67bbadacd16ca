package report

import (
	"math"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/runtime"
)

// estimate is a figure with its 95% interval. The estimates of a report convert to it.
type estimate struct{ Mean, Low, High float64 }

// outward rounds the interval away from its middle, to the digits that are shown.
func (e estimate) outward(chance bool) estimate {
	below, above := decimalsOf(e.Low), decimalsOf(e.High)
	if chance {
		below, above = 3, 3
	}
	e.Low, _ = numeral.Outward(e.Low, e.High, below)
	_, e.High = numeral.Outward(e.Low, e.High, above)
	return e
}

// interval is one row of a chart: an estimate in words, and as a bar with a whisker.
type interval struct {
	Label, Figure, Range string
	// Note stands under the bar.
	Note string
	Look look
	// The bar runs From and has a Width; the whisker runs from Low to High. A row without a Width has no chart.
	From, Width, Low, High share
}

// difference is a variant less its baseline.
type difference struct {
	Variant string
	Rows    []interval
}

func (d layout) interval(label string, e estimate, chance bool, write func(float64) string) interval {
	e = e.outward(chance)
	return interval{Label: label, Figure: write(e.Mean), Range: d.Say("%s to %s", "%s bis %s", write(e.Low), write(e.High))}
}

func (i interval) drawn(e estimate, on axis, as look) interval {
	i.From, i.Width = on.at(min(0, e.Mean)), on.span(math.Abs(e.Mean))
	i.Low, i.High, i.Look = on.at(e.Low), on.at(e.High), as
	return i
}

// chance is the row of a figure between 0 and 1.
func (d layout) chance(label string, e estimate, as look) interval {
	return d.interval(label, e, true, d.percent).drawn(e, axis{high: 1}, as)
}

func winChance(report *runtime.SimReport, name string) (estimate, bool) {
	side, found := report.Sides.Find(name)
	return estimate{side.Rate, side.Low, side.High}, found
}

func (d layout) wins(report *runtime.SimReport) []interval {
	var rows []interval
	for _, side := range report.Sides {
		chance, _ := winChance(report, side.Name)
		row := d.chance(side.Name, chance, d.look(side.Name))
		if rating, rated := report.Ratings.Find(side.Name); rated {
			row.Note = summary.Grades(d.Language, rating)
		}
		rows = append(rows, row)
	}
	if report.Draws > 0 {
		chance := estimate{report.Draw.Rate, report.Draw.Low, report.Draw.High}
		draws := d.chance(d.Say("Draw", "Unentschieden"), chance, look{})
		if report.Unfinished > 0 {
			draws.Note = d.Say("Runs in which the script stopped the fight: %s", "Läufe, in denen das Skript den Kampf anhielt: %s", d.count(report.Unfinished))
		}
		rows = append(rows, draws)
	}
	return rows
}

func (d layout) measures(report *runtime.SimReport) []interval {
	var rows []interval
	for _, measure := range report.Measures {
		answer := estimate(measure.Estimate)
		row := d.interval(measure.Name, answer, measure.Truth, d.quantity(measure.Truth))
		if measure.Truth {
			row = row.drawn(answer, axis{high: 1}, look{})
		}
		if measure.Runs < report.Runs {
			row.Note = d.Say("Asked in %s of the runs", "In %s der Läufe gefragt", d.count(measure.Runs))
		}
		rows = append(rows, row)
	}
	return rows
}

// figureChange is how one figure differs between two cases.
type figureChange struct {
	label         string
	look          look
	chance        bool
	before, after float64
	by            estimate
}

func (d layout) figureChanges(baseline, variant *runtime.SimReport) []figureChange {
	var figureChanges []figureChange
	for _, side := range variant.Difference.Sides {
		before, _ := winChance(baseline, side.Name)
		after, _ := winChance(variant, side.Name)
		label := d.Say("Victory for %s", "Sieg für %s", side.Name)
		figureChanges = append(figureChanges, figureChange{label, d.look(side.Name), true, before.Mean, after.Mean, estimate(side.Estimate)})
	}
	if baseline.Draws+variant.Draws > 0 {
		figureChanges = append(figureChanges, figureChange{d.Say("Draw", "Unentschieden"), look{}, true, baseline.Draw.Rate, variant.Draw.Rate, estimate(variant.Difference.Draw)})
	}
	for _, measure := range variant.Difference.Measures {
		before, _ := baseline.Measures.Find(measure.Name)
		after, _ := variant.Measures.Find(measure.Name)
		figureChanges = append(figureChanges, figureChange{measure.Name, look{}, measure.Truth, before.Mean, after.Mean, estimate(measure.Estimate)})
	}
	return append(figureChanges, figureChange{d.lengthLabel(variant), look{}, false, baseline.Length.Mean, variant.Length.Mean, estimate(variant.Difference.Length)})
}

// difference draws the chances on one scale, and every other figure on its own.
func (d layout) difference(baseline, variant *runtime.SimReport) *difference {
	figureChanges := d.figureChanges(baseline, variant)
	widestChance := 0.05
	for _, s := range figureChanges {
		if s.chance {
			widestChance = max(widestChance, -s.by.Low, s.by.High)
		}
	}
	found := &difference{Variant: summary.Variation(baseline, variant)}
	for _, s := range figureChanges {
		reach := widestChance
		if !s.chance {
			reach = max(-s.by.Low, s.by.High, math.Abs(s.before)/4)
		}
		const margin = 1.1
		row := d.interval(s.label, s.by, s.chance, d.signed(s.chance)).drawn(s.by, axis{low: -margin * reach, high: margin * reach}, s.look)
		if s.chance {
			row.Figure += d.Say(" points", " Punkte")
		}
		row.Note = d.quantity(s.chance)(s.before) + " → " + d.quantity(s.chance)(s.after) + " · " + d.verdict(s.by)
		found.Rows = append(found.Rows, row)
	}
	return found
}

// signed returns how to write a difference, that of chances in percentage points.
func (d layout) signed(chance bool) func(float64) string {
	return func(by float64) string {
		text := d.mean(by)
		if chance {
			text = d.fixed(100*by, 1)
		}
		if by > 0 {
			return "+" + text
		}
		return text
	}
}

func (d layout) verdict(by estimate) string {
	switch {
	case by.Low > 0:
		return d.Say("clearly more", "eindeutig mehr")
	case by.High < 0:
		return d.Say("clearly less", "eindeutig weniger")
	default:
		return d.Say("could be chance", "kann Zufall sein")
	}
}
