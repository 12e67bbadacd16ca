package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Simulation is the results of a simulation.
type Simulation struct {
	// Reports are as runtime.Simulate returns them; there is at least one.
	Reports []*runtime.SimReport
	// Swept names the settings of its sweeps: none, one or two.
	Swept []string
	// Script is its name on the command line.
	Script string
}

// Page returns the results as HTML.
func (s Simulation) Page(origin Origin, language message.Language) ([]byte, error) {
	d := layout{Simulation: s, numerals: numerals{language}, sides: sideNames(s.Reports)}
	return render("simulation", origin, s.Reports[len(s.Reports)-1].Rules, language, d.overview())
}

// layout arranges a simulation for the template.
type layout struct {
	Simulation
	numerals
	// sides are those of all cases, so that each keeps its look throughout.
	sides []string
}

type overview struct {
	Runs string
	runtime.SimSetup
	Warnings []string
	Sweep    *sweep
	Maps     []heatMap
	Groups   []group
}

// group is the cases that were played together: one, or a baseline and its variant.
type group struct {
	// Value is that of the first swept setting, and Name gives all with their names.
	Value, Name string
	Difference  *difference
	Cases       []outcome
	reports     []*runtime.SimReport
}

// outcome is one case.
type outcome struct {
	Title          string
	Wins, Measures []interval
	Length         *plot
	Fights         []fightCard
	Combatants     table
	Notable        []notable
}

type table struct {
	Heads []string
	Rows  [][]string
}

type notable struct{ Why, Command string }

func sideNames(reports []*runtime.SimReport) []string {
	var names []string
	for _, report := range reports {
		for _, side := range report.Sides {
			if !slices.Contains(names, side.Name) {
				names = append(names, side.Name)
			}
		}
	}
	return names
}

// look is plain for a side that nobody is on by the end of a run.
func (d layout) look(side string) look {
	if i := slices.Index(d.sides, side); i >= 0 {
		return looks()[i%len(looks())]
	}
	return look{}
}

func (d layout) overview() overview {
	first := d.Reports[0]
	page := overview{Runs: d.count(first.Runs), SimSetup: first.Setup, Warnings: d.warnings(), Groups: d.groups()}
	for i := range page.Groups {
		d.describe(&page.Groups[i])
	}
	switch len(d.Swept) {
	case 1:
		page.Sweep = d.sweep(page.Groups)
	case 2:
		page.Maps = d.heatMaps(summary.Tables(d.Language, [2]string(d.Swept), d.Reports))
	}
	return page
}

func (d layout) groups() []group {
	var groups []group
	for _, report := range d.Reports {
		if report.Difference == nil {
			groups = append(groups, d.newGroup(report))
		}
		last := &groups[len(groups)-1]
		last.reports = append(last.reports, report)
	}
	return groups
}

func (d layout) newGroup(baseline *runtime.SimReport) (g group) {
	var settings []string
	for _, name := range d.Swept {
		value := fmt.Sprint(baseline.Params[name])
		g.Value, settings = cmp.Or(g.Value, value), append(settings, name+" = "+value)
	}
	g.Name = strings.Join(settings, ", ")
	return g
}

func (d layout) describe(g *group) {
	for _, report := range g.reports {
		g.Cases = append(g.Cases, outcome{
			Wins: d.wins(report), Measures: d.measures(report), Length: d.histogram(report),
			Fights: d.fights(report), Combatants: d.combatants(report), Notable: d.notable(report),
		})
	}
	if len(g.reports) > 1 {
		g.Difference = d.difference(g.reports[0], g.reports[1])
		g.Cases[0].Title, g.Cases[1].Title = d.Say("Baseline", "Basis"), d.Say("Variant: %s", "Variante: %s", g.Difference.Variant)
	}
}

func (d layout) warnings() []string {
	warnings := summary.Warnings(d.Language, d.Reports)
	if last := d.Reports[len(d.Reports)-1]; last.Interrupted {
		return append(warnings, d.Say("Interrupted: the last case has only %s runs.", "Abgebrochen: Der letzte Fall hat nur %s Läufe.", d.count(last.Runs)))
	}
	return warnings
}

func (d layout) combatants(report *runtime.SimReport) table {
	heads := []string{
		"Name", d.Say("Side", "Seite"), d.Say("Drops", "Fällt"), d.Say("Dies", "Stirbt"), d.Say("Dealt", "Verursacht"),
		d.Say("Taken", "Erlitten"), d.Say("Attacks", "Angriffe"), d.Say("Hit rate", "Trefferquote"),
	}
	var rows [][]string
	for _, c := range report.Combatants {
		hitRate := "–"
		if c.Attacks > 0 {
			hitRate = d.percent(c.HitRate)
		}
		rows = append(rows, []string{
			c.Name, c.Side, d.percent(c.Drops.Rate), d.percent(c.Dies.Rate), d.mean(c.Dealt), d.mean(c.Taken), d.mean(c.Attacks), hitRate,
		})
	}
	return table{heads, rows}
}

func (d layout) notable(report *runtime.SimReport) []notable {
	var runs []notable
	for _, each := range summary.NotableRuns(report) {
		runs = append(runs, notable{Why: each.Heading.In(d.Language), Command: summary.Command(d.Script, report.Setup, each.Run)})
	}
	return runs
}

// numerals writes numbers and words in one language.
type numerals struct{ message.Language }

// typeset gives a number a true minus, and keeps its unit on its line.
func (n numerals) typeset(number message.Text) string {
	return strings.NewReplacer("-", "−", " ", "\u00a0").Replace(number.In(n.Language))
}

func (n numerals) fixed(number float64, decimals int) string {
	return n.typeset(numeral.Fixed(number, decimals))
}

func (n numerals) count(number int64) string { return n.typeset(numeral.Count(number)) }

func (n numerals) mean(number float64) string { return n.fixed(number, decimalsOf(number)) }

// decimalsOf keeps about three digits of a mean.
func decimalsOf(number float64) int {
	switch size := math.Abs(number); {
	case size >= 10:
		return 1
	case size >= 0.1 || size == 0:
		return 2
	default:
		return 4
	}
}

func (n numerals) percent(chance float64) string { return n.typeset(numeral.Percent(chance)) }

func (n numerals) percentSign() string { return n.Say("%%", "\u00a0%%") }

// quantity returns how to write a chance, or else a mean.
func (n numerals) quantity(chance bool) func(float64) string {
	if chance {
		return n.percent
	}
	return n.mean
}
