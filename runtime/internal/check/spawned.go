package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// mostStandIns bounds those of one model.
const mostStandIns = 100

// hasSpawner reports whether anything has a field that spawns, or is gear that holds a template, as a spell that summons does.
func (c *checker) hasSpawner() bool {
	for id := range value.ID(c.in.State.Count()) {
		entity := c.in.State.Entity(id + 1)
		kind := c.in.Schema.Kinds.All[entity.Kind]
		if slices.ContainsFunc(kind.Fields.All, func(field *schema.Field) bool {
			return (field.Spawns || kind.Gear && slices.Contains(field.Type.Names, "template")) && !value.Equal(entity.Values[field.Index], field.Default)
		}) {
			return true
		}
	}
	return false
}

// spawns reports whether the user's Lua or cast may bring in combatants.
func (c *checker) spawns() bool {
	return c.hasSpawner() || slices.ContainsFunc(c.in.Host.Program.UserLua(), func(chunk *sandbox.Chunk) bool {
		return slices.ContainsFunc(chunk.Mentions(), func(m sandbox.Mention) bool { return m.Name == "spawn" && m.Use == sandbox.Read })
	})
}

// addStandIns declares those whom a statement names and only play would bring in, so that the rest of it can be checked.
func (c *checker) addStandIns(statement *lang.Statement) {
	if !c.started || len(c.in.State.Combatants) == 0 || !c.spawns() {
		return
	}
	if line, ok := statement.Node.(*lang.Line); ok && line.Braced {
		return
	}
	first, _, _ := strings.Cut(statement.Bare.Excerpt(), "\n")
	encounter, given := c.in.State, c.namesInLua()
	for word := range strings.FieldsFuncSeq(lang.Fold(first), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) && r != '_' }) {
		stem := strings.TrimRight(word, "0123456789")
		meanings := encounter.Lookup(stem)
		wanted := host.Spawn{Model: encounter.Combatants[0], Name: given[stem]}
		if model := encounter.Pick(meanings, func(e *state.Entity) bool { return e.Kind == schema.CombatantKind }); model != nil && (model.Template || stem != word) {
			wanted = host.Spawn{Model: model.ID}
		} else if len(meanings.Group) > 0 {
			wanted = host.Spawn{Model: meanings.Group[0]}
		} else if wanted.Name == "" {
			continue
		}
		wanted.Values = map[int]value.Value{schema.AtField: encounter.Entity(encounter.Combatants[0]).Values[schema.AtField]}
		for i := 0; i < mostStandIns && encounter.Combatant(word) == nil && !encounter.Lookup(word).IsGroup; i++ {
			if _, err := c.in.Host.Spawner.Declare(wanted); err != nil {
				break
			}
		}
	}
}

// namesInLua returns each string that follows `name =` in the user's Lua, by its folded form.
func (c *checker) namesInLua() map[string]string {
	names := map[string]string{}
	for _, chunk := range c.in.Host.Program.UserLua() {
		mentions := chunk.Mentions()
		for i := 1; i < len(mentions); i++ {
			key := lang.Fold(mentions[i].Name)
			if _, isAction := c.in.Schema.Actions.Find(key); mentions[i-1].Name == "name" && mentions[i].Use == sandbox.Quoted && !isAction {
				names[key] = mentions[i].Name
			}
		}
	}
	return names
}
