package pointing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Placement is something to put on the map. Its fields mean what package runtime says.
type Placement struct {
	What string       `json:"what"`
	From *event.Point `json:"from"`
	To   *event.Point `json:"to"`
	Name string       `json:"name"`
	Like string       `json:"like"`
	Side string       `json:"side"`
}

// Place returns the line of a placement. Whether the rules allow it shows when it is played.
func (p *Pointer) Place(wanted Placement) (string, error) {
	switch {
	case wanted.What == "new":
		return p.declaration(wanted), nil
	case wanted.What == "removal":
		return p.spell("remove") + " " + lang.QuoteName(wanted.Name), nil
	case wanted.From == nil:
		return "", message.New("this needs a cell", "dazu gehört ein Feld")
	}
	from := point(grid.Point(*wanted.From))
	switch wanted.What {
	case "figure":
		return fmt.Sprintf("%s %s.%s = %s", p.spell("set"), lang.QuoteName(wanted.Name), p.field(schema.AtField), from), nil
	case "wall", "difficult", "open":
		if wanted.To != nil && *wanted.To != *wanted.From {
			from += " " + p.spell("to") + " " + point(grid.Point(*wanted.To))
		}
		if wanted.What == "open" {
			return p.spell("remove") + " " + p.spell("terrain") + " " + from, nil
		}
		return p.spell(wanted.What) + " " + from, nil
	default:
		return "", message.New("`%s` cannot be placed", "`%s` lässt sich nicht aufstellen", wanted.What)
	}
}

func (p *Pointer) field(index int) string {
	return p.Schema.Combatant().Fields.All[index].Typed().In(p.language)
}

func (p *Pointer) declaration(wanted Placement) string {
	var fields []string
	if wanted.Side != "" {
		fields = append(fields, p.field(schema.SideField)+" "+lang.QuoteName(wanted.Side))
	}
	head := p.spell("combatant") + " " + lang.QuoteName(cmp.Or(wanted.Name, p.freeName(cmp.Or(wanted.Like, p.language.Say("Fighter", "Streiter")))))
	if wanted.Like != "" {
		head += " " + p.spell("like") + " " + lang.QuoteName(wanted.Like)
	} else {
		fields = append(fields, p.requiredFields()...)
	}
	if wanted.From != nil {
		fields = append(fields, p.field(schema.AtField)+" "+point(grid.Point(*wanted.From)))
	}
	if fields == nil {
		return head + " {}"
	}
	return head + " { " + strings.Join(fields, ", ") + " }"
}

// requiredFields gives a plain number to each field that a combatant must have.
func (p *Pointer) requiredFields() (fields []string) {
	for _, field := range p.Schema.Combatant().Fields.All {
		number := int64(10)
		if field.Type.Min.Kind == value.Int {
			number = max(number, field.Type.Min.N)
		}
		if field.Type.Max.Kind == value.Int {
			number = min(number, field.Type.Max.N)
		}
		if field.Required && field.Type.IsNumeric() {
			fields = append(fields, fmt.Sprintf("%s %d", p.field(field.Index), number))
		}
	}
	return fields
}

// freeName numbers a name, so that it means nothing yet.
func (p *Pointer) freeName(like string) string {
	stem := cmp.Or(strings.TrimRight(like, "0123456789"), like)
	for number := 1; ; number++ {
		if name := stem + strconv.Itoa(number); !p.Names.IsDeclared(lang.Fold(name)) {
			return name
		}
	}
}

// Templates returns the names of the script's own, and then those of the rules.
func (p *Pointer) Templates() []string {
	names := p.State.Names(func(meanings state.Meanings) bool { return p.State.Pick(meanings, resolve.IsTemplate) != nil })
	for _, item := range p.Schema.Combatant().Library.All {
		if name := item.Typed().In(p.language); !item.Internal && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
