package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
func (vm *VM) fail(text message.Text) { panic(vm.errorHere(text)) }

func (vm *VM) errorHere(text message.Text) *Error {
	chunk, line := vm.Caller()
	return &Error{Chunk: chunk, Line: line, Message: text, Stack: vm.stack()}
}

// locate gives an error of the host's the place that Lua has reached.
func (vm *VM) locate(cause error) *Error {
	if located, ok := cause.(*Error); ok { //nolint:errorlint // A wrapped *Error is the host's, and keeps its wrapping.
		return located
	}
	text, ok := errors.AsType[message.Text](cause)
	if !ok {
		text = message.Verbatim(cause.Error())
	}
	located := vm.errorHere(text)
	located.Cause = cause
	return located
}

// recovered turns a panic into an error. Any but the sandbox's own is a defect in Go code, kept as the Cause.
func (vm *VM) recovered(value any) *Error {
	if located, ok := value.(*Error); ok {
		return located
	}
	located := vm.errorHere(message.New(
		"holmgang itself failed while running this Lua; please report it",
		"holmgang selbst ist beim Ausführen dieses Lua-Codes gescheitert; bitte melde das"))
	located.Cause = fmt.Errorf("panic: %v", value)
	return located
}

func (vm *VM) stack() []Frame {
	var frames []Frame
	for f := vm.in.currentFrame; f != nil; f = f.Parent {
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
