package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/notation"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/symbolic"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/dice"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// Roller is the part of an Explorer that may leave the totals of rolls open. Lua then gets a sandbox.Symbol.
// The memo records nothing of a call from there on, since the call learns more than its operations tell it.
type Roller interface {
	sandbox.Solver
	// Total answers for a whole roll, unless it leaves that to the source of dice.
	Total(fate.Throw, *dice.Formula) (total symbolic.Number, answered bool, err error)
	// Ignores reports whether a field of results may hold a sample in place of its value.
	Ignores(field string) bool
}

// askExplorer offers it the roll in progress, and returns None if the dice are to be thrown.
func (d *Dice) askExplorer(formula *dice.Formula) (value.Value, error) {
	rs := d.rules
	throw := fate.Throw{Purpose: d.purpose, Roller: d.state.Entity(d.roller).Identity}
	total, answered, err := rs.exploration.explorer.Total(throw, formula)
	if !answered || err != nil {
		return value.Value{}, err
	}
	d.state.Line.Thrown = true
	if constant, ok := total.Constant(); ok {
		return value.OfInt(constant), nil
	}
	return value.OfOpaque(&memo.Unique{Content: rs.vm.NewSymbol(total, rs.exploration.explorer, rs.passesSymbols)}), nil
}

// mostOpenFaces bounds the dice of a throw whose faces are left open.
const mostOpenFaces = 100

// throwOpen is dice.throw for an Explorer. It rolls each die by itself, so that each face can stay open.
// It returns nil without an Explorer, and for a formula that does more than add up.
func (d *diceLib) throwOpen(roll *memo.Op, args []value.Value) lua.LValue {
	if d.dice.rules.exploration.explorer == nil {
		return nil
	}
	sides, constant, ok := addends(args[2].Formula())
	if !ok {
		return nil
	}
	total, faces, thrown := lua.LValue(lua.LNumber(constant)), d.vm.L.NewTable(), d.vm.L.NewTable()
	for _, each := range sides {
		die := dice.FromTerm(notation.Term{Count: 1, Sides: each}, "")
		face := d.lua(d.ask(roll, args[0], args[1], value.OfDice(die), value.Value{}))
		faces.Append(face)
		total = d.vm.Add(total, face)
	}
	for i, item := range []lua.LValue{total, faces, d.vm.L.NewTable()} {
		thrown.RawSetString(throwKeys[i], item)
	}
	return thrown
}

// addends returns the sides of each die and the constant of a formula such as 2d6 + 1d4 - 1, and false for any other.
func addends(formula *dice.Formula) (sides []int, constant int64, ok bool) {
	if strings.Trim(formula.String(), "0123456789d+- ") != "" {
		return nil, 0, false
	}
	ok = true
	_, _ = formula.Rewrite(func(leaf dice.Leaf) (*dice.Formula, error) {
		switch term := leaf.Term; {
		case term == nil:
			constant += signOf(leaf) * leaf.Constant
			ok = ok && leaf.Constant <= symbolic.MaxTotal
		case term.IsPlain() && !leaf.Negative && len(sides)+term.Count <= mostOpenFaces:
			sides = append(sides, slices.Repeat([]int{term.Sides}, term.Count)...)
		default:
			ok = false
		}
		return nil, nil
	})
	return sides, constant, ok
}

// EndSymbols says that the step is over in which an Explorer has left rolls open.
func (rs *Rules) EndSymbols() { rs.vm.EndSymbols() }

// passesSymbols holds for Sum:add and dice.reroll, and for the call of a rule unless the Explorer would be told of it without them:
// it knows such a call by its arguments.
func (rs *Rules) passesSymbols(called *lua.LFunction, args []lua.LValue) bool {
	x := &rs.exploration
	if x.dispatchers == nil {
		x.dispatchers = map[lua.LValue]int{}
		for _, r := range rs.all {
			if _, displaced := rs.schema.Rules.Displaced(r.Name); !displaced { // or it depends on the caller which rule is meant
				x.dispatchers[rs.table.RawGetString(r.Name)] = r.Index
			}
		}
	}
	index, isRule := x.dispatchers[called]
	if !isRule || x.explorer != nil && x.tests[index] || x.explorer == nil && rs.all[index].inline {
		return isRule || slices.Contains(rs.takeSymbols, lua.LValue(called))
	}
	entity := false
	for _, arg := range args {
		scalar, ok := copyScalar(arg)
		if _, open := arg.(*sandbox.Symbol); !ok && !open {
			return true
		}
		entity = entity || scalar.Kind == value.Entity
	}
	return !entity
}

// isOpen holds for a symbol, and for a Sum with one.
func isOpen(v lua.LValue) bool {
	if data, ok := v.(*lua.LUserData); ok {
		held, _ := data.Value.(*sum)
		return held != nil && len(held.open) > 0
	}
	_, open := v.(*sandbox.Symbol)
	return open
}

// decideAll replaces the symbols among some values by their numbers.
func decideAll(values []lua.LValue) error {
	for i, v := range values {
		if symbol, open := v.(*sandbox.Symbol); open {
			n, err := symbol.Value()
			if err != nil {
				return err
			}
			values[i] = lua.LNumber(n)
		}
	}
	return nil
}

// sampled returns a sample in place of a symbol, if nobody asks about this field of a result.
func (r *resultLib) sampled(field string, given lua.LValue) lua.LValue {
	if symbol, ok := given.(*sandbox.Symbol); ok && r.rules.exploration.explorer != nil && r.rules.exploration.explorer.Ignores(field) {
		return lua.LNumber(symbol.Sample())
	}
	return given
}

// openPart is a modifier whose amount is a symbol other than 0. It has no type, so it counts whatever the others are.
// Its place among the parts holds a 1.
type openPart struct {
	at     int
	amount *sandbox.Symbol
}

// addOpen is Sum:add for a symbol.
func (sl *sumLib) addOpen(c call, to *sum, amount *sandbox.Symbol) {
	label := c.text(3)
	zero, err := amount.IsZero()
	c.check(err)
	if !zero {
		sl.extend(c, to, modifiers.Modifier{Amount: 1, Label: label})
		to.open = append(to.open, openPart{len(to.parts) - 1, amount})
	}
}

func (s *sum) total(vm *sandbox.VM) lua.LValue {
	var total lua.LValue = lua.LNumber(s.parts.Total() - int64(len(s.open)))
	for _, part := range s.open {
		total = vm.Add(total, part.amount)
	}
	return total
}

// amount returns that of the i-th part.
func (s *sum) amount(i int) lua.LValue {
	if at := slices.IndexFunc(s.open, func(part openPart) bool { return part.at == i }); at >= 0 {
		return s.open[at].amount
	}
	return lua.LNumber(s.parts[i].Amount)
}

// keep appends a part of another sum, with what amount returned for it.
func (s *sum) keep(part modifiers.Modifier, amount lua.LValue) {
	if symbol, open := amount.(*sandbox.Symbol); open {
		part.Amount, s.open = 1, append(s.open, openPart{len(s.parts), symbol})
	}
	s.parts = append(s.parts, part)
}

// adopt notes that the parts from a place on are those of another sum.
func (s *sum) adopt(from int, other []openPart) {
	for _, part := range other {
		s.open = append(s.open, openPart{from + part.at, part.amount})
	}
}

// decide gives all parts their amounts.
func (s *sum) decide() (err error) {
	for ; len(s.open) > 0 && err == nil; s.open = s.open[1:] {
		s.parts[s.open[0].at].Amount, err = s.open[0].amount.Value()
	}
	return err
}
