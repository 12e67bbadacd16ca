package host

import (
	"encoding/json"
	"math/big"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Dice throws formulas. It counts the dice, and asks its Source for them with their roller and purpose.
type Dice struct {
	// Source answers every throw and choice.
	Source fate.Source

	schema *schema.Schema
	state  *state.State
	rules  *Rules
	budget *sandbox.Budget

	// The roll in progress. bonus is what the rule will add, if it has said so.
	roller  value.ID
	purpose *schema.Purpose
	bonus   int64
	// facesMatter holds if the rule will look at the faces, so that no sum may stand for them.
	facesMatter bool
	// untaken counts the dice since TakeWork.
	untaken int64
}

// Throw implements dice.Source for the roll in progress.
func (d *Dice) Throw(die dice.Die, faces []int, plain bool) error {
	s := d.state
	throw := fate.Throw{Purpose: d.purpose, Die: die, Plain: plain && (!d.facesMatter || len(faces) == 1), Bonus: d.bonus}
	counter := &s.Thrown
	if d.roller != 0 {
		roller := s.Edit(d.roller)
		if len(roller.Thrown) == 0 {
			roller.Thrown = append(roller.Thrown, make([]uint64, len(d.schema.Purposes.All))...)
		}
		throw.Roller, counter = roller.Identity, &roller.Thrown[d.purpose.Index]
	}
	throw.Before = *counter
	*counter += uint64(len(faces))
	d.untaken += int64(len(faces))
	s.Line.Thrown = s.Line.Thrown || len(faces) > 0
	if d.rules.depth > 0 {
		if err := d.budget.Charge(costOfDie * len(faces)); err != nil {
			return err
		}
	}
	return d.Source.Throw(throw, faces)
}

// Sum implements dice.Summing for the roll in progress.
func (d *Dice) Sum(term *dice.Formula) (total int, decided bool, err error) {
	summing, ok := d.Source.(fate.Summing)
	if !ok || d.facesMatter {
		return 0, false, nil
	}
	throw := fate.Throw{Purpose: d.purpose}
	if d.roller != 0 {
		throw.Roller = d.state.Entity(d.roller).Identity
	}
	if total, decided, err = summing.Sum(throw, term); decided {
		d.state.Line.Thrown = true
		if d.roller == 0 {
			d.state.Thrown++
		}
	}
	return total, decided, err
}

// Roll throws a formula for a combatant or, with roller 0, for the script.
func (d *Dice) Roll(roller value.ID, purpose int, formula *dice.Formula) (value.Value, event.Roll, error) {
	d.roller, d.purpose = roller, d.schema.Purposes.All[purpose]
	rolled, err := formula.Roll(d)
	if err != nil {
		return value.Value{}, event.Roll{}, err
	}
	shown := event.Roll{
		Purpose: d.purpose.Name, Formula: formula.String(), Shown: rolled.Shown, Terms: rolled.Terms,
		Total: json.Number(rolled.Total.String()),
	}
	if roller != 0 {
		shown.Roller = d.state.Entity(roller).Name
	}
	if formula.IsTruth() {
		return value.OfTruth(rolled.Total.Sign() != 0), shown, nil
	}
	return value.OfRat(new(big.Rat).SetInt(rolled.Total)), shown, nil
}
