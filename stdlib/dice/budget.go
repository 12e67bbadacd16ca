package dice

import "github.com/holmgang/holmgang/lang/message"

// ErrInexact says that a formula has no exact distribution within reach, so that its odds must be estimated.
var ErrInexact error = message.New("the dice can fall in too many ways for exact odds",
	"die Würfel können für exakte Wahrscheinlichkeiten auf zu viele Arten fallen")

// Costs, in units of about a nanosecond. They are fixed, so that a formula is exact on all machines or on none.
const (
	distributionWork = 1_000_000_000
	stepCost         = 100  // finding a weight and adding to it
	entryCost        = 1000 // making, sorting and collecting a new one
	fractionCost     = 1500 // reducing a fraction, for each of its words
)

// budget is the work that a calculation may still do.
type budget struct{ left int64 }

// spend pays for count things in advance, or returns ErrInexact.
func (b *budget) spend(count, cost int64) error {
	if count > b.left/cost {
		return ErrInexact
	}
	b.left -= count * cost
	return nil
}

// productCost is the cost of a step that multiplies weights of these sizes in words.
func productCost(a, b int) int64 { return stepCost + 2*int64(a+1)*int64(b+1) }

// reductionCost is the cost of bringing a fraction of that many words to lowest terms.
func reductionCost(words int) int64 { return int64(words) * (fractionCost + 10*int64(words)) }
