package loader

import (
	"io/fs"
	"path"
	"strings"

	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang"
)

// exampleNamed returns the ready party of a name such as "party5.fight", or nil. Its own name has the ShippedPrefix.
func exampleNamed(name string) *lang.Source {
	name = strings.TrimPrefix(name, ShippedPrefix)
	if ready, _ := path.Match("party?.fight", name); !ready { // the pattern is well formed
		return nil
	}
	text, err := fs.ReadFile(examples.Files(), "d20/"+name)
	if err != nil {
		return nil
	}
	return lang.NewSource(ShippedPrefix+name, string(text))
}
