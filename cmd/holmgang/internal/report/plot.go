package report

import (
	"math"
	"strconv"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/runtime"
)

// share is a position or a length in a chart, as a percentage. Charts are laid out in these, and not scaled,
// so that their text keeps its size on any screen.
type share string

// axis maps numbers onto a side of a chart. Low may be above high, as on a vertical axis.
type axis struct{ low, high float64 }

func (a axis) at(number float64) share { return a.span(number - a.low) }

func (a axis) span(length float64) share {
	fraction := 0.5
	if a.high != a.low {
		fraction = min(1, max(0, length/(a.high-a.low)))
	}
	return share(strconv.FormatFloat(100*fraction, 'f', 2, 64) + "%")
}

// plot is a chart with two axes, of columns or of curves.
type plot struct {
	Title, Caption, Across string
	XTicks, YTicks         []tick
	Columns                []column
	Curves                 []curve
}

type tick struct {
	At    share
	Label string
}

type column struct {
	X, Y, Width, Height share
	Hint                string
}

// vertical returns an axis that holds 0 and two numbers between round ends, and its ticks.
func (n numerals) vertical(low, high float64, chance bool) (axis, []tick) {
	const mostSteps = 5
	if low, high = min(0, low), max(0, high); low == high {
		high = 1
	}
	step, scale, unit := numeral.RoundStep((high-low)/mostSteps), 1.0, ""
	if chance {
		scale, unit = 100, n.percentSign()
	}
	first, last := math.Floor(low/step), math.Ceil(high/step)
	up := axis{low: last * step, high: first * step}
	decimals := max(0, int(math.Ceil(-math.Log10(scale*step)-1e-9)))
	var ticks []tick
	for i := first; i <= last; i++ {
		ticks = append(ticks, tick{At: up.at(i * step), Label: n.fixed(scale*i*step, decimals) + unit})
	}
	return up, ticks
}

func (d layout) lengthLabel(report *runtime.SimReport) string {
	if report.Length.Unit == "tick" {
		return d.Say("Length in ticks", "Dauer in Ticks")
	}
	return d.Say("Length in rounds", "Dauer in Runden")
}

// histogram draws the lengths of fights, several to a column where they are many.
func (d layout) histogram(report *runtime.SimReport) *plot {
	const mostColumns, mostTicks, gap = 40, 7, 0.06
	length := report.Length
	width := int64(numeral.RoundStep(max(1, float64(length.Max-length.Min+1)/mostColumns)))
	first := length.Min / width
	runs := make([]int64, length.Max/width-first+1)
	var most int64
	for _, bin := range length.Histogram {
		i := max(0, bin.Length/width-first)
		runs[i] += bin.Runs
		most = max(most, runs[i])
	}
	up, ticks := d.vertical(0, float64(most)/float64(report.Runs), true)
	across := axis{low: -1, high: float64(len(runs) + 1)}
	chart := &plot{Title: d.Say("How long it takes", "Wie lange es dauert"), Caption: d.lengths(report), Across: d.lengthLabel(report), YTicks: ticks}
	every := int64(numeral.RoundStep(max(1, float64(len(runs))/mostTicks)))
	for i, count := range runs {
		from, rate := (first+int64(i))*width, float64(count)/float64(report.Runs)
		label, mark := d.count(from), float64(i)+0.5
		if width > 1 {
			label, mark = label+"–"+d.count(from+width-1), float64(i)
		}
		if from/width%every == 0 {
			chart.XTicks = append(chart.XTicks, tick{At: across.at(mark), Label: d.count(from)})
		}
		chart.Columns = append(chart.Columns, column{
			X: across.at(float64(i) + gap), Width: across.span(1 - 2*gap), Y: up.at(rate), Height: up.span(-rate), Hint: label + ": " + d.percent(rate),
		})
	}
	return chart
}

func (d layout) lengths(report *runtime.SimReport) string {
	l := report.Length
	shown := estimate(l.Estimate).outward(false)
	return d.Say("Mean %s (%s to %s), median %s. Half of the fights last %s to %s, and all %s to %s.",
		"Mittel %s (%s bis %s), Median %s. Die Hälfte der Kämpfe dauert %s bis %s, alle dauern %s bis %s.",
		d.mean(l.Mean), d.mean(shown.Low), d.mean(shown.High), d.count(l.Median),
		d.count(l.LowerQuartile), d.count(l.UpperQuartile), d.count(l.Min), d.count(l.Max))
}
