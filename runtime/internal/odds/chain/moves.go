package chain

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Exploring begins again after one of these, since what it had left out of the states turns out to matter.
var (
	errForgotten = errors.New("a cell was read whose value was forgotten")
	errResults   = errors.New("the results of a line were read")
)

// frame is all about a state but its cells and the time on its clock.
type frame struct {
	id    uint32
	phase phase
	// position is one state that has it.
	position falls.Position
	// resting says that a turn is over, so that what served only that turn can be forgotten.
	resting bool
	// out has whileDown or whileGone for those who cannot fight.
	out map[value.ID]code
	// turns is how many the fight may have before it is a draw.
	turns int32
	// answer is the index of the fight's, if that is the phase.
	answer  int
	buckets []*bucket
}

// bucket has a frame's moves that depend on the same cells, by the values of those.
type bucket struct {
	cells []*cell
	// timed says that they depend on the clock as well.
	timed bool
	moves map[string]*move
}

func (s *bucket) appendKey(key []byte, values codes, now int64) []byte {
	for i, each := range s.cells {
		if found := values.of(each); found != original {
			key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(i)), uint64(found))
		}
	}
	if s.timed {
		key = binary.LittleEndian.AppendUint64(key, uint64(now))
	}
	return key
}

// move is all the ways in which the next part of a fight can go.
type move struct {
	ways    []way
	chances []float64
	// later says that time passes on some of them.
	later bool
}

// way is what a part of a fight does to a state.
type way struct {
	to      *frame
	changes []change
	// wait is how far the clock moves, and turns how many begin.
	wait  int64
	turns int32
}

// mover finds the moves of a fight by playing its parts.
type mover struct {
	Fight
	*ledger
	limits Limits
	frames map[string]*frame
	// moves has them by their contents, so that one which the clock does not change stays the same.
	moves   map[string]*move
	answers []value.Value
	key     []byte
}

// frameHere returns the frame of the game's state.
func (m *mover) frameHere(here part) (*frame, error) {
	m.key = append(m.key[:0], byte(here.next))
	if here.next == answered {
		m.key = here.answer.AppendKey(m.key)
	} else {
		m.key = m.walk.AppendFrame(m.key)
		if m.walk.AllFields {
			m.key = value.OfList(m.State.Results()).AppendKey(m.key)
		}
	}
	found := m.frames[string(m.key)]
	if found != nil {
		return found, nil
	}
	found = &frame{id: uint32(len(m.frames)), phase: here.next}
	m.frames[string(m.key)] = found
	if here.next == answered {
		found.answer, m.answers = len(m.answers), append(m.answers, here.answer)
	} else {
		found.position, found.resting = m.walk.Save(), here.next == between && !m.Engine.Waiting()
		found.out = whoIsOut(m.State)
		found.turns = int32(min(math.MaxInt32, engine.TurnsEach*len(m.State.Combatants)))
	}
	if len(m.frames)-len(m.answers) > m.limits.Frames || len(m.answers) > m.walk.States {
		return nil, falls.TooMany
	}
	return found, nil
}

func whoIsOut(s *state.State) map[value.ID]code {
	out := map[value.ID]code{}
	for _, id := range s.Combatants {
		if combatant := s.Entity(id); combatant.Is(schema.GetsNoTurns) {
			out[id] = whileGone
		} else if combatant.Is(schema.CannotFight) {
			out[id] = whileDown
		}
	}
	return out
}

// moveOf returns the move from a state, and whether it might be another at another time.
func (m *mover) moveOf(from *frame, values codes, now int64) (found *move, timed bool, err error) {
	for _, each := range from.buckets {
		m.key = each.appendKey(m.key[:0], values, now)
		if found = each.moves[string(m.key)]; found != nil {
			return found, each.timed, nil
		}
	}
	if found, err = m.play(from, values, now, 0); err != nil {
		return nil, false, err
	}
	on := m.bucketOf(from, m.walk.Reads())
	on.moves[string(on.appendKey(nil, values, now))] = found
	return found, on.timed, nil
}

func (m *mover) bucketOf(from *frame, reads []state.Cell) *bucket {
	wanted := &bucket{timed: slices.Contains(reads, state.ClockCell), moves: map[string]*move{}}
	for _, each := range reads {
		if each.ID != 0 {
			wanted.cells = append(wanted.cells, m.cell(each))
		}
	}
	for _, known := range from.buckets {
		if known.timed == wanted.timed && len(known.cells) == len(wanted.cells) &&
			!slices.ContainsFunc(wanted.cells, func(each *cell) bool { return !slices.Contains(known.cells, each) }) {
			return known
		}
	}
	from.buckets = append(from.buckets, wanted)
	return wanted
}

// play finds a move by playing the part in every way, in a fight that has had so many turns.
func (m *mover) play(from *frame, values codes, now int64, turns int32) (*move, error) {
	m.walk.Restore(from.position)
	m.store(m.State, values)
	m.State.MoveClock(now)
	m.State.Turns = int64(turns)
	if !m.walk.AllFields {
		m.State.SetResults(nil)
	}
	var played part
	step := falls.Step{
		Play: func() (err error) {
			played, err = m.playPart(from.phase)
			return err
		},
		Note: func(key []byte) []byte {
			return played.answer.AppendKey(append(binary.AppendVarint(key, m.State.Turns), byte(played.next)))
		},
	}
	if from.phase == playing || from.phase == starting && len(m.State.Triggers) == 0 {
		// The last step of a line is followed by the end of its turn.
		step.Name, step.Queued = string(rune('0'+from.phase)), len(m.State.Line.Steps) > 1
	}
	var ways gathering
	err := m.walk.Each(step, func(fall falls.Fall) error {
		taken, err := m.wayHere(played, now, turns)
		if err == nil {
			ways.add(taken, fall.Chance.Float())
		}
		return err
	})
	if missed := m.checkReads(values); missed != nil {
		return nil, missed // an error may have come from that
	}
	return m.intern(&ways), err
}

// wayHere returns the way by which the game has just come to its state.
func (m *mover) wayHere(here part, then int64, turns int32) (taken way, err error) {
	taken = way{wait: m.State.Timeline().Now - then, turns: int32(m.State.Turns) - turns}
	for _, written := range slices.Backward(m.walk.Writes()) {
		if slices.ContainsFunc(taken.changes, func(later change) bool { return later.cell.Cell == written.Cell }) {
			continue
		}
		changed, err := m.change(written)
		if err != nil {
			return taken, err
		}
		taken.changes = append(taken.changes, changed)
	}
	taken.to, err = m.frameHere(here)
	return taken, err
}

// checkReads fails if the latest part has read anything that the states leave out.
func (m *mover) checkReads(values codes) (err error) {
	for _, read := range m.walk.Reads() {
		if read == state.ResultsCell && !m.walk.AllFields {
			return errResults
		}
		if read.ID == 0 {
			continue
		}
		if needed := m.cell(read); values.of(needed).forgotten() {
			needed.needed[values.of(needed)], err = true, errForgotten
		}
	}
	return err
}

// gathering is a move in the making. The zero value has no ways.
type gathering struct {
	move
	keys  []string
	index map[string]int
}

func (g *gathering) add(taken way, chance float64) {
	key := binary.AppendVarint(binary.AppendVarint(binary.AppendUvarint(nil, uint64(taken.to.id)), taken.wait), int64(taken.turns))
	key = binary.AppendUvarint(key, uint64(len(taken.changes)))
	for _, each := range taken.changes {
		key = binary.AppendUvarint(binary.AppendVarint(binary.AppendVarint(key, int64(each.cell.ID)), int64(each.cell.Field)), uint64(each.code))
	}
	if i, known := g.index[string(key)]; known {
		g.chances[i] += chance
		return
	}
	if g.index == nil {
		g.index = map[string]int{}
	}
	g.index[string(key)], g.keys = len(g.ways), append(g.keys, string(key))
	g.ways, g.chances, g.later = append(g.ways, taken), append(g.chances, chance), g.later || taken.wait != 0
}

func (m *mover) intern(found *gathering) *move {
	m.key = m.key[:0]
	for i, key := range found.keys {
		m.key = binary.LittleEndian.AppendUint64(append(m.key, key...), math.Float64bits(found.chances[i]))
	}
	if m.moves[string(m.key)] == nil {
		m.moves[string(m.key)] = &move{ways: found.ways, chances: found.chances, later: found.later}
	}
	return m.moves[string(m.key)]
}
