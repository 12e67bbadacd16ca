// Package diag makes the runtime's errors, and gives each its place in a script. It holds no state. Start at Locate.
package diag

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// What errors.Is finds in an error of a script.
var (
	// ErrRefused marks a line that is well formed, but that the rules do not allow.
	ErrRefused = errors.New("refused by the rules")
	// ErrFailed marks an expect or a refuse that did not hold.
	ErrFailed = errors.New("an expectation failed")
)

// Refusal is the rules' no. The caller must roll back what the line has changed so far.
type Refusal struct {
	Message, Hint message.Text
	// Action is the position in its line, from 1, of the action at fault; 0 for the whole line.
	Action int
}

func (r *Refusal) Error() string { return r.Message.En }

// Refuse returns a refusal that no rule has worded.
func Refuse(english, german string, args ...any) *Refusal {
	return &Refusal{Message: message.New(english, german, args...)}
}

// AsRefusal returns the refusal in an error that has no place yet, or nil.
func AsRefusal(err error) *Refusal {
	refusal, _ := errors.AsType[*Refusal](err)
	return refusal
}

// Mark returns an error that is also ErrRefused or ErrFailed.
func Mark(err *lang.Error, sort error) error { return marked{at: err, sort: sort} }

// marked is an error in a script, of one of the sorts above.
type marked struct {
	at   *lang.Error
	sort error
}

func (m marked) Error() string   { return m.at.Error() }
func (m marked) Unwrap() []error { return []error{m.at, m.sort} }

// Refused returns an error that is ErrRefused.
func Refused(at lang.Span, english, german string, args ...any) error {
	return marked{at: lang.Errorf(at, english, german, args...), sort: ErrRefused}
}

// Unknown returns an error about a name, with "did you mean".
func Unknown(name lang.Name, candidates []string, english, german string, args ...any) *lang.Error {
	return lang.Errorf(name.Span, english, german, args...).
		WithHint(lang.Suggest(name.Text, candidates))
}

// Locate gives an error the place where it arose, unless it has one or is an interruption.
func Locate(err error, at lang.Span) error {
	if err == nil {
		return nil
	}
	var (
		placed  *lang.Error
		refused *Refusal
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

// Split returns the errors in a script that an error holds: none if it is nil or an interruption.
func Split(err error) (several lang.Errors) {
	if one := (*lang.Error)(nil); !errors.As(err, &several) && errors.As(Locate(err, lang.Span{}), &one) {
		return lang.Errors{one}
	}
	return several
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

// NotRefused makes a refusal an ordinary error, for one that is not about the line being played.
func NotRefused(err error) error {
	if refused := (marked{}); errors.As(err, &refused) && errors.Is(refused.sort, ErrRefused) {
		return refused.at
	}
	return err
}

// NoRules says that a line needs rules, and none are loaded.
func NoRules(at lang.Span) error {
	err := lang.Errorf(at, "name the rules first", "nenne zuerst die Regeln")
	names := message.Text{En: strings.Join(rulesets.Names(), "`, `rules "), De: strings.Join(rulesets.Names(), "` oder `regeln ")}
	err.Hint = message.New("Begin with one of `rules %s`.", "Beginne mit `regeln %s`.", names)
	return err
}

// Blame points an error about a rule's result at the last place where the rule was written.
func Blame(blamed *schema.Rule, err error) error {
	var text message.Text
	if !errors.As(err, &text) {
		return err
	}
	return InRule(blamed, message.New("the result of the rule `%s` will not do: %s",
		"das Ergebnis der Regel `%s` taugt nicht: %s", blamed.Name, text))
}

// InRule points an error at the last place where a rule was written.
func InRule(blamed *schema.Rule, text message.Text) error {
	blame := &sandbox.Error{Message: text}
	if count := len(blamed.Versions); count > 0 {
		blame.Chunk, blame.Line = blamed.Versions[count-1].File, blamed.Versions[count-1].Line
	}
	return blame
}
