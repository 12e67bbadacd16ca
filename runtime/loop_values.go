package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Variables have no scope, so each round of a loop overwrites those of the round before. What a round makes for
// later (an `on` block, a tactic, a measure) therefore keeps its own copy of them.

// loop is the outermost loop being played, with those inside it.
type loop struct {
	body []*lang.Statement
	// set are the variables that it has set so far, without their values.
	set []state.Variable
}

// note takes in that a variable is set. A nil loop is none.
func (l *loop) note(name lang.Name, byFor bool) {
	if l == nil {
		return
	}
	set := state.Variable{Name: name, ByFor: byFor}
	if i := slices.IndexFunc(l.set, func(other state.Variable) bool { return other.Name.Key == name.Key }); i >= 0 {
		l.set[i] = set
	} else {
		l.set = append(l.set, set)
	}
}

// looping plays a loop, as part of the one around it if there is one.
func (s *Session) looping(body []*lang.Statement, play func() error) error {
	if s.scope.loop != nil {
		return play()
	}
	s.scope.loop = &loop{body: body}
	defer func() { s.scope.loop = nil }()
	return play()
}

// noteLet takes in that `let` or `param` has set a variable, and returns the line for the record. One outside a loop,
// or in an `on` block, reaches those who kept the variable; so a loop's stays in a loop while anyone does.
func (s *Session) noteLet(name lang.Name, line string) string {
	if s.scope.loop.note(name, false); s.scope.loop == nil || s.staging {
		s.state.Define(name.Text, func(meanings *state.Meanings) { meanings.Generation++ })
		return line
	}
	keeps := func(variable state.Variable) bool { return variable.Name.Key == name.Key && !variable.ByFor }
	if s.recording() && slices.ContainsFunc(s.state.Triggers, func(trigger *state.Trigger) bool { return slices.ContainsFunc(trigger.Kept, keeps) }) {
		return "repeat 1 { " + line + " }"
	}
	return line
}

// keptByFor returns the present values of the variables of `for`, which is all that a tactic or a measure keeps.
func (s *Session) keptByFor() state.Kept {
	return slices.DeleteFunc(s.loopValues(), func(variable state.Variable) bool { return !variable.ByFor })
}

// keptBy returns what a block keeps: the loop's variables, except those that it shares with what comes later.
func (s *Session) keptBy(block *lang.Statement) state.Kept {
	kept := s.loopValues()
	if !slices.ContainsFunc(kept, func(variable state.Variable) bool { return !variable.ByFor }) {
		return kept
	}
	var shared set[string]
	share := func(statement *lang.Statement) {
		if node, ok := statement.Node.(*lang.Binding); ok && node.Keyword != "measure" {
			shared.add(node.Name.Key)
		}
	}
	s.visitPlayed([]*lang.Statement{block}, share)
	after := false
	s.visitPlayed(s.scope.loop.body, func(statement *lang.Statement) {
		if after = after || statement.Node == block.Node; after {
			share(statement)
		} else if other, ok := statement.Node.(*lang.On); ok {
			s.visitPlayed(other.Body, share)
		}
	})
	return slices.DeleteFunc(kept, func(variable state.Variable) bool { return !variable.ByFor && shared[variable.Name.Key] })
}

func (s *Session) loopValues() state.Kept {
	if s.scope.loop == nil || s.legacy {
		return nil
	}
	var kept state.Kept
	for _, variable := range s.scope.loop.set {
		meanings := s.state.Lookup(variable.Name.Key)
		variable.Value, variable.ByFor = meanings.Variable, variable.ByFor && s.isCombatant(meanings.Variable)
		variable.Generation = meanings.Generation
		// One that was set in a test is gone again.
		if meanings.Bound && (variable.ByFor || copiesByLet(variable)) {
			kept = append(kept, variable)
		}
	}
	return kept
}

// copiesByLet reports whether `let x = x` gives a variable its own value, which is how a record keeps it.
// That would throw a param's dice, and cannot read a name that needs quotes.
func copiesByLet(variable state.Variable) bool {
	bare := lang.Name{Text: variable.Name.Text, Key: variable.Name.Key}
	return variable.Value.Kind != value.Dice && lang.IsWord(bare.Text) && !lang.ReservedInExpressions(bare)
}

// keeping returns the text to put around a statement in a record, so that it keeps the same values again:
// loops of one round, which set each variable to what it is.
func (s *Session) keeping(kept state.Kept) (before, after string) {
	var lets string
	for _, variable := range kept {
		name := variable.Name.Excerpt()
		if variable.ByFor {
			before, after = before+"for "+name+" in "+s.nameAlone(variable.Value)+" { ", after+" }"
		} else {
			lets += "let " + name + " = " + variable.Name.Text + "\n"
		}
	}
	if lets != "" {
		before, after = before+"repeat 1 {\n"+lets, "\n}"+after
	}
	return before, after
}

// nameAlone returns a name by which a `for` in the record finds one combatant alone. That is its own, unless a side
// or a group has the same; then it is a spare variable, which this records.
func (s *Session) nameAlone(combatant value.Value) string {
	name := s.state.Entity(combatant.ID()).Name
	if members, _ := s.members(lang.Name{Key: lang.Fold(name)}); slices.Equal(members, []value.ID{combatant.ID()}) {
		return lang.QuoteName(name)
	}
	spare := name + " alone"
	for {
		if taken := s.state.Lookup(lang.Fold(spare)); taken.Name == "" || taken.Variable == combatant {
			break
		}
		spare += "_"
	}
	s.recordLine("let " + lang.QuoteText(spare) + " = " + lang.QuoteName(name))
	return lang.QuoteText(spare)
}
