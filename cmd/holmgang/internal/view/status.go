package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

const barWidth = 10

// statusTable is the layout of `status`.
type statusTable struct {
	*View
	scene runtime.Scene
	names int
	// bars holds the width of each bar's numbers, for as many as fit. The first is also drawn.
	bars []int
	due  int
}

func (v *View) status(scene runtime.Scene) {
	t := v.newStatusTable(scene)
	t.heading()
	var sides []string
	members := map[string][]runtime.Figure{}
	for _, figure := range scene.Combatants {
		if members[figure.Side] == nil {
			sides = append(sides, figure.Side)
		}
		members[figure.Side] = append(members[figure.Side], figure)
	}
	for _, side := range sides {
		if alone := len(members[side]) == 1 && members[side][0].Name == side; !alone || len(sides) < len(scene.Combatants) {
			v.paragraph(0, screen.Strong, screen.Squeeze(side))
		}
		for _, figure := range members[side] {
			t.row(figure)
		}
	}
	v.outcome(scene)
}

func (v *View) outcome(scene runtime.Scene) {
	if scene.Winner != "" {
		v.paragraph(0, screen.Strong, v.out.Say("The fight is decided: victory for %s.", "Der Kampf ist entschieden: Sieg für %s.", scene.Winner))
	} else if scene.Over {
		v.paragraph(0, screen.Strong, v.out.Say("Nobody is left standing.", "Niemand steht mehr."))
	}
}

func (v *View) newStatusTable(scene runtime.Scene) statusTable {
	t := statusTable{View: v, scene: scene}
	t.names = max(v.nameWidth(scene.Combatants), screen.Columns(t.title())-len(gap))
	if scene.Running {
		t.due = screen.Columns(t.dueTitle())
	}
	widths := make([]int, len(scene.Combatants[0].Bars))
	for _, figure := range scene.Combatants {
		for i, bar := range figure.Bars {
			widths[i] = max(widths[i], len(fraction(bar)))
			if i > 0 {
				widths[i] = max(widths[i], screen.Columns(v.text(bar.Label)))
			}
		}
		t.due = max(t.due, len(dueTime(figure)))
	}
	t.bars = widths
	for len(t.bars) > 1 && t.width() > v.out.Width {
		t.bars = t.bars[:len(t.bars)-1]
	}
	return t
}

// width is that of a row up to its summary.
func (t statusTable) width() int {
	width := len(gap) + t.names + len(gap)
	for i, numbers := range t.bars {
		width += numbers + len(gap)
		if i == 0 {
			width += barWidth + 1
		}
	}
	if t.due > 0 {
		width += t.due + len(gap)
	}
	return width
}

func (t statusTable) title() string {
	if !t.scene.Running {
		return t.out.Say("No fight", "Kein Kampf")
	}
	return t.clock(t.scene.Time)
}

func (t statusTable) dueTitle() string { return t.out.Say("due", "dran") }

func (t statusTable) heading() {
	var titles string
	for i, width := range t.bars {
		if i == 0 {
			width += barWidth + 1
		}
		titles += fit(t.text(t.scene.Combatants[0].Bars[i].Label), width) + gap
	}
	if t.due > 0 {
		titles += screen.PadLeft(t.dueTitle(), t.due)
	}
	t.line(t.out.Paint(screen.Strong, screen.Pad(t.title(), t.names+len(gap))), gap, t.out.Paint(screen.Faint, strings.TrimRight(titles, " ")))
}

func (t statusTable) row(figure runtime.Figure) {
	lead := t.name(t.scene, figure, t.names) + gap
	var notes []string
	for i, bar := range figure.Bars {
		if i == 0 {
			lead += t.gauge(bar) + " "
		}
		if i < len(t.bars) {
			lead += screen.PadLeft(fraction(bar), t.bars[i]) + gap
		} else {
			notes = append(notes, t.text(bar.Label)+" "+fraction(bar))
		}
	}
	if t.due > 0 {
		lead += screen.PadLeft(dueTime(figure), t.due) + gap
	}
	if figure.Standing {
		notes = append(notes, t.text(figure.Summary))
	}
	t.beside(lead, t.width(), screen.Plain, listed(notes...))
	if conditions := t.conditions(figure); conditions != "" {
		t.paragraph(t.names+2*len(gap), screen.Warn, conditions)
	}
}

// gauge draws a bar that is empty only at 0, and full only at its maximum.
func (v *View) gauge(bar runtime.Bar) string {
	filled, style := barWidth, screen.Good
	if bar.Value <= 0 {
		filled = 0
	} else if bar.Value < bar.Max {
		filled = max(1, int(bar.Value*barWidth/bar.Max))
	}
	if 4*bar.Value <= bar.Max {
		style = screen.Bad
	} else if 2*bar.Value <= bar.Max {
		style = screen.Warn
	}
	return v.out.Paint(style, strings.Repeat("█", filled)) + v.out.Paint(screen.Faint, strings.Repeat("░", barWidth-filled))
}

func fraction(bar runtime.Bar) string { return fmt.Sprintf("%d/%d", bar.Value, bar.Max) }

func dueTime(figure runtime.Figure) string {
	if figure.Due == nil {
		return ""
	}
	return strconv.FormatInt(*figure.Due, 10)
}
