package sandbox

import (
	"runtime"
	"runtime/metrics"

	"github.com/holmgang/holmgang/lang/message"
)

const (
	maxInstructions = 10_000_000
	maxCalls        = 200
	maxString       = 16 << 20
	maxHeap         = 400_000_000
	maxList         = 1_000_000
	maxResults      = 8000     // of one library call
	maxStack        = 64 << 10 // values, over all calls
	stackStep       = 1 << 10

	// pollInterval is the number of instructions between two looks at the heap and the interrupt.
	pollInterval = 8192
	// pollsOfShortSteps is how many polls go by between two looks at the heap while steps are too short to fill it.
	pollsOfShortSteps = 64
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

// budget counts the work of one step.
type budget struct {
	fuel        int     // instructions until the next checkpoint
	watched     opcodes // those that are priced before they run
	granted     int     // all fuel since the reset
	unpolled    int     // instructions of earlier steps since the last poll
	polls       int
	collections int  // forced since the reset
	longStrings bool // loading may have left some behind
	interrupt   func() error
}

// ResetBudget begins a step.
func (vm *VM) ResetBudget() {
	vm.unpolled += vm.Spent()
	vm.fuel = pollInterval
	if vm.unpolled >= pollInterval {
		vm.fuel = 0
	}
	vm.granted, vm.collections, vm.watched = vm.fuel, 0, alwaysWatched
	if vm.longStrings {
		vm.watched = allWatched
	}
}

// Spent returns the instructions run and charged since ResetBudget.
func (vm *VM) Spent() int { return vm.granted - vm.fuel }

// Charge counts work of the host as n instructions. It returns an *Error if the step may not go on.
func (vm *VM) Charge(n int) error {
	if vm.fuel -= min(max(n, 0), maxInstructions+1); vm.fuel < 0 {
		return vm.checkpoint()
	}
	return nil
}

// Refund takes back n instructions that were spent.
func (vm *VM) Refund(n int) { vm.granted -= n }

// SetInterrupt installs a function that is polled as Lua runs. An error from it aborts the Lua and becomes the Cause.
func (vm *VM) SetInterrupt(poll func() error) { vm.interrupt = poll }

func (vm *VM) spend(n int) {
	if vm.fuel -= n; vm.fuel < 0 {
		vm.mustContinue()
	}
}

func (vm *VM) mustContinue() {
	if err := vm.checkpoint(); err != nil {
		panic(err)
	}
}

// checkpoint enforces the limits and grants fuel up to the next multiple of the interval.
func (vm *VM) checkpoint() error {
	spent := vm.Spent()
	if spent > pollInterval {
		vm.watched = allWatched
	}
	if spent > maxInstructions {
		return vm.errorHere(message.New(
			"Lua ran for more than 10,000,000 instructions in one step; is there an endless loop?",
			"Lua lief in einem Schritt länger als 10.000.000 Anweisungen; gibt es eine Endlosschleife?"))
	}
	if vm.interrupt != nil {
		if err := vm.interrupt(); err != nil {
			return vm.locate(err)
		}
	}
	if vm.polls++; (spent > 2*pollInterval || vm.polls%pollsOfShortSteps == 0) && vm.outOfMemory() {
		return vm.errorHere(message.New(
			"Lua needs more than 400 MB of memory; does a table grow without end?",
			"Lua braucht mehr als 400 MB Speicher; wächst eine Tabelle ohne Ende?"))
	}
	vm.granted = min((spent/pollInterval+1)*pollInterval, maxInstructions)
	vm.fuel, vm.unpolled = vm.granted-spent, 0
	return nil
}

// outOfMemory looks at the heap of the whole process. Garbage does not count, unless so much is live
// that collecting it would take up the step.
func (vm *VM) outOfMemory() bool {
	if heapSize() <= maxHeap {
		return false
	}
	runtime.GC()
	live := heapSize()
	if live > maxHeap/4 {
		vm.collections++
	}
	return live > maxHeap*9/10 || vm.collections > 2
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// reserve charges for a string before it is made.
func (vm *VM) reserve(size int) {
	vm.checkString(size)
	vm.spend(size / bytesPerCopy)
}

func (vm *VM) checkString(size int) {
	if size > maxString {
		vm.fail(message.New("this string would be longer than 16 MB", "diese Zeichenkette würde länger als 16 MB"))
	}
	vm.noteString(size)
}

func (vm *VM) noteString(size int) {
	if size >= longString {
		vm.watched = allWatched
		vm.longStrings = vm.longStrings || vm.sealed == nil
	}
}
