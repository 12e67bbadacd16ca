package fate

import (
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Cast is a die that fell during a statement, or a choice that a player made.
type Cast struct {
	// Roller is a folded name; empty for a script's own dice.
	Roller, Purpose string
	// Index counts the statement's casts of this roller and purpose, from 0.
	Index, Face int
}

// Rerun plays a statement that may have been played before, and returns what was cast. An earlier cast is repeated
// if it is still needed and still fits.
func (t *Table) Rerun(earlier []Cast, play func() error) ([]Cast, error) {
	t.tape = &tape{earlier: map[Cast]int{}, first: map[Cast]uint64{}, chosen: map[Cast]int{}}
	defer func() { t.tape = nil }()
	for _, cast := range earlier {
		t.tape.earlier[Cast{Roller: cast.Roller, Purpose: cast.Purpose, Index: cast.Index}] = cast.Face
	}
	if err := play(); err != nil {
		return nil, err
	}
	return t.tape.casts, nil
}

// tape is the casts of the statement in Rerun. Its maps are keyed by casts without a face.
type tape struct {
	casts   []Cast
	earlier map[Cast]int
	// first is how many dice of a roller and purpose came before the statement; chosen counts its choices so far.
	first  map[Cast]uint64
	chosen map[Cast]int
}

func castBy(roller *state.Identity, purpose string) Cast {
	if roller == nil {
		return Cast{Purpose: purpose}
	}
	return Cast{Roller: roller.Key, Purpose: purpose}
}

// place returns the cast that a throw's first die is.
func (t *tape) place(throw Throw) Cast {
	cast := castBy(throw.Roller, throw.Purpose.Name)
	first, seen := t.first[cast]
	if !seen {
		first, t.first[cast] = throw.Before, throw.Before
	}
	cast.Index = int(throw.Before - first)
	return cast
}

// face returns what a throw's first die showed before, if it can show that again.
func (t *tape) face(throw Throw) (int, bool) {
	if t == nil || len(t.earlier) == 0 {
		return 0, false
	}
	face, known := t.earlier[t.place(throw)]
	return face, known && hasFace(throw.Die, face)
}

// answer returns what was chosen before, if that can be chosen again.
func (t *tape) answer(choice Choice) (int, bool) {
	if t == nil {
		return 0, false
	}
	answer, known := t.earlier[t.nextChoice(choice)]
	return answer, known && 1 <= answer && answer <= choice.Count
}

func (t *tape) nextChoice(choice Choice) Cast {
	cast := castBy(choice.Chooser, choicePurpose)
	cast.Index = t.chosen[cast]
	return cast
}

// taping is the first source of dice and choices. It notes on the tape what the others answer.
type taping struct {
	Source
	table *Table
}

func (t taping) Throw(throw Throw, faces []int) error {
	tape := t.table.tape
	if tape == nil || t.table.Hypothetical > 0 {
		return t.Source.Throw(throw, faces)
	}
	cast := tape.place(throw)
	err := t.Source.Throw(throw, faces)
	for _, cast.Face = range faces {
		tape.casts = append(tape.casts, cast)
		cast.Index++
	}
	return err
}

// Choose leaves out what the rules chose, since they may choose otherwise when things have changed.
func (t taping) Choose(choice Choice) (int, error) {
	answer, err := t.Source.Choose(choice)
	if tape := t.table.tape; tape != nil && t.table.Hypothetical == 0 {
		cast := tape.nextChoice(choice)
		tape.chosen[castBy(choice.Chooser, cast.Purpose)]++
		if cast.Face = answer; answer != choice.Default || t.table.Controls(choice.Chooser) {
			tape.casts = append(tape.casts, cast)
		}
	}
	return answer, err
}
