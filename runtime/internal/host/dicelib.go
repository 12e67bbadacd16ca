package host

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

const mostFormulasKept = 4096

// diceLib is the library `dice`.
type diceLib struct {
	*bridge
	dice *Dice
	log  *rollLog
	// formulas and means are by notation, and faces is scratch memory.
	formulas map[string]*dice.Formula
	means    map[string]float64
	faces    []int
}

func (d *diceLib) install() {
	d.formulas, d.means = map[string]*dice.Formula{}, map[string]float64{}
	module := d.module("dice")
	open := d.dice.rules.openRolls
	hide, roll := d.changing(open.hiding(d.roll)), d.changing(d.roll)
	d.throws(module, "roll", d.roll, d.expectRoll, func(args []value.Value) lua.LValue { return open.roll(hide, args) })
	d.throws(module, "throw", d.throw, d.expectThrow, func(args []value.Value) lua.LValue { return d.throwOpen(roll, args) })
	module.define("reroll", d.reroll)
	d.takeSymbols = append(d.takeSymbols, module.table.RawGetString("reroll"))
	module.define("terms", d.terms)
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

// throws adds a function that throws dice. A pure rule may call it only through a modifier's function, and then gets
// what is to be expected. open throws them so that they stay open, or else returns nil.
func (d *diceLib) throws(module library, name string, throw, expect operation, open func([]value.Value) lua.LValue) {
	params := []param{call.combatant, named(&d.schema.Purposes), d.formula, call.value}
	strict := d.changing(throw)
	lenient := &memo.Op{Run: func(args []value.Value) (value.Value, error) {
		if d.trying > 0 {
			return value.Value{}, errImpure
		}
		d.memo.Changed()
		if d.pure > 0 {
			return expect(args)
		}
		return throw(args)
	}}
	module.define(name, func(c call) lua.LValue {
		args, op := make([]value.Value, len(params)), strict
		for i, convert := range params {
			args[i] = convert(c, i+1)
		}
		if d.modifying != nil {
			op = lenient
			d.modifying.note(args[2].Formula())
		} else if thrown := open(args); thrown != nil {
			return thrown
		}
		return c.lua(c.ask(op, args...))
	})
}

// mean goes by the notation, since Lua can make any number of new formulas that read the same.
func (d *diceLib) mean(formula *dice.Formula) float64 {
	notation := formula.String()
	d.spend(len(notation))
	mean, known := d.means[notation]
	if !known {
		d.spend(costOfAveraging)
		if len(d.means) == mostFormulasKept {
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
	return value.OfDice(d.parse(v.Text()))
}

func (d *diceLib) parse(text string) *dice.Formula {
	if known := d.formulas[text]; known != nil {
		return known
	}
	formula, err := schema.ParseFormula(text)
	d.check(err)
	if len(d.formulas) < mostFormulasKept {
		d.formulas[text] = formula
	} else {
		d.charge(costOfParsing * len(text))
	}
	return formula
}

func (d *diceLib) roll(args []value.Value) (value.Value, error) {
	if d.narrator.Listening() {
		rolled, err := d.rollInFull(args)
		return value.OfInt(event.Amount(rolled)), err
	}
	formula := args[2].Formula()
	d.spend(costOfRoll + len(formula.String()))
	d.dice.roller, d.dice.purpose = args[0].ID(), d.schema.Purposes.All[args[1].N]
	if d.dice.rules.exploration.explorer != nil {
		if total, err := d.dice.askExplorer(formula); err != nil || !total.IsNone() {
			return total, err
		}
	}
	total, err := formula.Total(d.dice, &d.faces)
	return value.OfInt(total), err
}

// rollInFull keeps the dice, and logs them if anyone listens.
func (d *diceLib) rollInFull(args []value.Value) (event.Roll, error) {
	formula := args[2].Formula()
	d.spend(costOfRoll + len(formula.String()))
	if args[3].Kind == value.Int {
		d.dice.bonus = args[3].N
	}
	total, rolled, err := d.dice.Roll(args[0].ID(), int(args[1].N), formula)
	d.dice.bonus = 0
	if err != nil {
		return rolled, err
	}
	if total.Kind == value.Ratio {
		return rolled, message.New("the total of %s is too large for a rule", "die Summe von %s ist zu groß für eine Regel", rolled.Formula)
	}
	if d.narrator.Listening() {
		rolled.ForModifier = d.modifying != nil
		d.log.add(rolled)
	}
	return rolled, nil
}

func (d *diceLib) throw(args []value.Value) (value.Value, error) {
	d.dice.facesMatter = true
	rolled, err := d.rollInFull(args)
	d.dice.facesMatter = false
	return throwValue(event.Amount(rolled), rolled.Terms), err
}

var throwKeys = []string{"total", "faces", "dropped"}

// throwValue is the table of dice.throw.
func throwValue(total int64, terms []dice.Thrown) value.Value {
	var faces, dropped []value.Value
	for _, term := range terms {
		for _, die := range term.Dice {
			if die.Dropped {
				dropped = append(dropped, value.OfInt(die.Face))
			} else {
				faces = append(faces, value.OfInt(die.Face))
			}
		}
	}
	return value.OfRecord(throwKeys, []value.Value{value.OfInt(total), value.OfList(faces), value.OfList(dropped)})
}

// expectRoll returns the mean, rounded down.
func (d *diceLib) expectRoll(args []value.Value) (value.Value, error) {
	return value.OfInt(int64(min(max(math.Floor(d.mean(args[2].Formula())), -value.MaxInt), value.MaxInt))), nil
}

// expectThrow returns that mean, with the faces of a middling throw.
func (d *diceLib) expectThrow(args []value.Value) (value.Value, error) {
	total, _ := d.expectRoll(args)
	var terms []dice.Thrown
	_, err := args[2].Formula().Rewrite(func(leaf dice.Leaf) (*dice.Formula, error) {
		if leaf.Term == nil {
			return nil, nil
		}
		low, high := leaf.Term.Faces()
		middling := make([]dice.Shown, leaf.Term.Count)
		for i := range middling {
			middling[i].Face = (low + high + i%2) / 2
		}
		terms = append(terms, dice.Thrown{Dice: middling})
		return nil, d.vm.Budget.Charge(costOfDie * len(middling))
	})
	return throwValue(total.N, terms), err
}
