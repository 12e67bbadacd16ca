package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (s *Session) branch(node *lang.If) error {
	holds, err := s.evalTruth(node.Condition)
	if err != nil {
		return err
	}
	if holds {
		return s.execAll(node.Body)
	}
	return s.execAll(node.Else)
}

func (s *Session) repeat(node *lang.Repeat) error {
	count, err := s.evalInt(node.Count)
	if err != nil {
		return err
	}
	if count < 0 || count > maxWork {
		return fault(node.Count.Place(), "a block repeats 0 to %d times, not %d", "ein Block wiederholt sich 0- bis %d-mal, nicht %d-mal", maxWork, count)
	}
	for begun := s.effort.spent; count > 0; count-- {
		before := s.effort.spent
		if err := s.iterate(node.Body); err != nil {
			return err
		}
		if err := s.weighRules(); err != nil && count > 1 {
			return err
		}
		if err := s.effort.foresee(s.effort.spent-begun, s.effort.spent-before, count-1); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) while(node *lang.While) error {
	// Nothing leaves a loop but its condition or a failure, so one that is always true gets only so many rounds to fail.
	const endlessRounds = 1000
	turns := s.state.Turns
	for round := 0; ; round++ {
		if holds, err := s.evalTruth(node.Condition); err != nil || !holds {
			return err
		}
		if round == endlessRounds && isConstant(node.Condition) {
			return fault(node.Condition.Place(), "this is always true, so the loop would never end and only run into the limit of %d statements",
				"das ist immer wahr; die Schleife würde nie enden und nur an die Grenze von %d Anweisungen stoßen", maxWork)
		}
		if s.state.Turns-turns > engine.TurnsEach*int64(len(s.state.Combatants)) {
			return fault(node.Condition.Place(), "this loop has played %d turns for each combatant, after which a fight is a draw",
				"diese Schleife hat %d Züge je Kämpfer gespielt; danach gilt ein Kampf als unentschieden", engine.TurnsEach)
		}
		if err := s.iterate(node.Body); err != nil {
			return err
		}
	}
}

// iterate plays a loop's body once. An empty one counts as a statement, so that no loop is free.
func (s *Session) iterate(body []*lang.Statement) error {
	if len(body) == 0 {
		return s.spend()
	}
	return s.execAll(body)
}

func (s *Session) forEach(node *lang.For) error {
	members, err := s.members(node.Group)
	if err != nil {
		return err
	}
	for _, id := range members {
		if err := s.setVariable(node.Variable, s.state.Ref(id)); err != nil {
			return err
		}
		s.scope.loop.note(node.Variable, true)
		if s.recording() {
			s.log.Take()
			s.recordLine("let " + node.Variable.Excerpt() + " = " + lang.QuoteName(s.state.Entity(id).Name))
		}
		if err := s.iterate(node.Body); err != nil {
			return err
		}
	}
	return nil
}

// members returns the combatants of a group or a side, or one alone. A variable may name either.
func (s *Session) members(name lang.Name) ([]value.ID, error) {
	s.effort.add(len(s.state.Combatants), priceOfLook)
	meanings := s.state.Lookup(name.Key)
	if meanings.Bound && meanings.Variable.Kind == value.Text {
		meanings = s.state.Lookup(lang.Fold(meanings.Variable.Text()))
	}
	switch {
	case meanings.IsGroup:
		return meanings.Group, nil
	case meanings.Side != 0:
		return s.state.Members(meanings.Side - 1), nil
	}
	if combatant := s.state.Pick(meanings, (*state.Entity).IsCombatant); combatant != nil {
		return []value.ID{combatant.ID}, nil
	}
	if meanings.Bound && s.isCombatant(meanings.Variable) {
		return []value.ID{meanings.Variable.ID()}, nil
	}
	candidates := s.state.Names(func(other state.Meanings) bool { return other.IsGroup || other.Side != 0 })
	return nil, unknown(name, candidates, "there is no side or group `%s`", "es gibt keine Seite oder Gruppe `%s`", name.Text)
}
