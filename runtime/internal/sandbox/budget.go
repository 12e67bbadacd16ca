package sandbox

import "github.com/holmgang/holmgang/lang/message"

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

// budget counts the work of one step.
type budget struct {
	fuel        int     // instructions until the next checkpoint
	watched     opcodes // those that are priced before they run
	granted     int     // all fuel since the reset
	unpolled    int     // instructions of earlier steps since the last poll
	sparseWatch opcodes // those to watch since a table got a sparse key
	untaken     int64   // instructions of earlier steps since TakeSpent
	longStrings bool    // loading may have left some behind
	interrupt   func() error
}

// ResetBudget begins a step.
func (vm *VM) ResetBudget() {
	vm.unpolled += vm.Spent()
	vm.untaken += int64(vm.Spent())
	vm.fuel = pollInterval
	if vm.unpolled >= pollInterval {
		vm.fuel = 0
	}
	vm.planCensus()
	vm.granted, vm.watched = vm.fuel, alwaysWatched|vm.sparseWatch
	if vm.longStrings {
		vm.watched = allWatched
	}
}

// Spent returns the instructions run and charged since ResetBudget.
func (vm *VM) Spent() int { return vm.granted - vm.fuel }

// TakeSpent returns the instructions of all steps since it was last called.
func (vm *VM) TakeSpent() int64 {
	spent := vm.untaken + int64(vm.Spent())
	vm.untaken -= spent
	return spent
}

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
	if err := vm.poll(); err != nil {
		return err
	}
	if err := vm.checkMemory(); err != nil {
		return err
	}
	vm.granted = min((spent/pollInterval+1)*pollInterval, maxInstructions)
	vm.fuel, vm.unpolled = vm.granted-spent, 0
	return nil
}

func (vm *VM) poll() error {
	if vm.interrupt != nil {
		if err := vm.interrupt(); err != nil {
			return vm.locate(err)
		}
	}
	return nil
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
