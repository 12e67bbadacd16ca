package fate

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Players are the people at the table. An error of theirs ends the line.
type Players interface {
	// Throw returns the faces of the first of so many dice, or of all. The seed gives the rest.
	Throw(throw Throw, count int) ([]int, error)
	Choose(Choice) (int, error)
}

// Table is the players, and what is left to them.
type Table struct {
	Seating Seating
	// Hypothetical counts the blocks in progress that will leave no trace. Nobody is asked for those.
	Hypothetical int

	players Players
	state   *state.State
	// tape is nil outside Rerun.
	tape *tape
}

// Seating is whose dice the players throw, and for whom they decide.
type Seating struct {
	AllDice           bool
	Asked, Controlled Party
}

// Party is combatants, groups and sides by name, so that it takes in those who join later.
type Party []lang.Name

// Join writes the names as a script would.
func (p Party) Join(separator string) string {
	names := make([]string, len(p))
	for i, name := range p {
		names[i] = lang.QuoteName(name.Text)
	}
	return strings.Join(names, separator)
}

// HasPlayers reports whether anyone is at the table.
func (t *Table) HasPlayers() bool { return t.players != nil }

// Controls reports whether the players decide for a combatant just now.
func (t *Table) Controls(who *state.Identity) bool {
	return t.players != nil && t.Hypothetical == 0 && t.includes(t.Seating.Controlled, who)
}

func (t *Table) includes(party Party, who *state.Identity) bool {
	if who == nil || len(party) == 0 {
		return false
	}
	combatant := t.state.Combatant(who.Key)
	return combatant != nil && slices.ContainsFunc(party, func(name lang.Name) bool {
		meanings := t.state.Lookup(name.Key)
		return name.Key == who.Key || meanings.Side == combatant.Side+1 || slices.Contains(meanings.Group, combatant.ID)
	})
}

// asking is the last source before the seed: it repeats a line's earlier faces, or asks the players.
type asking struct {
	Source
	table *Table
}

func (a asking) Throw(throw Throw, faces []int) error {
	t := a.table
	if t.Hypothetical > 0 {
		return a.Source.Throw(throw, faces)
	}
	for len(faces) > 0 {
		face, known := t.tape.face(throw)
		if !known {
			break
		}
		faces[0], faces = face, faces[1:]
		throw.Before++
		throw.Plain = false
	}
	if len(faces) > 0 && (t.Seating.AllDice || t.includes(t.Seating.Asked, throw.Roller)) {
		given, err := t.players.Throw(throw, len(faces))
		if err != nil {
			return err
		}
		if len(given) > len(faces) || slices.ContainsFunc(given, func(face int) bool { return !hasFace(throw.Die, face) }) {
			return lang.Errorf(lang.Span{}, "%d%s cannot show %v", "%d%s können nicht %v zeigen", len(faces), throw.Die.String(), given)
		}
		faces = faces[copy(faces, given):]
		throw.Before += uint64(len(given))
	}
	if len(faces) == 0 {
		return nil
	}
	return a.Source.Throw(throw, faces)
}

func hasFace(die dice.Die, face int) bool { return die.Low <= face && face <= die.High }

func (a asking) Choose(choice Choice) (int, error) {
	t := a.table
	if answer, known := t.tape.answer(choice); known && t.Hypothetical == 0 {
		return answer, nil
	}
	if !t.Controls(choice.Chooser) {
		return a.Source.Choose(choice)
	}
	answer, err := t.players.Choose(choice)
	if err == nil && (answer < 1 || answer > choice.Count) {
		err = noSuchAnswer(lang.Span{}, choice)
	}
	return answer, err
}

func noSuchAnswer(at lang.Span, choice Choice) error {
	return lang.Errorf(at, "this choice has the answers 1 to %d", "diese Wahl hat die Antworten 1 bis %d", choice.Count)
}
