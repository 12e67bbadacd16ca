package narrate

import (
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

func TestRoundingNeverNarrowsAMargin(t *testing.T) {
	for _, test := range [][3]string{{"4.2", "0.02", "4.20 ± 0.02"}, {"4.2", "0.014", "4.20 ± 0.02"}, {"4.204", "0.018", "4.20 ± 0.03"}, {"3", "1e-05", "3 ± 0.01"}} {
		told := oddsEvent{"estimate": true, "question": "x", "mean": test[0], "error": test[1]}
		if got := meanFigure(told, []oddsEvent{{"value": int64(1)}}).In(message.English); got != "Mean: "+test[2] {
			t.Errorf("%v: %s", test, got)
		}
	}
}
