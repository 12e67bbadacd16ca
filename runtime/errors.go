package runtime

import (
	"cmp"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
)

// What errors.Is finds in a session's errors. All that point into a script also hold a *lang.Error.
var (
	// ErrRefused marks a line that is well formed, but that the rules do not allow.
	ErrRefused = diag.ErrRefused
	// ErrFailed marks an expect or a refuse that did not hold.
	ErrFailed = diag.ErrFailed
)

// Explain words any error of this package or of package lang for a person, with the source line and a caret.
func Explain(err error, language message.Language) string {
	var rendered []string
	for _, each := range diag.Split(err) {
		rendered = append(rendered, each.Render(language))
	}
	return cmp.Or(strings.Join(rendered, "\n"), message.New("interrupted", "abgebrochen").In(language))
}
