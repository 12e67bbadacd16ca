package narrate

import (
	"iter"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
)

const (
	oddsIndent = "  "
	maxBars    = 21
	longestBar = 50
	// thinTail is the chance that the first and the last bar of a long distribution may gather.
	thinTail = 0.002
)

// Bar is one line of a histogram.
type Bar struct {
	Label  string `json:"label"`
	Chance string `json:"chance"`
	// Length is 1 for the longest bar.
	Length float64 `json:"length"`
}

// row is the outcomes that share a bar.
type row struct {
	label    message.Text
	outcomes []oddsEvent
}

func (n *Narrator) histogram(bars []Bar) {
	labelWidth, chanceWidth := 0, 0
	for _, bar := range bars {
		labelWidth, chanceWidth = max(labelWidth, screen.Columns(bar.Label)), max(chanceWidth, screen.Columns(bar.Chance))
	}
	labelWidth = min(labelWidth, n.out.Width*3/5)
	for _, bar := range bars {
		label := screen.PadLeft(runewidth.Truncate(bar.Label, labelWidth, "…"), labelWidth)
		line := oddsIndent + label + "  " + screen.PadLeft(bar.Chance, chanceWidth) + "  "
		room := max(0, min(longestBar, n.out.Width-screen.Columns(line)))
		length := int(math.Round(bar.Length * float64(room)))
		n.out.Line(strings.TrimRight(line+n.out.Paint(screen.Accent, strings.Repeat("█", length)), " "))
	}
}

func bars(rows []row, language message.Language) []Bar {
	drawn, longest := make([]Bar, len(rows)), 0.0
	for i, each := range rows {
		chance := totalChance(each.outcomes)
		length, _ := chance.Float64()
		drawn[i], longest = Bar{Label: screen.Squeeze(each.label.In(language)), Chance: numeral.ExactPercent(chance).In(language), Length: length}, max(longest, length)
	}
	for i := range drawn {
		drawn[i].Length /= longest
	}
	return drawn
}

// outcomeRows gives each outcome a row or, if they are too many, each range of outcomes.
func outcomeRows(outcomes []oddsEvent) []row {
	var rows []row
	for _, group := range groups(outcomes) {
		label := outcomeLabel(group[0])
		switch last := group[len(group)-1]; {
		case len(group) == 1:
		case last.number("value") == nil:
			label = message.New("%d others", "%d weitere", len(group))
		default:
			label = span(label, outcomeLabel(last))
		}
		rows = append(rows, row{label: label, outcomes: group})
	}
	return rows
}

func span(lowest, highest any) message.Text {
	return message.New("%v to %v", "%v bis %v", lowest, highest)
}

func outcomeLabel(outcome oddsEvent) message.Text {
	switch answer := outcome["value"].(type) {
	case message.Text:
		return answer
	case bool:
		if answer {
			return message.New("true", "wahr")
		}
		return message.New("false", "falsch")
	default:
		return short(outcome.number("value"))
	}
}

// totalChance is close enough to draw. Thousands of huge fractions would take seconds to add exactly.
func totalChance(group []oddsEvent) *big.Rat {
	if len(group) == 1 {
		return group[0].number("chance")
	}
	total := 0.0
	for _, outcome := range group {
		total += outcome.roughChance()
	}
	const nearly = 1e-12
	return new(big.Rat).SetFloat64(min(max(total, nearly), 1-nearly))
}

func (e oddsEvent) roughChance() float64 {
	ways, cases, isFraction := strings.Cut(e.text("chance"), "/")
	if !isFraction {
		return 1
	}
	const digits = 17
	lead := func(number string) float64 {
		f, _ := strconv.ParseFloat("0."+number[:min(digits, len(number))], 64)
		return f
	}
	return lead(ways) / lead(cases) * math.Pow10(len(ways)-len(cases))
}

// groups divides the outcomes among at most maxBars bars.
func groups(outcomes []oddsEvent) [][]oddsEvent {
	if len(outcomes) <= maxBars {
		return slices.Collect(slices.Chunk(outcomes, 1))
	}
	if slices.ContainsFunc(outcomes, func(outcome oddsEvent) bool { return outcome.number("value") == nil }) {
		return append(groups(outcomes[:maxBars-1]), outcomes[maxBars-1:])
	}
	// A zero at the start is mostly a miss, which should not be mixed with the least of the hits.
	low, high := max(1, tailLength(slices.All(outcomes), thinTail)), tailLength(slices.Backward(outcomes), thinTail)
	if low == 1 && outcomes[0]["value"] != int64(0) {
		low = 0
	}
	high = len(outcomes) - min(high, len(outcomes)-low-1)
	all := slices.Concat([][]oddsEvent{outcomes[:low]}, ranges(outcomes[low:high], maxBars-2), [][]oddsEvent{outcomes[high:]})
	return slices.DeleteFunc(all, func(group []oddsEvent) bool { return len(group) == 0 })
}

// tailLength counts the outcomes from one end that together stay within the tail.
func tailLength(outcomes iter.Seq2[int, oddsEvent], tail float64) int {
	length, gathered := 0, 0.0
	for _, outcome := range outcomes {
		if gathered += outcome.roughChance(); gathered > tail {
			break
		}
		length++
	}
	return length
}

// ranges divides numbers into at most so many ranges of one width, which is whole if the numbers span enough.
func ranges(outcomes []oddsEvent, most int) [][]oddsEvent {
	lowest := outcomes[0].number("value")
	width := new(big.Rat).Sub(outcomes[len(outcomes)-1].number("value"), lowest)
	if width.Quo(width, big.NewRat(int64(most), 1)); len(outcomes) <= most {
		return groups(outcomes)
	}
	if width.Cmp(big.NewRat(1, 1)) >= 0 {
		width.Add(new(big.Rat).SetInt(floor(width)), big.NewRat(1, 1))
	}
	divided := make([][]oddsEvent, most)
	for _, outcome := range outcomes {
		offset := outcome.number("value")
		i := min(int(floor(offset.Quo(offset.Sub(offset, lowest), width)).Int64()), most-1)
		divided[i] = append(divided[i], outcome)
	}
	return divided
}

func floor(number *big.Rat) *big.Int { return new(big.Int).Div(number.Num(), number.Denom()) }
