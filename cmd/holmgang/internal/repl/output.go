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

// output is the screen, as the REPL writes its own remarks and all errors to it.
type output struct {
	*screen.Screen
	console Console
}

// tell writes a remark of the REPL's own.
func (o output) tell(english, german string, args ...any) {
	o.remark(message.New(english, german, args...))
}

// remark is tell for a message that is made already, and may be zero.
func (o output) remark(text message.Text) {
	if !text.IsZero() {
		o.Paragraph(0, screen.Plain, text.In(o.Language))
	}
}

// showError shows an error, if there is one.
func (o output) showError(err error) {
	var placed *lang.Error
	switch stopped, isStop := errors.AsType[*stop](err); {
	case err == nil:
	case isStop && stopped.kept > 0:
		o.console.Acknowledge()
		o.FittedNotice(o.Say("Stopped. The turns before this one stand, up to line %d of the history.",
			"Angehalten. Die Züge vor diesem bleiben stehen, bis Zeile %d des Verlaufs.", stopped.kept))
	case errors.Is(err, context.Canceled):
		o.console.Acknowledge()
		o.Notice(o.Say("Cancelled. Nothing has changed.", "Abgebrochen. Nichts hat sich geändert."))
	case !o.console.Interactive():
		o.Notice(runtime.Explain(err, o.Language))
	case errors.Is(err, runtime.ErrRefused) && errors.As(err, &placed) && isTypedLine(placed.Source):
		o.showRefusal(placed)
	default:
		o.FittedNotice(withoutPlace(runtime.Explain(err, o.Language)))
	}
}

func isTypedLine(source *lang.Source) bool {
	return source != nil && source.Name == SourceName && !strings.Contains(strings.TrimSpace(source.Text), "\n")
}

// showRefusal words a no of the rules as a game master would, since the line itself is on the screen and not miswritten.
func (o output) showRefusal(refused *lang.Error) {
	_ = o.Flush() // the screen keeps a failure
	for _, part := range []message.Text{refused.Message, refused.Hint, message.New("Nothing has changed.", "Nichts hat sich geändert.")} {
		if text := part.In(o.Language); text != "" {
			o.Err.Paragraph(0, screen.Plain, asSentence(text))
		}
	}
	_ = o.Err.Flush()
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

// withoutPlace drops the file, line and column from the errors of a line that has just been typed.
func withoutPlace(explained string) string {
	var kept []string
	for line := range strings.SplitSeq(explained, "\n") {
		if place, typed := strings.CutPrefix(line, SourceName+":"); typed {
			_, line, _ = strings.Cut(place, ": ")
		}
		kept = append(kept, line)
	}
	return strings.Join(kept, "\n")
}
