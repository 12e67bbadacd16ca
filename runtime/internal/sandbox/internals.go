package sandbox

import (
	"cmp"
	"reflect"
	"sync"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// gopher-lua does not show the instruction that is about to run, the size of a table, or a way to unwind
// that leaves the callers' upvalues alone. The types here repeat the leading fields of its own, and
// CheckInterpreter compares the layouts. No other file uses unsafe.

// interpreter is lua.LState.
type interpreter struct {
	_            *lua.Global
	_            *lua.LState
	_            *lua.LTable
	_            func(*lua.LState)
	_            bool
	_            lua.Options
	_            int32
	reg          *registry
	stack        anyValue
	_            unsafe.Pointer
	currentFrame *callFrame
	_            bool
	uvcache      *upvalue // the open upvalues, by rising register
	hasErrorFunc bool     // keeps an error from closing every upvalue
}

// anyValue is an interface.
type anyValue struct{ _, data unsafe.Pointer }

type registry struct {
	array []lua.LValue
	top   int
}

type callStack struct {
	_  []callFrame
	sp int
}

type callFrame struct {
	_         int
	Fn        *lua.LFunction
	Parent    *callFrame
	Pc        int // of the next instruction
	_         int
	LocalBase int
	_         int
	NArgs     int
	_         int
	TailCall  int
}

// upvalue is lua.Upvalue.
type upvalue struct {
	next  *upvalue
	_     *registry
	index int
}

// tableParts is lua.LTable.
type tableParts struct {
	_       lua.LValue
	array   []lua.LValue
	dict    map[lua.LValue]lua.LValue
	strdict map[string]lua.LValue
	keys    []lua.LValue // of both maps, in order of first use, removed ones included
	k2i     map[lua.LValue]int
}

func interpreterOf(l *lua.LState) *interpreter { return (*interpreter)(unsafe.Pointer(l)) }

func (in *interpreter) state() *lua.LState { return (*lua.LState)(unsafe.Pointer(in)) }

func partsOf(t *lua.LTable) *tableParts { return (*tableParts)(unsafe.Pointer(t)) }

// addressOf tells strings that share their bytes.
func addressOf(s string) uintptr { return uintptr(unsafe.Pointer(unsafe.StringData(s))) }

// mark is a depth of the interpreter's stacks.
type mark struct {
	frame      *callFrame
	calls, top int
}

func (in *interpreter) mark() mark {
	return mark{frame: in.currentFrame, calls: (*callStack)(in.stack.data).sp, top: in.reg.top}
}

// unwind drops the calls and values above a mark.
func (in *interpreter) unwind(to mark) {
	link := &in.uvcache
	for *link != nil && (*link).index < to.top {
		link = &(*link).next
	}
	for open := *link; open != nil; open = open.next {
		(*lua.Upvalue)(unsafe.Pointer(open)).Close()
	}
	*link = nil
	clear(in.reg.array[to.top:])
	in.currentFrame, (*callStack)(in.stack.data).sp, in.reg.top = to.frame, to.calls, to.top
}

// instruction is one word of gopher-lua's byte code.
type instruction uint32

// constantBit marks an operand as the index of a constant, not of a register.
const constantBit = 1 << 8

func (i instruction) op() int { return int(i >> 26) }
func (i instruction) a() int  { return int(i>>18) & 0xff }
func (i instruction) b() int  { return int(i) & 0x1ff }
func (i instruction) c() int  { return int(i>>9) & 0x1ff }
func (i instruction) bx() int { return int(i) & 0x3ffff }

func (i instruction) withC(c int) instruction { return i&^(0x1ff<<9) | instruction(c)<<9 }

// pc is the index of the instruction that a Lua frame is running.
func (f *callFrame) pc() int { return max(f.Pc-1, 0) }

func (f *callFrame) instruction() instruction { return instruction(f.Fn.Proto.Code[f.pc()]) }

// operand reads a register or a constant of the running Lua function.
func (in *interpreter) operand(index int) lua.LValue {
	if index&constantBit != 0 {
		return in.currentFrame.Fn.Proto.Constants[index&^constantBit]
	}
	return in.reg.array[in.currentFrame.LocalBase+index]
}

// testedVersion is the gopher-lua that go.mod names.
const testedVersion = "v1.1.2"

// CheckInterpreter fails if the program's gopher-lua is not one that the sandbox can work with.
// A program that embeds the runtime may have been built with another version. No VM may be made then.
func CheckInterpreter() error {
	if lua.MaxArrayIndex <= maxList {
		return message.New("this program has lowered MaxArrayIndex of gopher-lua to %d, but holmgang needs more than %d",
			"dieses Programm hat MaxArrayIndex von gopher-lua auf %d gesenkt, aber holmgang braucht mehr als %d", lua.MaxArrayIndex, maxList)
	}
	return checkLayouts()
}

var checkLayouts = sync.OnceValue(func() error {
	l := lua.NewState(lua.Options{CallStackSize: 1, RegistrySize: stackStep, SkipOpenLibs: true})
	return checkState(reflect.ValueOf(l).Elem())
})

// checkState compares the types above with those of a lua.LState.
func checkState(state reflect.Value) error {
	differing := difference(reflect.TypeFor[interpreter](), state.Type())
	if differing == "" {
		differing = cmp.Or(difference(reflect.TypeFor[*callStack](), state.FieldByName("stack").Elem().Type()),
			difference(reflect.TypeFor[tableParts](), reflect.TypeFor[lua.LTable]()))
	}
	if differing == "" {
		return nil
	}
	return message.New(
		"this program was built with a version of github.com/yuin/gopher-lua that holmgang cannot use (%s differs); build it with %s",
		"dieses Programm wurde mit einer Version von github.com/yuin/gopher-lua gebaut, die holmgang nicht nutzen kann (%s weicht ab); baue es mit %s",
		differing, testedVersion)
}

// difference names the first field that we use and that their type does not have alike, or returns "".
// It follows pointers to our copies of their private types.
func difference(ours, theirs reflect.Type) string {
	switch {
	case ours == theirs || ours == reflect.TypeFor[anyValue]() && theirs.Kind() == reflect.Interface:
		return ""
	case ours.Kind() == reflect.Pointer && theirs.Kind() == reflect.Pointer:
		return difference(ours.Elem(), theirs.Elem())
	case ours.PkgPath() != reflect.TypeFor[interpreter]().PkgPath() || theirs.Kind() != reflect.Struct:
		return theirs.String()
	}
	for field := range ours.Fields() {
		other, found := theirs.FieldByName(field.Name)
		linked := field.Type == reflect.PointerTo(ours) && other.Type == reflect.PointerTo(theirs)
		if field.Name != "_" && (!found || len(other.Index) > 1 || other.Offset != field.Offset || !linked && difference(field.Type, other.Type) != "") {
			return theirs.Name() + "." + field.Name
		}
	}
	return ""
}
