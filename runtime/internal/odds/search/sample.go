package search

import (
	"context"
	"math/big"

	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const (
	// minSamples are taken whatever they cost, since fewer say little about their own error.
	minSamples     = 30
	formulaSamples = 100_000
	// formulaWork counts dice, and a formula's characters for its arithmetic.
	formulaWork = 10_000_000
	dicePerStep = 100
	nanosPerDie = 100
)

// sampler is a stream as a fate.Source.
type sampler struct{ dice falls.Stream }

// Throw implements fate.Source.
func (s *sampler) Throw(throw fate.Throw, faces []int) error {
	return s.dice.Throw(throw.Die, faces, throw.Plain)
}

// Choose implements fate.Source. It leaves every choice to the rules.
func (*sampler) Choose(choice fate.Choice) (int, error) { return choice.Default, nil }

// sample estimates the odds of an answer by drawing it again and again.
func sample(g *game.Game, fixed *fate.Fixed, limits Limits, draw func() (value.Value, int, error)) (found Odds, err error) {
	var source sampler
	played := 0
	affordable := func(taken int) bool {
		return taken < limits.Samples && played+source.dice.Thrown/dicePerStep < limits.Steps
	}
	falls.WithDice(g, fixed, &source, func() {
		found, err = estimate(affordable, func() (value.Value, error) {
			answer, steps, err := draw()
			played += steps
			return answer, err
		})
	})
	return found, err
}

func sampleFormula(ctx context.Context, formula *dice.Formula) (Odds, error) {
	var source falls.Stream
	length := len(formula.String())
	affordable := func(taken int) bool { return taken < formulaSamples && source.Thrown+taken*length < formulaWork }
	odds, err := estimate(affordable, func() (value.Value, error) {
		rolled, err := formula.Roll(&source)
		if err != nil {
			return value.Value{}, err
		}
		return totalOf(formula, new(big.Rat).SetInt(rolled.Total)), ctx.Err()
	})
	odds.Obstacle, odds.Work = falls.TooMany, int64(source.Thrown+odds.Samples*length)*nanosPerDie
	return odds, err
}

func totalOf(formula *dice.Formula, total *big.Rat) value.Value {
	if formula.IsTruth() {
		return value.OfTruth(total.Sign() != 0)
	}
	return value.OfRat(total)
}

func estimate(affordable func(taken int) bool, draw func() (value.Value, error)) (Odds, error) {
	var answers answerChances
	once, taken := falls.Certain(), 0
	for ; taken < minSamples || affordable(taken); taken++ {
		answer, err := draw()
		if err != nil {
			return Odds{}, err
		}
		answers.add(answer, once)
	}
	share := new(falls.Weight).SetRat(big.NewRat(1, int64(taken)))
	for _, counted := range answers.entries {
		counted.chance.Scale(share)
	}
	odds := answers.odds()
	odds.Samples = taken
	return odds, nil
}
