package sandbox

import (
	"math/bits"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	maxInstructions = 10_000_000
	maxCalls        = 200
	maxString       = 16 << 20
	maxList         = 1_000_000
	maxResults      = 8000     // of one library call
	maxStack        = 64 << 10 // values, over all calls
	stackStep       = 1 << 10

	// pollInterval is the number of instructions between two looks at the limits and the interrupt.
	pollInterval = 8192
	// longString is the size from which comparing strings is too slow to go uncharged for one interval.
	longString = 64 << 10
)

// Work done in Go is charged as the instructions that would take as long.
const (
	callCost            = 2
	bytesPerInstruction = 16 // read one by one
	bytesPerCopy        = 128
	slotsPerInstruction = 4
)

// Budget counts the work of one step.
type Budget struct {
	// Interrupt, if not nil, is polled as Lua runs. An error from it aborts the Lua and becomes the Cause.
	Interrupt func() error

	in          *interpreter
	memory      *Memory
	fuel        int     // instructions until the next checkpoint
	watched     opcodes // those that are priced before they run
	granted     int     // all fuel since the reset
	unpolled    int     // instructions of earlier steps since the last poll
	sparseWatch opcodes // those to watch since a table got a sparse key
	untaken     int64   // instructions of earlier steps since TakeSpent
	longStrings bool    // loading may have left some behind
	sealed      bool    // loading is over
}

// Reset begins a step.
func (b *Budget) Reset() {
	b.unpolled += b.Spent()
	b.untaken += int64(b.Spent())
	b.fuel = pollInterval
	if full := b.memory.plan(); full || b.unpolled >= pollInterval {
		b.fuel = 0
	}
	b.granted, b.watched = b.fuel, alwaysWatched|b.sparseWatch
	if b.longStrings {
		b.watched = allWatched
	}
}

// Repeat counts a step that need not run, since it is known what it costs.
func (b *Budget) Repeat(cost int) {
	b.unpolled += b.Spent()
	b.untaken += int64(b.Spent())
	b.granted = b.fuel + cost
}

// Spent returns the instructions run and charged since Reset.
func (b *Budget) Spent() int { return b.granted - b.fuel }

// TakeSpent returns the instructions of all steps since it was last called.
func (b *Budget) TakeSpent() int64 {
	spent := b.untaken + int64(b.Spent())
	b.untaken -= spent
	return spent
}

// Charge counts work of the host as n instructions. It returns an *Error if the step may not go on.
func (b *Budget) Charge(n int) error {
	if b.fuel -= min(max(n, 0), maxInstructions+1); b.fuel < 0 {
		return b.checkpoint()
	}
	return nil
}

// Refund takes back n instructions that were spent.
func (b *Budget) Refund(n int) { b.granted -= n }

func (b *Budget) spend(n int) {
	if b.fuel -= n; b.fuel < 0 {
		b.mustContinue()
	}
}

func (b *Budget) mustContinue() {
	if err := b.checkpoint(); err != nil {
		panic(err)
	}
}

// checkpoint enforces the limits and grants fuel up to the next multiple of the interval.
func (b *Budget) checkpoint() error {
	spent := b.Spent()
	if spent > pollInterval {
		b.watched = allWatched
	}
	if spent > maxInstructions {
		return b.in.errorHere(message.New(
			"Lua ran for more than 10,000,000 instructions in one step; is there an endless loop?",
			"Lua lief in einem Schritt länger als 10.000.000 Anweisungen; gibt es eine Endlosschleife?"))
	}
	if err := b.poll(); err != nil {
		return err
	}
	if err := b.memory.check(spent, b.poll); err != nil {
		return err
	}
	b.granted = min((spent/pollInterval+1)*pollInterval, maxInstructions)
	b.fuel, b.unpolled = b.granted-spent, 0
	return nil
}

func (b *Budget) poll() error {
	if b.Interrupt != nil {
		if err := b.Interrupt(); err != nil {
			return b.in.locate(err)
		}
	}
	return nil
}

// reserve charges for a string before it is made.
func (b *Budget) reserve(size int) {
	b.checkString(size)
	b.spend(size / bytesPerCopy)
}

func (b *Budget) checkString(size int) {
	if size > maxString {
		b.in.fail(message.New("this string would be longer than 16 MB", "diese Zeichenkette würde länger als 16 MB"))
	}
	b.noteString(size)
}

func (b *Budget) noteString(size int) {
	if size >= longString {
		b.watched = allWatched
		b.longStrings = b.longStrings || !b.sealed
	}
}

// toNumber converts a number, or a string that spells one.
func (b *Budget) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		b.spend(coercionCost(v))
		n, ok := parseNumber(string(v))
		return float64(n), ok
	}
	return 0, false
}

// toText converts a string or a number.
func (b *Budget) toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		b.spend(callCost)
		if !isSmallInteger(float64(v)) {
			b.spend(conversionCost)
		}
		return formatNumber(v), true
	}
	return "", false
}

// piece returns a part of a string. A census cannot see the whole behind a part, so it is copied once it
// has fewer binary digits in its length: no part of a part then holds more than twice its size.
func (b *Budget) piece(whole, part string) lua.LValue {
	if len(whole) > shortString && bits.Len(uint(len(part))) < bits.Len(uint(len(whole))) {
		b.spend(len(part) / bytesPerCopy)
		part = strings.Clone(part)
	}
	return lua.LString(part)
}

// buffer builds a string within the limits.
type buffer struct {
	budget *Budget
	text   strings.Builder
}

func (b *buffer) add(s string) {
	b.budget.checkString(b.text.Len() + len(s))
	b.budget.spend(1 + len(s)/bytesPerInstruction)
	b.text.WriteString(s)
}
