package check

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
)

// usage notes which of a script's own templates and tactics its declarations name.
type usage struct {
	root               *lang.Source
	templates, tactics []lang.Name
	named              map[string]bool
	combatants         bool
}

// declare notes a template or a tactic. Those of included files are a library's, which need not be used.
func (u *usage) declare(name lang.Name, template bool) {
	switch {
	case name.Source != u.root:
	case template:
		u.templates = append(u.templates, name)
	default:
		u.tactics = append(u.tactics, name)
	}
}

// note takes in a declaring line.
func (u *usage) note(line *lang.Line, name lang.Name) {
	if lang.Means(line.Head, "template") {
		u.declare(name, true)
	}
	u.combatants = u.combatants || lang.Means(line.Head, "combatant")
	u.noteNamed(line)
}

func (u *usage) noteNamed(line *lang.Line) {
	_, model := resolve.Heading(line)
	u.named[model.Key] = true
	for _, entry := range line.Entries {
		u.mention(entry.Value)
	}
}

func (u *usage) mention(expr lang.Expr) {
	if name, ok := resolve.NameOf(expr); ok {
		u.named[name.Key] = true
	}
}

// warnOfUnused passes over a file without combatants, which is there to be included.
func (c *checker) warnOfUnused() {
	if !c.usage.combatants {
		return
	}
	for _, mod := range c.in.Schema.Mods {
		for _, statement := range mod.Library {
			if line, ok := statement.Node.(*lang.Line); ok {
				c.usage.noteNamed(line)
			}
		}
	}
	for _, name := range c.usage.templates {
		if !c.usage.named[name.Key] && !c.spawns() {
			c.warn(name.Span, message.New("nothing is declared like the template `%s`", "nichts ist wie die Vorlage `%s` deklariert", name.Text))
		}
	}
	for _, name := range c.usage.tactics {
		if !c.usage.named[name.Key] {
			c.warn(name.Span, message.New("nobody has the tactic `%s`", "niemand hat die Taktik `%s`", name.Text))
		}
	}
}

// noteFight warns of a fight with only one side, and of sides whose names are a slip apart.
func (c *checker) noteFight(at lang.Span) {
	var sides []string
	for i, side := range c.in.State.Sides {
		if len(c.in.State.Members(i)) > 0 {
			sides = append(sides, side.Name)
		}
	}
	if len(sides) == 1 && len(c.broken) == 0 && !c.spawns() {
		c.warn(at, message.New("the side `%s` has nobody against it", "die Seite `%s` hat niemanden gegen sich", sides[0]))
	}
	const mostCompared = 20
	for i, side := range sides[:min(len(sides), mostCompared)] {
		if suggestion := lang.Suggest(side, sides[:i]); !suggestion.IsZero() && c.in.State.Combatant(lang.Fold(side)) == nil && endsInLetter(side) {
			c.warn(at, message.New("`%s` is a side of its own; %s", "`%s` ist eine eigene Seite; %s", side, suggestion))
		}
	}
}

func endsInLetter(name string) bool { return name[len(name)-1] > '9' }

func (c *checker) warn(at lang.Span, text message.Text) {
	c.warnings = append(c.warnings, lang.Errorf(at, "warning: %s", "Warnung: %s", text))
}
