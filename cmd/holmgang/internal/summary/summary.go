// Package summary shows the reports of simulations, of `balance` and of swept odds on a screen and as CSV.
// It plays nothing and writes no file. Start at Show.
package summary

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// DefaultRuns is how often a simulation plays unless the user says otherwise.
const DefaultRuns = 1000

const indent = "  "

// page is one summary being written.
type page struct {
	message.Language
	out    *screen.Screen
	script string
}

// Show writes the reports of one simulation. With the script's path, it also says how to watch a run.
func Show(out *screen.Screen, script string, reports ...*runtime.SimReport) {
	p := page{out: out, Language: out.Language, script: script}
	p.heading(reports)
	last := reports[len(reports)-1]
	switch {
	case last.Difference != nil:
		for pair := range slices.Chunk(reports, 2) {
			p.comparison(pair[0], pair[1])
		}
	case last.Params != nil:
		p.sweep(reports)
	default:
		p.chances(last)
	}
	p.ratings(reports)
	p.fights(reports)
	switch {
	case len(reports) == 2 && last.Difference != nil:
		p.combatants(reports[0], p.caseName(reports[0]))
		p.combatants(last, p.caseName(last))
	case last.Params == nil && last.Difference == nil:
		p.combatants(last, "")
	}
	p.out.Line("")
	if len(reports) == 1 {
		p.lengths(reports[0])
	}
	for _, warning := range Warnings(p.Language, reports) {
		p.paragraph(screen.Warn, warning)
	}
	p.notable(reports)
}

func (p page) heading(reports []*runtime.SimReport) {
	first, last := reports[0], reports[len(reports)-1]
	runs := p.counted(first.Runs, message.New("run", "Lauf"), message.New("runs", "Läufe"))
	switch {
	case last.Difference != nil:
		runs = p.Say("%s a case on the same dice", "%s je Fall mit denselben Würfeln", runs)
	case last.Params != nil:
		runs = p.Say("%s a case", "%s je Fall", runs)
	}
	p.paragraph(screen.Strong, p.Say("%s, seed %d, %s.", "%s, Startwert %d, %s.", runs, first.Seed, p.manner(first)))
	p.premises(last)
	if last.Interrupted {
		done := p.counted(last.Runs, message.New("run", "Lauf"), message.New("runs", "Läufen"))
		if last.Params != nil {
			done = p.Say("%s of %s", "%s von %s", done, p.caseName(last))
		}
		p.paragraph(screen.Warn, p.Say("Interrupted after %s: this is the result so far.", "Abgebrochen nach %s: Dies ist das bisherige Ergebnis.", done))
	}
}

// premises names the rules, and says if all runs share an opening.
func (p page) premises(report *runtime.SimReport) {
	p.paragraph(screen.Faint, p.Say("Rules: %s.", "Regeln: %s.", report.Rules.Text()))
	if report.Branched && p.script != "" {
		p.paragraph(screen.Faint, p.Say("All before `fight` was played once; --fresh plays it anew in each run.",
			"Alles vor `kampf` wurde einmal gespielt; --fresh spielt es in jedem Lauf neu."))
	}
}

// manner says what the runs of a case play.
func (p page) manner(report *runtime.SimReport) message.Text {
	switch {
	case report.Branched && p.script == "":
		return message.New("branching from here", "verzweigt ab hier")
	case report.Branched:
		return message.New("branching from the fight as the script left it", "verzweigt ab dem Stand, den das Skript erreicht")
	case report.Fresh:
		return message.New("the whole script played afresh in each", "jeder spielt das ganze Skript neu")
	}
	return message.New("initiative rolled afresh in each", "jeder mit neuer Initiative")
}

// caseName tells a case from the others.
func (p page) caseName(report *runtime.SimReport) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(report.Params)) {
		parts = append(parts, fmt.Sprintf("%s=%v", name, report.Params[name]))
	}
	if parts == nil {
		return p.Say("baseline", "Basis")
	}
	return strings.Join(parts, ", ")
}

// Variation says what a variant has that its baseline lacks.
func Variation(baseline, variant *runtime.SimReport) string {
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(variant.Params)) {
		if value := variant.Params[name]; value != baseline.Params[name] {
			changes = append(changes, fmt.Sprintf("%s = %v", name, value))
		}
	}
	return strings.Join(changes, ", ")
}

func (p page) lengths(report *runtime.SimReport) {
	length := report.Length
	text := p.Say("Half of the fights last %s to %s %s; the shortest %s, the longest %s.",
		"Die Hälfte der Kämpfe dauert %s bis %s %s; der kürzeste %s, der längste %s.",
		p.whole(length.LowerQuartile), p.whole(length.UpperQuartile), Units(report), p.whole(length.Min), p.whole(length.Max))
	if length.Min == length.Max {
		text = p.Say("Length of every fight, in %s: %s.", "Dauer jedes Kampfes in %s: %s.", Units(report), p.whole(length.Min))
	}
	if report.Fights != nil {
		text = p.Say("Of each run's last fight: %s", "Zum letzten Kampf jedes Laufs: %s", text)
	}
	switch {
	case report.Unfinished > 0:
		text += p.Say(" Of the draws, %s were stopped by the script before they were decided.",
			" Von den Unentschieden hat das Skript %s vor der Entscheidung angehalten.", p.whole(report.Unfinished))
	case report.Draws == 0:
		text += p.Say(" No draws.", " Kein Unentschieden.")
	}
	p.paragraph(screen.Plain, text)
}

// Units names those of a report's lengths.
func Units(report *runtime.SimReport) message.Text {
	if report.Length.Unit == "tick" {
		return message.New("ticks", "Ticks")
	}
	return message.New("rounds", "Runden")
}

// row is a line of a table. It may have fewer cells than others.
type row struct {
	style screen.Style
	cells []string
}

// table writes rows whose first columns hold names, and the rest numbers.
func (p page) table(names int, rows []row) {
	var widths []int
	for _, each := range rows {
		for i, cell := range each.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if i < names {
				width := p.out.Width / (2 + names)
				each.cells[i] = screen.Shorten(screen.OneLine(cell), width, width/3)
			}
			widths[i] = max(widths[i], screen.Columns(each.cells[i]))
		}
	}
	for _, each := range rows {
		var line strings.Builder
		for i, cell := range each.cells {
			if i < names {
				line.WriteString(indent + screen.Pad(cell, widths[i]))
			} else {
				line.WriteString(indent + screen.PadLeft(cell, widths[i]))
			}
		}
		p.out.Line(p.out.Paint(each.style, strings.TrimRight(line.String(), " ")))
	}
}

func (p page) paragraph(style screen.Style, text string) {
	p.out.Paragraph(len(indent), style, screen.OneLine(text))
}

func bar(share float64, width int) string {
	filled := int(math.Round(share * float64(width)))
	return strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
}

func (p page) decimal(number float64, digits int) string {
	return numeral.Fixed(number, digits).In(p.Language)
}

func (p page) signed(number float64, digits int) string {
	text := p.decimal(number, digits)
	if number > 0 {
		return "+" + text
	}
	return text
}

func (p page) percent(share float64) string { return numeral.Percent(share).In(p.Language) }

func (p page) whole(count int64) string { return numeral.Count(count).In(p.Language) }

func (p page) counted(count int64, one, several message.Text) string {
	if count == 1 {
		return "1 " + one.In(p.Language)
	}
	return p.whole(count) + " " + several.In(p.Language)
}
