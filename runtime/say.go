package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func (s *Session) say(node *lang.Say) error {
	outer := s.scope
	s.scope.exact = true
	text, err := s.spell(node.Value)
	s.scope = outer
	s.effort.add(len(text.En), priceOfShown)
	if err == nil {
		s.engine.Tell("say", map[string]any{"text": text})
	}
	return err
}

func (s *Session) roll(node *lang.Roll) error {
	v, err := s.eval(node.Value)
	if err != nil {
		return err
	}
	if v.Kind != value.Dice && !v.IsNumber() && v.Kind != value.Truth {
		return s.wrongKind(node.Value, v, message.New("dice or a number", "Würfel oder eine Zahl"))
	}
	total, err := s.thrown(0, value.OfDice(v.Formula()))
	if err != nil {
		return locate(err, node.Value.Place())
	}
	success := value.OfTruth(total.IsTrue())
	s.state.Results = []value.Value{value.OfRecord([]string{"total", "success"}, []value.Value{total, success})}
	return nil
}
