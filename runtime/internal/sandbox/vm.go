// Package sandbox runs Lua that nobody has vetted: within limits, with the same result on every run,
// and as Lua 5.1 defines it where gopher-lua does not.
//
// Start with Compile, New and VM.Call. A host adds its globals to VM.L, runs its chunks, and calls
// VM.Seal; from then on VM.CheckSealed tells whether Lua has kept any state.
package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Options connect a VM to its host. Each may be nil.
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

	budget
	memory
	proxy    proxy
	in       *interpreter
	options  Options
	modules  modules
	declared map[lua.LValue]bool // globals that have been assigned, if only nil
	sealed   *snapshot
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
	vm := &VM{L: l, in: interpreterOf(l), options: o, declared: map[lua.LValue]bool{}}
	vm.in.hasErrorFunc = true
	l.Panic = func(l *lua.LState) { panic(vm.interpreterError(l.Get(-1).String())) }
	l.SetContext((*meter)(vm))
	vm.ResetBudget()
	vm.openLibraries()
	return vm
}

// Run executes a chunk.
func (vm *VM) Run(c *Chunk) error {
	_, err := vm.Call(vm.load(c))
	return err
}

func (vm *VM) load(c *Chunk) *lua.LFunction {
	vm.noteString(c.longestString)
	return vm.L.NewFunctionFromProto(c.proto)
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
	start, spent, returned := vm.in.mark(), vm.Spent()+vm.allocated, false
	defer func() {
		if start.frame == nil {
			vm.leave(vm.Spent() + vm.allocated - spent)
		}
		if !returned {
			err = vm.recovered(recover())
			vm.in.unwind(start)
		}
	}()
	vm.L.Push(fn)
	for _, arg := range args {
		vm.L.Push(arg)
	}
	vm.L.Call(len(args), results)
	returned = true
	return nil
}

// apply calls back into Lua from a library function; an error passes through.
func (vm *VM) apply(fn lua.LValue, args ...lua.LValue) lua.LValue {
	vm.spend(callCost)
	vm.L.Push(fn)
	for _, arg := range args {
		vm.L.Push(arg)
	}
	vm.L.Call(len(args), 1)
	result := vm.L.Get(-1)
	vm.L.Pop(1)
	return result
}

// Raise aborts the running Lua from inside a Go function, and does not return. The enclosing Call
// returns err if that is an *Error, and otherwise an *Error with err as its Cause.
func (vm *VM) Raise(err error) { panic(vm.locate(err)) }

// Caller returns the place of the innermost Lua frame, or nothing if no Lua is running.
func (vm *VM) Caller() (chunk string, line int) {
	for f := vm.in.currentFrame; f != nil; f = f.Parent {
		if !f.Fn.IsG {
			return f.place()
		}
	}
	return "", 0
}
