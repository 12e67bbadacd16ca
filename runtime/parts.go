package runtime

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

// onlyFor returns files that load only the parts which a script and its settings name, and reports whether they may be used.
func (o Options) onlyFor(script *lang.Source, settings ...string) (loader.Files, bool) {
	if len(o.Mods)+len(o.Without) > 0 {
		return o.files(), false
	}
	return o.files().Only(strings.Join(slices.Concat([]string{script.Text}, o.Settings, settings), "\n"))
}

// economize has the session load only the parts of a game that a script needs, and reports whether it may.
func (s *Session) economize(script *lang.Source) bool {
	o := s.options
	if !o.Once || o.Record || o.Run != 0 || o.Players != nil || o.OnTest != nil {
		return false
	}
	files, may := o.onlyFor(script)
	s.interp.UseFiles(files)
	return may
}

// withAllParts returns a script's error as the whole game words it, whose hints know every name.
func (s *Session) withAllParts(ctx context.Context, script *lang.Source, failure error) error {
	var located *lang.Error
	if !errors.As(failure, &located) || errors.Is(failure, ErrFailed) || ctx.Err() != nil {
		return failure
	}
	o := s.options
	whole, err := New(Options{Seed: new(s.Seed()), Settings: o.Settings, FS: o.FS, Disk: o.Disk, Quiet: true, Language: o.Language})
	if err != nil {
		return err
	}
	var again *lang.Error
	if err := whole.PlayScript(ctx, script); errors.As(err, &again) && again.Span == located.Span {
		return err
	}
	return failure
}
