package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

func TestSyntaxErrors(t *testing.T) {
	for source, want := range map[string]string{
		"if a != b then end":                   "Lua writes `~=` for `!=`",
		"if !a then end":                       "Lua writes `not`",
		"if a && b then end":                   "writes `and`, `or`",
		"x = 7 // 2":                           "`math.floor(a / b)`",
		"// comment":                           "begin a comment with `--`",
		"# comment":                            "begins with `--`",
		"x += 1":                               "write `x = x + 1`",
		"x++":                                  "write `x = x + 1`",
		"if x = 1 then end":                    "compares with `==`",
		"x = a ? 1 : 2":                        "`condition and a or b`",
		"local größe = 1":                      "no umlauts in names",
		"for _ in x do continue end":           "no `goto` or `continue`",
		"goto done":                            "no `goto` or `continue`",
		"x = 'open\ny = 1":                     "not closed on its line",
		"x = [[open":                           "needs `[[` and `]]`",
		"if x then\n":                          "is an `end`, `)` or `}` missing?",
		"x = { a = 1 b = 2 }":                  "syntax error at or just before `b`",
		"x = 1e+":                              "is not a number",
		"break":                                "outside a loop",
		"function f() return ... end":          "does not take `...`",
		"x = 1" + strings.Repeat(" + x", 2000): "nested too deeply",
		"function f() " + strings.Repeat("local a ", 300) + "end": "more than 200 locals",
		strings.Repeat("f = function() end ", maxFunctions+1):     "too large",
		"x = {" + strings.Repeat("1,", 30_000) + "}":              "too large",
	} {
		_, err := Compile("mod.lua", "\n"+source)
		wantEqual(t, wantError(t, err, want).Line, 2)
	}
}

func TestHugeSourceIsRefused(t *testing.T) {
	_, err := Compile("mod.lua", "x = "+strings.Repeat("(", 10<<20))
	wantError(t, err, "mod.lua: this file is too large")
}

// These run without lua5.1 too.
func TestMiscompilationsAreAvoided(t *testing.T) {
	for source, want := range map[string]string{
		"local a, b = 1, 2; a, b = b, a; print(a, b)":                               "2 1",
		"do local a, b, c = 1, 1, 1 end for k, v in next, { 5, 6 } do print(v) end": "5 6",
		"local t, a = {}, 1; a = t.none and 2; print(a)":                            "nil",
		"local f = 1; local f = function() return f end; print(f())":                "1",
		"print(#{ 'name', default = tostring(1) })":                                 "1",
		"for _ in ipairs({ 1, 2 }) do break end print(0010)":                        "10",
		"\uFEFFprint('marked')":                                                     "marked",
	} {
		wantEqual(t, newTestVM().prints(t, source), want)
	}
}

func TestParameterNamesSurvive(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "function f(base, attack) base, attack = attack, base end")
	fn, _ := vm.L.GetGlobal("f").(*lua.LFunction)
	wantEqual(t, fn.Proto.DbgLocals[0].Name+" "+fn.Proto.DbgLocals[1].Name, "base attack")
}

func FuzzRun(f *testing.F) {
	f.Add("local a, b = 1, {} for k in next, b do a, b = b, a .. k break end")
	f.Add("print(('a(b)'):gsub('%b()[^%s]-()', '%1'), ('%5.2f%q'):format(1, 'x'))")
	f.Add("x = 1 != 2 --[[")
	f.Fuzz(func(t *testing.T, source string) {
		vm := newTestVM()
		vm.Budget.Interrupt = func() error { return errors.ErrUnsupported }
		if err := vm.run(source); err != nil && strings.Contains(err.Error(), "holmgang itself") {
			t.Fatal(errors.Unwrap(err))
		}
	})
}

func BenchmarkCompile(b *testing.B) {
	var source strings.Builder
	for i := range 800 {
		fmt.Fprintf(&source, "rules.rule('r%d', { en = 'a rule', de = 'eine Regel' }, function(attack)\n"+
			"  local hits = attack.total - attack.target.defence\n  if hits > 0 then return 'hit ' .. hits end\n"+
			"  for _, item in ipairs(attack.gear) do hits = hits + item.bonus end\nend)\n", i)
	}
	b.Run("sandbox", func(b *testing.B) {
		for b.Loop() {
			if _, err := Compile("big.lua", source.String()); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("gopher-lua", func(b *testing.B) {
		for b.Loop() {
			block, _ := parse.Parse(strings.NewReader(source.String()), "big.lua")
			if _, err := lua.Compile(block, "big.lua"); err != nil {
				b.Fatal(err)
			}
		}
	})
}
