package sandbox

import (
	"fmt"
	"runtime"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestHostsHeapDoesNotCount(t *testing.T) {
	ballast := make([]byte, 600_000_000)
	wantEqual(t, newTestVM().prints(t, "local n = 0 for i = 1, 1e6 do n = n + 1 end print(n)"), "1000000")
	runtime.KeepAlive(ballast)
}

func TestWhatIsNotHeldDoesNotCount(t *testing.T) {
	for name, source := range map[string]string{
		"garbage":         "for i = 1, 60 do local s = ('x'):rep(16e6) end",
		"one string":      "local s, t = ('x'):rep(16e6), {} for i = 1, 1e6 do t[i] = s end",
		"parts of one":    "local s, t = ('x'):rep(16e6), {} for i = 1, 3e5 do t[i] = s:sub(i) end",
		"snippets":        "local t = {} for i = 1, 60 do t[i] = ('x'):rep(16e6):sub(1, 99) end",
		"many records":    "local t = {} for i = 1, 250000 do t[i] = { x = i } end",
		"near the limit":  "local t = {} for i = 1, 23 do t[i] = ('x'):rep(16e6) end for i = 1, 1e6 do end",
		"sparse indexes":  "local t = {} for i = 1, 1000 do t[i] = { [6e7] = i } end",
		"cycles of small": "for i = 1, 2e5 do local t = {} t.self = t end",
	} {
		t.Run(name, func(t *testing.T) { newTestVM().prints(t, source) })
	}
}

// TestCensusIsNearTheHeap holds the fixed sizes to what Go really takes.
func TestCensusIsNearTheHeap(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, item := range []string{
		"{}", "{ i, i }", "{ x = i }", "{ [-i] = i }", "{ a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = 10 }",
		"filled({})", "function() return i end", "('x'):rep(500) .. i", "varargs(i)", "(('x'):rep(5000) .. i):sub(9, 500)",
		"(('x'):rep(5000) .. i):match('^' .. ('.'):rep(200))", "(('x'):rep(2000) .. i):gmatch('.')",
	} {
		vm := newTestVM()
		before := heap() - vm.Memory.census()
		vm.prints(t, `local function varargs(...) return arg end
			local function filled(t) t.x, t[1], t[true] = 1, 2, 3 return t end
			held = {} for i = 1, 5000 do held[i] = `+item+" end")
		if taken, counted := heap()-before, vm.Memory.census(); counted < taken*2/3 || counted > taken*11/10 {
			t.Errorf("%s: counted %d bytes of %d", item, counted, taken)
		}
	}
}

func TestHoardingAcrossStepsIsRefused(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "local hoard = {} function f() hoard[#hoard + 1] = ('x'):rep(500000) end")
	vm.Seal()
	var err error
	for i := 0; i < 1000 && err == nil; i++ {
		vm.Budget.Reset()
		_, err = vm.Call(vm.L.GetGlobal("f"))
	}
	wantError(t, err, tooMuch)
	wantError(t, vm.CheckSealed(), "was changed during play")
	vm.prints(t, "f()")
}

func TestAStepsMemoryAddsToWhatWasSealed(t *testing.T) {
	const fill = "for i = 1, %d do t[i] = ('x'):rep(16e6) end"
	for strings, refused := range map[int]bool{8: false, 14: true} {
		vm := newTestVM()
		vm.prints(t, "local t = {} "+fmt.Sprintf(fill, 15)+" function f() local kept, t = t, {} "+fmt.Sprintf(fill, strings)+" end")
		vm.Seal()
		vm.Budget.Reset()
		if _, err := vm.Call(vm.L.GetGlobal("f")); refused {
			wantError(t, err, tooMuch)
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestWhatTheHostKeepsCounts(t *testing.T) {
	vm := newTestVM()
	vm.L.SetGlobal("declare", vm.L.NewFunction(func(*lua.LState) int { vm.Memory.Keep(); return 0 }))
	wantError(t, vm.run("for i = 1, 60 do local s = ('x'):rep(16e6) declare(function() return s end) end"), tooMuch)
}

func TestGateIsHeldOnlyDuringALargeStep(t *testing.T) {
	vm, gate := newTestVM(), NewGate()
	vm.Memory.gate = gate
	vm.L.SetGlobal("held", vm.L.NewFunction(func(*lua.LState) int { return vm.tables.pushInt(len(gate)) }))
	const large = "local t = {} for i = 1, 9 do t[i] = ('x'):rep(16e6) end "
	wantEqual(t, vm.prints(t, "for i = 1, 1e6 do end print(held()) "+large+"print(held())"), "0 1")
	wantError(t, vm.run(large+"error('no')"), "no")
	wantEqual(t, len(gate), 0)
}

func TestSparseKeys(t *testing.T) {
	for source, want := range map[string]string{
		"local t = { 1 } t[5e6] = 'a' t[2e6] = t print(t[5e6], t[2e6] == t, t[3e6], #t, table.maxn(t))":     "a true nil 1 5000000",
		"local t = { [5e6] = 1, x = 2, [2e6] = 3 } t[5e6] = nil for k, v in pairs(t) do print(k, v) end":    "x 2 2000000 3",
		"local t = {} rawset(t, 5e6, 'a') table.insert(t, 5e6 + 1, 'b') print(rawget(t, 5e6), t[5e6 + 1])":  "a b",
		"local t = { [5e6] = 'a' } print(unpack(t, 5e6, 5e6), table.concat(t, '', 5e6, 5e6))":               "a a",
		"local t = { [5e6] = { [5e6] = 7 } } t = t[5e6] t = t[5e6] print(t)":                                "7",
		"local u = {} local t = setmetatable({}, { __index = u, __newindex = u }) t[5e6] = 1 print(t[5e6])": "1",
		"local t = setmetatable({ [5e6] = 1 }, { __index = function(t, k) return t[5e6] + k end }) " +
			"print(t[5e6], t[6e6])": "1 6000001",
		"local t t = setmetatable({}, { __newindex = function(u, k, v) rawset(t, k, u == t and v + 1) end }) " +
			"t[5e6] = 1 print(t[5e6]) t[5e6] = 1 print(t[5e6])": "2 1",
		"print(((('x'):rep(2e6) .. 'y'):gsub('()y', { [2000001] = 'z' })):sub(-1))": "z",
	} {
		wantEqual(t, newTestVM().prints(t, source), want)
	}
	vm := newTestVM()
	vm.prints(t, "sealed = { [5e6] = 1 }")
	vm.Seal()
	vm.prints(t, "sealed[5e6] = 2")
	wantError(t, vm.CheckSealed(), "sealed[5000000]")
	wantEqual(t, vm.prints(t, "print(sealed[5e6])"), "1")
	table := asTable(vm.L.GetGlobal("sealed"))
	after, _ := table.Next(lua.LNumber(5e6))
	wantEqual(t, after == lua.LNil, true)
}
