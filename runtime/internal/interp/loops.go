package interp

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// loops tells what a round of a loop must keep. Variables have no scope, so each round overwrites those of the round
// before. What a round makes for later (an `on` block, a tactic, a measure) therefore keeps its own copy of them.
type loops struct {
	state    *state.State
	includes *loader.Includes
	// current is nil outside loops.
	current *loop
	// legacy makes loops keep nothing, as in release 1.0.0.
	legacy bool
}

// loop is the outermost loop being played, with those inside it.
type loop struct {
	body []*lang.Statement
	// set are the variables that it has set so far, without their values.
	set []state.Variable
}

// within plays a loop, as part of the one around it if there is one.
func (l *loops) within(body []*lang.Statement, play func() error) error {
	if l.current != nil {
		return play()
	}
	l.current = &loop{body: body}
	defer func() { l.current = nil }()
	return play()
}

// note takes in that a variable is set.
func (l *loops) note(name lang.Name, byFor bool) {
	if l.current == nil {
		return
	}
	set := state.Variable{Name: name, ByFor: byFor}
	if i := slices.IndexFunc(l.current.set, func(other state.Variable) bool { return other.Name.Key == name.Key }); i >= 0 {
		l.current.set[i] = set
	} else {
		l.current.set = append(l.current.set, set)
	}
}

// noteLet takes in that `let` or `param` has set a variable. One outside a loop, or in an `on` block, reaches the blocks
// that have kept the variable. It reports whether there are blocks that it does not reach, nor must in a record.
func (l *loops) noteLet(name lang.Name, inTrigger bool) (hidden bool) {
	l.note(name, false)
	if l.current == nil || inTrigger {
		l.state.Define(name.Text, func(meanings *state.Meanings) { meanings.Generation++ })
		return false
	}
	keeps := func(variable state.Variable) bool { return variable.Name.Key == name.Key && !variable.ByFor }
	return slices.ContainsFunc(l.state.Triggers, func(trigger *state.Trigger) bool { return slices.ContainsFunc(trigger.Kept, keeps) })
}

// keptByFor returns the present values of the variables of `for`, which is all that a tactic or a measure keeps.
func (l *loops) keptByFor() state.Kept {
	return slices.DeleteFunc(l.values(), func(variable state.Variable) bool { return !variable.ByFor })
}

// keptBy returns what a block keeps: the loop's variables, except those that it shares with what comes later.
func (l *loops) keptBy(block *lang.Statement) state.Kept {
	kept := l.values()
	if !slices.ContainsFunc(kept, func(variable state.Variable) bool { return !variable.ByFor }) {
		return kept
	}
	shared := map[string]bool{}
	share := func(statement *lang.Statement) {
		if node, ok := statement.Node.(*lang.Binding); ok && node.Keyword != "measure" {
			shared[node.Name.Key] = true
		}
	}
	l.includes.WalkPlayed([]*lang.Statement{block}, share)
	after := false
	l.includes.WalkPlayed(l.current.body, func(statement *lang.Statement) {
		if after = after || statement.Node == block.Node; after {
			share(statement)
		} else if other, ok := statement.Node.(*lang.On); ok {
			l.includes.WalkPlayed(other.Body, share)
		}
	})
	return slices.DeleteFunc(kept, func(variable state.Variable) bool { return !variable.ByFor && shared[variable.Name.Key] })
}

func (l *loops) values() state.Kept {
	if l.current == nil || l.legacy {
		return nil
	}
	var kept state.Kept
	for _, variable := range l.current.set {
		meanings := l.state.Lookup(variable.Name.Key)
		variable.Value, variable.ByFor = meanings.Variable, variable.ByFor && l.state.IsCombatant(meanings.Variable)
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
