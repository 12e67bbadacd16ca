package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes has a console act on ANSI sequences, and reports whether it can.
func enableEscapes(console *os.File) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	handle := windows.Handle(console.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|wanted) == nil
}
