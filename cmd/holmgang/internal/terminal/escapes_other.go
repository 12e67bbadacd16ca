//go:build !windows

package terminal

import "os"

// enableEscapes has nothing to do: terminals here act on ANSI sequences as they are.
func enableEscapes(*os.File) bool { return true }
