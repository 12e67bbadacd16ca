package narrate

import (
	"math/big"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

// oddsEvent is the fields of the event "odds".
type oddsEvent map[string]any

func (e oddsEvent) text(name string) string {
	text, _ := e[name].(string)
	return text
}

// number returns nil if there is no such field.
func (e oddsEvent) number(name string) *big.Rat {
	if whole, ok := e[name].(int64); ok {
		return big.NewRat(whole, 1)
	}
	number, _ := new(big.Rat).SetString(e.text(name))
	return number
}

func (e oddsEvent) list(name string) []oddsEvent {
	items, _ := e[name].([]any)
	list := make([]oddsEvent, len(items))
	for i, item := range items {
		list[i], _ = item.(map[string]any)
	}
	return list
}

func (e oddsEvent) isEstimate() bool { return e["estimate"] == true }

// isHarmless holds for a line without a question that never deals damage.
func (e oddsEvent) isHarmless() bool { return e["question"] == nil && e.text("mean") == "0" }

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

// ChartOdds returns the chart for the fields of an event "odds".
func ChartOdds(fields map[string]any, language message.Language) Chart {
	told := oddsEvent(fields)
	chart, outcomes := Chart{Heading: oddsHeading(told).In(language)}, told.list("outcomes")
	if told.isEstimate() {
		chart.Caveat = estimateNote(told).In(language)
	}
	switch {
	case told["question"] != nil:
		chart.Bars = bars(outcomeRows(outcomes), language)
	case !told.isHarmless():
		chart.Caption = message.New("Damage", "Schaden").In(language)
		chart.Bars = bars(damageRows(outcomes), language)
	}
	for _, figure := range oddsFigures(told, outcomes) {
		chart.Figures = append(chart.Figures, figure.In(language))
	}
	return chart
}

func (n *Narrator) odds(chart Chart) {
	n.paragraph(screen.Strong, "", chart.Heading)
	n.paragraph(screen.Warn, oddsIndent, chart.Caveat)
	n.paragraph(screen.Faint, oddsIndent, chart.Caption)
	n.histogram(chart.Bars)
	for _, figure := range chart.Figures {
		n.paragraph(screen.Plain, oddsIndent, figure)
	}
}

func (n *Narrator) paragraph(style screen.Style, indent, text string) {
	if text != "" {
		n.out.Paragraph(len(indent), style, screen.OneLine(text))
	}
}

func oddsHeading(told oddsEvent) message.Text {
	line, question := told.text("line"), told.text("question")
	manner := message.New("exact", "exakt")
	if told.isEstimate() {
		manner = message.New("estimated", "geschätzt")
	}
	if line != "" && question != "" {
		return message.New("Odds of %s after %s (%s)", "Chancen für %s nach %s (%s)", question, line, manner)
	}
	return message.New("Odds of %s (%s)", "Chancen für %s (%s)", line+question, manner)
}

func estimateNote(told oddsEvent) message.Text {
	cause := message.New("The dice can fall in too many ways", "Die Würfel können auf zu viele Arten fallen")
	if told.text("cause") == "endless" {
		cause = message.New("The dice seem to go on without end", "Die Würfel scheinen endlos weiterzurollen")
	}
	return message.New("%s, so this comes from %d samples. Each chance is good to ± %s (95%% confidence).",
		"%s, daher beruht dies auf %d Stichproben. Jede Chance stimmt auf ± %s (95 %% Konfidenz).",
		cause, told["samples"], numeral.ExactPercent(told.number("chance_error")))
}

func oddsFigures(told oddsEvent, outcomes []oddsEvent) []message.Text {
	var lines []message.Text
	if success := told.number("success"); success != nil {
		lines = append(lines, message.New("Success: %s", "Erfolg: %s", told.exactly(success, numeral.ExactPercent)))
	}
	if told.isHarmless() {
		lines = append(lines, message.New("No damage. To see what else the line does, add `for` and an expression.",
			"Kein Schaden. Was die Zeile sonst bewirkt, zeigt `für` mit einem Ausdruck dahinter."))
	} else if told["mean"] != nil {
		lines = append(lines, meanFigure(told, outcomes))
	}
	for _, drop := range told.list("drops") {
		lines = append(lines, message.New("%s drops: %s", "%s fällt aus: %s",
			drop.text("combatant"), told.exactly(drop.number("chance"), numeral.ExactPercent)))
	}
	if unmade := told.number("unmade"); unmade != nil {
		lines = append(lines, message.New("In %s of cases a result is not made, and counts as a failure with zeros.",
			"In %s der Fälle kommt ein Ergebnis nicht zustande und zählt als Fehlschlag mit Nullen.", numeral.ExactPercent(unmade)))
	}
	return lines
}

func meanFigure(told oddsEvent, outcomes []oddsEvent) message.Text {
	_, isTruth := outcomes[0]["value"].(bool)
	label, write := message.New("Mean", "Mittelwert"), decimal
	switch {
	case isTruth:
		label, write = message.New("Chance", "Chance"), numeral.ExactPercent
	case told["question"] == nil:
		label = message.New("Mean damage", "Mittlerer Schaden")
	}
	figure := message.New("%s: %s", "%s: %s", label, told.exactly(told.number("mean"), write))
	lowest, highest := outcomes[0].number("value"), outcomes[len(outcomes)-1].number("value")
	switch {
	case told.isEstimate():
		step := big.NewRat(1, 100)
		if isTruth {
			step = big.NewRat(1, 10_000)
		}
		return message.New("%s ± %s", "%s ± %s", figure, write(shownMargin(told.number("mean"), told.number("error"), step)))
	case isTruth || len(outcomes) == 1 || lowest == nil || highest == nil:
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
		whole := new(big.Int).Quo(steps.Num(), steps.Denom())
		steps.SetInt(whole.Add(whole, big.NewInt(1)))
	}
	return steps.Mul(steps, step)
}

// exactly writes a number, and after it the fraction if that is exact and can be read.
func (e oddsEvent) exactly(number *big.Rat, write func(*big.Rat) message.Text) message.Text {
	if fraction := number.RatString(); !e.isEstimate() && !number.IsInt() && len(fraction) <= longestNumber {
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
