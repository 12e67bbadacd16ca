package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
)

// withRolls plays a statement with the dice that its rolls clause fixes, all of which it must use.
func (s *Session) withRolls(statement *lang.Statement, play func(*lang.Statement) error) error {
	if len(statement.Rolls) == 0 || fixesItsOwnDice(statement) {
		return play(statement)
	}
	if s.engine == nil {
		return needRules(statement.Bare)
	}
	slot := s.dice
	rest := *slot
	fixed, err := fate.NewFixed(statement.Rolls, s.engine.Schema, rest)
	if err != nil {
		return err
	}
	thrown := &fate.Log{Source: fixed}
	*slot = thrown
	err = play(statement)
	*slot = rest
	if err != nil {
		return err
	}
	return s.checkAllUsed(fixed, thrown.Take())
}

func fixesItsOwnDice(statement *lang.Statement) bool {
	switch statement.Node.(type) {
	case *lang.Odds, *lang.Refuse:
		return true
	}
	return false
}

// checkRollers fails if a rolls clause names someone who is not in the encounter.
func (s *Session) checkRollers(clause ...lang.Fix) error {
	for _, fix := range clause {
		if roller := fix.Roller; roller.Key != "" && s.combatantNamed(roller.Key) == nil {
			return s.unknownCombatant(roller)
		}
	}
	return nil
}

func (s *Session) checkAllUsed(fixed *fate.Fixed, thrown string) error {
	fix, face, unused := fixed.Unused()
	if !unused {
		return nil
	}
	if err := s.checkRollers(fix); err != nil {
		return err
	}
	err := fault(face.Span, "this face was not used; no die was thrown", "diese Augenzahl wurde nicht gebraucht; kein Würfel fiel")
	if thrown != "" {
		const longest = 400
		if runes := []rune(thrown); len(runes) > longest {
			thrown = string(runes[:longest]) + " …"
		}
		err.Message = message.New("this face was not used; the dice thrown were: %s",
			"diese Augenzahl wurde nicht gebraucht; geworfen wurde: %s", thrown)
	}
	return err
}
