package sandbox

import (
	"math/bits"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// A VM's memory is what a census finds reachable. That takes time, so one is taken only when the
// instructions since the last could have filled the room that it left. Short steps never need one.
const (
	maxMemory = 400_000_000
	// bytesPerFuel is the most that an instruction allocates for its price, apart from what is told to Allocate.
	bytesPerFuel = bytesPerCopy
	// minRoom spaces the censuses near the limit, and so is how far Lua may overshoot it.
	minRoom = 48_000_000
	// largeStep is the memory from which a step waits at the Gate.
	largeStep = 32_000_000
)

// memory decides when a census is due. It counts in instructions.
type memory struct {
	kept []lua.LValue
	// seen is scratch memory, which the censuses of one call share.
	seen map[any]struct{}
	// held is the bytes that were reachable between two steps, and ran what Lua has run since.
	held, ran int
	// allocated is what the step has told to Allocate. With what it has spent, it may reach censusDue.
	allocated, censusDue int
	pastGate             bool
}

// Gate lets the steps of several VMs take much memory only one at a time, so that a mod that hoards
// it does not do so on every core at once. It changes no result. The zero value is no gate.
type Gate chan struct{}

// NewGate returns an open gate.
func NewGate() Gate { return make(Gate, 1) }

// Keep counts the arguments of the running Go function as the VM's memory for good, since the host holds on to them.
func (vm *VM) Keep() {
	for i := 1; i <= vm.L.GetTop(); i++ {
		vm.kept = append(vm.kept, vm.L.Get(i))
	}
}

// Allocate tells of bytes that Lua may now hold, beyond 128 for each instruction that it was charged.
// The Value of a userdata that can be large needs a method Size() int, too.
func (vm *VM) Allocate(bytes int) { vm.allocated += bytes / bytesPerFuel }

// planCensus begins a step. Unless Lua keeps state, when its censuses fall depends on no earlier step.
func (vm *VM) planCensus() {
	if vm.held > maxMemory || vm.ran > fuelToFill(maxMemory-vm.held)/2 {
		vm.measureHeld()
	}
	vm.allocated, vm.censusDue = 0, fuelToFill(min(largeStep, maxMemory-vm.held))
	if vm.held > maxMemory {
		vm.censusDue, vm.fuel = 0, 0
	}
}

func (vm *VM) measureHeld() { vm.held, vm.ran = vm.census(), 0 }

func fuelToFill(room int) int { return max(room, minRoom) / bytesPerFuel }

// checkMemory takes a census if one is due.
func (vm *VM) checkMemory() error {
	now := vm.Spent() + vm.allocated
	if now < vm.censusDue || vm.in.currentFrame == nil {
		return nil
	}
	size := vm.census()
	if size > maxMemory {
		return vm.errorHere(message.New(
			"Lua needs more than 400 MB of memory; does a table grow without end?",
			"Lua braucht mehr als 400 MB Speicher; wächst eine Tabelle ohne Ende?"))
	}
	if size-vm.held < largeStep {
		vm.censusDue = now + fuelToFill(min(2*largeStep, maxMemory-size))
		return nil
	}
	vm.censusDue = now + fuelToFill(maxMemory-size)
	return vm.passGate()
}

func (vm *VM) passGate() error {
	if vm.options.Gate == nil || vm.pastGate {
		return nil
	}
	vm.options.Gate <- struct{}{}
	vm.pastGate = true
	return vm.poll()
}

// leave ends an outermost call that has spent so much.
func (vm *VM) leave(spent int) {
	vm.ran, vm.seen = vm.ran+spent, nil
	if vm.pastGate {
		vm.pastGate = false
		<-vm.options.Gate
	}
}

// piece returns a part of a string. A census cannot see the whole behind a part, so it is copied once it
// has fewer binary digits in its length: no part of a part then holds more than twice its size.
func (vm *VM) piece(whole, part string) lua.LValue {
	if len(whole) > shortString && bits.Len(uint(len(part))) < bits.Len(uint(len(whole))) {
		vm.spend(len(part) / bytesPerCopy)
		part = strings.Clone(part)
	}
	return lua.LString(part)
}
