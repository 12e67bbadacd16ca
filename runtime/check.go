package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/check"
)

// Findings are what Check found, each sorted by place.
type Findings struct {
	Errors lang.Errors
	// Warnings are about what is allowed, but likely a slip.
	Warnings lang.Errors
}

// Check reports every error of a script that needs no dice, without playing it.
// Its own error is that of the options, or of the context.
func Check(ctx context.Context, source *lang.Source, options Options) (Findings, error) {
	options.OnEvent, options.OnTable, options.Record = nil, nil, false
	session, err := New(options)
	if err != nil {
		return Findings{}, err
	}
	session.interp.Begin(ctx, source)
	errs, warnings := check.Script(session.interp, source)
	return Findings{Errors: errs, Warnings: warnings}, ctx.Err()
}
