package fate

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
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
	PlayerControl PlayerControl
	// Hypothetical counts the blocks in progress that will leave no trace. Nobody is asked for those.
	Hypothetical int

	players Players
	state   *state.State
	// castLog is nil outside Rerun.
	castLog *castLog
	// asked is the choice that the players are making, or nil.
	asked *Choice
}

// PlayerControl is whose dice the players throw, and for whom they decide.
type PlayerControl struct {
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
	return t.players != nil && t.Hypothetical == 0 && t.includes(t.PlayerControl.Controlled, who)
}

// Asks reports whether the players throw a combatant's dice, or for nil a script's own.
func (t *Table) Asks(who *state.Identity) bool {
	return t.PlayerControl.AllDice || t.includes(t.PlayerControl.Asked, who)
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

// playerSource is the last source before the seed: it repeats a line's earlier faces, or asks the players.
type playerSource struct {
	Source
	table *Table
}

func (a playerSource) Throw(throw Throw, faces []int) error {
	t := a.table
	if t.Hypothetical > 0 {
		return a.Source.Throw(throw, faces)
	}
	for len(faces) > 0 {
		face, known := t.castLog.face(throw)
		if !known {
			break
		}
		faces[0], faces = face, faces[1:]
		throw.Before++
		throw.Plain = false
	}
	if len(faces) > 0 && t.Asks(throw.Roller) {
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

func (a playerSource) Choose(choice Choice) (int, error) {
	t := a.table
	if answer, known := t.castLog.answer(choice); known && t.Hypothetical == 0 {
		return answer, nil
	}
	if !t.Controls(choice.Chooser) {
		return a.Source.Choose(choice)
	}
	t.asked = new(choice)
	answer, err := t.players.Choose(choice)
	t.asked = nil
	if err == nil && (answer < 1 || answer > choice.Count) {
		err = noSuchAnswer(lang.Span{}, choice)
	}
	return answer, err
}

func noSuchAnswer(at lang.Span, choice Choice) error {
	return lang.Errorf(at, "this choice has the answers 1 to %d", "diese Wahl hat die Antworten 1 bis %d", choice.Count)
}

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
	t.castLog = &castLog{earlier: map[Cast]int{}, first: map[Cast]uint64{}, chosen: map[Cast]int{}}
	defer func() { t.castLog = nil }()
	for _, cast := range earlier {
		t.castLog.earlier[Cast{Roller: cast.Roller, Purpose: cast.Purpose, Index: cast.Index}] = cast.Face
	}
	if err := play(); err != nil {
		return nil, err
	}
	return t.castLog.casts, nil
}

// Pending is a choice that the players have yet to make in a statement.
type Pending struct {
	Chooser *state.Identity
	// Answers are in the rules' order, and Default is the position of the usual one, from 1.
	Answers []message.Text
	Default int
	// casts are the statement's so far, and next is the choice's own, without a face.
	casts []Cast
	next  Cast
}

// Pending returns the choice that the players are being asked for in Rerun, or nil.
func (t *Table) Pending() *Pending {
	if t.asked == nil || t.castLog == nil {
		return nil
	}
	_, answers := t.asked.Words()
	return &Pending{
		Chooser: t.asked.Chooser, Answers: answers, Default: t.asked.Default,
		casts: slices.Clone(t.castLog.casts), next: t.castLog.nextChoice(*t.asked),
	}
}

// Answered returns the casts with which Rerun comes to the choice again, and gives an answer to it.
func (p Pending) Answered(position int) []Cast {
	p.next.Face = position
	return append(slices.Clip(p.casts), p.next)
}

// castLog is the casts of the statement in Rerun. Its maps are keyed by casts without a face.
type castLog struct {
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
func (t *castLog) place(throw Throw) Cast {
	cast := castBy(throw.Roller, throw.Purpose.Name)
	first, seen := t.first[cast]
	if !seen {
		first, t.first[cast] = throw.Before, throw.Before
	}
	cast.Index = int(throw.Before - first)
	return cast
}

// face returns what a throw's first die showed before, if it can show that again.
func (t *castLog) face(throw Throw) (int, bool) {
	if t == nil || len(t.earlier) == 0 {
		return 0, false
	}
	face, known := t.earlier[t.place(throw)]
	return face, known && hasFace(throw.Die, face)
}

// answer returns what was chosen before, if that can be chosen again.
func (t *castLog) answer(choice Choice) (int, bool) {
	if t == nil {
		return 0, false
	}
	answer, known := t.earlier[t.nextChoice(choice)]
	return answer, known && 1 <= answer && answer <= choice.Count
}

func (t *castLog) nextChoice(choice Choice) Cast {
	cast := castBy(choice.Chooser, choicePurpose)
	cast.Index = t.chosen[cast]
	return cast
}

// castLogger is the first source of dice and choices. It notes in the castLog what the others answer.
type castLogger struct {
	Source
	table *Table
}

func (t castLogger) Throw(throw Throw, faces []int) error {
	castLog := t.table.castLog
	if castLog == nil || t.table.Hypothetical > 0 {
		return t.Source.Throw(throw, faces)
	}
	cast := castLog.place(throw)
	err := t.Source.Throw(throw, faces)
	for _, cast.Face = range faces {
		castLog.casts = append(castLog.casts, cast)
		cast.Index++
	}
	return err
}

// Choose leaves out what the rules chose, since they may choose otherwise when things have changed.
func (t castLogger) Choose(choice Choice) (int, error) {
	answer, err := t.Source.Choose(choice)
	if castLog := t.table.castLog; castLog != nil && t.table.Hypothetical == 0 {
		cast := castLog.nextChoice(choice)
		castLog.chosen[castBy(choice.Chooser, cast.Purpose)]++
		cast.Face = answer
		if answer != choice.Default || t.table.Controls(choice.Chooser) {
			castLog.casts = append(castLog.casts, cast)
		}
	}
	return answer, err
}
