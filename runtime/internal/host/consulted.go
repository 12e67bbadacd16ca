package host

import (
	"slices"
)

// consultation is a named rule that Lua has called since the previous event, and its least depth among the running rules.
type consultation struct {
	rule  *rule
	depth int
}

func (h *Host) noteConsulted(r *rule) {
	for i := range h.consulted {
		if known := &h.consulted[i]; known.rule == r {
			known.depth = min(known.depth, len(h.running))
			return
		}
	}
	h.consulted = append(h.consulted, consultation{rule: r, depth: len(h.running)})
}

// takeConsulted names the rules behind an event: those that the running rules called themselves,
// and from further down those that a mod has overridden.
func (h *Host) takeConsulted() []string {
	var names []string
	for _, c := range h.consulted {
		if len(c.rule.Versions) > 1 || c.depth <= len(h.running) && !slices.Contains(h.running, c.rule) {
			names = append(names, c.rule.Name)
		}
	}
	h.consulted = h.consulted[:0]
	return names
}
