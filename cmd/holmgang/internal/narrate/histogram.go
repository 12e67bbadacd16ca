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
	"github.com/holmgang/holmgang/runtime"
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

// outcome is one answer, ready to be grouped.
type outcome struct {
	// number is nil for a truth or a text, which has a name instead.
	number *big.Rat
	name   message.Text
	chance *big.Rat
	// rough is the chance as near as a bar needs it.
	rough float64
}

func outcomesOf(odds *runtime.EventOdds) []outcome {
	outcomes := make([]outcome, len(odds.Outcomes))
	for i, each := range odds.Outcomes {
		o := outcome{name: each.Text, chance: each.Chance, rough: roughly(each.Chance)}
		switch {
		case !each.IsTruth:
			o.number = each.Number
		case each.Number.Sign() != 0:
			o.name = message.New("true", "wahr")
		default:
			o.name = message.New("false", "falsch")
		}
		outcomes[i] = o
	}
	return outcomes
}

// roughly divides the leading digits of a fraction. Rat.Float64 rounds otherwise, which would move the last digit of some bars.
func roughly(chance *big.Rat) float64 {
	const digits = 17
	lead := func(number string) float64 {
		f, _ := strconv.ParseFloat("0."+number[:min(digits, len(number))], 64)
		return f
	}
	ways, cases := chance.Num().String(), chance.Denom().String()
	return lead(ways) / lead(cases) * math.Pow10(len(ways)-len(cases))
}

func (o outcome) label() message.Text {
	if o.number == nil {
		return o.name
	}
	return short(o.number)
}

// row is the outcomes that share a bar.
type row struct {
	label    message.Text
	outcomes []outcome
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
func outcomeRows(outcomes []outcome) []row { return labelled(groups(outcomes)) }

// labelled makes a row of each group that is not empty.
func labelled(all [][]outcome) (rows []row) {
	for _, group := range all {
		if len(group) == 0 {
			continue
		}
		label := group[0].label()
		switch last := group[len(group)-1]; {
		case len(group) == 1:
		case last.number == nil:
			label = message.New("%d others", "%d weitere", len(group))
		default:
			label = span(label, last.label())
		}
		rows = append(rows, row{label: label, outcomes: group})
	}
	return rows
}

// taperedRows is outcomeRows for numbers that may have no highest: a long and thin end has one row, which is open.
func taperedRows(outcomes []outcome) []row {
	rare := min(tailLength(slices.Backward(outcomes), thinTail), len(outcomes)-1)
	if rare < 2 || outcomes[len(outcomes)-1].number == nil {
		return outcomeRows(outcomes)
	}
	common := outcomes[:len(outcomes)-rare]
	last := row{label: message.New("over %s", "über %s", common[len(common)-1].label()), outcomes: outcomes[len(common):]}
	if slices.ContainsFunc(common, func(each outcome) bool { return each.number == nil }) {
		return outcomeRows(outcomes)
	}
	return append(labelled(ranges(common, maxBars-1)), last)
}

func span(lowest, highest any) message.Text {
	return message.New("%v to %v", "%v bis %v", lowest, highest)
}

// totalChance is close enough to draw. Thousands of huge fractions would take seconds to add exactly.
func totalChance(group []outcome) *big.Rat {
	if len(group) == 1 {
		return group[0].chance
	}
	total := 0.0
	for _, each := range group {
		total += each.rough
	}
	const nearly = 1e-12
	return new(big.Rat).SetFloat64(min(max(total, nearly), 1-nearly))
}

// groups divides the outcomes among at most maxBars bars.
func groups(outcomes []outcome) [][]outcome {
	if len(outcomes) <= maxBars {
		return slices.Collect(slices.Chunk(outcomes, 1))
	}
	if slices.ContainsFunc(outcomes, func(each outcome) bool { return each.number == nil }) {
		return append(groups(outcomes[:maxBars-1]), outcomes[maxBars-1:])
	}
	// A zero at the start is mostly a miss, which should not be mixed with the least of the hits.
	low, high := max(1, tailLength(slices.All(outcomes), thinTail)), tailLength(slices.Backward(outcomes), thinTail)
	if low == 1 && outcomes[0].number.Sign() != 0 {
		low = 0
	}
	high = len(outcomes) - min(high, len(outcomes)-low-1)
	all := slices.Concat([][]outcome{outcomes[:low]}, ranges(outcomes[low:high], maxBars-2), [][]outcome{outcomes[high:]})
	return slices.DeleteFunc(all, func(group []outcome) bool { return len(group) == 0 })
}

// tailLength counts the outcomes from one end that together stay within the tail.
func tailLength(outcomes iter.Seq2[int, outcome], tail float64) int {
	length, gathered := 0, 0.0
	for _, each := range outcomes {
		if gathered += each.rough; gathered > tail {
			break
		}
		length++
	}
	return length
}

// ranges divides numbers into at most so many ranges of one width, which is whole if the numbers span enough.
func ranges(outcomes []outcome, most int) [][]outcome {
	lowest := outcomes[0].number
	width := new(big.Rat).Sub(outcomes[len(outcomes)-1].number, lowest)
	width.Quo(width, big.NewRat(int64(most), 1))
	if len(outcomes) <= most {
		return groups(outcomes)
	}
	if width.Cmp(big.NewRat(1, 1)) >= 0 {
		width.Add(new(big.Rat).SetInt(floor(width)), big.NewRat(1, 1))
	}
	divided := make([][]outcome, most)
	for _, each := range outcomes {
		offset := new(big.Rat).Sub(each.number, lowest)
		i := min(int(floor(offset.Quo(offset, width)).Int64()), most-1)
		divided[i] = append(divided[i], each)
	}
	return divided
}

func floor(number *big.Rat) *big.Int { return new(big.Int).Div(number.Num(), number.Denom()) }

const (
	// damageRanges is how many ranges stand between the row for no damage and that for the rare blows.
	damageRanges = 6
	// rareBlows is the chance that the last row may gather.
	rareBlows = 0.05
)

// damageRows divides a line's damage into a few ranges of one round width, to be taken in at a glance.
func damageRows(outcomes []outcome) []row {
	common := outcomes[len(outcomes)-1-tailLength(slices.Backward(outcomes), rareBlows)]
	if damageOf(common) <= 0 {
		common = outcomes[len(outcomes)-1]
	}
	width := int64(numeral.RoundStep(max(1, float64(damageOf(common))/damageRanges)))
	var divided [damageRanges + 2][]outcome
	for _, each := range outcomes {
		i := int64(0)
		if damage := damageOf(each); damage > 0 {
			i = min((damage-1)/width, damageRanges) + 1
		}
		divided[i] = append(divided[i], each)
	}
	var rows []row
	for i, group := range divided {
		if len(group) > 0 {
			rows = append(rows, row{label: damageLabel(int64(i), width, group), outcomes: group})
		}
	}
	return rows
}

func damageOf(each outcome) int64 { return each.number.Num().Int64() }

func damageLabel(i, width int64, group []outcome) message.Text {
	switch {
	case i == 0:
		return message.New("none", "keiner")
	case i > damageRanges:
		return message.New("over %d", "über %d", damageRanges*width)
	case width == 1:
		return group[0].label()
	default:
		return span((i-1)*width+1, i*width)
	}
}
