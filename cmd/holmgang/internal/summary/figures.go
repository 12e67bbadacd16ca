package summary

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

// figure is one line of a summary: an estimate with its 95% interval.
type figure struct {
	figureKey
	label           string
	mean, low, high float64
	// chance says that it lies between 0 and 1.
	chance bool
}

// figureKey finds the same figure in another case.
type figureKey struct{ group, name string }

const (
	ofSide    = "side"
	ofDraws   = "draws"
	ofMeasure = "measure"
	ofLength  = "length"
)

// figures returns a case's chances to win and to draw, its measures, and last the mean length.
func (p page) figures(report *runtime.SimReport) []figure {
	var all []figure
	for _, side := range report.Sides {
		all = append(all, figure{figureKey{ofSide, side.Name}, p.Say("%s win", "Sieg für %s", side.Name), side.Rate, side.Low, side.High, true})
	}
	if draw := report.Draw; report.Draws > 0 {
		all = append(all, figure{figureKey{ofDraws, ""}, p.Say("draw", "Unentschieden"), draw.Rate, draw.Low, draw.High, true})
	}
	for _, measure := range report.Measures {
		all = append(all, figure{figureKey{ofMeasure, measure.Name}, measure.Name, measure.Mean, measure.Low, measure.High, measure.Truth})
	}
	length := report.Length
	return append(all, figure{figureKey{ofLength, ""}, p.Say("length in %s", "Dauer in %s", Units(report)), length.Mean, length.Low, length.High, false})
}

// across lines up the figures of several cases: one row for each figure, with nil where a case lacks it.
func (p page) across(reports ...*runtime.SimReport) [][]*figure {
	var rows [][]*figure
	index := map[figureKey]int{}
	for i, report := range reports {
		for _, each := range p.figures(report) {
			if _, known := index[each.figureKey]; !known {
				index[each.figureKey], rows = len(rows), append(rows, make([]*figure, len(reports)))
			}
			rows[index[each.figureKey]][i] = &each
		}
	}
	order := []string{ofSide, ofDraws, ofMeasure, ofLength}
	slices.SortStableFunc(rows, func(a, b []*figure) int {
		return slices.Index(order, anyOf(a).group) - slices.Index(order, anyOf(b).group)
	})
	return rows
}

func anyOf(row []*figure) *figure {
	return row[slices.IndexFunc(row, func(f *figure) bool { return f != nil })]
}

// value shows a figure that a case may lack. One without draws has a chance of 0 for them.
func (p page) value(f *figure, like *figure) string {
	switch {
	case f == nil && like.group == ofDraws:
		return p.percent(0)
	case f == nil:
		return "-"
	case f.chance:
		return p.percent(f.mean)
	default:
		return p.decimal(f.mean, 2)
	}
}

func (p page) interval(f *figure) string {
	scale, digits := f.precision()
	low, high := numeral.Outward(scale*f.low, scale*f.high, digits)
	return p.Say("%4s to %4s", "%4s bis %4s", p.decimal(low, digits), p.decimal(high, digits))
}

// precision returns the factor and the decimals with which its interval and its differences are shown.
func (f *figure) precision() (scale float64, digits int) {
	if f.chance {
		return 100, 1
	}
	return 1, 2
}

func (p page) intervalHeading() string { return p.Say("95%% interval", "95-%%-Intervall") }

// drawn is the row of a figure with its bar.
func (p page) drawn(label string, f, like *figure) row {
	cells := []string{label, p.value(f, like), "", ""}
	if f != nil {
		cells[3] = p.interval(f)
		if f.chance {
			cells[2] = bar(f.mean, p.out.Width/4)
		}
	}
	return row{cells: cells}
}

func (p page) chances(report *runtime.SimReport) {
	rows := []row{{style: screen.Faint, cells: []string{"", "", "", p.intervalHeading()}}}
	for _, each := range p.figures(report) {
		rows = append(rows, p.drawn(each.label, &each, &each))
	}
	p.table(1, rows)
}

// sweep draws each figure over the cases.
func (p page) sweep(reports []*runtime.SimReport) {
	var rows []row
	for _, figures := range p.across(reports...) {
		like := anyOf(figures)
		rows = append(rows, row{}, row{style: screen.Strong, cells: []string{like.label, "", "", p.intervalHeading()}})
		for i, each := range figures {
			rows = append(rows, p.drawn(indent+p.caseName(reports[i]), each, like))
		}
	}
	p.table(1, rows)
}

func (p page) comparison(baseline, variant *runtime.SimReport) {
	p.out.Line("")
	p.paragraph(screen.Plain, p.Say("A is %s; B is %s.", "A ist %s; B ist %s.", p.caseName(baseline), p.caseName(variant)))
	rows := []row{{style: screen.Faint, cells: []string{"", "A", "B", "B - A", p.intervalHeading(), ""}}}
	for _, pair := range p.across(baseline, variant) {
		like := anyOf(pair)
		rows = append(rows, row{cells: append([]string{like.label, p.value(pair[0], like), p.value(pair[1], like)}, p.change(variant, like)...)})
	}
	p.table(1, rows)
}

// change shows a paired difference, its interval, and whether that tells it from none.
func (p page) change(variant *runtime.SimReport, of *figure) []string {
	change, known := differenceOf(variant, of)
	if !known {
		return nil
	}
	scale, digits := of.precision()
	low, high := numeral.Outward(scale*change.Low, scale*change.High, digits)
	verdict := ""
	if change.Low <= 0 && 0 <= change.High {
		verdict = p.Say("may be chance", "evtl. Zufall")
	}
	return []string{p.signed(scale*change.Value, digits), p.Say("%s to %s", "%s bis %s", p.signed(low, digits), p.signed(high, digits)), verdict}
}

func (p page) combatants(report *runtime.SimReport, title string) {
	p.out.Line("")
	rows := []row{{style: screen.Faint, cells: []string{
		title, p.Say("side", "Seite"), p.Say("drops", "fällt"), p.Say("dies", "stirbt"),
		p.Say("dealt", "verursacht"), p.Say("taken", "erlitten"), p.Say("hit rate", "trifft"),
	}}}
	for _, each := range report.Combatants {
		hits := "-"
		if each.Attacks > 0 {
			hits = p.percent(each.HitRate)
		}
		cells := []string{each.Name, each.Side, p.percent(each.Drops.Rate), p.percent(each.Dies.Rate), p.decimal(each.Dealt, 1), p.decimal(each.Taken, 1), hits}
		if each.Runs < report.Runs {
			cells = append(cells, p.Say("in %s of runs", "in %s der Läufe", p.percent(float64(each.Runs)/float64(report.Runs))))
		}
		rows = append(rows, row{cells: cells})
	}
	p.table(2, rows)
}
