package repl

import (
	"context"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// ShowError shows an error, if there is one.
func (r *REPL) ShowError(err error) {
	var placed *lang.Error
	switch stopped, isStop := errors.AsType[*stop](err); {
	case err == nil:
	case isStop && stopped.kept > 0:
		r.console.Acknowledge()
		r.out.FittedNotice(r.out.Say("Stopped. The turns before this one stand, up to line %d of the history.",
			"Angehalten. Die Züge vor diesem bleiben stehen, bis Zeile %d des Verlaufs.", stopped.kept))
	case errors.Is(err, context.Canceled):
		r.console.Acknowledge()
		r.out.Notice(r.out.Say("Cancelled. Nothing has changed.", "Abgebrochen. Nichts hat sich geändert."))
	case !r.console.Interactive():
		r.out.Notice(runtime.Explain(err, r.out.Language))
	case errors.Is(err, runtime.ErrRefused) && errors.As(err, &placed) && isTypedLine(placed.Source):
		r.showRefusal(placed)
	default:
		r.out.FittedNotice(withoutPlace(runtime.Explain(err, r.out.Language)))
	}
}

func isTypedLine(source *lang.Source) bool {
	return source != nil && source.Name == SourceName && !strings.Contains(strings.TrimSpace(source.Text), "\n")
}

// showRefusal words a no of the rules as a game master would, since the line itself is on the screen and not miswritten.
func (r *REPL) showRefusal(refused *lang.Error) {
	_ = r.out.Flush() // the screen keeps a failure
	for _, part := range []message.Text{refused.Message, refused.Hint, message.New("Nothing has changed.", "Nichts hat sich geändert.")} {
		if text := part.In(r.out.Language); text != "" {
			r.out.Err.Paragraph(0, screen.Plain, asSentence(text))
		}
	}
	_ = r.out.Err.Flush()
}

// asSentence gives a text a capital, and a full stop unless it ends in a mark or offers a line to copy.
func asSentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	text = string(unicode.ToUpper(first)) + text[size:]
	last, _ := utf8.DecodeLastRuneInString(text)
	if lead, _, _ := strings.Cut(text, " "); strings.HasSuffix(lead, ":") || unicode.Is(unicode.Sentence_Terminal, last) {
		return text
	}
	return text + "."
}

// withHint adds a hint to the error of a line that other programs take for leaving or for help.
func withHint(err error, source *lang.Source) error {
	var placed *lang.Error
	if !errors.As(err, &placed) {
		return err
	}
	switch strings.ToLower(strings.TrimSpace(source.Text)) {
	case "exit", "q", ":q", "bye", "tschüss":
		placed.Hint = message.New("`quit` or Ctrl-D leaves.", "`beenden` oder Strg-D beendet die Sitzung.")
	case "?", "h":
		placed.Hint = message.New("`help` lists the words, and `actions` what can be done now.", "`hilfe` zeigt die Wörter, `aktionen` das jetzt Mögliche.")
	}
	return err
}
