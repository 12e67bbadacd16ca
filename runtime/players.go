package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Players are the people at the table. They are asked for the dice that `dice ask` names and for the choices
// of those whom `control` names, after all events so far have been told. An error of theirs ends the line.
type Players interface {
	// Throw returns the faces of the first dice, or of all. The seed gives the rest.
	Throw(Throw) ([]int, error)
	// Choose returns the position of an answer, from 1.
	Choose(Choice) (int, error)
}

// Throw is a request for real dice.
type Throw struct {
	// Roller is empty for a script's own dice.
	Roller  string
	Purpose message.Text
	Die     dice.Die
	Count   int
	// Plain says that only the sum matters.
	Plain bool
	// Bonus is what the rules will add to the dice, or 0 if they have not said.
	Bonus int
}

// Choice is a decision that a player makes.
type Choice struct {
	Chooser  string
	Question message.Text
	Answers  []message.Text
	// Names has the position, from 1, of the answer that each of its names in scripts means, folded by lang.Fold.
	Names map[string]int
	// Default is the position of the answer that the chooser's tactic or the rules give.
	Default int
	// Topic is the same whenever the rules ask this question, and an answer's key whenever they offer that answer, whatever
	// its figures. Answers that differ in nothing but figures share a key.
	Topic string
	Keys  []string
}

// Progress is how far a statement had come when the players were asked.
type Progress struct {
	// State is the state at the question. It is for looking at, and not for playing on from.
	State Checkpoint
	// Played are statements that play again all that was complete, such as the earlier turns of a `fight`, with their dice.
	Played []string
	// Line is the action line in which the question came, with its dice so far; empty if it came in none.
	Line string

	question *interp.Question
}

// Interrupt returns the progress of the statement in Rerun. It may only be called by Players, who must then return an error.
// The session needs Options.Record.
func (s *Session) Interrupt() Progress {
	progress := s.interp.Interrupt()
	return Progress{State: Checkpoint{progress.State}, Played: progress.Played, Line: progress.Line, question: progress.Question}
}

// tablePlayers puts the questions of a session's dice to its Players, once they have heard of all so far.
type tablePlayers struct{ session *Session }

func (p tablePlayers) flush() {
	p.session.midRule = true
	defer func() { p.session.midRule = false }()
	p.session.interp.Events.Flush()
}

func (p tablePlayers) Throw(throw fate.Throw, count int) ([]int, error) {
	p.flush()
	request := Throw{Purpose: throw.Purpose.Shown(), Die: throw.Die, Count: count, Plain: throw.Plain, Bonus: int(throw.Bonus)}
	if throw.Roller != nil {
		request.Roller = throw.Roller.Name
	}
	return p.session.options.Players.Throw(request)
}

func (p tablePlayers) Choose(choice fate.Choice) (int, error) {
	p.flush()
	question, answers := choice.Words()
	names := map[string]int{}
	for _, word := range choice.Names() {
		for _, spelling := range word.Spellings() {
			key := lang.Fold(spelling)
			names[key] = choice.Find(&lang.Answer{Name: lang.Name{Text: spelling, Key: key}})
		}
	}
	topic, keys := choice.Keys()
	return p.session.options.Players.Choose(Choice{
		Chooser: choice.Chooser.Name, Question: question, Answers: answers, Names: names, Default: choice.Default, Topic: topic, Keys: keys,
	})
}
