package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/holmgang/holmgang/runtime"
)

// sweep is how the figures follow a setting: as plots, and the chances to win also as a table.
type sweep struct {
	Wins *plot
	More []*plot
	table
}

type curve struct {
	Name    string
	Look    look
	Variant bool
	Points  []point
}

// point is an estimate on a curve. From is the point before it, if a line joins them.
type point struct {
	X, Y, Low, High share
	Hint            string
	From            *point
}

// series is a figure that each case may have.
type series struct {
	name string
	look look
	read func(*runtime.SimReport) (estimate, bool)
}

// sweepValue is a value of the sweep, at its place on the horizontal axis.
type sweepValue struct {
	group
	place float64
}

// sweepAxis is the horizontal axis of a sweep. Only numbers have anything between them, and are joined by lines.
type sweepAxis struct {
	axis
	values  []sweepValue
	numeric bool
}

func newSweepAxis(groups []group) sweepAxis {
	c := sweepAxis{numeric: true}
	for _, g := range groups {
		number, err := strconv.ParseFloat(g.Value, 64)
		c.numeric = c.numeric && err == nil && math.Abs(number) < math.MaxInt64
		c.values = append(c.values, sweepValue{g, number})
	}
	margin := 0.5
	if c.numeric {
		slices.SortStableFunc(c.values, func(a, b sweepValue) int { return cmp.Compare(a.place, b.place) })
		margin = (c.values[len(groups)-1].place - c.values[0].place) / 20
	} else {
		for i := range c.values {
			c.values[i].place = float64(i)
		}
	}
	c.axis = axis{low: c.values[0].place - margin, high: c.values[len(groups)-1].place + margin}
	return c
}

// ticks labels as many values as a phone has room for.
func (c sweepAxis) ticks() []tick {
	const lettersAcross, longest = 40, 10
	var ticks []tick
	free := math.Inf(-1)
	for _, s := range c.values {
		label := s.Value
		if utf8.RuneCountInString(label) > longest {
			label = fmt.Sprintf("%.*s…", longest-1, label)
		}
		half := float64(utf8.RuneCountInString(label)+1) / 2 * (c.high - c.low) / lettersAcross
		if s.place-half >= free {
			ticks, free = append(ticks, tick{At: c.at(s.place), Label: label}), s.place+half
		}
	}
	return ticks
}

func (d layout) sweep(groups []group) *sweep {
	along := newSweepAxis(groups)
	var wins []series
	for _, side := range d.sides {
		wins = append(wins, series{side, d.look(side), func(r *runtime.SimReport) (estimate, bool) { return winChance(r, side) }})
	}
	found := &sweep{Wins: d.curves(d.Say("Who wins", "Wer gewinnt"), along, true, wins...)}
	for _, measure := range d.Reports[len(d.Reports)-1].Measures {
		found.More = append(found.More, d.curves(measure.Name, along, measure.Truth, series{read: func(r *runtime.SimReport) (estimate, bool) {
			answer, asked := r.Measures.Find(measure.Name)
			return estimate(answer.Estimate), asked
		}}))
	}
	length := series{read: func(r *runtime.SimReport) (estimate, bool) { return estimate(r.Length.Estimate), true }}
	found.More = append(found.More, d.curves(d.lengthLabel(d.Reports[0]), along, false, length))
	found.table = d.winTable(groups)
	return found
}

// winTable has a row for each value, and in a comparison the baseline's chance before the variant's.
func (d layout) winTable(groups []group) table {
	var rows [][]string
	for _, g := range groups {
		row := []string{g.Value}
		for _, side := range d.sides {
			cell, arrow := "", ""
			for _, report := range g.reports {
				chance, _ := winChance(report, side)
				cell, arrow = cell+arrow+d.percent(chance.Mean), " →\u00a0"
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return table{append([]string{d.Swept[0]}, d.sides...), rows}
}

func (d layout) curves(title string, along sweepAxis, chance bool, all ...series) *plot {
	low, high := d.extent(all)
	up, ticks := d.vertical(low, high, chance)
	chart := &plot{Title: title, Across: d.Swept[0], XTicks: along.ticks(), YTicks: ticks}
	for _, s := range all {
		for variant := range along.values[0].reports {
			line := curve{Name: s.name, Look: s.look, Variant: variant > 0}
			for _, at := range along.values {
				if e, ok := s.read(at.reports[variant]); ok {
					words := d.interval("", e, chance, d.quantity(chance))
					line.add(point{
						X: along.at(at.place), Y: up.at(e.Mean), Low: up.at(e.Low), High: up.at(e.High),
						Hint: at.Value + ": " + words.Figure + " (" + words.Range + ")",
					}, along.numeric)
				}
			}
			chart.Curves = append(chart.Curves, line)
		}
	}
	return chart
}

func (c *curve) add(p point, joined bool) {
	if joined && len(c.Points) > 0 {
		p.From = new(c.Points[len(c.Points)-1])
	}
	c.Points = append(c.Points, p)
}

func (d layout) extent(all []series) (low, high float64) {
	for _, s := range all {
		for _, report := range d.Reports {
			e, _ := s.read(report)
			low, high = min(low, e.Low), max(high, e.High)
		}
	}
	return low, high
}
