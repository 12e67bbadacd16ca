package host

import (
	"maps"
	"regexp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var (
	// readKey matches a name where Lua may read it: as a field or as a string.
	readKey  = regexp.MustCompile(`[."'](\w+)`)
	included = regexp.MustCompile(`:include\([^,]*,\s*["'](\w+)["']`)
)

// spellings are what a mod's keys are compared with. Each is collected when it is first needed.
type spellings struct {
	read, statistics, actionKeys map[string]bool
}

// checkStatistics refuses a mod's modifier for what looks like a misspelt statistic.
func (h *Host) checkStatistics(modifies *spec) {
	h.checkSpelt(modifies.keys(), func() map[string]bool {
		if h.spellings.statistics == nil {
			h.spellings.statistics = h.captured(included)
		}
		return h.spellings.statistics
	})
}

// checkActionKeys learns the keys that the ruleset gives its actions, and refuses a mod's near miss of one.
func (h *Host) checkActionKeys(action *spec) {
	own := slices.DeleteFunc(action.keys(), func(key string) bool { return slices.Contains(action.read, key) })
	if h.spellings.actionKeys == nil {
		h.spellings.actionKeys = map[string]bool{}
	}
	if !h.isModCalling() {
		for _, key := range own {
			h.spellings.actionKeys[key] = true
		}
	}
	h.checkSpelt(own, func() map[string]bool { return h.spellings.actionKeys })
}

func (h *Host) isModCalling() bool { return slices.Contains(h.Schema.Mods, h.callingSource()) }

// checkSpelt fails, once all is loaded, for a mod's key that lies near a known one and that no Lua reads.
func (h *Host) checkSpelt(keys []string, known func() map[string]bool) {
	const mostCompared = 100
	if len(keys) == 0 || len(keys) > mostCompared || !h.isModCalling() {
		return
	}
	h.spend(costOfDeclaration * len(keys))
	h.later(func() error {
		meant := known()
		if len(meant) > mostCompared {
			return nil
		}
		candidates := slices.Sorted(maps.Keys(meant))
		for _, key := range keys {
			if suggestion := lang.Suggest(key, candidates); !meant[key] && !suggestion.IsZero() && !h.isRead(key) {
				return message.New("no rule reads `%s`; %s", "keine Regel liest `%s`; %s", key, suggestion)
			}
		}
		return nil
	})
}

func (h *Host) isRead(key string) bool {
	if h.spellings.read == nil {
		h.spellings.read = h.captured(readKey)
	}
	return h.spellings.read[key]
}

// captured collects a pattern's first group from all the Lua that was loaded.
func (h *Host) captured(pattern *regexp.Regexp) map[string]bool {
	found := map[string]bool{}
	for _, source := range h.texts() {
		for _, match := range pattern.FindAllStringSubmatch(source, -1) {
			found[match[1]] = true
		}
	}
	return found
}
