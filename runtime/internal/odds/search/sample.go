package search

import (
	"context"
	"math/big"

	"github.com/holmgang/holmgang/runtime/internal/fate"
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

// stream is one fixed sequence of dice, so that an estimate is the same under any seed.
type stream struct {
	run    uint64
	thrown int
}

func (s *stream) face(die dice.Die) int {
	s.thrown++
	return dice.Face(0, s.run, 0, 0, uint64(s.thrown), die)
}

// Throw implements dice.Source.
func (s *stream) Throw(die dice.Die, faces []int, _ bool) error {
	for i := range faces {
		faces[i] = s.face(die)
	}
	return nil
}

// sampler is a stream as a fate.Source.
type sampler struct {
	byDefault
	dice stream
}

// Throw implements fate.Source.
func (s *sampler) Throw(throw fate.Throw, faces []int) error {
	return s.dice.Throw(throw.Die, faces, throw.Plain)
}

// sample estimates the odds of a trial by playing it again and again.
func sample(p stepper, start position, limits Limits) (Odds, error) {
	var source sampler
	affordable := func(taken int) bool {
		return taken < limits.Samples && p.played+source.dice.thrown/dicePerStep < limits.Steps
	}
	draw := func() (value.Value, error) {
		for p.restore(start); !p.over; {
			if err := p.step(); err != nil {
				return value.Value{}, err
			}
		}
		return p.answer, nil
	}
	return p.withDice(&source, func() (Odds, error) { return estimate(affordable, draw) })
}

func sampleFormula(ctx context.Context, formula *dice.Formula) (Odds, error) {
	var source stream
	length := len(formula.String())
	affordable := func(taken int) bool { return taken < formulaSamples && source.thrown+taken*length < formulaWork }
	odds, err := estimate(affordable, func() (value.Value, error) {
		rolled, err := formula.Roll(&source)
		if err != nil {
			return value.Value{}, err
		}
		return totalOf(formula, new(big.Rat).SetInt(rolled.Total)), ctx.Err()
	})
	odds.Obstacle, odds.Work = TooMany, int64(source.thrown+odds.Samples*length)*nanosPerDie
	if formula.Explodes() {
		odds.Obstacle = Endless
	}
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
	once, taken := certain(), 0
	for ; taken < minSamples || affordable(taken); taken++ {
		answer, err := draw()
		if err != nil {
			return Odds{}, err
		}
		answers.add(answer, once)
	}
	for _, counted := range answers.entries {
		counted.chance.cases.SetInt64(int64(taken))
	}
	odds := answers.odds()
	odds.Samples = taken
	return odds, nil
}
