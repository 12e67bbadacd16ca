package terminal

import (
	"unsafe"

	"github.com/peterh/liner"
	"golang.org/x/sys/windows"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
)

var writeConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("WriteConsoleInputW")

// keyEvent is an INPUT_RECORD that holds a KEY_EVENT_RECORD.
type keyEvent struct {
	eventType, _        uint16
	down                int32
	repeats, _, _, char uint16
	_                   uint32
}

// device is a console, which the editor reads itself and which keeps what is typed ahead. The queue gets only
// a Ctrl-C that came as a signal; if no work uses that up, it is typed into the console again, as is the Enter of a withdrawal.
type device struct {
	editor *liner.State
	queue  *queue
}

func openDevice(q *queue) (*device, error) {
	go func() {
		for keys := q.next(); keys != nil; keys = q.next() {
			event := keyEvent{eventType: windows.KEY_EVENT, down: 1, repeats: 1, char: uint16(keys[0])}
			var written uint32
			_, _, _ = writeConsoleInput.Call(uintptr(windows.Stdin), uintptr(unsafe.Pointer(&event)), 1, uintptr(unsafe.Pointer(&written)))
		}
	}()
	return &device{editor: liner.NewLiner(), queue: q}, nil
}

func (d *device) close() { _ = d.editor.Close() }

// tabIsPasted reports whether more waits behind the tab just read than the release of its key.
func (*device) tabIsPasted() bool {
	var waiting uint32
	return windows.GetNumberOfConsoleInputEvents(windows.Stdin, &waiting) == nil && waiting > 1
}

func (d *device) prompt(prompt, draft string) (string, error) {
	d.queue.beginPrompt()
	line, err := d.editor.PromptWithSuggestion(prompt, draft, -1)
	if d.queue.endPrompt(false) == withdrawal {
		err = repl.ErrWithdrawn
	}
	return line, err
}
