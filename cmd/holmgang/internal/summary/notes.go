package summary

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

var plainWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_./=+:@%-]+$`) })

// Command returns the shell command that narrates one run of a script's simulation.
func Command(script string, setup runtime.SimSetup, run int64) string {
	return fmt.Sprintf("%s --run %d", commandFor("run", script, setup), run)
}

// commandFor returns a subcommand with the flags that set a case up.
func commandFor(name, script string, setup runtime.SimSetup) string {
	words := []string{"holmgang", name, script}
	if !setup.Reseeded {
		words = append(words, "--seed", strconv.FormatUint(setup.Seed, 10))
	}
	repeat := func(flag string, values []string) {
		for _, value := range values {
			words = append(words, flag, value)
		}
	}
	repeat("--set", setup.Settings)
	repeat("--mod", setup.Mods)
	repeat("--without", setup.Without)
	if setup.Fresh {
		words = append(words, "--fresh")
	}
	return Shell(words)
}

// Shell joins words into a line from which a POSIX shell reads the same words.
func Shell(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !plainWord().MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Warnings says what is not modelled, what the baselines skipped and what was never played.
// Each is said once, with its cases unless it holds for all.
func Warnings(language message.Language, reports []*runtime.SimReport) []string {
	p := page{Language: language}
	var warnings []string
	cases := map[string][]string{}
	note := func(report *runtime.SimReport, text string) {
		if cases[text] == nil {
			warnings = append(warnings, text)
		}
		cases[text] = append(cases[text], p.caseName(report))
	}
	for _, report := range reports {
		for _, gap := range report.Unmodelled {
			note(report, p.Say("Not modelled for %s: %s", "Nicht abgebildet bei %s: %s", gap.Name, strings.Join(gap.Abilities, "; ")))
		}
		if report.MoreFights {
			note(report, p.Say("Only the first fights of a run are shown singly", "Nur die ersten Kämpfe eines Laufs werden einzeln gezeigt"))
		}
	}
	for _, report := range reports {
		for _, remark := range report.Skipped {
			text := p.Say("The baseline skips %s", "Die Basis überspringt %s", p.placed(remark.What, remark.File, remark.Line))
			if _, said := cases[text]; !said {
				warnings, cases[text] = append(warnings, text), nil
			}
		}
		for _, remark := range report.NeverPlayed {
			note(report, p.Say("Never played: %s", "Nie gespielt: %s", p.placed(remark.What, remark.File, remark.Line)))
		}
	}
	for i, text := range warnings {
		const mostNamed = 12
		switch names := cases[text]; {
		case names == nil || len(names) >= len(reports):
		case len(names) > mostNamed:
			text = p.Say("%s, in %d of %d cases", "%s, in %d von %d Fällen", text, len(names), len(reports))
		default:
			text = p.Say("%s, with %s", "%s, bei %s", text, strings.Join(names, "; "))
		}
		warnings[i] = screen.OneLine(text) + "."
	}
	return warnings
}

func (p page) placed(what message.Text, file string, line int) string {
	if file == "" {
		return what.In(p.Language)
	}
	return fmt.Sprintf("%s (%s:%d)", what.In(p.Language), file, line)
}

// NotableRun is a run that is worth a look, with the reason as a Heading and as a Remark in brackets.
type NotableRun struct {
	Run             int64
	Heading, Remark message.Text
}

// NotableRuns returns those that a case has.
func NotableRuns(report *runtime.SimReport) []NotableRun {
	runs := []NotableRun{
		{report.Notable.Typical, message.New("Typical", "Typisch"), message.New("typical", "typisch")},
		{report.Notable.Shortest, message.New("Shortest", "Am kürzesten"), message.New("shortest", "kürzester")},
		{report.Notable.Longest, message.New("Longest", "Am längsten"), message.New("longest", "längster")},
		{report.Notable.Upset, message.New("An upset", "Eine Überraschung"), message.New("an upset", "Überraschung")},
		{report.Notable.Draw, message.New("A draw", "Ein Unentschieden"), message.New("a draw", "Unentschieden")},
	}
	for _, measure := range report.Measures {
		runs = append(runs, NotableRun{measure.Example, message.Verbatim(measure.Name), message.Verbatim(measure.Name)})
	}
	return slices.DeleteFunc(runs, func(each NotableRun) bool { return each.Run == 0 })
}

// notable names the last case's runs that are worth a look.
func (p page) notable(reports []*runtime.SimReport) {
	if p.script == "" {
		return
	}
	report := reports[len(reports)-1]
	var named []string
	for _, each := range NotableRuns(report) {
		named = append(named, fmt.Sprintf("%d (%s)", each.Run, each.Remark.In(p.Language)))
	}
	lead := p.Say("Runs worth a look", "Sehenswerte Läufe")
	if report.Params != nil {
		lead = p.Say("%s, with %s", "%s, bei %s", lead, p.caseName(report))
	}
	p.paragraph(screen.Plain, lead+": "+strings.Join(named, ", ")+".")
	// A command is not wrapped, so that it can be copied.
	command := screen.Sanitize(Command(p.script, report.Setup, report.Notable.Typical))
	p.out.Line(indent + p.Say("Watch one: ", "Ansehen: ") + p.out.Paint(screen.Accent, command))
}
