package narrate

import (
	"math/big"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Chart is an answer to `odds` in words and bars, for a terminal or a page to lay out.
type Chart struct {
	// Heading says what was asked, and Caveat, if not empty, why the answer is an estimate.
	Heading string `json:"-"`
	Caveat  string `json:"caveat,omitempty"`
	// Caption says what the bars are of, where the heading does not.
	Caption string `json:"caption,omitempty"`
	Bars    []Bar  `json:"bars,omitempty"`
	// Figures sum the answer up.
	Figures []string `json:"figures"`
}

// ChartOdds returns the chart of an answer to `odds`.
func ChartOdds(odds *runtime.EventOdds, language message.Language) Chart {
	chart, outcomes := Chart{Heading: oddsHeading(odds).In(language)}, outcomesOf(odds)
	if odds.Samples > 0 {
		chart.Caveat = estimateNote(odds).In(language)
	}
	switch {
	case odds.Fight != nil:
		return chartFight(chart, odds, outcomes, language)
	case odds.Question != "" && odds.Near:
		chart.Bars = bars(taperedRows(outcomes), language)
	case odds.Question != "":
		chart.Bars = bars(outcomeRows(outcomes), language)
	case !dealsNoDamage(odds):
		chart.Caption = language.Say("Damage", "Schaden")
		chart.Bars = bars(damageRows(outcomes), language)
	}
	for _, figure := range oddsFigures(odds, outcomes) {
		chart.Figures = append(chart.Figures, figure.In(language))
	}
	return chart
}

func (n *Narrator) odds(chart Chart) {
	n.paragraph(0, screen.Strong, screen.OneLine(chart.Heading))
	n.paragraph(len(oddsIndent), screen.Warn, chart.Caveat)
	n.paragraph(len(oddsIndent), screen.Faint, chart.Caption)
	n.histogram(chart.Bars)
	for _, figure := range chart.Figures {
		n.paragraph(len(oddsIndent), screen.Plain, screen.OneLine(figure))
	}
}

// dealsNoDamage holds for a line without a question that never does.
func dealsNoDamage(odds *runtime.EventOdds) bool {
	return odds.Question == "" && odds.Mean != nil && odds.Mean.Sign() == 0
}

func oddsHeading(odds *runtime.EventOdds) message.Text {
	line, question := odds.Line, odds.Question
	manner := message.New("exact", "exakt")
	if odds.Samples > 0 {
		manner = message.New("estimated", "geschätzt")
	} else if odds.Near {
		manner = message.New("exact to 9 decimals", "auf 9 Stellen genau")
	}
	if line != "" && question != "" {
		return message.New("Odds of %s after %s (%s)", "Chancen für %s nach %s (%s)", question, line, manner)
	}
	return message.New("Odds of %s (%s)", "Chancen für %s (%s)", line+question, manner)
}

func estimateNote(odds *runtime.EventOdds) message.Text {
	cause := message.New("The dice can fall in too many ways", "Die Würfel können auf zu viele Arten fallen")
	switch {
	case odds.OfFight && odds.Endless:
		cause = message.New("The fight or its dice seem to go on without end", "Der Kampf oder seine Würfel scheinen kein Ende zu nehmen")
	case odds.OfFight:
		cause = message.New("The fight can go too many ways", "Der Kampf kann auf zu viele Arten verlaufen")
	case odds.Endless:
		cause = message.New("The dice seem to go on without end", "Die Würfel scheinen endlos weiterzurollen")
	}
	return message.New("%s, so this comes from %d samples. Each chance is good to ± %s (95%% confidence).",
		"%s, daher beruht dies auf %d Stichproben. Jede Chance stimmt auf ± %s (95 %% Konfidenz).",
		cause, odds.Samples, numeral.ExactPercent(odds.ChanceError))
}

func oddsFigures(odds *runtime.EventOdds, outcomes []outcome) []message.Text {
	var lines []message.Text
	if odds.Success != nil {
		lines = append(lines, message.New("Success: %s", "Erfolg: %s", exactly(odds, odds.Success, numeral.ExactPercent)))
	}
	if dealsNoDamage(odds) {
		lines = append(lines, message.New("No damage. To see what else the line does, add `for` and an expression.",
			"Kein Schaden. Was die Zeile sonst bewirkt, zeigt `für` mit einem Ausdruck dahinter."))
	} else if odds.Mean != nil {
		lines = append(lines, meanFigure(odds, outcomes))
	}
	lines = append(lines, dropFigures(odds)...)
	if odds.Unmade != nil {
		lines = append(lines, message.New("In %s of cases a result is not made, and counts as a failure with zeros.",
			"In %s der Fälle kommt ein Ergebnis nicht zustande und zählt als Fehlschlag mit Nullen.", numeral.ExactPercent(odds.Unmade)))
	}
	return lines
}

func dropFigures(odds *runtime.EventOdds) (lines []message.Text) {
	for _, drop := range odds.Drops {
		lines = append(lines, message.New("%s drops: %s", "%s fällt aus: %s", drop.Combatant, exactly(odds, drop.Chance, numeral.ExactPercent)))
	}
	return lines
}

func meanFigure(odds *runtime.EventOdds, outcomes []outcome) message.Text {
	isTruth := odds.Outcomes[0].IsTruth
	label, write := message.New("Mean", "Mittelwert"), decimal
	switch {
	case isTruth:
		label, write = message.New("Chance", "Chance"), numeral.ExactPercent
	case odds.Fight != nil:
		label = message.New("Mean length", "Mittlere Dauer")
	case odds.Question == "":
		label = message.New("Mean damage", "Mittlerer Schaden")
	}
	figure := message.New("%s: %s", "%s: %s", label, exactly(odds, odds.Mean, write))
	lowest, highest := outcomes[0].number, outcomes[len(outcomes)-1].number
	switch {
	case odds.Samples > 0:
		step := big.NewRat(1, 100)
		if isTruth {
			step = big.NewRat(1, 10_000)
		}
		return message.New("%s ± %s", "%s ± %s", figure, write(shownMargin(odds.Mean, odds.MeanError, step)))
	case isTruth || odds.Near || len(outcomes) == 1 || lowest == nil || highest == nil:
		return figure
	default:
		return message.New("%s, from %s to %s", "%s, von %s bis %s", figure, short(lowest), short(highest))
	}
}

// shownMargin widens a margin to whole steps that still hold its interval once the mean is rounded to a step.
func shownMargin(mean, margin, step *big.Rat) *big.Rat {
	exact := new(big.Rat).Quo(mean, step)
	steps, _ := new(big.Rat).SetString(exact.FloatString(0))
	steps.Abs(steps.Sub(steps, exact)).Add(steps, new(big.Rat).Quo(margin, step))
	if !steps.IsInt() {
		whole := floor(steps)
		steps.SetInt(whole.Add(whole, big.NewInt(1)))
	}
	return steps.Mul(steps, step)
}

// exactly writes a number, and after it the fraction if that is exact and can be read.
func exactly(odds *runtime.EventOdds, number *big.Rat, write func(*big.Rat) message.Text) message.Text {
	if fraction := number.RatString(); odds.Samples == 0 && !odds.Near && !number.IsInt() && len(fraction) <= longestNumber {
		return message.New("%s (%s)", "%s (%s)", write(number), fraction)
	}
	return write(number)
}

const longestNumber = 21

// short writes a number as it is if that can be read, and else rounded.
func short(number *big.Rat) message.Text {
	if exact := number.RatString(); len(exact) <= longestNumber {
		return message.Verbatim(exact)
	}
	return decimal(number)
}

func decimal(number *big.Rat) message.Text {
	text := number.FloatString(2)
	if len(text) > longestNumber {
		text = new(big.Float).SetRat(number).Text('e', 3)
	} else if number.IsInt() {
		text = number.RatString()
	}
	return numeral.Marked(text)
}
