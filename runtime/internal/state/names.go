package state

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Meanings is all that one name stands for. The type that a position expects picks among them.
type Meanings struct {
	// Name is the spelling that was declared first.
	Name string
	// Variable is the value of a let or a param, if Bound.
	Variable value.Value
	Bound    bool
	// Generation counts the times that it was set outside a loop, which is for all who have kept it too.
	Generation int
	// Entities has at most one of each kind and one template from the script, and after those any that mods ship.
	Entities []value.ID
	// Group is the combatants that one declaration with a count made.
	Group   []value.ID
	IsGroup bool
	Tactic  *lang.Tactic
	// TacticKept is what the tactic keeps.
	TacticKept Kept
	// TacticShipped says that a mod has declared the tactic, so that a script may declare its own.
	TacticShipped bool
	// Side is its index in Sides plus one, or 0.
	Side int
}

// Side is a party to the fight.
type Side struct{ Name string }

// Trigger is an `on` block that has not run yet. One that is played twice makes two.
type Trigger struct {
	*lang.On
	// ByClock says that its condition reads only the clock.
	ByClock bool
	Kept    Kept
	// Legacy says that running it also removes the others of its block, as in release 1.0.0.
	Legacy bool
	// Recorded is its line in the record, or nil.
	Recorded *transcript.Line
}

// Variable is a name that a loop has set, with its value at one time.
type Variable struct {
	Name  lang.Name
	Value value.Value
	// ByFor says that `for` set it, and not `let`.
	ByFor      bool
	Generation int
}

// Kept are the variables that something made in a loop reads as they were then.
type Kept []Variable

// Key returns a text that differs for other names or values.
func (k Kept) Key() string {
	var key []byte
	for _, variable := range k {
		key = variable.Value.AppendKey(value.OfText(variable.Name.Key).AppendKey(key))
	}
	return string(key)
}

// Keeps reports whether a kept value still stands in for its variable.
func (s *State) Keeps(variable Variable) bool {
	return variable.ByFor || variable.Generation == s.Lookup(variable.Name.Key).Generation
}

// Shadow gives variables their kept values while a function runs.
func (s *State) Shadow(kept Kept, do func()) {
	if len(kept) == 0 {
		do()
		return
	}
	kept = slices.DeleteFunc(slices.Clone(kept), func(variable Variable) bool { return !s.Keeps(variable) })
	outer := s.names
	for _, variable := range kept {
		s.Define(variable.Name.Text, func(meanings *Meanings) { meanings.Variable, meanings.Bound = variable.Value, true })
	}
	shadowed := s.names
	do()
	if s.names == shadowed {
		s.names = outer // and so the same NamesVersion
		return
	}
	for _, variable := range kept {
		was, _ := outer.Get(variable.Name.Key)
		s.Define(variable.Name.Text, func(meanings *Meanings) { meanings.Variable, meanings.Bound = was.Variable, was.Bound })
	}
}

// Measure is a question that a simulation asks at the end of each run.
type Measure struct {
	Name  string
	Value lang.Expr
	Kept  Kept
}

// Lookup returns what a folded name means; the zero Meanings if nothing.
func (s *State) Lookup(key string) Meanings {
	meanings, _ := s.names.Get(key)
	return meanings
}

// Define changes what a name means.
func (s *State) Define(name string, change func(*Meanings)) {
	key := lang.Fold(name)
	meanings := s.Lookup(key)
	if meanings.Name == "" {
		meanings.Name = name
	}
	meanings.Entities = slices.Clip(meanings.Entities)
	change(&meanings)
	s.names = s.names.Set(key, meanings)
}

// Names returns, sorted, the names whose meanings pass a test.
func (s *State) Names(wanted func(Meanings) bool) []string {
	var names []string
	for all := s.names.Iterator(); !all.Done(); {
		if _, meanings, _ := all.Next(); wanted(meanings) {
			names = append(names, meanings.Name)
		}
	}
	slices.Sort(names)
	return names
}

// Pick returns the first of a name's entities that passes a test, or nil.
func (s *State) Pick(meanings Meanings, wanted func(*Entity) bool) *Entity {
	if i := slices.IndexFunc(meanings.Entities, func(id value.ID) bool { return wanted(s.Entity(id)) }); i >= 0 {
		return s.Entity(meanings.Entities[i])
	}
	return nil
}

// Side returns the index of a side, which its first mention declares.
func (s *State) Side(name string) int {
	if known := s.Lookup(lang.Fold(name)).Side; known != 0 {
		return known - 1
	}
	s.Sides = append(s.Sides, Side{Name: name})
	s.Define(name, func(meanings *Meanings) { meanings.Side = len(s.Sides) })
	return len(s.Sides) - 1
}

// NamesVersion returns a comparable value that changes whenever the meaning of any name does.
func (s *State) NamesVersion() any { return s.names }

// Combatant returns the one in the encounter who has a folded name, or nil.
func (s *State) Combatant(key string) *Entity { return s.Pick(s.Lookup(key), (*Entity).IsCombatant) }

// IsCombatant reports whether a value is someone in the encounter.
func (s *State) IsCombatant(v value.Value) bool {
	return v.Kind == value.Entity && s.Entity(v.ID()).IsCombatant()
}

// Tactics returns those that are declared, by name.
func (s *State) Tactics() (tactics []*lang.Tactic) {
	for _, name := range s.Names(func(meanings Meanings) bool { return meanings.Tactic != nil }) {
		tactics = append(tactics, s.Lookup(lang.Fold(name)).Tactic)
	}
	return tactics
}
