package schema

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Credits names the rules of an encounter. It is plain data.
type Credits struct {
	// Game is the ruleset's name, or its file's without the extension. Revision is 0 for a file that is played as it is.
	Game     string      `json:"game"`
	Revision int         `json:"revision,omitempty"`
	Mods     []ModCredit `json:"mods,omitempty"`
}

// ModCredit names a mod as it does itself. Source is how events name it.
type ModCredit struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Source  string `json:"source"`
}

// Title returns the name with any version.
func (m ModCredit) Title() string { return strings.TrimSpace(m.Name + " " + m.Version) }

// Credits returns those of the ruleset and its mods.
func (s *Schema) Credits() Credits {
	credits := Credits{Game: s.Name, Revision: s.Revision}
	for _, mod := range s.Mods {
		credits.Mods = append(credits.Mods, mod.ModCredit)
	}
	return credits
}

// Text puts them into words: "d20, revision 2, with Hero points 1.0".
func (c Credits) Text() message.Text {
	text := message.Verbatim(c.Game)
	if c.Revision != 0 {
		text = message.New("%s, revision %d", "%s, Fassung %d", text, c.Revision)
	}
	var mods []string
	for _, mod := range c.Mods {
		mods = append(mods, mod.Title())
	}
	if mods != nil {
		text = message.New("%s, with %s", "%s, mit %s", text, strings.Join(mods, ", "))
	}
	return text
}
