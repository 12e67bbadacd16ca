package summary

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// ShowBalance writes the answer of `balance`: the nearest value beside its neighbours or, where there is
// something to warn of, among all that were tried.
func ShowBalance(out *screen.Screen, script string, report *runtime.BalanceReport) {
	p := page{out: out, Language: out.Language, script: script}
	best, point := report.Cases[report.Best], report.Points[report.Best]
	p.paragraph(screen.Strong, p.Say("%s comes nearest to %s for “%s”.", "%s kommt %s für „%s“ am nächsten.", p.caseName(best), p.target(report), report.Figure))
	var runs int64
	for _, each := range report.Points {
		runs += each.Runs
	}
	p.paragraph(screen.Faint, p.Say("%s of %s, seed %d, %s.", "%s zu %s, Startwert %d, %s.", p.counted(runs, message.New("run", "Lauf"), message.New("runs", "Läufe")),
		p.counted(int64(len(report.Cases)), message.New("value", "Wert"), message.New("values", "Werten")), best.Seed, p.manner(best)))
	p.premises(best)
	p.out.Line("")
	caveats := BalanceWarnings(p.Language, report)
	rows := []row{{style: screen.Faint, cells: []string{"", "", "", p.intervalHeading(), p.Say("runs", "Läufe")}}}
	for i, each := range report.Points {
		if caveats == nil && max(each.Index-point.Index, point.Index-each.Index) > 1 {
			continue
		}
		marker, style := indent, screen.Plain
		if i == report.Best {
			marker, style = "▶ ", screen.Strong
		}
		found := pointOf(report, i)
		rows = append(rows, row{style, append(p.drawn(marker+p.caseName(report.Cases[i]), found, found).cells, p.whole(each.Runs))})
	}
	p.table(1, rows)
	p.out.Line("")
	for _, caveat := range caveats {
		p.paragraph(screen.Warn, caveat)
	}
	if remark := p.nearness(report); remark != "" {
		p.paragraph(screen.Plain, remark)
	}
	chosen := report.Cases[report.Best : report.Best+1]
	p.ratings(chosen)
	p.lastFights(chosen)
	for _, warning := range Warnings(p.Language, chosen) {
		p.paragraph(screen.Warn, warning)
	}
	command := screen.Sanitize(commandFor("sim", script, best.Setup) + " -n " + strconv.FormatInt(best.Runs, 10))
	p.out.Line(indent + p.Say("All figures: ", "Alle Zahlen: ") + p.out.Paint(screen.Accent, command))
}

func pointOf(report *runtime.BalanceReport, at int) *figure {
	point := report.Points[at]
	return &figure{mean: point.Mean, low: point.Low, high: point.High, chance: report.Chance}
}

// target writes what was wanted, with no more decimals than it has.
func (p page) target(report *runtime.BalanceReport) string {
	plain := func(number float64) message.Text {
		return numeral.Marked(strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.9f", number), "0"), "."))
	}
	if report.Chance {
		return p.Say("%s%%", "%s %%", plain(100*report.Target))
	}
	return plain(report.Target).In(p.Language)
}

// BalanceWarnings says why the answer of `balance` may not be what was hoped for.
func BalanceWarnings(language message.Language, report *runtime.BalanceReport) (warnings []string) {
	p := page{Language: language}
	name := func(at int) string { return p.caseName(report.Cases[at]) }
	if report.Interrupted {
		warnings = append(warnings, p.Say("Interrupted: this is the nearest so far.", "Abgebrochen: Dies ist der bisher nächste Wert."))
	}
	if best := pointOf(report, report.Best); report.OutOfRange {
		bound := message.New("at most", "höchstens")
		if best.mean > report.Target {
			bound = message.New("at least", "mindestens")
		}
		warnings = append(warnings, p.Say("The range holds no value that gives %s: those tried give %s %s.",
			"Kein Wert des Bereichs ergibt %s: Die probierten ergeben %s %s.", p.target(report), bound, p.value(best, best)))
	}
	switch {
	case report.NotMonotone:
		warnings = append(warnings, p.Say(
			"The effect is not monotone: the figure rises from %s to %s, and falls from %s to %s. Another value may do as well; `sim --sweep` tries each.",
			"Die Wirkung ist nicht monoton: Die Zahl steigt von %s bis %s und fällt von %s bis %s. Ein anderer Wert mag ebenso passen; `sim --sweep` probiert jeden.",
			name(report.Rise.From), name(report.Rise.To), name(report.Fall.From), name(report.Fall.To)))
	case len(report.Cases) > 1 && allOverlap(report) && !report.Interrupted:
		warnings = append(warnings, p.Say("These runs show no clear difference between any of the values.",
			"Diese Läufe zeigen zwischen keinen der Werte einen klaren Unterschied."))
	}
	for i, warning := range warnings {
		warnings[i] = screen.OneLine(warning)
	}
	return warnings
}

// allOverlap reports whether one figure lies within the intervals of all values.
func allOverlap(report *runtime.BalanceReport) bool {
	low, high := report.Points[0].Low, report.Points[0].High
	for _, each := range report.Points {
		low, high = max(low, each.Low), min(high, each.High)
	}
	return low <= high
}

// nearness says if the target falls between two values, or a neighbour may be as near.
func (p page) nearness(report *runtime.BalanceReport) string {
	if report.Interrupted || report.OutOfRange {
		return ""
	}
	var sentences []string
	best := report.Points[report.Best]
	for i, other := range report.Points {
		between := best.High < report.Target && report.Target < other.Low || other.High < report.Target && report.Target < best.Low
		if between && max(other.Index-best.Index, best.Index-other.Index) == 1 {
			sentences = append(sentences, p.Say("No value gives %s itself: that lies between %s and %s.", "Kein Wert ergibt genau %s: Das liegt zwischen %s und %s.",
				p.target(report), p.caseName(report.Cases[min(i, report.Best)]), p.caseName(report.Cases[max(i, report.Best)])))
			break
		}
	}
	var rivals []message.Text
	for _, at := range report.Rivals {
		rivals = append(rivals, message.Verbatim(p.caseName(report.Cases[at])))
	}
	if rivals != nil {
		sentences = append(sentences, p.Say("%s may be just as near.", "%s liegt vielleicht ebenso nah.", message.Join(rivals, message.New(" or ", " oder "))))
	}
	return strings.Join(sentences, " ")
}
