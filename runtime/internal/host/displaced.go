package host

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// A mod may declare a name that the game has gained since release 1.0.0. The name is then the mod's,
// except where the game's own Lua spells it out: there it goes on meaning what the game declared.

// meant looks up a name for the Lua that is running.
func meant[D schema.Declaration](b *bridge, table *schema.Table[D], name string) (D, bool) {
	if games, displaced := table.Displaced(name); displaced && b.gameSpellsOut(name) {
		return games, true
	}
	return table.Named(name)
}

func (b *bridge) gameSpellsOut(name string) bool {
	running, _ := b.vm.Caller()
	chunk := b.program.ShippedLua(running)
	return chunk != nil && slices.ContainsFunc(chunk.Mentions(), func(m sandbox.Mention) bool { return m.Name == name })
}

// keep enters a declaration's table in rules.actions or rules.conditions, and moves one that it displaces.
func keep[D schema.Declaration](tables *lua.LTable, declared *schema.Table[D], name string, table *lua.LTable) {
	if games, displaced := declared.Displaced(name); displaced {
		tables.RawSetString(games.AsWord().Name, tables.RawGetString(name))
	}
	tables.RawSetString(name, table)
}

// released is a variable for tests, which pretend that old words are new.
var released = loader.Released

// listDisplaced fills rules.displaced, for the game's Lua that holds the name of a field, a word or a condition in a variable.
func (d *declarations) listDisplaced() {
	list := func(category string, renamed map[string]string) {
		table := d.vm.L.NewTable()
		for _, name := range slices.Sorted(maps.Keys(renamed)) {
			table.RawSetString(name, lua.LString(renamed[name]))
		}
		d.displaced.RawSetString(category, table)
	}
	for _, kind := range d.schema.Kinds.All {
		list(kind.Name, kind.Fields.Renamed())
	}
	for _, set := range d.schema.Sets.All {
		list(set.Name, set.Words.Renamed())
	}
	list("condition", d.schema.Conditions.Renamed())
}

const beginTime = "begin_time"

// findBeginTime settles which rules the engine calls as time begins. It leaves out one that a mod of release 1.0.0 may have
// defined for its own use: in Lua that calls it itself, or under revision 1 if no mod says what it is.
func (d *declarations) findBeginTime(l *linter) {
	if games, ok := d.schema.Rules.Displaced(beginTime); ok {
		d.schema.BeginTime = append(d.schema.BeginTime, games)
	}
	hook, defined := d.schema.Rule(beginTime), l.find(beginTime, sandbox.Written)
	switch {
	case hook == nil:
	case defined != nil && l.find(beginTime, sandbox.Read) != nil:
		l.warn(defined, message.Text{}, "the engine does not call `%s`, since this Lua calls it itself",
			"die Engine ruft `%s` nicht auf, weil dieses Lua es selbst aufruft", beginTime)
	case defined != nil && d.schema.AsFirstReleased() && l.find("mod", sandbox.Read) == nil:
		l.warn(defined, message.Text{}, "in revision 1 the engine calls `%s` only in a mod that begins with rules.mod",
			"in Fassung 1 ruft die Engine `%s` nur in einem Mod auf, der mit rules.mod beginnt", beginTime)
	default:
		d.schema.BeginTime = append(d.schema.BeginTime, hook)
	}
}
