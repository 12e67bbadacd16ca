package runtime

import "context"

// look is unobserved for a view, which may be asked for between lines. No `on` block runs,
// what Lua prints is dropped, and modifiers know their source as if someone listened.
func (s *Session) look(at func() error) (err error) {
	ctx, printLine := s.ctx, s.engine.Print
	if ctx.Err() != nil { // that of a line long over
		s.ctx = context.WithoutCancel(ctx)
	}
	s.engine.Print = func(string) {}
	s.unobserved(func() {
		s.engine.Listen(func(Event) {})
		s.work, s.state.Triggers = 0, nil
		err = at()
	})
	s.ctx, s.engine.Print = ctx, printLine
	return err
}
