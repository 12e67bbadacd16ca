package host

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// terms is dice.terms(formula), which lists the terms, and dice.terms(formula, change), which builds another formula.
func (d *diceLib) terms(c call) lua.LValue {
	formula, list := d.formula(c, 1).Formula(), d.vm.L.NewTable()
	var change *lua.LFunction
	if c.arg(2) != lua.LNil {
		change = c.function(2)
	}
	c.charge(costOfItem * len(formula.String()))
	built, err := formula.Rewrite(func(leaf dice.Leaf) (*dice.Formula, error) {
		c.charge(costOfRoll)
		term := d.termTable(leaf)
		if change == nil {
			list.Append(term)
			return nil, nil
		}
		returned, err := d.vm.Call(change, term)
		if err != nil {
			return nil, err
		}
		return d.replacement(leaf, term, returned)
	})
	c.check(err)
	if change == nil {
		return list
	}
	c.charge(len(built.String()))
	return d.lua(value.OfDice(built))
}

func signOf(leaf dice.Leaf) int64 {
	if leaf.Negative {
		return -1
	}
	return 1
}

func (d *diceLib) termTable(leaf dice.Leaf) *lua.LTable {
	table := d.vm.L.NewTable()
	table.RawSetString("sign", lua.LNumber(signOf(leaf)))
	if leaf.Label != "" {
		table.RawSetString("label", lua.LString(leaf.Label))
	}
	term := leaf.Term
	if term == nil {
		table.RawSetString("constant", lua.LNumber(leaf.Constant))
		return table
	}
	bare := notation.Term{Count: term.Count, Sides: term.Sides, Fudge: term.Fudge}
	table.RawSetString("count", lua.LNumber(term.Count))
	table.RawSetString("sides", lua.LNumber(term.Sides))
	table.RawSetString("modifiers", lua.LString(strings.TrimPrefix(term.String(), bare.String())))
	if term.Fudge {
		table.RawSetString("fudge", lua.LTrue)
	}
	return table
}

// replacement returns what takes a leaf's place: what `change` has returned, or else the term as it has left it.
func (d *diceLib) replacement(leaf dice.Leaf, term *lua.LTable, returned lua.LValue) (*dice.Formula, error) {
	if other, ok := returned.(*lua.LTable); ok {
		term, returned = other, lua.LNil
	}
	s := d.newSpec(term)
	sign, label := s.integer("sign"), s.text("label")
	s.want("sign", sign.IsNone() || sign.N == 1 || sign.N == -1, "1 or -1", "1 oder -1")
	s.want("label", label == leaf.Label || len(label) <= maxName && !strings.ContainsAny(label, "[]\n"),
		"a short text without brackets", "ein kurzer Text ohne Klammern")
	var formula *dice.Formula
	switch v := d.mustPlain(returned); {
	case v.Kind == value.Text:
		formula = d.parse(v.Text())
	case v.IsAmount():
		formula = v.Formula()
	case lua.LVAsBool(returned):
		return nil, message.New("a term can be replaced by a term, dice, a string of dice or a whole number, but not by %s",
			"ein Term lässt sich durch einen Term, Würfel, einen String mit Würfeln oder eine ganze Zahl ersetzen, aber nicht durch %s", d.typeName(returned))
	default:
		formula = d.readTerm(s)
	}
	formula = formula.Labelled(label)
	if sign.IsNone() || sign.N == signOf(leaf) {
		return formula, nil
	}
	return dice.Apply("neg", formula)
}

// readTerm reads the table of a term, but for its sign and its label.
func (d *diceLib) readTerm(s *spec) *dice.Formula {
	constant, count, sides := s.integer("constant"), s.integer("count"), s.integer("sides")
	fudge, modifiers := s.flag("fudge"), s.text("modifiers")
	s.close()
	if !constant.IsNone() && count.IsNone() && sides.IsNone() {
		return dice.Constant(big.NewRat(constant.N, 1))
	}
	s.want("constant", constant.IsNone(), "nil beside `count` and `sides`", "neben `count` und `sides` nil")
	s.want("count", !count.IsNone() && count.N >= 0, "a whole number from 0 on", "eine ganze Zahl ab 0")
	s.want("sides", fudge || sides.N > 0, "a whole number from 1 on", "eine ganze Zahl ab 1")
	s.want("modifiers", modifiers == "" || !strings.ContainsAny(modifiers[:1], "0123456789"), `such as "kh3" or "!"`, `etwas wie "kh3" oder "!"`)
	die := strconv.FormatInt(sides.N, 10)
	if fudge {
		die = "F"
	}
	d.charge(costOfItem * len(modifiers))
	text := fmt.Sprintf("%dd%s%s", count.N, die, modifiers)
	term, length, err := notation.Scan(text)
	d.check(err)
	s.want("modifiers", length == len(text), `what may follow these dice, such as "kh3" or "!"`, `etwas, das diesen Würfeln folgen darf, wie "kh3" oder "!"`)
	return dice.FromTerm(term, "")
}
