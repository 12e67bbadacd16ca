// Package crosstab arranges the figures of a sweep's cases as tables, in words, for a screen or a page to lay out.
// It plays nothing and shows nothing. Start at New; OfOdds makes the tables of a script's odds.
package crosstab

import (
	"fmt"
	"math"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/lang/message"
)

// Kind says how a figure is written and shaded.
type Kind int

// The kinds of figures. Points are a difference of chances, and a Difference one of numbers.
const (
	Number Kind = iota
	Chance
	Difference
	Points
)

// Figure is one number of a case. One that is Estimated has a 95% interval from Low to High.
type Figure struct {
	Kind             Kind
	Value, Low, High float64
	Estimated        bool
	// Text, if not empty, is shown in place of the value.
	Text string
}

// Axis is a swept setting with its values. One without a Name lists figures instead.
type Axis struct {
	Name   string
	Values []string
}

// NewAxis returns the values that a setting has in the params of some cases, each once.
func NewAxis(name string, cases []map[string]any) Axis {
	axis := Axis{Name: name}
	for _, params := range cases {
		if value := axis.Of(params); !slices.Contains(axis.Values, value) {
			axis.Values = append(axis.Values, value)
		}
	}
	return axis
}

// Of returns the value that the setting has in a case.
func (a Axis) Of(params map[string]any) string { return fmt.Sprint(params[a.Name]) }

// Table has a figure for pairs of values, though not always for each.
type Table struct {
	Title        string
	Down, Across Axis
	figures      map[[2]string]Figure
}

// New returns an empty table.
func New(title string, down, across Axis) *Table {
	return &Table{Title: title, Down: down, Across: across, figures: map[[2]string]Figure{}}
}

// Set puts a figure into a row and a column.
func (t *Table) Set(row, column string, figure Figure) { t.figures[[2]string{row, column}] = figure }

// At returns the figure of a row and a column, if there is one.
func (t *Table) At(row, column string) (Figure, bool) {
	figure, known := t.figures[[2]string{row, column}]
	return figure, known
}

// Cell is a figure in words.
type Cell struct {
	// Text is empty where the table has no figure, and Interval where that is exact.
	Text, Interval string
	// Heat places it on the table's scale: from 0 to 1, or for a difference from -1.
	Heat float64
}

// estimateMark stands before an estimate among exact figures.
const estimateMark = "~"

// Cells returns the table's rows.
func (t *Table) Cells(language message.Language) [][]Cell {
	low, high := t.Scale()
	mixed := t.any(func(f Figure) bool { return !f.Estimated })
	rows := make([][]Cell, len(t.Down.Values))
	for i, row := range t.Down.Values {
		rows[i] = make([]Cell, len(t.Across.Values))
		for j, column := range t.Across.Values {
			if figure, known := t.At(row, column); known {
				rows[i][j] = figure.cell(language, mixed)
				rows[i][j].Heat = heat(figure, low, high)
			}
		}
	}
	return rows
}

func (f Figure) cell(language message.Language, marked bool) Cell {
	cell := Cell{Text: f.In(language)}
	if !f.Estimated {
		return cell
	}
	scale, digits := f.precision()
	low, high := numeral.Outward(scale*f.Low, scale*f.High, digits)
	cell.Interval = language.Say("%s to %s", "%s bis %s", numeral.Fixed(low, digits), numeral.Fixed(high, digits))
	if f.doubtful() {
		cell.Text = "(" + cell.Text + ")"
	} else if marked {
		cell.Text = estimateMark + cell.Text
	}
	return cell
}

// In writes the figure's value.
func (f Figure) In(language message.Language) string {
	scale, digits := f.precision()
	switch text := numeral.Fixed(scale*f.Value, digits).In(language); {
	case f.Text != "":
		return f.Text
	case f.Kind == Chance:
		return numeral.Percent(f.Value).In(language)
	case f.Signed() && f.Value > 0:
		return "+" + text
	default:
		return text
	}
}

func (f Figure) precision() (scale float64, digits int) {
	if f.Kind == Chance || f.Kind == Points {
		return 100, 1
	}
	return 1, 2
}

// Signed reports whether it is a difference.
func (f Figure) Signed() bool { return f.Kind == Difference || f.Kind == Points }

func (f Figure) doubtful() bool { return f.Signed() && f.Estimated && f.Low <= 0 && 0 <= f.High }

func (t *Table) any(holds func(Figure) bool) bool {
	for _, figure := range t.figures {
		if holds(figure) {
			return true
		}
	}
	return false
}

// inOrder returns the figures row by row.
func (t *Table) inOrder() (all []Figure) {
	for _, row := range t.Down.Values {
		for _, column := range t.Across.Values {
			if figure, known := t.At(row, column); known {
				all = append(all, figure)
			}
		}
	}
	return all
}

// Scale returns the ends of the shading. Chances have that from never to always, so that noise is not blown up;
// differences are even around 0; and numbers go from the least to the greatest.
func (t *Table) Scale() (low, high Figure) {
	for i, figure := range t.inOrder() {
		if i == 0 || figure.Value < low.Value {
			low = figure
		}
		if i == 0 || figure.Value > high.Value {
			high = figure
		}
	}
	switch {
	case low.Kind == Chance:
		low.Value, high.Value = 0, 1
	case low.Signed():
		high.Value = max(-low.Value, high.Value)
		low.Value = -high.Value
	}
	return low, high
}

func heat(figure, low, high Figure) float64 {
	switch {
	case low.Value == high.Value || math.IsInf(high.Value-low.Value, 0):
		return 0
	case low.Signed():
		return figure.Value / high.Value
	}
	return min(1, max(0, (figure.Value-low.Value)/(high.Value-low.Value)))
}

// Note says how sure the table's figures are; it is empty if all are exact.
func (t *Table) Note(language message.Language) string {
	// The widest margin of the chances, in points, and of the other numbers.
	var margins []message.Text
	for _, unit := range []Figure{{Kind: Points}, {Kind: Number}} {
		scale, digits := unit.precision()
		widest := -1.0
		for _, figure := range t.figures {
			if own, _ := figure.precision(); figure.Estimated && own == scale {
				widest = max(widest, figure.High-figure.Value, figure.Value-figure.Low)
			}
		}
		_, rounded := numeral.Outward(0, scale*widest, digits)
		switch margin := numeral.Fixed(rounded, digits); {
		case widest >= 0 && unit.Kind == Points:
			margins = append(margins, message.New("± %s points", "± %s Punkte", margin))
		case widest >= 0:
			margins = append(margins, message.New("± %s", "± %s", margin))
		}
	}
	margin := message.Join(margins, message.New(" or ", " oder "))
	switch {
	case margins == nil:
		return ""
	case t.any(Figure.doubtful):
		return language.Say("good to %s; in brackets: may be chance", "auf %s genau; in Klammern: evtl. Zufall", margin)
	case t.any(func(f Figure) bool { return !f.Estimated }):
		return language.Say("%s is an estimate, good to %s", "%s ist geschätzt, auf %s genau", estimateMark, margin)
	}
	return language.Say("estimated, good to %s", "geschätzt, auf %s genau", margin)
}
