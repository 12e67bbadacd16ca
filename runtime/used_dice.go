package runtime

import (
	"fmt"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// usedDice returns the lines that bring a replay to the same place in the seed's dice. They are needed because
// a record holds what a condition or `random` decided, and not the dice that decided it.
func (s *Session) usedDice() []string {
	var lines []string
	if s.state.Thrown > 0 {
		lines = append(lines, fmt.Sprintf("dice used %d", s.state.Thrown))
	}
	for _, id := range s.state.Combatants {
		roller := s.state.Entity(id)
		for _, purpose := range []int{schema.RollPurpose, schema.TargetPurpose} {
			if purpose < len(roller.Thrown) && roller.Thrown[purpose] > 0 {
				name := s.engine.Schema.Purposes.All[purpose].Name
				lines = append(lines, fmt.Sprintf("dice used %s %s %d", lang.QuoteName(roller.Name), name, roller.Thrown[purpose]))
			}
		}
	}
	return lines
}

// setUsedDice plays `dice used [NAME PURPOSE] N`.
func (s *Session) setUsedDice(statement *lang.Statement, args lang.Phrase) error {
	if s.engine == nil {
		return needRules(statement.Bare)
	}
	counter, args, err := s.diceCounter(args)
	if err != nil {
		return err
	}
	var count int64
	if expr, rest, malformed := args.Operand(); malformed != nil || !rest.Empty() {
		count = -1
	} else if count, err = s.evalInt(expr); err != nil {
		return err
	}
	if count < 0 {
		err := fault(statement.Bare, "this line ends in a count of dice, from 0", "diese Zeile endet mit einer Anzahl Würfel, ab 0")
		err.Hint = message.New("Write: dice used [NAME PURPOSE] N", "Schreibe: würfel verbraucht [NAME ZWECK] N")
		return err
	}
	*counter = uint64(count)
	return nil
}

// diceCounter reads a roller and a purpose. Without them the dice are the script's own.
func (s *Session) diceCounter(args lang.Phrase) (counter *uint64, rest lang.Phrase, err error) {
	name, rest, named := args.Name()
	if !named {
		return &s.state.Thrown, args, nil
	}
	combatant := s.combatantNamed(name.Key)
	if combatant == nil {
		return nil, rest, s.unknownCombatant(name)
	}
	word, after, _ := rest.Name()
	purposes := &s.engine.Schema.Purposes
	purpose, known := purposes.Find(word.Key)
	if !known {
		return nil, rest, fault(rest.Head(), "a purpose of dice belongs here, such as `target`", "hierher gehört ein Würfelzweck, etwa `ziel`")
	}
	roller := s.state.Edit(combatant.ID)
	if len(roller.Thrown) == 0 {
		roller.Thrown = make([]uint64, len(purposes.All))
	}
	return &roller.Thrown[purpose.Index], after, nil
}
