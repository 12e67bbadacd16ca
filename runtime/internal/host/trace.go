package host

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// trace is what a step has done so far, to explain its events and errors.
type trace struct {
	running   []*rule
	consulted []consultation
	// overridden is the rule of which a mod's version returned last, and returned its first result.
	overridden *rule
	returned   lua.LValue
	rolls      rollLog
}

// consultation is a named rule that Lua has called since the previous event, and its least depth among the running rules.
type consultation struct {
	rule  *rule
	depth int
}

func (t *trace) consult(r *rule) {
	for i := range t.consulted {
		if known := &t.consulted[i]; known.rule == r {
			known.depth = min(known.depth, len(t.running))
			return
		}
	}
	t.consulted = append(t.consulted, consultation{rule: r, depth: len(t.running)})
}

// explain adds to an event the dice and the rules behind it: those that the running rules called themselves,
// and from further down those that a mod has overridden.
func (t *trace) explain(told event.Event, declared *schema.Schema) event.Event {
	t.rolls.tell(&told, declared)
	for _, c := range t.consulted {
		if len(c.rule.Versions) > 1 || c.depth <= len(t.running) && !slices.Contains(t.running, c.rule) {
			told.Consulted = append(told.Consulted, c.rule.Name)
		}
	}
	if count := len(t.running); count > 0 {
		told.Rule = t.running[count-1].Name
	}
	t.consulted = t.consulted[:0]
	return told
}
