package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sim/baseline"
)

// coverage is what runs have made use of.
type coverage struct {
	lines   map[lang.Span]bool
	actions map[string]bool
}

func newCoverage() coverage { return coverage{lines: map[lang.Span]bool{}, actions: map[string]bool{}} }

func (c coverage) merge(other coverage) {
	maps.Copy(c.lines, other.lines)
	maps.Copy(c.actions, other.actions)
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
