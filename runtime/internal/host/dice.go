package host

import (
	"encoding/json"
	"math/big"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const mostFormulasKept = 4096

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
	// untaken counts the dice since TakeWork.
	untaken int64
}

// Throw implements dice.Source for the roll in progress.
func (d *Dice) Throw(die dice.Die, faces []int, plain bool) error {
	s := d.state
	throw := fate.Throw{Purpose: d.purpose, Die: die, Plain: plain, Bonus: d.bonus}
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

// diceLib is the library `dice`.
type diceLib struct {
	*bridge
	dice  *Dice
	trace *trace
	// formulas and means are by notation, and faces is scratch memory.
	formulas map[string]*dice.Formula
	means    map[string]float64
	faces    []int
}

func (d *diceLib) install() {
	d.formulas, d.means = map[string]*dice.Formula{}, map[string]float64{}
	module := d.module("dice")
	module.changes("roll", d.roll, call.combatant, named(&d.schema.Purposes), d.formula, call.value)
	module.define("mean", func(c call) lua.LValue { return lua.LNumber(d.mean(d.formula(c, 1).Formula())) })
	module.define("parts", func(c call) lua.LValue {
		list := d.vm.L.NewTable()
		for _, part := range d.formula(c, 1).Formula().Parts() {
			d.spend(costOfRoll)
			entry := d.vm.L.NewTable()
			entry.RawSetString("dice", d.lua(value.OfDice(part.Formula)))
			if part.Label != "" {
				entry.RawSetString("label", lua.LString(part.Label))
			}
			list.Append(entry)
		}
		return list
	})
}

// mean goes by the notation, since Lua can make any number of new formulas that read the same.
func (d *diceLib) mean(formula *dice.Formula) float64 {
	notation := formula.String()
	d.spend(len(notation))
	mean, known := d.means[notation]
	if !known {
		if d.spend(costOfAveraging); len(d.means) == mostFormulasKept {
			clear(d.means)
		}
		mean = formula.Mean()
		d.means[notation] = mean
	}
	return mean
}

func (d *diceLib) formula(c call, i int) value.Value {
	v := c.value(i)
	if v.Kind != value.Text {
		c.want(i, v.Kind == value.Dice || v.Kind == value.Int, "dice, a string of dice or a whole number", "Würfel, ein String mit Würfeln oder eine ganze Zahl")
		return value.OfDice(v.Formula())
	}
	if known := d.formulas[v.Text()]; known != nil {
		return value.OfDice(known)
	}
	formula, err := schema.ParseFormula(v.Text())
	if c.check(err); len(d.formulas) < mostFormulasKept {
		d.formulas[v.Text()] = formula
	} else {
		c.charge(costOfParsing * len(v.Text()))
	}
	return value.OfDice(formula)
}

func (d *diceLib) roll(args []value.Value) (value.Value, error) {
	roller, purpose, formula := args[0].ID(), int(args[1].N), args[2].Formula()
	d.spend(costOfRoll + len(formula.String()))
	if !d.narrator.Listening() {
		d.dice.roller, d.dice.purpose = roller, d.schema.Purposes.All[purpose]
		total, err := formula.Total(d.dice, &d.faces)
		return value.OfInt(total), err
	}
	if args[3].Kind == value.Int {
		d.dice.bonus = args[3].N
	}
	total, shown, err := d.dice.Roll(roller, purpose, formula)
	d.dice.bonus = 0
	if err != nil {
		return total, err
	}
	if total.Kind == value.Ratio {
		return total, message.New("the total of %s is too large for a rule", "die Summe von %s ist zu groß für eine Regel", shown.Formula)
	}
	d.trace.rolls = append(d.trace.rolls, shown)
	return value.OfInt(total.N), nil
}
