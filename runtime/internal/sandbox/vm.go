// Package sandbox runs Lua that nobody has vetted: within limits, with the same result on every run,
// and as Lua 5.1 defines it where gopher-lua does not. It touches nothing outside its VM but through the Options.
//
// Start with Compile, New and VM.Call. A host adds its globals to VM.L, runs its chunks, and calls
// VM.Seal; from then on VM.CheckSealed tells whether Lua has kept any state.
// A VM's Budget limits time, its Memory limits space, and its Barrier sees every store.
package sandbox

import lua "github.com/yuin/gopher-lua"

// Options connect a VM to its host. Only the Gate may be nil once Lua runs.
type Options struct {
	// Require finds the module that the chunk named from asks for.
	Require func(module, from string) (*Chunk, error)
	// Print receives what Lua prints, without a line end.
	Print func(line string)
	// Roots returns the values that only the host refers to, which count as the VM's memory.
	Roots func() []lua.LValue
	// Gate is shared by the VMs that run at the same time.
	Gate Gate
	// BeforeWrite is called before Lua stores into anything that is sealed. An error aborts the Lua.
	BeforeWrite func() error
}

// VM is one Lua state. It belongs to one goroutine at a time, and stays usable after any error.
type VM struct {
	// L is for adding globals and reading arguments. Lua is entered only through the VM's methods.
	L *lua.LState

	Budget  Budget
	Memory  Memory
	Barrier Barrier
	in      *interpreter
	tables  tables
	modules modules
	symbols symbols
}

// New returns a VM with the allowed libraries and a full budget. CheckInterpreter must have passed.
func New(o Options) *VM {
	l := lua.NewState(lua.Options{
		CallStackSize:    maxCalls,
		RegistrySize:     stackStep,
		RegistryGrowStep: stackStep,
		RegistryMaxSize:  maxStack,
		SkipOpenLibs:     true,
	})
	in := interpreterOf(l)
	vm := &VM{L: l, in: in, Barrier: Barrier{in: in, beforeWrite: o.BeforeWrite}}
	vm.Budget = Budget{in: in, memory: &vm.Memory}
	vm.Memory = Memory{in: in, barrier: &vm.Barrier, gate: o.Gate, roots: func() []lua.LValue { return append(o.Roots(), l.G.Global, &vm.modules.loaded) }}
	vm.tables = tables{arguments: arguments{l, &vm.Budget}, barrier: &vm.Barrier}
	vm.modules = modules{arguments: vm.tables.arguments, find: o.Require}
	in.hasErrorFunc = true
	l.Panic = func(l *lua.LState) { panic(in.interpreterError(l.Get(-1).String())) }
	l.SetContext((*meter)(vm))
	vm.Budget.Reset()
	openLibraries(baseLib{&vm.tables, &vm.modules, o.Print})
	vm.symbols = newSymbols(vm)
	return vm
}

// Run executes a chunk.
func (vm *VM) Run(c *Chunk) error {
	_, err := vm.Call(vm.modules.load(c))
	return err
}

// Call returns the first result of fn, or nil and an *Error. Go functions that Lua calls may use it too.
func (vm *VM) Call(fn lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	if err := vm.protectedCall(fn, args, 1); err != nil {
		return lua.LNil, err
	}
	reg := vm.in.reg
	reg.top--
	return reg.array[reg.top], nil
}

// CallAll is Call that leaves all n results on the stack of L, for the caller to pop or return.
func (vm *VM) CallAll(fn lua.LValue, args ...lua.LValue) (n int, err error) {
	top := vm.in.reg.top
	err = vm.protectedCall(fn, args, lua.MultRet)
	return vm.in.reg.top - top, err
}

func (vm *VM) protectedCall(fn lua.LValue, args []lua.LValue, results int) (err error) {
	start, spent, returned := vm.in.mark(), vm.Budget.Spent()+vm.Memory.allocated, false
	defer func() {
		if start.frame == nil {
			vm.Memory.leave(vm.Budget.Spent()+vm.Memory.allocated-spent, !vm.Budget.sealed || len(vm.Barrier.written) > 0)
		}
		if !returned {
			err = vm.in.recovered(recover())
			vm.in.unwind(start)
		}
	}()
	vm.tables.call(fn, args, results)
	returned = true
	return nil
}

// Push returns values from a Go function that Lua has called.
func (vm *VM) Push(values ...lua.LValue) int { return vm.tables.push(values...) }

// Raise aborts the running Lua from inside a Go function, and does not return. The enclosing Call
// returns err if that is an *Error, and otherwise an *Error with err as its Cause.
func (vm *VM) Raise(err error) { panic(vm.in.locate(err)) }

// Caller returns the place of the innermost Lua frame, or nothing if no Lua is running.
func (vm *VM) Caller() (chunk string, line int) { return vm.in.caller() }

// Seal ends loading. It records the tables, upvalues and userdata that can be reached from the globals,
// the loaded modules and the roots. From now on a new global or a new module is an error.
func (vm *VM) Seal(roots ...lua.LValue) {
	vm.Barrier.seal(vm.L.G.Global, &vm.modules.loaded, roots)
	vm.Budget.sealed = true
	vm.Memory.measureHeld()
	vm.Memory.exempt = false
}

// CheckSealed returns an *Error that names the first change since Seal, and undoes all changes.
func (vm *VM) CheckSealed() error {
	changed := vm.Barrier.undo()
	if changed == nil {
		return nil
	}
	vm.Memory.measureHeld()
	return changed.leak()
}
