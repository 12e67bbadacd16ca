package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// testVM keeps what it prints, and requires from a map of sources.
type testVM struct {
	*VM
	output  strings.Builder
	sources map[string]string
}

func newTestVM() *testVM {
	vm := &testVM{}
	vm.VM = New(Options{
		Roots:       func() []lua.LValue { return nil },
		BeforeWrite: func() error { return nil },
		Print:       func(line string) { vm.output.WriteString(line + "\n") },
		Require: func(module, from string) (*Chunk, error) {
			name := strings.TrimSuffix(module, ".lua") + ".lua"
			if source, ok := vm.sources[name]; ok {
				return Compile(name, source)
			}
			return nil, message.New("%s finds no %s", "%s findet kein %s", from, module)
		},
	})
	return vm
}

func (vm *testVM) run(source string) error {
	chunk, err := Compile("mod.lua", source)
	if err != nil {
		return err
	}
	vm.Budget.Reset()
	return vm.Run(chunk)
}

// prints runs a source that must succeed, and returns its output with spaces between the values.
func (vm *testVM) prints(t testing.TB, source string) string {
	t.Helper()
	vm.output.Reset()
	if err := vm.run(source); err != nil {
		t.Fatalf("%s\nfails: %v", source, err)
	}
	return strings.Join(strings.Fields(vm.output.String()), " ")
}

func wantError(t *testing.T, err error, part string) Error {
	t.Helper()
	located, ok := errors.AsType[*Error](err)
	if !ok || !strings.Contains(located.Error(), part) {
		t.Fatalf("got the error %v, want one with %q", err, part)
	}
	if text := located.Message.En + located.Message.De; strings.Contains(text, "%!") || strings.Contains(text, "0x") {
		t.Errorf("Go shows in %q", text)
	}
	return *located
}

func wantEqual(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestCallReturnsResults(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "function echo(...) return ... end")
	echo := vm.L.GetGlobal("echo")
	first, _ := vm.Call(echo, lua.LNumber(1), lua.LNumber(2))
	none, _ := vm.Call(echo)
	n, err := vm.CallAll(echo, lua.LTrue, lua.LNil, lua.LString("z"))
	wantEqual(t, fmt.Sprintln(first, none, n, err, vm.L.GetTop(), vm.L.Get(-1)), "1 nil 3 <nil> 3 z\n")
}

func TestCallDoesNotAllocate(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "function add(a, b) return math.max(a, b) + 1 end")
	add := vm.L.GetGlobal("add")
	wantEqual(t, testing.AllocsPerRun(100, func() { _, _ = vm.Call(add, boxed(1), boxed(2)) }), 0.0)
}

func TestFailedInnerCallLeavesTheOuterIntact(t *testing.T) {
	vm := newTestVM()
	vm.L.Register("try", func(l *lua.LState) int {
		_, err := vm.Call(l.Get(1))
		return vm.tables.push(lua.LBool(err == nil))
	})
	wantEqual(t, vm.prints(t, `
		local n, kept = 0
		local function bump() n = n + 1 end
		print(try(function() local mine = "mine"; kept = function() return mine end; bump(); return {} + 1 end))
		print(try(bump), n, kept())`), "false true 2 mine")
	wantEqual(t, vm.L.GetTop(), 0)
}

func TestRaiseKeepsCauseAndStack(t *testing.T) {
	vm := newTestVM()
	cause := message.New("no dice", "keine Würfel")
	vm.L.Register("refuse", func(*lua.LState) int { vm.Raise(cause); return 0 })
	vm.L.Register("through", func(l *lua.LState) int {
		_, err := vm.Call(l.Get(1))
		vm.Raise(err)
		return 0
	})
	err := vm.run("local function inner()\n refuse()\nend\nthrough(function()\n inner()\nend)")
	wantEqual(t, err, &Error{Chunk: "mod.lua", Line: 2, Message: cause, Cause: cause,
		Stack: []Frame{{"mod.lua", 2, "inner"}, {"mod.lua", 5, ""}, {"mod.lua", 4, ""}}})
	wantEqual(t, errors.Is(err, cause), true)
}

func TestPanicOfTheHostIsAnError(t *testing.T) {
	vm := newTestVM()
	vm.L.Register("broken", func(l *lua.LState) int { return []int{}[l.GetTop()] })
	wantError(t, vm.run("broken()"), "mod.lua:1: holmgang itself failed")
	wantEqual(t, vm.prints(t, "print(1)"), "1")
}

func TestCaller(t *testing.T) {
	vm := newTestVM()
	vm.L.Register("where", func(*lua.LState) int { return vm.tables.pushString(fmt.Sprintln(vm.Caller())) })
	wantEqual(t, vm.prints(t, "local function f()\n return where()\nend\nprint(f())"), "mod.lua 2")
	wantEqual(t, fmt.Sprintln(vm.Caller()), " 0\n")
}

func TestLongStackIsAbridged(t *testing.T) {
	stack := wantError(t, newTestVM().run("local function f() f() end f()"), "200 calls deep").Stack
	wantEqual(t, len(stack), innerFrames+1+outerFrames)
	wantEqual(t, stack[innerFrames], Frame{Function: "..."})
}

func TestChunkIsShared(t *testing.T) {
	chunk, err := Compile("shared.lua", "local s = '' for i = 1, 100 do s = s .. i end assert(#s == 192)")
	if err != nil {
		t.Fatal(err)
	}
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() { wantEqual(t, New(Options{}).Run(chunk), nil) })
	}
	workers.Wait()
}

func TestRequire(t *testing.T) {
	vm := newTestVM()
	vm.sources = map[string]string{
		"once.lua": "print('ran', ...) return {}", "silent.lua": "", "late.lua": "",
		"a.lua": "require 'b'", "b.lua": "\nrequire 'a'", "lost.lua": "require 'nothing'",
	}
	wantEqual(t, vm.prints(t, "print(require 'once' == require 'once.lua', require 'silent')"), "ran once true true")
	wantError(t, vm.run("require 'a'"), "b.lua:2: modules require each other in a cycle: a.lua -> b.lua -> a.lua")
	wantError(t, vm.run("require 'lost'"), "lost.lua:1: lost.lua finds no nothing")
	vm.Seal()
	wantEqual(t, vm.prints(t, "print(require 'once')"), "table")
	wantError(t, vm.run("require 'late'"), "cannot be loaded during play")
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(Options{})
	}
}

func BenchmarkCall(b *testing.B) {
	for _, bench := range []struct{ name, body string }{
		{"empty", "return n"},
		{"loop", "local sum, t = 0, { hp = 3 } for i = 1, 1000 do if i > n then sum = sum + t.hp end end return sum"},
		{"ipairs", "for _, item in ipairs(list) do n = math.max(n, item) end return n"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			vm := newTestVM()
			vm.prints(b, "local list = { 1, 2, 3, 4, 5, 6, 7, 8 } function f(n) "+bench.body+" end")
			f := vm.L.GetGlobal("f")
			for b.Loop() {
				vm.Budget.Reset()
				if _, err := vm.Call(f, boxed(1)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(vm.Budget.Spent()), "instructions")
		})
	}
}
