package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
)

// coverage is what runs have made use of.
type coverage struct {
	lines   map[lang.Span]bool
	actions map[string]bool
	// handlers are by their position in host.Rules.Handlers.
	handlers map[int]bool
}

func newCoverage() coverage {
	return coverage{lines: map[lang.Span]bool{}, actions: map[string]bool{}, handlers: map[int]bool{}}
}

// noteHandlers takes in those that have run so far.
func (c coverage) noteHandlers(rules *host.Rules) {
	for i, handler := range rules.Handlers() {
		if handler.Ran {
			c.handlers[i] = true
		}
	}
}

// viewRules serve only what a simulation never shows.
var viewRules = []string{"summary", "describe", "action_cost", "recap", "rest_of_turn", "hidden_from", "is_evident"}

// neverRan lists the mods' handlers and overrides that no run has called.
func (c coverage) neverRan(played *host.Host) []Remark {
	c.noteHandlers(played.Rules)
	var remarks []Remark
	for i, handler := range played.Rules.Handlers() {
		if !played.Schema.IsMod(handler.Source) || c.handlers[i] || slices.Contains(viewRules, handler.Rule) {
			continue
		}
		what := message.New("the handler of `%s` in the mod `%s`", "der Handler für `%s` im Mod `%s`", handler.Event, handler.Source)
		if handler.Rule != "" {
			what = message.New("the override of `%s` in the mod `%s`", "die überschriebene Regel `%s` im Mod `%s`", handler.Rule, handler.Source)
		}
		remarks = append(remarks, Remark{What: what, File: handler.File, Line: handler.Line})
	}
	return remarks
}

func (c coverage) merge(other coverage) {
	maps.Copy(c.lines, other.lines)
	maps.Copy(c.actions, other.actions)
	maps.Copy(c.handlers, other.handlers)
}

// omissions lists what a baseline left out, in the order of the files. A tactic's line among that counts as played.
func (c coverage) omissions(omitted map[baseline.Omission]bool) []Remark {
	var remarks []Remark
	for each := range omitted {
		remarks, c.lines[each.At] = append(remarks, remarkAt(each.At, each.What)), true
	}
	slices.SortFunc(remarks, func(a, b Remark) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.What.En, b.What.En))
	})
	return slices.Compact(remarks)
}

func (c coverage) neverPlayed(tactics []*lang.Tactic, declared *schema.Schema) []Remark {
	remarks := []Remark{}
	for _, tactic := range tactics {
		for i, line := range tactic.Lines {
			if !c.lines[line.Span] {
				remarks = append(remarks, remarkAt(line.Span, baseline.TacticLineName(tactic, i)))
			}
		}
	}
	for _, action := range declared.Actions.Words() {
		if declared.IsMod(action.Source) && !c.actions[action.Name] {
			what := message.New("the action `%s` of the mod `%s`", "die Handlung `%s` des Mods `%s`", action.Typed(), action.Source)
			remarks = append(remarks, Remark{What: what})
		}
	}
	return remarks
}

func remarkAt(at lang.Span, what message.Text) Remark {
	if at.Source == nil {
		return Remark{What: what}
	}
	line, _ := at.Position()
	return Remark{What: what, File: at.Source.Name, Line: line}
}
