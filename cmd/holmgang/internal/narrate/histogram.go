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
	// tail is the chance that the first and the last bar of a long distribution may gather.
	tail = 0.002
)

// bar is one row of a histogram.
type bar struct {
	label  string
	chance *big.Rat
}

func (n *Narrator) histogram(rows []bar) {
	labelWidth, chanceWidth, tallest := 0, 0, 0.0
	chances := make([]string, len(rows))
	for i, row := range rows {
		chances[i] = numeral.ExactPercent(row.chance).In(n.language)
		labelWidth, chanceWidth = max(labelWidth, screen.Columns(row.label)), max(chanceWidth, len(chances[i]))
		tallest = max(tallest, float(row.chance))
	}
	labelWidth = min(labelWidth, n.out.Width*3/5)
	for i, row := range rows {
		label := runewidth.FillLeft(runewidth.Truncate(row.label, labelWidth, "…"), labelWidth)
		line := oddsIndent + label + "  " + runewidth.FillLeft(chances[i], chanceWidth) + "  "
		room := max(0, min(longestBar, n.out.Width-screen.Columns(line)))
		length := int(math.Round(float(row.chance) / tallest * float64(room)))
		n.out.Line(strings.TrimRight(line+n.out.Paint(screen.Accent, strings.Repeat("█", length)), " "))
	}
}

func float(number *big.Rat) float64 {
	f, _ := number.Float64()
	return f
}

// bars gives each outcome a bar or, if they are too many, each range of outcomes.
func bars(outcomes []oddsEvent, language message.Language) []bar {
	var rows []bar
	for _, group := range groups(outcomes) {
		label := outcomeLabel(group[0])
		switch last := group[len(group)-1]; {
		case len(group) == 1:
		case last.number("value") == nil:
			label = message.New("%d others", "%d weitere", len(group))
		default:
			label = message.New("%s to %s", "%s bis %s", label, outcomeLabel(last))
		}
		oneLine := strings.Join(strings.Fields(screen.Harmless(label.In(language))), " ")
		rows = append(rows, bar{label: oneLine, chance: totalChance(group)})
	}
	return rows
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
	low, high := max(1, tailLength(slices.All(outcomes))), tailLength(slices.Backward(outcomes))
	if low == 1 && outcomes[0]["value"] != int64(0) {
		low = 0
	}
	high = len(outcomes) - min(high, len(outcomes)-low-1)
	all := slices.Concat([][]oddsEvent{outcomes[:low]}, ranges(outcomes[low:high], maxBars-2), [][]oddsEvent{outcomes[high:]})
	return slices.DeleteFunc(all, func(group []oddsEvent) bool { return len(group) == 0 })
}

// tailLength counts the outcomes from one end that together stay within the tail.
func tailLength(outcomes iter.Seq2[int, oddsEvent]) int {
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
