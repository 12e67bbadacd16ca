package sandbox

import (
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// meter is the VM as a context.Context, because gopher-lua calls Done before each instruction.
type meter VM

func (*meter) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*meter) Err() error                  { return nil }
func (*meter) Value(any) any               { return nil }

// Done counts an instruction. It never signals: past a limit it raises the error itself.
func (m *meter) Done() <-chan struct{} {
	m.Budget.fuel--
	f := m.in.currentFrame
	if next := instruction(f.Fn.Proto.Code[f.Pc-1]); m.Budget.fuel < 0 || m.Budget.watched>>next.op()&1 != 0 {
		m.admit(next)
	}
	return nil
}

// opcodes is a set, with one bit for each.
type opcodes uint64

// One instruction can take a long time: it compares megabytes, or walks a chain of metatables. Pricing
// them all would slow every rule, so a step is watched closely only once it has run long or met a long string.
const (
	alwaysWatched opcodes = 1<<lua.OP_SETTABLE | 1<<lua.OP_SETTABLEKS | 1<<lua.OP_SETGLOBAL | 1<<lua.OP_SETUPVAL | 1<<lua.OP_LEN
	allWatched    opcodes = alwaysWatched | 1<<lua.OP_GETTABLE | 1<<lua.OP_GETTABLEKS |
		1<<lua.OP_SELF | 1<<lua.OP_GETGLOBAL | 1<<lua.OP_EQ | 1<<lua.OP_LT | 1<<lua.OP_LE |
		1<<lua.OP_ADD | 1<<lua.OP_SUB | 1<<lua.OP_MUL | 1<<lua.OP_DIV | 1<<lua.OP_MOD | 1<<lua.OP_UNM |
		1<<lua.OP_NEWTABLE | 1<<lua.OP_SETLIST | 1<<lua.OP_VARARG | 1<<lua.OP_CLOSURE | 1<<lua.OP_CLOSE |
		1<<lua.OP_RETURN | 1<<lua.OP_TAILCALL
)

const (
	tableCost      = 15
	closureCost    = 2
	conversionCost = 64 // between a number and its digits, at worst
)

// admit prepares for an instruction, shows the barrier what it stores into, and charges what it costs beyond the usual.
func (m *meter) admit(i instruction) {
	in, budget := m.in, &m.Budget
	switch i.op() {
	case lua.OP_SETUPVAL:
		m.Barrier.beforeWritingUpvalue(in.currentFrame.Fn.Upvalues[i.b()])
	case lua.OP_SETGLOBAL:
		m.Barrier.beforeWriting(in.currentFrame.Fn.Env)
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		for t, hops := asTable(in.operand(i.a())), 0; t != nil && hops < lua.MaxTableGetLoop; hops++ {
			key, handler := in.operand(i.b()), metamethod(t, "__newindex")
			if handler == lua.LNil || rawGet(t, key) != lua.LNil { // or the table is left as it is
				m.Barrier.beforeWriting(t)
			}
			budget.admitKey(t, key)
			t = asTable(handler)
		}
	case lua.OP_LEN:
		if t := asTable(in.operand(i.b())); t != nil {
			trimList(t)
		}
	}
	if budget.watched == allWatched {
		budget.fuel -= in.surcharge(i)
	}
	budget.spend(0)
	switch op := i.op(); {
	case op == lua.OP_SETTABLE && isSparse(in.operand(i.b())):
		m.tables.divert(i.a())
	case op == lua.OP_GETTABLE && budget.sparseWatch != 0 && isSparse(in.operand(i.c())):
		m.tables.divert(i.b())
	case (op == lua.OP_RETURN || op == lua.OP_TAILCALL) && in.currentFrame.Fn.Proto.IsVarArg&lua.VarArgNeedsArg != 0:
		m.Memory.Allocate(varargSize)
	}
}

func (in *interpreter) surcharge(i instruction) int {
	proto := in.currentFrame.Fn.Proto
	switch i.op() {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF:
		return lookupCost(in.operand(i.b()), in.operand(i.c()), "__index")
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		return lookupCost(in.operand(i.a()), in.operand(i.b()), "__newindex")
	case lua.OP_GETGLOBAL, lua.OP_SETGLOBAL:
		return readCost(proto.Constants[i.bx()])
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		return min(readCost(in.operand(i.b())), readCost(in.operand(i.c())))
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
		return coercionCost(in.operand(i.b())) + coercionCost(in.operand(i.c()))
	case lua.OP_MOD:
		a, b := in.operand(i.b()), in.operand(i.c())
		return coercionCost(a) + coercionCost(b) + remainderCost(lua.LVAsNumber(a), lua.LVAsNumber(b))
	case lua.OP_UNM:
		return coercionCost(in.operand(i.b()))
	case lua.OP_NEWTABLE:
		return tableCost + i.b()/slotsPerInstruction + i.c()
	case lua.OP_SETLIST:
		return max(in.reg.top-in.currentFrame.LocalBase-i.a(), 0) / slotsPerInstruction
	case lua.OP_VARARG:
		return in.currentFrame.NArgs / slotsPerInstruction
	case lua.OP_CLOSURE:
		return closureCost + int(proto.FunctionPrototypes[i.bx()].NumUpvalues)*(1+in.upvalueCost())
	case lua.OP_CLOSE, lua.OP_RETURN, lua.OP_TAILCALL:
		return in.upvalueCost() + int(proto.NumUsedRegisters)/(8*slotsPerInstruction)
	}
	return 0
}

// readCost is the price of hashing or comparing a value.
func readCost(v lua.LValue) int {
	s, _ := v.(lua.LString)
	return len(s) / bytesPerInstruction
}

// coercionCost is the price of reading a string as a number.
func coercionCost(v lua.LValue) int {
	if s, ok := v.(lua.LString); ok {
		return conversionCost + len(s)
	}
	return 0
}

// remainderCost follows math.Mod, which takes a step for each bit of the quotient.
func remainderCost(a, b lua.LNumber) int {
	_, high := math.Frexp(float64(a))
	_, low := math.Frexp(float64(b))
	return max(high-low, 0) / 4
}

// lookupCost is the price of seeking a key along a chain of __index or __newindex tables.
func lookupCost(object, key lua.LValue, event string) int {
	cost := readCost(key)
	for t, hops := asTable(object), 0; t != nil && hops < lua.MaxTableGetLoop; hops++ {
		cost += sizeCost(t)
		if t.Metatable == lua.LNil {
			break
		}
		cost += 2 + readCost(key)
		t = asTable(metamethod(t, event))
	}
	return cost
}

// sizeCost is the price of using a table whose keys outgrow the processor's caches.
func sizeCost(t *lua.LTable) int {
	if len(partsOf(t).keys) > 1<<15 {
		return 8
	}
	return 0
}

// upvalueCost is the price of a walk along the open upvalues.
func (in *interpreter) upvalueCost() int {
	n := 0
	for open := in.uvcache; open != nil; open = open.next {
		n++
	}
	return n / (2 * slotsPerInstruction)
}
