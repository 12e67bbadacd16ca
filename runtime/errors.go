package runtime

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
)

// What errors.Is finds in a session's errors. All that point into a script also hold a *lang.Error.
var (
	// ErrRefused marks a line that is well formed, but that the rules do not allow.
	ErrRefused = errors.New("refused by the rules")
	// ErrFailed marks an expect or a refuse that did not hold.
	ErrFailed = errors.New("an expectation failed")
)

// marked is an error in a script, of one of the sorts above.
type marked struct {
	at   *lang.Error
	sort error
}

func (m marked) Error() string   { return m.at.Error() }
func (m marked) Unwrap() []error { return []error{m.at, m.sort} }

// Explain words any error of this package or of package lang for a person, with the source line and a caret.
func Explain(err error, language message.Language) string {
	var (
		several lang.Errors
		one     *lang.Error
	)
	if errors.As(err, &several) {
		rendered := make([]string, len(several))
		for i, each := range several {
			rendered[i] = each.Render(language)
		}
		return strings.Join(rendered, "\n")
	}
	if errors.As(locate(err, lang.Span{}), &one) {
		return one.Render(language)
	}
	return message.New("interrupted", "abgebrochen").In(language)
}

func fault(at lang.Span, english, german string, args ...any) *lang.Error {
	return &lang.Error{Span: at, Message: message.New(english, german, args...)}
}

func refusal(at lang.Span, english, german string, args ...any) error {
	return marked{at: fault(at, english, german, args...), sort: ErrRefused}
}

// unknown is a fault about a name, with "did you mean".
func unknown(name lang.Name, candidates []string, english, german string, args ...any) *lang.Error {
	err := fault(name.Span, english, german, args...)
	err.Hint = lang.Suggest(name.Text, candidates)
	return err
}

// locate gives an error the place where it arose, unless it has one or is an interruption.
func locate(err error, at lang.Span) error {
	if err == nil {
		return nil
	}
	var (
		placed  *lang.Error
		refused *engine.Refusal
		inLua   *sandbox.Error
		text    message.Text
	)
	switch {
	case errors.As(err, &inLua) && errors.As(inLua.Cause, &placed):
		return placed // such as a face of a rolls clause, which is no fault of the Lua
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) || errors.As(err, &placed):
		return err
	case errors.As(err, &refused):
		return marked{at: &lang.Error{Span: at, Message: refused.Message, Hint: refused.Hint}, sort: ErrRefused}
	case inLua != nil:
		return luaError(inLua, at)
	case errors.As(err, &text):
		return &lang.Error{Span: at, Message: text}
	default:
		return &lang.Error{Span: at, Message: message.Verbatim(err.Error())}
	}
}

// luaError shows the script's line, the place in Lua, and the calls between them.
func luaError(err *sandbox.Error, at lang.Span) error {
	text := err.Message
	if err.Chunk != "" {
		text = message.New("%s: %s", "%s: %s", luaPlace(err.Chunk, err.Line), text)
	}
	var stack []message.Text
	for _, frame := range err.Stack {
		line := luaPlace(frame.Chunk, frame.Line)
		if frame.Function != "" {
			line = strings.TrimSpace(line + " " + frame.Function)
		}
		stack = append(stack, message.Verbatim("  "+line))
	}
	if len(stack) > 0 {
		stack = append([]message.Text{message.New("Lua stack, innermost first:", "Lua-Aufrufe, der innerste zuerst:")}, stack...)
	}
	return &lang.Error{Span: at, Message: text, Hint: message.Join(stack, message.Verbatim("\n"))}
}

func luaPlace(chunk string, line int) string {
	if line == 0 {
		return chunk
	}
	return fmt.Sprintf("%s:%d", chunk, line)
}

// notRefused makes a refusal an ordinary error, for one that is not about the line being played.
func notRefused(err error) error {
	if refused := (marked{}); errors.As(err, &refused) && errors.Is(refused.sort, ErrRefused) {
		return refused.at
	}
	return err
}
