package sandbox

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

func TestRuntimeErrors(t *testing.T) {
	for source, want := range map[string]string{
		"pirnt(1)":                                  "`pirnt` is not defined; did you mean `print`?",
		"local damage = 1 return damge":             "did you mean `damage`?",
		"return math.random(6)":                     "use `dice.roll`",
		"return math.log(2)":                        "`math.log` is not available",
		"return 2 ^ 0.5":                            "an exponent must be a whole number",
		"return math.pow(2, 0.5)":                   "an exponent must be a whole number",
		"pcall(print)":                              "`pcall` is not available",
		"return coroutine.wrap":                     "`coroutine` is not available",
		"return os.time()":                          "no files, processes or clock",
		"return io":                                 "no files, processes or clock",
		"loadstring('')":                            "use `require`",
		"return debug":                              "use `print`",
		"return _G":                                 "only by their names",
		"local t = {}; (5).x = 1":                   "a number has no field `x`",
		"local t = {} return t.weapon.die":          "nil has no field `die` (look at `weapon`)",
		"local t return t[{}]":                      "nil has no field `table`",
		"math.flor(1)":                              "only a function can be called (look at `math.flor`)",
		"(function(orc) return 1 + orc.hp end)({})": "arithmetic needs numbers, not a number and nil (look at `orc.hp`)",
		"return 1 < 'x'":                            "cannot compare a number with a string",
		"return 'a' .. {}":                          "joins strings and numbers, not a table",
		"return #5":                                 "has a length",
		"return -{}":                                "can be negated",
		"for i = 1, nil do end":                     "must be numbers",
		"local t = {} t[nil] = 1":                   "nil cannot be the key",
		"ipairs(nil)":                               "argument 1 of `ipairs` must be a table, but is nil",
		"math.floor()":                              "argument 1 of `floor` is missing",
		"host(true)":                                "argument 1 of `host` must be a string, but is a boolean",
		"string.format('%d', 1e300)":                "at most 18 digits",
		"string.find('a', '[a')":                    "a `[` is not closed",
		"string.match('a', '(a')":                   "a `(` is not closed",
		"string.gsub('a', 'a', '%2')":               "lacks a capture",
		"next({}, 'x')":                             "not in the table",
		"assert(false)":                             "an assertion failed",
		"setmetatable(math, {})":                    "is protected",
		"setmetatable('', {})":                      "must be a table",
		"local t = {} setmetatable(t, { __index = t }) return t.x": "is there a cycle?",
	} {
		t.Run(source, func(t *testing.T) {
			vm := newTestVM()
			vm.L.Register("host", func(l *lua.LState) int { return len(l.CheckString(1)) })
			err := wantError(t, vm.run("\n"+source), want)
			if err.Line != 2 || err.Message.De == err.Message.En {
				t.Errorf("line %d, in German %q", err.Line, err.Message.De)
			}
		})
	}
}

func TestErrorTakesBothLanguages(t *testing.T) {
	err := wantError(t, newTestVM().run("error({ en = 'too far', de = 'zu weit' })"), "mod.lua:1: too far")
	wantEqual(t, err.Message, message.Text{En: "too far", De: "zu weit"})
}

func TestHostMetatablesAreProtected(t *testing.T) {
	vm := newTestVM()
	vm.L.SetGlobal("orc", &lua.LUserData{Metatable: vm.L.NewTable()})
	wantEqual(t, vm.prints(t, "print(getmetatable(orc), getmetatable(''), orc)"), "false false userdata")
	wantEqual(t, vm.L.GetGlobal("undefined") == lua.LNil, true)
}

func readManual(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/lua-differences.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(manual)
}

func TestManualListsTheLibrariesInTheirSortedOrder(t *testing.T) {
	manual, l := readManual(t), New(Options{}).L
	for _, library := range []lua.LValue{l.G.Global, l.GetGlobal("math"), l.GetGlobal("string"), l.GetGlobal("table")} {
		var names []string
		for _, field := range entriesOf(asTable(library)) {
			names = append(names, field.key.String())
		}
		if row := "| `" + strings.Join(names, " ") + "` |"; !slices.IsSorted(names) || !strings.Contains(manual, row) {
			t.Errorf("not sorted, or not in the manual: %s", row)
		}
	}
}

func TestManualExamples(t *testing.T) {
	examples := regexp.MustCompile(`(?m)^(.*) --> (.*)$`).FindAllStringSubmatch(readManual(t), -1)
	wantEqual(t, len(examples) > 0, true)
	for _, example := range examples {
		wantEqual(t, newTestVM().prints(t, example[1]), example[2])
	}
}
