package sandbox

import lua "github.com/yuin/gopher-lua"

// Every store by Lua passes through here first, so that the VM knows at all times what of the sealed it has to compare.

// storing are the instructions that store into a table or an upvalue.
const storing opcodes = 1<<lua.OP_SETTABLE | 1<<lua.OP_SETTABLEKS | 1<<lua.OP_SETGLOBAL | 1<<lua.OP_SETUPVAL

// beforeStore notes the target of an instruction that is storing.
func (vm *VM) beforeStore(i instruction) {
	switch function := vm.in.currentFrame.Fn; i.op() {
	case lua.OP_SETUPVAL:
		vm.beforeWritingUpvalue(function.Upvalues[i.b()])
	case lua.OP_SETGLOBAL:
		vm.beforeWriting(function.Env)
	default:
		for t, hops := asTable(vm.in.operand(i.a())), 0; t != nil && hops < lua.MaxTableGetLoop; hops++ {
			vm.beforeWriting(t)
			t = asTable(metamethod(t, "__newindex"))
		}
	}
}

func (vm *VM) beforeWriting(t *lua.LTable) {
	if vm.sealed == nil {
		return
	}
	if sealed := vm.sealed.tables[t]; sealed != nil {
		vm.noteWrite(sealed, &sealed.written)
	}
}

func (vm *VM) beforeWritingUpvalue(upvalue *lua.Upvalue) {
	if vm.sealed == nil {
		return
	}
	if sealed := vm.sealed.upvalues[upvalue]; sealed != nil {
		vm.noteWrite(sealed, &sealed.written)
	}
}

func (vm *VM) noteWrite(thing sealedThing, noted *bool) {
	if vm.options.BeforeWrite != nil {
		if err := vm.options.BeforeWrite(); err != nil {
			vm.Raise(err)
		}
	}
	if !*noted {
		*noted, vm.sealed.written = true, append(vm.sealed.written, thing)
	}
}

// RefuseChange raises if a userdata is sealed. A host calls it before a change that could not be undone.
func (vm *VM) RefuseChange(data *lua.LUserData) {
	if vm.IsSealed(data) {
		panic(vm.errorHere(vm.sealed.userdata[data].leak().Message))
	}
}
