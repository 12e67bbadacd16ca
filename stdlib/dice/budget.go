package dice

import "github.com/holmgang/holmgang/lang/message"

// ErrInexact says that a formula has no exact distribution within reach, so that its odds must be estimated.
var ErrInexact error = message.New("the dice can fall in too many ways for exact odds",
	"die Würfel können für exakte Wahrscheinlichkeiten auf zu viele Arten fallen")

// Prices, in units of about a nanosecond. They are fixed, so that a formula is exact on all machines or on none.
const (
	distributionWork = 1_000_000_000
	priceOfStep      = 100  // finding a weight and adding to it
	priceOfEntry     = 1000 // making, sorting and collecting a new one
	priceOfFraction  = 1500 // reducing a fraction, for each of its words
)

// budget is the work that a calculation may still do.
type budget struct{ left int64 }

// spend pays for count things in advance, or returns ErrInexact.
func (b *budget) spend(count, price int64) error {
	if count > b.left/price {
		return ErrInexact
	}
	b.left -= count * price
	return nil
}

// priceOfProduct is the price of a step that multiplies weights of these sizes in words.
func priceOfProduct(a, b int) int64 { return priceOfStep + 2*int64(a+1)*int64(b+1) }

// priceOfReducing is the price of bringing a fraction of that many words to lowest terms.
func priceOfReducing(words int) int64 { return int64(words) * (priceOfFraction + 10*int64(words)) }
