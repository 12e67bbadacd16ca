package runtime

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Checkpoint is a session's whole state at one time. It is cheap to take and to keep.
type Checkpoint struct {
	snapshot *state.Snapshot
	engine   *engine.Engine
	mods     []host.Unit
	seating  seating
}

// Checkpoint returns the present, for Rewind.
func (s *Session) Checkpoint() Checkpoint {
	return Checkpoint{snapshot: s.state.Save(), engine: s.engine, mods: s.mods, seating: s.seating}
}

// Rewind goes back, or forth, to one of this session's checkpoints: dice, effects, positions and the clock.
func (s *Session) Rewind(to Checkpoint) {
	s.state.Restore(to.snapshot)
	s.mods, s.seating, s.owesNext = to.mods, to.seating, false
	if s.engine != to.engine {
		s.use(to.engine)
	}
}

func (s *Session) atomically(statement *lang.Statement) error {
	before := s.Checkpoint()
	err := s.exec(statement)
	if err != nil {
		s.Rewind(before)
	}
	return err
}
