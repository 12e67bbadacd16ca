package host

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/lazy"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// These search Lua as text, comments and all, and not its syntax tree: a mod that mentions a name only in
// a comment or inside a string loads with release 1.0.0, and so must go on loading.
var (
	// readKey matches a name where Lua may read it: as a field or as a string.
	readKey  = lazy.Regexp(`[."'](\w+)`)
	included = lazy.Regexp(`:include\([^,]*,\s*["'](\w+)["']`)
	// keyedCall matches a call that spells out the key of a text, and computedEmit one that does not.
	keyedCall    = lazy.Regexp(`(emit|refusal|message)\s*\(?\s*["']([^"'\n]+)["']`)
	computedEmit = lazy.Regexp(`emit\s*\(\s*(?:[^"'\s]|["'][^"'\n]*["']\s*\.\.)`)
	tableKey     = lazy.Regexp(`(\w+)\s*=\s*["'{]`)
)

// names is a set.
type names map[string]bool

// spellCheck finds a mod's misspelt keys and events, by the names that the loaded Lua mentions.
type spellCheck struct {
	schema  *schema.Schema
	sources func() []string
	// The keys of the texts, and those that the ruleset gives its actions, as they are declared.
	textKeys, actionKeys names
	// Each of these searches the sources once, when it is first needed.
	read, statistics, emittable func() names
}

func newSpellCheck(game *schema.Schema, sources func() []string) *spellCheck {
	sc := &spellCheck{schema: game, sources: sources, textKeys: names{}, actionKeys: names{}}
	sc.read = sync.OnceValue(func() names { return captured(readKey(), sources()...) })
	sc.statistics = sync.OnceValue(func() names { return captured(included(), sources()...) })
	sc.emittable = sync.OnceValue(sc.findEmittable)
	return sc
}

// captured collects a pattern's first group.
func captured(pattern *regexp.Regexp, sources ...string) names {
	found := names{}
	for _, source := range sources {
		for _, match := range pattern.FindAllStringSubmatch(source, -1) {
			found[match[1]] = true
		}
	}
	return found
}

// checkActionKeys learns the keys that the ruleset gives its actions, and refuses a mod's near miss of one.
func (d *declarations) checkActionKeys(action *spec) {
	own := slices.DeleteFunc(action.keys(), func(key string) bool { return slices.Contains(action.read, key) })
	if !d.isModCalling() {
		for _, key := range own {
			d.spelling.actionKeys[key] = true
		}
	}
	d.checkSpelt(own, func() names { return d.spelling.actionKeys })
}

func (d *declarations) isModCalling() bool { return d.schema.IsMod(d.callingSource()) }

// checkSpelt fails, once all is loaded, for a mod's key that lies near a known one and that no Lua reads.
func (d *declarations) checkSpelt(keys []string, known func() names) {
	const mostCompared = 100
	if len(keys) == 0 || len(keys) > mostCompared || !d.isModCalling() {
		return
	}
	d.spend(costOfDeclaration * len(keys))
	d.later(func() error {
		meant := known()
		if len(meant) > mostCompared {
			return nil
		}
		candidates := slices.Sorted(maps.Keys(meant))
		for _, key := range keys {
			if suggestion := lang.Suggest(key, candidates); !meant[key] && !suggestion.IsZero() && !d.spelling.read()[key] {
				return message.New("no rule reads `%s`; %s", "keine Regel liest `%s`; %s", key, suggestion)
			}
		}
		return nil
	})
}

// checkEmitted fails for a handler that nothing can ever call.
func (sc *spellCheck) checkEmitted(eventType string) error {
	spelt := func(source string) bool { return strings.Contains(source, `emit("`+eventType+`"`) }
	if slices.Contains(schema.Notices[:], eventType) || slices.ContainsFunc(sc.sources(), spelt) {
		return nil // as most do, without the cost of the search below
	}
	if sc.emittable()[eventType] {
		return nil
	}
	return schema.Suggesting(message.New(
		"nothing emits the event `%s` (`holmgang run --json` shows those of a fight; of the engine's own, rules hear %s)",
		"nichts meldet das Ereignis `%s` (`holmgang run --json` zeigt die eines Kampfes; von denen der Engine hören Regeln %s)",
		eventType, strings.Join(schema.Notices[:], ", ")), eventType, slices.Sorted(maps.Keys(sc.emittable())))
}

// findEmittable collects the types that a call of emit spells out. One that is computed is taken to be the key of a text:
// of one that its file declares, or of one with placeholders, which no label has, that is no refusal or message.
func (sc *spellCheck) findEmittable() names {
	types, said := names{}, names{}
	for _, eventType := range schema.Notices {
		types[eventType] = true
	}
	for _, source := range sc.sources() {
		for _, match := range keyedCall().FindAllStringSubmatch(source, -1) {
			if match[1] == "emit" {
				types[match[2]] = true
			} else {
				said[match[2]] = true
			}
		}
		if computedEmit().MatchString(source) {
			for key := range captured(tableKey(), source) {
				if sc.textKeys[key] {
					types[key] = true
				}
			}
		}
	}
	for key := range sc.textKeys {
		if !said[key] && strings.Contains(sc.schema.Texts[key].Text.En, "{") {
			types[key] = true
		}
	}
	return types
}
