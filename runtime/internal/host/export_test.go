package host

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// EngineRules and EngineEvents are the names by which the engine calls Lua.
var (
	EngineRules  = strings.Fields("begin_fight tactic " + optionalRules)
	EngineEvents = schema.Notices[:]
)

// Interface lists all that the host adds to Lua: "message", "dice", "dice.roll", "Sum:add".
func (h *Host) Interface() []string {
	var names []string
	add := func(prefix string, table *lua.LTable) {
		table.ForEach(func(key, _ lua.LValue) { names = append(names, prefix+key.String()) })
	}
	bare := sandbox.New(sandbox.Options{}).L.G.Global
	h.vm.L.G.Global.ForEach(func(key, global lua.LValue) {
		if bare.RawGet(key) != lua.LNil {
			return
		}
		names = append(names, key.String())
		if module, ok := global.(*lua.LTable); ok {
			add(key.String()+".", module)
		}
	})
	entities, sums := &entityLib{bridge: h.Rules.bridge}, &sumLib{bridge: h.Rules.bridge}
	entities.install()
	sums.install()
	add("Entity:", entities.methods)
	add("Sum:", sums.methods)
	return names
}

// PretendNewer has every game gain some spellings only after release 1.0.0, until restore is called.
func PretendNewer(spellings ...string) (restore func()) {
	outer := released
	released = func(game string) map[string][]string {
		words := outer(game)
		for category, known := range words {
			words[category] = slices.DeleteFunc(known, func(word string) bool {
				head, _, _ := strings.Cut(word, ".")
				return slices.Contains(spellings, head)
			})
		}
		return words
	}
	return func() { released = outer }
}

// Invalid reports whether Lua has been seen to tell an open roll from a number.
func (h *Host) Invalid() bool { return h.Rules.openRolls.invalid }
