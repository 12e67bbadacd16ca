package view

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

const gap = "  "

// fit makes a text exactly so wide.
func fit(text string, width int) string {
	return screen.Pad(screen.Shorten(screen.Squeeze(text), width, 4), width)
}

// nameWidth returns the width of a column of names, which takes at most a quarter of the screen.
func (v *View) nameWidth(figures []runtime.Figure) int {
	width := 0
	for _, figure := range figures {
		width = max(width, screen.Columns(screen.Squeeze(figure.Name)))
	}
	return min(width, v.out.Width/4)
}

// name returns a combatant's name in its column, after a pointer if its line comes next.
func (v *View) name(scene runtime.Scene, figure runtime.Figure, width int) string {
	name := fit(figure.Name, width)
	switch {
	case figure.Name == scene.Next:
		return v.out.Paint(screen.Strong, "▶ "+name)
	case !figure.Standing:
		return gap + v.out.Paint(screen.Faint, name)
	default:
		return gap + name
	}
}

// conditions lists what is on a combatant, and when each ends.
func (v *View) conditions(figure runtime.Figure) string {
	marks := make([]string, len(figure.Conditions))
	for i, mark := range figure.Conditions {
		if marks[i] = v.text(mark.Label); !mark.Ends.IsZero() {
			marks[i] += " (" + v.text(mark.Ends) + ")"
		}
	}
	return strings.Join(marks, ", ")
}

// listed joins the parts that say something.
func listed(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}
