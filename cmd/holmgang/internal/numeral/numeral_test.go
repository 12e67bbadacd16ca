package numeral

import (
	"math/big"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
)

func TestNumerals(t *testing.T) {
	for _, c := range []struct {
		got             message.Text
		english, german string
	}{
		{Count(1234567), "1,234,567", "1.234.567"},
		{Fixed(-123.45, 0), "-123", "-123"},
		{Fixed(-1234.5, 1), "-1,234.5", "-1.234,5"},
		{Fixed(-0.001, 1), "0.0", "0,0"},
		{Percent(0.0001), "<0.1%", "<0,1 %"},
		{Percent(0.9999), ">99.9%", ">99,9 %"},
		{Percent(1), "100.0%", "100,0 %"},
		{ExactPercent(big.NewRat(69, 80)), "86.25%", "86,25 %"},
		{ExactPercent(big.NewRat(1, 1e9)), "<0.01%", "<0,01 %"},
		{ExactPercent(big.NewRat(1, 1)), "100%", "100 %"},
	} {
		if c.got.En != c.english || c.got.De != c.german {
			t.Errorf("got %+v, want %q and %q", c.got, c.english, c.german)
		}
	}
}
