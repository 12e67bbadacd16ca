package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/symbolic"
)

// Solver decides about symbols, as little as it is asked to.
type Solver interface {
	// Settle makes the answer to a question about a number the same in all ways that are left, and returns a Sample.
	Settle(symbolic.Number, symbolic.Question) (int64, error)
	// Sample returns what a number is in one of those ways.
	Sample(symbolic.Number) int64
	// Invalidate says that Lua may have told a symbol from a number, so that nothing may be concluded from this run.
	Invalidate()
}

// Symbol is a whole number in Lua that is not decided yet. Lua may keep it, pass it on, add it up and compare it.
// Before any other instruction, and before a Go function gets it as an argument, it is replaced by its value.
// Go code that meets one elsewhere and does not know of symbols asks for its type, or fails. Both invalidate the run.
type Symbol struct {
	number symbolic.Number
	solver Solver
}

// Type implements lua.LValue.
func (s *Symbol) Type() lua.LValueType {
	s.solver.Invalidate()
	return lua.LTNil
}

// String implements lua.LValue.
func (s *Symbol) String() string { return s.Type().String() }

// Number returns what it stands for.
func (s *Symbol) Number() symbolic.Number { return s.number }

// Value decides it.
func (s *Symbol) Value() (int64, error) { return s.solver.Settle(s.number, symbolic.Value) }

// Sample returns a value that it may have, and decides nothing.
func (s *Symbol) Sample() int64 { return s.solver.Sample(s.number) }

// IsZero decides no more than that.
func (s *Symbol) IsZero() (bool, error) {
	sample, err := s.solver.Settle(s.number, symbolic.IsZero)
	return sample == 0, err
}

// symbols is the VM's context in place of the meter while there are symbols, so that play without them pays nothing.
type symbols struct {
	*meter
	solver Solver
	// passes reports whether a Go function may be given these arguments as they are.
	passes func(*lua.LFunction, []lua.LValue) bool
	// The functions of `math` that can do with symbols, and one that returns its first argument in their place.
	max, min, floor, first lua.LValue
	// owed are what registers are to hold after the latest instruction, which was played on samples.
	owed []owed
}

type owed struct {
	slot  int
	value lua.LValue
}

func newSymbols(vm *VM) symbols {
	library := vm.L.GetGlobal("math")
	return symbols{
		meter: (*meter)(vm), max: vm.L.GetField(library, "max"), min: vm.L.GetField(library, "min"), floor: vm.L.GetField(library, "floor"),
		first: vm.L.NewFunction(func(l *lua.LState) int { l.SetTop(1); return 1 }),
	}
}

// NewSymbol returns a number for Lua, which it may use until EndSymbols.
// Passes reports whether a Go function may be given some arguments with symbols among them.
func (vm *VM) NewSymbol(number symbolic.Number, solver Solver, passes func(*lua.LFunction, []lua.LValue) bool) *Symbol {
	vm.symbols.solver, vm.symbols.passes = solver, passes
	vm.L.SetContext(&vm.symbols)
	return &Symbol{number, solver}
}

// EndSymbols says that Lua holds none any more.
func (vm *VM) EndSymbols() {
	vm.symbols.solver, vm.symbols.owed = nil, vm.symbols.owed[:0]
	vm.L.SetContext((*meter)(vm))
}

// Decided returns the value of a symbol, and anything else as it is. It is for Go functions that Lua has called.
func (vm *VM) Decided(v lua.LValue) lua.LValue { return vm.tables.decided(v) }

func (a arguments) decided(v lua.LValue) lua.LValue {
	symbol, ok := v.(*Symbol)
	if !ok {
		return v
	}
	n, err := symbol.Value()
	if err != nil {
		panic(a.in.locate(err))
	}
	return lua.LNumber(n)
}

// Add returns the sum of two numbers or symbols. It is for Go functions that Lua has called.
func (vm *VM) Add(one, other lua.LValue) lua.LValue {
	if sum := vm.symbols.combine(lua.OP_ADD, one, other); sum != nil {
		return sum
	}
	return lua.LVAsNumber(vm.Decided(one)) + lua.LVAsNumber(vm.Decided(other))
}

// Done implements context.Context. It sees to it that the next instruction meets no symbol where that would matter.
func (s *symbols) Done() <-chan struct{} {
	for _, each := range s.owed {
		s.in.reg.array[each.slot] = each.value
	}
	s.owed = s.owed[:0]
	switch i := s.in.currentFrame.instruction(); i.op() {
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL:
		s.arithmetic(i, s.in.operand(i.b()), s.in.operand(i.c()), i.b(), i.c())
	case lua.OP_UNM:
		s.arithmetic(i, lua.LNumber(0), s.in.operand(i.b()), i.b())
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		s.compare(i)
	case lua.OP_DIV:
		s.divide(i)
	case lua.OP_MOD, lua.OP_POW:
		s.decide(i.b(), i.c())
	case lua.OP_GETTABLE:
		s.decide(i.c())
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		s.decide(i.b())
	case lua.OP_FORPREP, lua.OP_TFORLOOP:
		s.decide(i.a(), i.a()+1, i.a()+2)
	case lua.OP_CALL, lua.OP_TAILCALL:
		s.call(i)
	}
	return s.meter.Done()
}

func isSymbol(v lua.LValue) bool {
	_, ok := v.(*Symbol)
	return ok
}

// numberOf reads a symbol or a whole number.
func numberOf(v lua.LValue) (symbolic.Number, bool) {
	switch v := v.(type) {
	case *Symbol:
		return v.number, true
	case lua.LNumber:
		return symbolic.OfFloat(float64(v))
	}
	return symbolic.Number{}, false
}

func (s *symbols) settle(n symbolic.Number, q symbolic.Question) lua.LNumber {
	sample, err := s.solver.Settle(n, q)
	if err != nil {
		panic(s.in.locate(err))
	}
	return lua.LNumber(sample)
}

// decide replaces the symbols among some operands by their values.
func (s *symbols) decide(operands ...int) {
	for _, operand := range operands {
		if symbol, ok := s.in.operand(operand).(*Symbol); ok {
			s.in.reg.array[s.in.currentFrame.LocalBase+operand] = s.settle(symbol.number, symbolic.Value)
		}
	}
}

// sample replaces the symbols among some operands by samples, for one instruction.
func (s *symbols) sample(operands ...int) {
	for _, operand := range operands {
		if symbol, ok := s.in.operand(operand).(*Symbol); ok {
			slot := s.in.currentFrame.LocalBase + operand
			s.owed, s.in.reg.array[slot] = append(s.owed, owed{slot, symbol}), lua.LNumber(symbol.Sample())
		}
	}
}

// arithmetic prepares an instruction that adds, subtracts or multiplies two values, which come from the operands.
func (s *symbols) arithmetic(i instruction, left, right lua.LValue, operands ...int) {
	if !isSymbol(left) && !isSymbol(right) {
		return
	}
	if result := s.combine(i.op(), left, right); result == nil || s.makesNegativeZero(i.op(), left, right) {
		s.decide(operands...)
	} else {
		s.sample(operands...)
		s.owed = append(s.owed, owed{s.in.currentFrame.LocalBase + i.a(), result})
	}
}

// makesNegativeZero reports whether linear arithmetic on a symbol may come to -0, which no symbol stands for.
func (s *symbols) makesNegativeZero(op int, left, right lua.LValue) bool {
	switch {
	case op == lua.OP_UNM:
		left = lua.LNumber(-1)
	case op != lua.OP_MUL:
		return false
	case isSymbol(left):
		left, right = right, left
	}
	switch factor, number := float64(left.(lua.LNumber)), right.(*Symbol).number; {
	case factor < 0:
		return s.settle(number, symbolic.IsZero) == 0
	case factor == 0:
		return math.Signbit(factor) || s.settle(number, symbolic.IsNegative) < 0
	}
	return false
}

// combine returns the sum, the product or else the difference of two values, or nil if that is no linear form.
func (s *symbols) combine(op int, left, right lua.LValue) lua.LValue {
	result, ok := linear(op, left, right)
	if !ok {
		return nil
	}
	if constant, ok := result.Constant(); ok {
		return lua.LNumber(constant)
	}
	return &Symbol{result, s.solver}
}

func linear(op int, left, right lua.LValue) (result symbolic.Number, ok bool) {
	a, whole := numberOf(left)
	b, wholeToo := numberOf(right)
	switch {
	case !whole || !wholeToo:
		return result, false
	case op == lua.OP_ADD:
		return a.Plus(1, b)
	case op != lua.OP_MUL:
		return a.Plus(-1, b)
	}
	if factor, constant := a.Constant(); constant {
		return result.Plus(factor, b)
	}
	if factor, constant := b.Constant(); constant {
		return result.Plus(factor, a)
	}
	return result, false
}

// divide decides no more than the whole part of a quotient that goes straight to math.floor.
func (s *symbols) divide(i instruction) {
	frame := s.in.currentFrame
	next := instruction(frame.Fn.Proto.Code[frame.Pc])
	floored := (next.op() == lua.OP_CALL || next.op() == lua.OP_TAILCALL) && next.b() == 2 && next.a()+1 == i.a() && s.in.operand(next.a()) == s.floor
	dividend, open := s.in.operand(i.b()).(*Symbol)
	by, whole := numberOf(s.in.operand(i.c()))
	if divisor, constant := by.Constant(); !floored || !open || !whole || !constant || divisor < 1 {
		s.decide(i.b(), i.c())
	} else if sample := s.settle(dividend.number, symbolic.Quotient(divisor)); i.b() == i.a() {
		s.in.reg.array[frame.LocalBase+i.a()] = sample
	} else {
		s.sample(i.b())
	}
}

// compare settles a comparison, which the samples then answer as every way would.
func (s *symbols) compare(i instruction) {
	left, right, question := s.in.operand(i.b()), s.in.operand(i.c()), symbolic.IsNegative
	if !isSymbol(left) && !isSymbol(right) {
		return
	}
	_, isNumber := left.(lua.LNumber)
	_, isNumberToo := right.(lua.LNumber)
	if i.op() == lua.OP_LE {
		left, right = right, left
	} else if i.op() == lua.OP_EQ {
		question = symbolic.IsZero
	}
	if gap, ok := linear(lua.OP_SUB, left, right); ok {
		s.settle(gap, question)
	} else if i.op() != lua.OP_EQ || isNumber || isNumberToo || isSymbol(left) && isSymbol(right) { // no number equals anything else
		s.decide(i.b(), i.c())
	}
	s.sample(i.b(), i.c())
}

// call decides the arguments of a Go function, unless it can do with symbols.
func (s *symbols) call(i instruction) {
	at, end := s.in.currentFrame.LocalBase+i.a(), s.in.reg.top
	if i.b() > 0 {
		end = at + i.b()
	}
	called, _ := s.in.reg.array[at].(*lua.LFunction)
	args := s.in.reg.array[at+1 : max(end, at+1)]
	if called != nil && !called.IsG || !slices.ContainsFunc(args, isSymbol) || called != nil && s.passes(called, args) {
		return
	}
	if picked := s.pick(s.in.reg.array[at], args); picked != nil {
		s.in.reg.array[at], args[0] = s.first, picked
		return
	}
	for j, arg := range args {
		args[j] = (*VM)(s.meter).Decided(arg)
	}
}

// pick returns the argument that a function would return, if it is one that only picks among whole numbers; else nil.
func (s *symbols) pick(function lua.LValue, args []lua.LValue) lua.LValue {
	best := args[0]
	if function == s.floor && isSymbol(best) {
		return best
	}
	if function != s.max && function != s.min {
		return nil
	}
	for _, other := range args[1:] {
		low, high := best, other
		if function == s.min {
			low, high = other, best
		}
		gap, ok := linear(lua.OP_SUB, low, high)
		if !ok {
			return nil
		}
		if s.settle(gap, symbolic.IsNegative) < 0 {
			best = other
		}
	}
	return best
}

// OnlyComputes reports whether a function is Lua that neither calls nor indexes anything.
func OnlyComputes(function *lua.LFunction) bool {
	const asking opcodes = 1<<lua.OP_GETTABLE | 1<<lua.OP_GETTABLEKS | 1<<lua.OP_SELF | 1<<lua.OP_CALL | 1<<lua.OP_TAILCALL
	return !function.IsG && !slices.ContainsFunc(function.Proto.Code, func(code uint32) bool { return asking>>instruction(code).op()&1 != 0 })
}
