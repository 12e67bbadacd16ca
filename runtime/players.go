package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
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
	// Default is the position, from 1, of the rules' own answer.
	Default int
}

// seated is the last source of dice and choices before the seed: it repeats a line's earlier faces, or asks.
type seated struct {
	fate.Source
	session *Session
}

func (t seated) Throw(throw fate.Throw, faces []int) error {
	s := t.session
	if !s.inEarnest() {
		return t.Source.Throw(throw, faces)
	}
	for len(faces) > 0 {
		face, known := s.tape.face(throw)
		if !known {
			break
		}
		faces[0], faces = face, faces[1:]
		throw.Before++
		throw.Plain = false
	}
	if len(faces) > 0 && s.seating.throwsOwn(s, throw.Roller) {
		given, err := s.askDice(throw, len(faces))
		if err != nil {
			return err
		}
		faces = faces[copy(faces, given):]
		throw.Before += uint64(len(given))
	}
	if len(faces) == 0 {
		return nil
	}
	return t.Source.Throw(throw, faces)
}

func (s *Session) askDice(throw fate.Throw, count int) ([]int, error) {
	s.flush()
	request := Throw{Purpose: throw.Purpose.Shown(), Die: throw.Die, Count: count, Plain: throw.Plain, Bonus: int(throw.Bonus)}
	if throw.Roller != nil {
		request.Roller = throw.Roller.Name
	}
	faces, err := s.options.Players.Throw(request)
	if err == nil && (len(faces) > count || slices.ContainsFunc(faces, func(face int) bool { return !hasFace(throw.Die, face) })) {
		err = fault(lang.Span{}, "%d%s cannot show %v", "%d%s können nicht %v zeigen", count, throw.Die.String(), faces)
	}
	return faces, err
}

func hasFace(die dice.Die, face int) bool { return die.Low <= face && face <= die.High }

func (t seated) Choose(choice fate.Choice) (int, error) {
	s := t.session
	if answer, known := s.tape.answer(choice); known && s.inEarnest() {
		return answer, nil
	}
	if !s.controls(choice.Chooser) {
		return t.Source.Choose(choice)
	}
	s.flush()
	question, answers := choice.Words()
	answer, err := s.options.Players.Choose(Choice{Chooser: choice.Chooser.Name, Question: question, Answers: answers, Default: choice.Default})
	if err == nil && (answer < 1 || answer > choice.Count) {
		err = fault(lang.Span{}, "this choice has the answers 1 to %d", "diese Wahl hat die Antworten 1 bis %d", choice.Count)
	}
	return answer, err
}

// inEarnest reports whether what is being played will stand, and there are players to take part in it.
func (s *Session) inEarnest() bool {
	return s.options.Players != nil && s.supposing == 0 && s.engine.Listening()
}
