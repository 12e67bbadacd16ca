package runtime

import (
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

func (u *coverage) merge(other coverage) {
	u.lines.merge(other.lines)
	u.actions.merge(other.actions)
}

func (u *coverage) clone() (copied coverage) {
	copied.merge(*u)
	return copied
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

func (u *coverage) neverPlayed(tactics []*lang.Tactic, declared *schema.Schema) []sim.Remark {
	remarks := []sim.Remark{}
	for _, tactic := range tactics {
		for i, line := range tactic.Lines {
			if !u.lines[line.Span] {
				remarks = append(remarks, remarkAt(line.Span, tacticLineName(tactic, i)))
			}
		}
	}
	for _, action := range declared.Actions.Words() {
		if slices.Contains(declared.Mods, action.Source) && !u.actions[action.Name] {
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
	line, _ := at.Position()
	return sim.Remark{What: what, File: at.Source.Name, Line: line}
}
