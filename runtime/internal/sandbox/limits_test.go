package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const (
	tooLong   = "more than 10,000,000 instructions"
	tooDeep   = "more than 200 calls deep"
	tooBig    = "longer than 16 MB"
	tooMuch   = "more than 400 MB"
	twoBig    = "local a, b = ('1'):rep(16e6), ('1'):rep(16e6) "
	fullTable = "local t = {} for i = 1, 200000 do t[i] = i end "
)

// runaways would each hang or kill an unguarded process.
func runaways() map[string]struct{ source, want string } {
	return map[string]struct{ source, want string }{
		"loop":              {"while true do end", tooLong},
		"tail calls":        {"local function f() return f() end f()", tooLong},
		"recursion":         {"local function f() return 1 + f() end f()", tooDeep},
		"via __index":       {"print(setmetatable({}, { __index = function(t, k) return t[k] + 1 end }).x)", tooDeep},
		"via __concat":      {"print(setmetatable({}, { __concat = function(a, b) return a .. b end }) .. 1)", tooDeep},
		"via __tostring":    {"print(setmetatable({}, { __tostring = tostring }))", tooDeep},
		"via sort":          {"local function f() table.sort({ 1, 2 }, f) end f()", tooDeep},
		"via gsub":          {"local function f() ('x'):gsub('.', f) end f()", tooDeep},
		"growing varargs":   {"local function f(...) return f(1, ...) end f()", tooLong},
		"many arguments":    {"local function f(...) f(1, ...) end f(unpack({}, 1, 8000))", "too many arguments"},
		"huge unpack":       {"unpack({}, 1, 1e9)", "at most 8,000 values"},
		"doubling":          {"local s = 'x' while true do s = s .. s end", tooBig},
		"rep":               {"string.rep('xx', 1e18)", tooBig},
		"table.concat":      {twoBig + "table.concat({ a, b })", tooBig},
		"format":            {twoBig + "string.format('%s%s', a, b)", tooBig},
		"format width":      {"string.format('%999999999d', 1)", "is not a format"},
		"gsub":              {twoBig + "string.gsub('abcdef', '.', a)", tooBig},
		"comparing":         {twoBig + "while a <= b do end", tooLong},
		"equating":          {twoBig + "while a == b do end", tooLong},
		"hashing":           {twoBig + "local t = { [a] = 1 } while t[b] do end", tooLong},
		"coercing":          {"local s = ('0'):rep(1e6) while true do local _ = s + 1 end", tooLong},
		"copying":           {twoBig + "while true do b = a .. 'x' end", tooLong},
		"upper":             {twoBig + "while true do a:upper() end", tooLong},
		"plain find":        {twoBig + "a:find(b:sub(8e6) .. 'x', 1, true)", tooLong},
		"backtracking":      {"string.find(('a'):rep(50), ('a*'):rep(30) .. 'b')", tooLong},
		"long set":          {"string.find(('a'):rep(1e6), '[' .. ('b'):rep(1e6) .. ']')", tooLong},
		"deep pattern":      {"string.find(('a'):rep(1e6), ('a?'):rep(1e6))", "too complex"},
		"formatting":        {"while true do string.format('%.99f', 1e308) end", tooLong},
		"remainder":         {"local n = 1e308 while true do local _ = n % 3 end", tooLong},
		"printing":          {"while true do print() end", tooLong},
		"sorting":           {fullTable + "while true do table.sort(t) end", tooLong},
		"shifting":          {fullTable + "while true do table.insert(t, 1, table.remove(t, 1)) end", tooLong},
		"emptied list":      {fullTable + "for i = 1, #t do t[i] = nil end while not next(t) do end", tooLong},
		"length of holes":   {"local t = {} while true do t[999999] = 1 t[999999] = nil local _ = #t end", tooLong},
		"far index":         {"while true do local t = {} t[67000000] = 1 t[999999] = 1 end", tooLong},
		"far via metatable": {"while true do setmetatable({}, { __newindex = {} })[999999] = 1 end", tooLong},
		"long list":         {"local t = {} while true do t[#t + 1] = 1 end", "at most 1,000,000 items"},
		"garbage":           {"while true do local t = {} t.x = 1 end", tooLong},
		"hoarded tables":    {"local t while true do local u = {} u.next, u[1] = t, 1 t = u end", tooMuch},
		"hoarded gaps":      {"local t while true do t = { t, [999999] = 1 } end", tooMuch},
		"hoarded varargs":   {"local function f(...) return arg end local t while true do t = f(t) end", tooMuch},
		"hoarded closures":  {"local f while true do local g, s = f, ('x'):rep(1e6) f = function() return g, s end end", tooMuch},
		"hoarded joins":     {"local t, s = {}, ('x'):rep(1e6) while true do t[s .. #t] = 1 t[#t + 1] = 1 end", tooLong},
		"hoarded copies":    {"local t, s = {}, ('x'):rep(1e6) while true do t[#t + 1] = s .. #t end", tooMuch},
		"hoarded iterators": {"local t while true do t = { t, ('x'):rep(1e6):gmatch('.') } end", tooMuch},
		"hoarded in calls":  {"local function f() local s = ('x'):rep(16e6) return f(), s end f()", tooMuch},
		"hoarded snippets":  {"local t while true do t = { t, ('x'):rep(16e6):sub(1, 50) } end", tooLong},
		"sparse keys":       {"local t = {} for i = 1, 6e7 do t[6e7 - i % 1000] = i end", tooLong},
		"hoarded strings":   {"local t = {} while true do t[#t + 1] = ('x'):rep(16e6) end", tooMuch},
		"hoarded keys":      {"local t = {} for i = 1, 1e9 do t[-i] = i end", tooLong},
		"metatable chain":   {"local t = {} for i = 1, 98 do t = setmetatable({}, { __index = t }) end while not t.x do end", tooLong},
		"nested source":     {"return " + strings.Repeat("{", 100_000) + strings.Repeat("}", 100_000), "nested too deeply"},
	}
}

// TestRunaways gives each case a process of its own, in which it can be measured and killed.
func TestRunaways(t *testing.T) {
	const variable = "SANDBOX_RUNAWAY"
	if runaway, isChild := runaways()[os.Getenv(variable)]; isChild {
		debug.SetGCPercent(800)
		debug.SetMemoryLimit(maxMemory) // or the peak would be mostly garbage
		vm := newTestVM()
		wantEqual(t, wantError(t, vm.run(runaway.source), runaway.want).Line, 1)
		checkPeakMemory(t)
		return
	}
	for name := range runaways() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestRunaways$", "-test.timeout=10m")
			child.Env = append(os.Environ(), variable+"="+name)
			if output, err := child.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
		})
	}
}

// checkPeakMemory leaves room for a collector that lags behind. It checks nothing where there is no /proc.
func checkPeakMemory(t *testing.T) {
	t.Helper()
	status, _ := os.ReadFile("/proc/self/status")
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil && !isInstrumented() {
		if kB, _ := strconv.Atoi(string(peak[1])); kB*1024 > 2*maxMemory {
			t.Errorf("took %d kB of memory", kB)
		}
	}
}

// isInstrumented reports whether the race detector multiplies memory.
func isInstrumented() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestBudgetLastsUntilReset(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "function f() return 1 end")
	f := vm.L.GetGlobal("f")
	vm.Budget.Reset()
	wantEqual(t, vm.Budget.Charge(maxInstructions-2), nil)
	_, err := vm.Call(f)
	wantEqual(t, []any{err, vm.Budget.Spent()}, []any{nil, maxInstructions})
	_, err = vm.Call(f)
	wantError(t, err, tooLong)
	wantError(t, vm.Budget.Charge(1), tooLong)
	wantEqual(t, vm.prints(t, "print(f())"), "1")
}

func TestSpentDoesNotDependOnEarlierSteps(t *testing.T) {
	vm := newTestVM()
	spent := map[int]bool{}
	for range 20 {
		vm.prints(t, "for i = 1, 3000 do local t = { i } end")
		spent[vm.Budget.Spent()] = true
		vm.prints(t, "for i = 1, 777 do end")
	}
	wantEqual(t, len(spent), 1)
}

func TestInterruptIsPolledAcrossShortSteps(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "function f() end")
	vm.Budget.Interrupt = func() error { return context.Canceled }
	var err error
	for i := 0; i <= pollInterval && err == nil; i++ {
		vm.Budget.Reset()
		_, err = vm.Call(vm.L.GetGlobal("f"), lua.LNil)
	}
	wantEqual(t, errors.Is(err, context.Canceled), true)
	wantEqual(t, errors.Is(vm.run("while true do end"), context.Canceled), true)
}

func TestWorkBelowTheLimitsSucceeds(t *testing.T) {
	wantEqual(t, newTestVM().prints(t, `
		local stack = {}
		for i = 1, 300000 do stack[#stack + 1] = i end
		while #stack > 0 do stack[#stack] = nil end
		local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end
		print(#stack, deep(195), #("x"):rep(16 * 1024 * 1024))`), "0 195 16777216")
}
