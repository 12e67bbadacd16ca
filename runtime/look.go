package runtime

import (
	"context"

	"github.com/holmgang/holmgang/runtime/internal/fate"
)

// look runs a function that may ask the rules or play, and leaves no trace of it: nobody hears an event,
// is asked for a die or sees an `on` block run, and the state is as it was.
func (s *Session) look(at func() error) error {
	if s.engine == nil {
		return at()
	}
	e, saved := s.engine, s.state.Save()
	ctx, work, scope, slot, dice, printLine := s.ctx, s.work, s.scope, s.dice, e.Dice, e.Print
	listener := e.Listen(func(Event) {})
	defer func() {
		s.state.Restore(saved)
		s.ctx, s.work, s.scope, s.dice, e.Dice, e.Print = ctx, work, scope, slot, dice, printLine
		e.Listen(listener)
	}()
	if ctx.Err() != nil { // that of a line long over
		s.ctx = context.WithoutCancel(ctx)
	}
	s.work, s.dice, e.Dice, e.Print = 0, &e.Dice, fate.Seeded{State: s.state}, func(string) {}
	s.state.Triggers = nil
	return at()
}
