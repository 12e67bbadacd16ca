package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Cast is a die that fell during a statement, or a choice that a player made. It is plain data.
type Cast struct {
	// Roller is a folded name; empty for a script's own dice.
	Roller  string `json:"roller,omitempty"`
	Purpose string `json:"purpose"`
	// Index counts the statement's casts of this roller and purpose, from 0.
	Index int `json:"index,omitempty"`
	Face  int `json:"face"`
}

// Replay is Play for a statement that may be played again after something before it has changed. It returns
// what was cast, and takes that back to repeat it. An earlier cast that is no longer needed, or no longer fits,
// is passed over, and the statement's own rolls clause wins. The session needs Options.Players.
func (s *Session) Replay(ctx context.Context, statement *lang.Statement, earlier []Cast) ([]Cast, error) {
	s.tape = tape{running: true, earlier: map[Cast]int{}, first: map[Cast]uint64{}, chosen: map[Cast]int{}}
	defer func() { s.tape = tape{} }()
	for _, cast := range earlier {
		s.tape.earlier[Cast{Roller: cast.Roller, Purpose: cast.Purpose, Index: cast.Index}] = cast.Face
	}
	rules, tries := s.engine, s.tries
	if err := s.Play(ctx, statement); err != nil {
		return nil, err
	}
	s.repeatable = s.engine == rules && s.tries == tries && s.includes.parsed == nil
	return s.tape.casts, nil
}

// Repeatable reports whether the latest Replay would go exactly the same way again, from the same checkpoint and
// with the casts that it returned. It would not if it read a file, which may change, or played a whatif.
func (s *Session) Repeatable() bool { return s.repeatable }

// ReplayLegacy is Replay for a statement that release 1.0.0 played, so that what followed it goes as it did then.
// What the statement makes in a loop keeps no values, and an `on` block that runs removes the others from that loop.
func (s *Session) ReplayLegacy(ctx context.Context, statement *lang.Statement, earlier []Cast) ([]Cast, error) {
	s.legacy = true
	defer func() { s.legacy = false }()
	return s.Replay(ctx, statement, earlier)
}

// tape is the casts of the statement in Replay. Its maps are keyed by casts without a face.
type tape struct {
	running bool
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
func (t *tape) place(throw fate.Throw) Cast {
	cast := castBy(throw.Roller, throw.Purpose.Name)
	first, seen := t.first[cast]
	if !seen {
		first, t.first[cast] = throw.Before, throw.Before
	}
	cast.Index = int(throw.Before - first)
	return cast
}

// face returns what a throw's first die showed before, if it can show that again.
func (t *tape) face(throw fate.Throw) (int, bool) {
	if len(t.earlier) == 0 {
		return 0, false
	}
	face, known := t.earlier[t.place(throw)]
	return face, known && hasFace(throw.Die, face)
}

// answer returns what was chosen before, if that can be chosen again.
func (t *tape) answer(choice fate.Choice) (int, bool) {
	answer, known := t.earlier[t.nextChoice(choice)]
	return answer, known && 1 <= answer && answer <= choice.Count
}

func (t *tape) nextChoice(choice fate.Choice) Cast {
	cast := castBy(choice.Chooser, "choice")
	cast.Index = t.chosen[cast]
	return cast
}

// taping is the first source of dice and choices. It notes on the tape what the others answer.
type taping struct {
	fate.Source
	session *Session
}

func (t taping) Throw(throw fate.Throw, faces []int) error {
	tape := &t.session.tape
	if !tape.running || !t.session.inEarnest() {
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
func (t taping) Choose(choice fate.Choice) (int, error) {
	answer, err := t.Source.Choose(choice)
	if tape := &t.session.tape; tape.running && t.session.inEarnest() {
		cast := tape.nextChoice(choice)
		tape.chosen[castBy(choice.Chooser, cast.Purpose)]++
		if cast.Face = answer; answer != choice.Default || t.session.controls(choice.Chooser) {
			tape.casts = append(tape.casts, cast)
		}
	}
	return answer, err
}
