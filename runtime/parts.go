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

// narrowTo has the session load only the parts of a game that a script needs, and reports whether its options allow that.
func (s *Session) narrowTo(script *lang.Source) bool {
	o := s.options
	if !o.Once || o.Record || o.Run != 0 || o.Players != nil || o.OnTest != nil {
		return false
	}
	files, may := o.onlyFor(script)
	s.interp.UseFiles(files)
	return may
}

// withAllParts returns a script's error as the whole game words it, whose hints know every name.
// If a part was left out, that takes playing the script again, in silence.
func (s *Session) withAllParts(ctx context.Context, script *lang.Source, failure error) error {
	located, ok := errors.AsType[*lang.Error](failure)
	hadAll := s.interp.Loaded != nil && s.interp.Host.Program.Whole()
	if !ok || hadAll || errors.Is(failure, ErrFailed) || ctx.Err() != nil {
		return failure
	}
	o := s.options
	whole, err := New(Options{Seed: new(s.Seed()), Settings: o.Settings, FS: o.FS, Disk: o.Disk, Quiet: true, Language: o.Language})
	if err != nil {
		return err
	}
	err = whole.PlayScript(ctx, script)
	if again, ok := errors.AsType[*lang.Error](err); ok && again.Span == located.Span {
		return err
	}
	return failure
}
