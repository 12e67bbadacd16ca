package narrate

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/lang/message"
)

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
