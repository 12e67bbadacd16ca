package report

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/crosstab"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Odds is a script's odds in the cases of one or two sweeps.
type Odds struct {
	Sweep *runtime.OddsSweep
	// Swept names their settings.
	Swept []string
}

// Page returns the tables as HTML.
func (o Odds) Page(origin Origin, language message.Language) ([]byte, error) {
	n := numerals{language}
	origin.Seedless = !o.Sweep.Picked
	return render("odds", origin, o.Sweep.Rules, language, map[string]any{
		"Cases": n.count(int64(len(o.Sweep.Cases))), "Warnings": summary.OddsWarnings(language, o.Sweep),
		"Maps": n.heatMaps(crosstab.OfOdds(o.Sweep, o.Swept, language)),
	})
}

// heatMap is a table whose cells are shaded by their figures. One whose columns are different figures has no shades and no Key.
type heatMap struct {
	Title, Note, Down, Across string
	Columns                   []string
	Rows                      []heatRow
	Key                       *heatKey
}

// Broad reports whether it needs the whole width of the page.
func (m heatMap) Broad() bool { return len(m.Columns) > 7 }

// Reach gives the first and the last of many columns, since a small screen does not show that there are more.
func (m heatMap) Reach() string {
	if len(m.Columns) <= 4 {
		return ""
	}
	return ": " + m.Columns[0] + " … " + m.Columns[len(m.Columns)-1]
}

type heatRow struct {
	Value string
	Cells []heatCell
}

type heatCell struct{ Text, Hint, Class string }

// heatKey has the classes of the shades from Low to High.
type heatKey struct {
	Low, High string
	Shades    []string
}

// shades is how many heat.css has, beside none.
const shades = 10

// shade returns the classes for a heat between -1 and 1.
func shade(heat float64) string {
	class := fmt.Sprintf("heat-%.0f", math.Round(shades*math.Abs(heat)))
	if heat < 0 {
		return class + " less"
	}
	return class
}

func (n numerals) heatMaps(tables []*crosstab.Table) []heatMap {
	maps := make([]heatMap, len(tables))
	for i, table := range tables {
		maps[i] = n.heatMap(table)
	}
	return maps
}

func (n numerals) heatMap(table *crosstab.Table) heatMap {
	m := heatMap{Title: table.Title, Note: table.Note(n.Language), Down: table.Down.Name, Across: table.Across.Name, Columns: table.Across.Values}
	typeset := func(text string) string { return n.typeset(message.Verbatim(text)) }
	for i, cells := range table.Cells(n.Language) {
		row := heatRow{Value: table.Down.Values[i]}
		for _, cell := range cells {
			shown := heatCell{Text: cmp.Or(typeset(cell.Text), "–"), Hint: strings.ReplaceAll(cell.Interval, "-", "−")}
			if m.Across != "" && cell.Text != "" {
				shown.Class = shade(cell.Heat)
			}
			row.Cells = append(row.Cells, shown)
		}
		m.Rows = append(m.Rows, row)
	}
	if low, high := table.Scale(); m.Across != "" && low.Value < high.Value {
		m.Key = &heatKey{Low: typeset(low.In(n.Language)), High: typeset(high.In(n.Language))}
		for i := range shades + 1 {
			heat := float64(i) / shades
			if low.Signed() {
				heat = 2*heat - 1
			}
			m.Key.Shades = append(m.Key.Shades, shade(heat))
		}
	}
	return m
}
