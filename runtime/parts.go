package runtime

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

// economize has the session load only the parts of a game that a script needs, and reports whether it may.
func (s *Session) economize(script *lang.Source) bool {
	o := s.options
	if !o.Once || o.Record || o.Run != 0 || o.Players != nil || o.OnTest != nil || len(o.Settings) > 0 {
		return false
	}
	files, may := loader.On(o.FS).Only(script)
	s.interp.UseFiles(files)
	return may
}

// withAllParts returns a script's error as the whole game words it, whose hints know every name.
func (s *Session) withAllParts(ctx context.Context, script *lang.Source, failure error) error {
	var located *lang.Error
	if !errors.As(failure, &located) || ctx.Err() != nil {
		return failure
	}
	o := s.options
	whole, err := New(Options{Seed: new(s.Seed()), Mods: o.Mods, FS: o.FS, Quiet: true, Language: o.Language})
	if err != nil {
		return err
	}
	var again *lang.Error
	if err := whole.PlayScript(ctx, script); errors.As(err, &again) && again.Span == located.Span {
		return err
	}
	return failure
}
