package summary

import (
	"maps"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/crosstab"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// ShowOdds writes the tables of a script's odds over one or two swept settings.
func ShowOdds(out *screen.Screen, swept []string, sweep *runtime.OddsSweep) {
	p := page{out: out, Language: out.Language}
	p.paragraph(screen.Strong, p.Say("Odds in %s, exact unless a table says otherwise.", "Chancen in %s, exakt, wo eine Tabelle nichts anderes sagt.",
		p.counted(int64(len(sweep.Cases)), message.New("case", "Fall"), message.New("cases", "Fällen"))))
	p.paragraph(screen.Faint, p.Say("Rules: %s.", "Regeln: %s.", sweep.Rules.Text()))
	for _, warning := range OddsWarnings(p.Language, sweep) {
		p.paragraph(screen.Warn, warning)
	}
	for _, table := range crosstab.OfOdds(sweep, swept, p.Language) {
		p.crosstab(table)
	}
}

// OddsWarnings says whether a sweep of odds depends on a picked seed, and whether it was interrupted.
func OddsWarnings(language message.Language, sweep *runtime.OddsSweep) (warnings []string) {
	if sweep.Picked {
		warnings = append(warnings, language.Say("The script throws dice outside its odds; --seed %d repeats them.",
			"Das Skript würfelt auch außerhalb seiner Chancen; --seed %d wiederholt diese Würfe.", sweep.Seed))
	}
	if sweep.Interrupted {
		warnings = append(warnings, language.Say("Interrupted: these are the cases so far.", "Abgebrochen: Dies sind die bisherigen Fälle."))
	}
	return warnings
}

// OddsCSV returns a table with one row for each figure of each answer in each case. It is the same in every language.
func OddsCSV(sweep *runtime.OddsSweep) []byte {
	params, questions := slices.Sorted(maps.Keys(sweep.Cases[0].Params)), crosstab.Gather(sweep)
	s := newSheet(params, "odds", "name", "figure", "value", "low", "high")
	for i, each := range sweep.Cases {
		s.beginCase(i, each.Params)
		for _, answers := range questions {
			for _, reading := range answers.Cases[i] {
				numbers := []float64{reading.Value}
				if reading.Estimated {
					numbers = append(numbers, reading.Low, reading.High)
				}
				s.add(textCell(answers.Title.En), reading.Of, reading.Key, numbers...)
			}
		}
	}
	return s.bytes()
}
