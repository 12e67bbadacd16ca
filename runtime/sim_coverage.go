package runtime

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sim"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// coverage is what runs have made use of. The zero value is empty.
type coverage struct {
	lines   set[lang.Span]
	actions set[string]
	// skipped is what a baseline left out.
	skipped set[omission]
}

type omission struct {
	at   lang.Span
	what message.Text
}

type set[T comparable] map[T]bool

func (s *set[T]) add(item T) {
	if *s == nil {
		*s = set[T]{}
	}
	(*s)[item] = true
}

func (s *set[T]) merge(other set[T]) {
	for item := range other {
		s.add(item)
	}
}

func (c *coverage) merge(other coverage) {
	c.lines.merge(other.lines)
	c.actions.merge(other.actions)
	c.skipped.merge(other.skipped)
}

func (c *coverage) clone() (copied coverage) {
	copied.merge(*c)
	return copied
}

// skip notes an omission. A tactic's line is then not also reported as never played.
func (c *coverage) skip(at lang.Span, what message.Text) {
	c.skipped.add(omission{at: at, what: what})
	c.lines.add(at)
}

// omissions lists what was skipped, in the order of the files.
func (c *coverage) omissions() []sim.Remark {
	var remarks []sim.Remark
	for each := range c.skipped {
		remarks = append(remarks, remarkAt(each.at, each.what))
	}
	slices.SortFunc(remarks, func(a, b sim.Remark) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.What.En, b.What.En))
	})
	return slices.Compact(remarks)
}

// noteTacticLine tells a simulation that a tactic's line was played.
func (s *Session) noteTacticLine(line *lang.TacticLine) {
	if s.trial != nil {
		s.trial.coverage.lines.add(line.Span)
	}
}

// noteActions tells a simulation that actions were played. Only those of mods matter.
func (s *Session) noteActions(actions []value.Value) {
	if s.trial == nil || len(s.engine.Schema.Mods) == 0 {
		return
	}
	for _, action := range actions {
		s.trial.coverage.actions.add(action.Get("name").Text())
	}
}

func (c *coverage) neverPlayed(tactics []*lang.Tactic, declared *schema.Schema) []sim.Remark {
	remarks := []sim.Remark{}
	for _, tactic := range tactics {
		for i, line := range tactic.Lines {
			if !c.lines[line.Span] {
				remarks = append(remarks, remarkAt(line.Span, tacticLineName(tactic, i)))
			}
		}
	}
	for _, action := range declared.Actions.Words() {
		if slices.Contains(declared.Mods, action.Source) && !c.actions[action.Name] {
			what := message.New("the action `%s` of the mod `%s`", "die Handlung `%s` des Mods `%s`", action.Typed(), action.Source)
			remarks = append(remarks, sim.Remark{What: what})
		}
	}
	return remarks
}

func tacticLineName(tactic *lang.Tactic, index int) message.Text {
	return message.New("line %d of tactic `%s`", "Zeile %d der Taktik `%s`", index+1, tactic.Name.Text)
}

func remarkAt(at lang.Span, what message.Text) sim.Remark {
	if at.Source == nil {
		return sim.Remark{What: what}
	}
	line, _ := at.Position()
	return sim.Remark{What: what, File: at.Source.Name, Line: line}
}
