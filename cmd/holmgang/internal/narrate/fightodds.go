package narrate

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// chartFight completes the chart of a fight without a question: its length, and then who wins and who drops.
func chartFight(chart Chart, odds *runtime.EventOdds, lengths []outcome, language message.Language) Chart {
	ends := odds.Fight
	chart.Caption = language.Say("Length in rounds", "Dauer in Runden")
	if ends.Clock == "tick" {
		chart.Caption = language.Say("Length in ticks", "Dauer in Ticks")
	}
	chart.Bars = bars(taperedRows(lengths), language)
	figures := []message.Text{meanFigure(odds, lengths)}
	for _, side := range ends.Sides {
		figures = append(figures, message.New("Victory for %s: %s", "Sieg für %s: %s", side.Side, numeral.ExactPercent(side.Chance)))
	}
	if ends.Draw.Sign() > 0 {
		figures = append(figures, message.New("Draw: %s", "Unentschieden: %s", numeral.ExactPercent(ends.Draw)))
	}
	if ends.Undecided.Sign() > 0 {
		figures = append(figures, message.New("Not yet decided: %s", "Noch offen: %s", numeral.ExactPercent(ends.Undecided)))
	}
	for _, figure := range append(figures, dropFigures(odds)...) {
		chart.Figures = append(chart.Figures, figure.In(language))
	}
	return chart
}
