package host

import (
	"encoding/json"
	"math/big"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const mostFormulasKept = 4096

// thrower is the dice.Source of one roll: it counts the dice, and hands them on with their roller and purpose.
type thrower struct {
	host    *Host
	roller  value.ID
	purpose *schema.Purpose
	// bonus is what the rule will add, if it has said so.
	bonus int64
	// untaken counts the dice since TakeWork.
	untaken int64
}

func (t *thrower) Throw(die dice.Die, faces []int, plain bool) error {
	s := t.host.State
	throw := fate.Throw{Purpose: t.purpose, Die: die, Plain: plain, Bonus: t.bonus}
	counter := &s.Thrown
	if t.roller != 0 {
		roller := s.Edit(t.roller)
		if len(roller.Thrown) == 0 {
			roller.Thrown = append(roller.Thrown, make([]uint64, len(t.host.Schema.Purposes.All))...)
		}
		throw.Roller, counter = roller.Identity, &roller.Thrown[t.purpose.Index]
	}
	throw.Before = *counter
	*counter += uint64(len(faces))
	t.untaken += int64(len(faces))
	s.Line.Thrown = s.Line.Thrown || len(faces) > 0
	if t.host.depth > 0 {
		if err := t.host.vm.Charge(costOfDie * len(faces)); err != nil {
			return err
		}
	}
	return t.host.Dice.Throw(throw, faces)
}

// Roll throws a formula for a combatant or, with roller 0, for the script.
func (h *Host) Roll(roller value.ID, purpose int, formula *dice.Formula) (value.Value, event.Roll, error) {
	h.thrower.roller, h.thrower.purpose = roller, h.Schema.Purposes.All[purpose]
	rolled, err := formula.Roll(&h.thrower)
	if err != nil {
		return value.Value{}, event.Roll{}, err
	}
	shown := event.Roll{
		Purpose: h.thrower.purpose.Name, Formula: formula.String(), Shown: rolled.Shown, Terms: rolled.Terms,
		Total: json.Number(rolled.Total.String()),
	}
	if roller != 0 {
		shown.Roller = h.State.Entity(roller).Name
	}
	if formula.IsTruth() {
		return value.OfTruth(rolled.Total.Sign() != 0), shown, nil
	}
	return value.OfRat(new(big.Rat).SetInt(rolled.Total)), shown, nil
}

func (h *Host) installDice() {
	module := h.module("dice")
	h.primitive(module, "roll", h.changing(h.roll), call.combatant, call.purpose, call.formula, call.value)
	h.define(module, "mean", func(c call) lua.LValue {
		return lua.LNumber(h.mean(c.formula(1).Formula()))
	})
	h.define(module, "parts", func(c call) lua.LValue {
		list := h.vm.L.NewTable()
		for _, part := range c.formula(1).Formula().Parts() {
			h.spend(costOfRoll)
			entry := h.vm.L.NewTable()
			entry.RawSetString("dice", h.lua(value.OfDice(part.Formula)))
			if part.Label != "" {
				entry.RawSetString("label", lua.LString(part.Label))
			}
			list.Append(entry)
		}
		return list
	})
}

// mean goes by the notation, since Lua can make any number of new formulas that read the same.
func (h *Host) mean(formula *dice.Formula) float64 {
	notation := formula.String()
	h.spend(len(notation))
	mean, known := h.means[notation]
	if !known {
		if h.spend(costOfAveraging); len(h.means) == mostFormulasKept {
			clear(h.means)
		}
		mean = formula.Mean()
		h.means[notation] = mean
	}
	return mean
}

func (c call) purpose(i int) value.Value {
	return value.OfInt(need(c.Host, &c.Schema.Purposes, c.text(i)).Index)
}

func (c call) formula(i int) value.Value {
	v := c.value(i)
	switch v.Kind {
	case value.Dice, value.Int:
		return value.OfDice(v.Formula())
	case value.Text:
		formula := c.formulas[v.Text()]
		if formula == nil {
			var err error
			formula, err = schema.ParseFormula(v.Text())
			if c.check(err); len(c.formulas) < mostFormulasKept {
				c.formulas[v.Text()] = formula
			} else {
				c.check(c.vm.Charge(costOfParsing * len(v.Text())))
			}
		}
		return value.OfDice(formula)
	default:
		c.reject(i, message.New("dice, a string of dice or a whole number", "Würfel, ein String mit Würfeln oder eine ganze Zahl"))
		return v
	}
}

func (h *Host) roll(args []value.Value) (value.Value, error) {
	roller, purpose, formula := args[0].ID(), int(args[1].N), args[2].Formula()
	h.spend(costOfRoll + len(formula.String()))
	if !h.Narrator.Listening() {
		h.thrower.roller, h.thrower.purpose = roller, h.Schema.Purposes.All[purpose]
		total, err := formula.Total(&h.thrower, &h.faces)
		return value.OfInt(total), err
	}
	if args[3].Kind == value.Int {
		h.thrower.bonus = args[3].N
	}
	total, shown, err := h.Roll(roller, purpose, formula)
	h.thrower.bonus = 0
	if err != nil {
		return total, err
	}
	if total.Kind == value.Ratio {
		return total, message.New("the total of %s is too large for a rule", "die Summe von %s ist zu groß für eine Regel", shown.Formula)
	}
	h.rolls = append(h.rolls, shown)
	return value.OfInt(total.N), nil
}
