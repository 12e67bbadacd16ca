package sandbox

import (
	"errors"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestSealCatchesAndUndoesLeaks(t *testing.T) {
	const setup = `count, list, nan = 0, { 1, 2 }, 0 / 0
		config = { limits = { hp = 1 }, ["two words"] = 1, gone = 1 }
		config.gone = nil
		local seen, calls, word = {}, 0, ("a b"):gmatch("%a")
		function see(key) seen[key] = true end
		function call() calls = calls + 1 end
		function read() word() end
		require "module"`
	for leak, want := range map[string]string{
		"count = count + 1":       "the global `count` was changed",
		"count = nil":             "the global `count` was changed",
		"list[3] = 3":             "the global `list[3]`",
		"table.remove(list)":      "the global `list[2]`",
		"config.limits.hp = 2":    "the global `config.limits.hp`",
		"config.gone = 1":         "the global `config.gone`",
		"config['two words'] = 2": "the global `config[\"two words\"]`",
		"setmetatable(list, {})":  "the global `list.(metatable)`",
		"table.sort(list, function(a, b) return a > b end)":  "the global `list[1]`",
		"table.insert(list, 1, 0)":                           "the global `list[1]`",
		"rawset(config, 'more', 1)":                          "the global `config.more`",
		"setmetatable({}, { __newindex = config }).more = 1": "the global `config.more`",
		"list[1], count = 5, 0":                              "the global `list[1]`",
		"string.extra = 1":                                   "the global `string.extra`",
		"see('orc')":                                         "mod.lua:5: the local `seen.orc` of the function at mod.lua:5",
		"see(list)":                                          "the local `seen[(table)]`",
		"call()":                                             "the local `calls` of the function at mod.lua:6",
		"read()":                                             "the local `word`",
		"require('module').uses = 1":                         "`module.uses` of module.lua",
	} {
		t.Run(leak, func(t *testing.T) {
			vm := newTestVM()
			vm.sources = map[string]string{"module.lua": "return {}"}
			vm.prints(t, setup)
			vm.Seal()
			wantEqual(t, vm.CheckSealed(), nil)
			for range 2 {
				vm.prints(t, leak)
				wantEqual(t, vm.Barrier.HoldsState(), true)
				err := vm.CheckSealed()
				wantError(t, err, want)
				wantError(t, err, "`rules.field`")
				wantEqual(t, vm.CheckSealed(), nil)
			}
			wantEqual(t, vm.prints(t, "print(count, #list, config.limits.hp, config.gone)"), "0 2 1 nil")
		})
	}
}

func TestAStoreThatAFunctionTakesIsNoWrite(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, "proxy = setmetatable({ own = 1 }, { __newindex = function() end })")
	vm.Seal()
	vm.Barrier.beforeWrite = func() error { return errors.New("written") }
	wantEqual(t, vm.run("proxy.other = 2"), nil)
	wantError(t, vm.run("proxy.own = 2"), "written")
}

func TestNewGlobalFailsAtItsLine(t *testing.T) {
	vm := newTestVM()
	vm.Seal()
	wantError(t, vm.run("\ntotal = 1"), "mod.lua:2: the global `total` was changed during play")
	wantEqual(t, vm.CheckSealed(), nil)
}

func TestSealReachesRootsAndUserdata(t *testing.T) {
	vm := newTestVM()
	root, data := vm.L.NewTable(), &lua.LUserData{Metatable: lua.LNil}
	root.RawSetString("sum", data)
	vm.L.SetGlobal("change", vm.L.NewFunction(func(*lua.LState) int {
		vm.Barrier.RefuseChange(data)
		return 0
	}))
	wantEqual(t, vm.run("change()"), nil)
	vm.Seal(root)
	wantError(t, vm.run("change()"), ".sum` in a declaration")
}

func TestScratchTableKeepsNoOrder(t *testing.T) {
	vm := newTestVM()
	vm.prints(t, `local scratch = { z = 1 }
		function use(...)
			for _, key in ipairs({ ... }) do scratch[key] = true end
			for key in pairs(scratch) do print(key) end
			for _, key in ipairs({ ... }) do scratch[key] = nil end
		end`)
	vm.Seal()
	fresh := vm.prints(t, "use('b', 'a')")
	wantEqual(t, vm.CheckSealed(), nil)
	vm.prints(t, "use('a', 1)")
	wantEqual(t, vm.prints(t, "use('b', 'a')"), fresh)
	wantEqual(t, vm.CheckSealed(), nil)
}
