//go:build !windows

package screen

import "os"

// enableEscapes has nothing to do: terminals here act on ANSI sequences as they are.
func enableEscapes(*os.File) bool { return true }
