package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
)

// Error is a failure of Lua code, at the innermost Lua frame.
type Error struct {
	Chunk   string // empty if no Lua was running
	Line    int    // 0 if the whole chunk is at fault
	Message message.Text
	Stack   []Frame // innermost first
	Cause   error   // what the host gave to Raise, or returned from Require or its interrupt
}

// Frame is one Lua call. Where a long stack is abridged, a Frame has only the Function "...".
type Frame struct {
	Chunk    string
	Line     int
	Function string // the name it was called by; empty if it has none
}

// A long stack keeps this many frames at each end.
const innerFrames, outerFrames = 8, 4

// Error gives the place and the English message.
func (e *Error) Error() string {
	switch {
	case e.Chunk == "":
		return e.Message.En
	case e.Line == 0:
		return e.Chunk + ": " + e.Message.En
	}
	return fmt.Sprintf("%s:%d: %s", e.Chunk, e.Line, e.Message.En)
}

// Unwrap returns the Cause.
func (e *Error) Unwrap() error { return e.Cause }

// fail aborts the running Lua with a message of the sandbox's own.
func (in *interpreter) fail(text message.Text) { panic(in.errorHere(text)) }

func (in *interpreter) errorHere(text message.Text) *Error {
	chunk, line := in.caller()
	return &Error{Chunk: chunk, Line: line, Message: text, Stack: in.frames()}
}

// locate gives an error of the host's the place that Lua has reached.
func (in *interpreter) locate(cause error) *Error {
	if located, ok := cause.(*Error); ok { //nolint:errorlint // A wrapped *Error is the host's, and keeps its wrapping.
		return located
	}
	text, ok := errors.AsType[message.Text](cause)
	if !ok {
		text = message.Verbatim(cause.Error())
	}
	located := in.errorHere(text)
	located.Cause = cause
	return located
}

// recovered turns a panic into an error. Any but the sandbox's own is a defect in Go code, kept as the Cause.
func (in *interpreter) recovered(value any) *Error {
	if located, ok := value.(*Error); ok {
		return located
	}
	located := in.errorHere(message.New(
		"holmgang itself failed while running this Lua; please report it",
		"holmgang selbst ist beim Ausführen dieses Lua-Codes gescheitert; bitte melde das"))
	located.Cause = fmt.Errorf("panic: %v", value)
	return located
}

func (in *interpreter) frames() []Frame {
	var frames []Frame
	for f := in.currentFrame; f != nil; f = f.Parent {
		if !f.Fn.IsG {
			chunk, line := f.place()
			frames = append(frames, Frame{Chunk: chunk, Line: line, Function: f.name()})
		}
	}
	if len(frames) > innerFrames+1+outerFrames {
		return slices.Replace(frames, innerFrames, len(frames)-outerFrames, Frame{Function: "..."})
	}
	return frames
}

func (in *interpreter) caller() (chunk string, line int) {
	for f := in.currentFrame; f != nil; f = f.Parent {
		if !f.Fn.IsG {
			return f.place()
		}
	}
	return "", 0
}

func (f *callFrame) place() (chunk string, line int) {
	return f.Fn.Proto.SourceName, f.Fn.Proto.DbgSourcePositions[f.pc()]
}

// name is what the calling Lua code called the function.
func (f *callFrame) name() string {
	if f.Parent == nil || f.Parent.Fn.IsG || f.TailCall > 0 {
		return ""
	}
	for _, call := range f.Parent.Fn.Proto.DbgCalls {
		if call.Pc == f.Parent.pc() && call.Name != "?" {
			return call.Name
		}
	}
	return ""
}

// excerpt makes a text of Lua's fit for quoting in a message.
func excerpt(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit] + "..."
	}
	return strings.ToValidUTF8(text, "?")
}

func (in *interpreter) wrongArgument(n int, needed message.Text) message.Text {
	function := message.New("the function", "der Funktion")
	if name := in.currentFrame.name(); name != "" {
		function = message.Verbatim("`" + excerpt(name, nameLength) + "`")
		function.De = "von " + function.De
	}
	if n > in.state().GetTop() {
		return message.New("argument %d of %s is missing; it must be %s", "Argument %d %s fehlt; es muss %s sein", n, function, needed)
	}
	return message.New("argument %d of %s must be %s, but is %s", "Argument %d %s muss %s sein, ist aber %s",
		n, function, needed, quote(in.state().Get(n)))
}

// quote shows a string or number, and the kind of anything else.
func quote(v lua.LValue) message.Text {
	switch v := v.(type) {
	case lua.LString:
		return message.Verbatim(`"` + excerpt(string(v), nameLength) + `"`)
	case lua.LNumber:
		return message.Verbatim(formatNumber(v))
	}
	return kindOf(v)
}

func kindOf(v lua.LValue) message.Text { return kindNamed(v.Type().String()) }

// kindNames words Lua's types. The German nouns are feminine or neuter, to fit as subject and as object.
var kindNames = map[string]message.Text{
	"boolean":  message.New("a boolean", "true oder false"),
	"number":   message.New("a number", "eine Zahl"),
	"string":   message.New("a string", "eine Zeichenkette"),
	"table":    message.New("a table", "eine Tabelle"),
	"function": message.New("a function", "eine Funktion"),
	"userdata": message.New("an object of the game", "ein Objekt des Spiels"),
}

func kindNamed(name string) message.Text { return cmp.Or(kindNames[name], message.Verbatim(name)) }
