package check

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// maySpawn reports whether an error is about a name that only play may bring in: that of a template or a combatant
// with a number, or any that the user's Lua spells out.
func (c *checker) maySpawn(err *lang.Error) bool {
	if c.in.Loaded == nil || !c.in.Schema.Spawns || !c.started {
		return false
	}
	name := lang.Name{Span: err.Span, Text: strings.Trim(err.Excerpt(), `"`)}
	if name.Key = lang.Fold(name.Text); name.Key == "" || c.in.State.Combatant(name.Key) != nil {
		return false
	}
	stem := strings.TrimRight(name.Key, "0123456789")
	model := c.in.State.Pick(c.in.State.Lookup(stem), func(entity *state.Entity) bool { return entity.Kind == schema.CombatantKind })
	return model != nil || c.in.State.Lookup(stem).IsGroup || c.inLua(stem)
}

// inLua reports whether the user's Lua has a folded name as a string.
func (c *checker) inLua(key string) bool {
	return slices.ContainsFunc(c.in.Host.Program.UserLua(), func(chunk *sandbox.Chunk) bool {
		return slices.ContainsFunc(chunk.Mentions(), func(m sandbox.Mention) bool { return m.Use == sandbox.Quoted && lang.Fold(m.Name) == key })
	})
}
