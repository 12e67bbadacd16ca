package narrate

import (
	"math/big"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

func TestRoundingNeverNarrowsAMargin(t *testing.T) {
	for _, test := range [][3]string{{"4.2", "0.02", "4.20 ± 0.02"}, {"4.2", "0.014", "4.20 ± 0.02"}, {"4.204", "0.018", "4.20 ± 0.03"}, {"3", "1e-05", "3 ± 0.01"}} {
		odds := &runtime.EventOdds{Samples: 1, Question: "x", Outcomes: []runtime.EventOutcome{{Number: big.NewRat(1, 1), Chance: big.NewRat(1, 1)}}}
		odds.Mean, _ = new(big.Rat).SetString(test[0])
		odds.MeanError, _ = new(big.Rat).SetString(test[1])
		if got := meanFigure(odds, outcomesOf(odds)).In(message.English); got != "Mean: "+test[2] {
			t.Errorf("%v: %s", test, got)
		}
	}
}
