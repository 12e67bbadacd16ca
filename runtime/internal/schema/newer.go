package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// newer is what a Table knows of the words that its game gained after release 1.0.0.
// Those take no name from a user: a mod may declare one of them, and a script may use one as a name of its own.
type newer[D Declaration] struct {
	// count is how many declarations are the game's, and released has their spellings of that release.
	count    int
	released []string
	// displaced are those whose name a mod has taken, by that name.
	displaced map[string]D
}

// MarkNewer ends the declarations of a game. Released is as loader.Released returns it.
func (s *Schema) MarkNewer(released map[string][]string) {
	tables := s.categories()
	tables["set"] = &s.Sets
	for _, kind := range s.Kinds.All {
		tables["kind "+kind.Name], tables["library "+kind.Name] = &kind.Fields, &kind.Library
	}
	for _, set := range s.Sets.All {
		tables["set "+set.Name] = &set.Words
	}
	for _, action := range s.Actions.All {
		tables["action "+action.Name] = &action.Options
	}
	for category, table := range tables {
		table.markNewer(released[category])
	}
}

func (t *Table[D]) markNewer(released []string) {
	t.newer.count, t.newer.released = len(t.All), released
}

// Yields reports whether a folded word means something that the game has gained since release 1.0.0.
func (t *Table[D]) Yields(key string) bool {
	declared, ok := t.Find(key)
	return ok && t.isNewer(declared, key)
}

func (t *Table[D]) isNewer(declared D, key string) bool {
	return declared.AsWord().Index < t.newer.count && !slices.Contains(t.newer.released, British(key))
}

// Release takes a spelling from a declaration that Yields it, and reports whether there is one.
func (t *Table[D]) Release(key string) bool {
	declared, ok := t.Find(key)
	return ok && t.displace(declared, key)
}

// displace takes a spelling from a declaration, if that may be. One that loses its name gets another.
func (t *Table[D]) displace(declared D, key string) bool {
	if !t.isNewer(declared, key) {
		return false
	}
	word := declared.AsWord()
	spelt := func(spelling string) bool { return British(lang.Fold(spelling)) == British(key) }
	if word.Label.IsZero() {
		word.Label = word.Shown()
	}
	word.German, word.Aliases = slices.DeleteFunc(word.German, spelt), slices.DeleteFunc(word.Aliases, spelt)
	maps.DeleteFunc(t.byKey, func(other string, meant D) bool { return meant.AsWord() == word && spelt(other) })
	if spelt(word.Name) {
		if t.newer.displaced == nil {
			t.newer.displaced = map[string]D{}
		}
		t.newer.displaced[word.Name] = declared
		// The rules of an action or a condition keep to its name: use.perform becomes use_d20.perform.
		head, tail, dotted := strings.Cut(word.Name, ".")
		word.Name = head + "_" + word.Source
		if dotted {
			word.Name += "." + tail
		}
		t.byName[word.Name] = declared
		if !word.Internal {
			t.byKey[lang.Fold(word.Name)] = declared
		}
	}
	return true
}

// Displaced returns the game's own declaration of a name, if a mod has taken that.
func (t *Table[D]) Displaced(name string) (D, bool) {
	declared, ok := t.newer.displaced[name]
	return declared, ok
}

// NewerRule is Rule for one whose name a user's Lua may have had first, for something else.
func (s *Schema) NewerRule(name string) *Rule {
	if games, displaced := s.Rules.Displaced(name); displaced {
		return games
	}
	return s.Rule(name)
}

// Renamed returns the names by which the displaced declarations go now, by those that they had.
func (t *Table[D]) Renamed() map[string]string {
	renamed := map[string]string{}
	for name, declared := range t.newer.displaced {
		renamed[name] = declared.AsWord().Name
	}
	return renamed
}
