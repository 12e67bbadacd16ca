// Package scripts finds the script that a user means, a file or an embedded example, and guards files against
// being replaced by a record. Start at Open.
package scripts

import (
	"errors"
	"io/fs"
	"os"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const extension = ".fight"

// Open reads the file of a name, with or without its extension. If there is none, it reads the example of that name.
func Open(name string) (*lang.Source, error) {
	for _, path := range []string{name, name + extension} {
		if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir()) {
			return runtime.ReadScript(path)
		}
	}
	switch found := examplesNamed(name); len(found) {
	case 0:
		return runtime.ReadScript(name)
	case 1:
		return openExample(found[0])
	default:
		return nil, message.New("several examples have this name; write %s or %s",
			"mehrere Beispiele heißen so; schreibe %s oder %s", found[0], found[1])
	}
}
