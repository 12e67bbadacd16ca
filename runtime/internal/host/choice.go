package host

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Choices puts the rules' questions to whoever answers them.
type Choices struct {
	*bridge
	dice *Dice
}

func (f *Choices) install() {
	f.module("fight").changes("choose", f.choose, call.combatant, call.value, call.value, call.integer)
}

func (f *Choices) choose(args []value.Value) (value.Value, error) {
	question, answers, preferred := args[1], args[2].Items(), int(args[3].N)
	if args[2].Kind != value.List || preferred < 1 || preferred > len(answers) {
		return value.Value{}, message.New("a choice needs a list of answers, and the position of one as its default",
			"eine Wahl braucht eine Liste von Antworten und die Position einer davon als Vorgabe")
	}
	if len(answers) == 1 {
		return value.OfInt(1), nil
	}
	f.spend(costOfRoll)
	answer, err := f.dice.Source.Choose(fate.Choice{
		Chooser: f.state.Entity(args[0].ID()).Identity, Count: len(answers), Default: preferred,
		Words: func() (message.Text, []message.Text) {
			worded := make([]message.Text, len(answers))
			for i, answer := range answers {
				worded[i] = f.narrator.Word(answer)
			}
			return f.narrator.Word(question), worded
		},
	})
	return value.OfInt(answer), err
}
