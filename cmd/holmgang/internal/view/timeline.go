package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

func (v *View) timeline(scene runtime.Scene) {
	if !scene.Running {
		v.paragraph(0, screen.Plain, v.out.Say("No fight is running. `start` rolls initiative and sets the order.",
			"Es läuft kein Kampf. `beginn` würfelt die Initiative und legt die Reihenfolge fest."))
		return
	}
	figures := slices.DeleteFunc(slices.Clone(scene.Combatants), func(figure runtime.Figure) bool { return figure.Due == nil })
	slices.SortFunc(figures, func(a, b runtime.Figure) int { return cmp.Compare(a.Place, b.Place) })
	if scene.Clock == "tick" {
		v.newTickBar(scene, figures).draw()
	} else {
		v.order(scene, figures)
	}
	v.outcome(scene)
}

// order lists the round's turns.
func (v *View) order(scene runtime.Scene, figures []runtime.Figure) {
	v.line(v.out.Paint(screen.Strong, v.clock(scene.Time)))
	numbers, names := len(strconv.Itoa(len(figures))), v.nameWidth(figures)
	for i, figure := range figures {
		symbol, state := "○", ""
		switch {
		case *figure.Due == scene.Time+1 && figure.Acted != nil && *figure.Acted == scene.Time:
			symbol, state = "●", v.out.Say("has acted", "hat gehandelt")
		case *figure.Due > scene.Time:
			symbol, state = "·", v.out.Say("due in round %d", "in Runde %d dran", *figure.Due)
		}
		lead := gap + screen.PadLeft(strconv.Itoa(i+1), numbers) + " " + v.name(scene, figure, names) + gap + v.out.Paint(screen.Accent, symbol) + gap
		v.beside(lead, numbers+names+2+4*len(gap), screen.Plain, listed(state, v.nextNote(scene, figure), v.conditions(figure)))
	}
}

func (v *View) nextNote(scene runtime.Scene, figure runtime.Figure) string {
	if figure.Name != scene.Next {
		return ""
	}
	return v.out.Say("next", "jetzt dran")
}

// tickBar is the layout of a timeline of ticks.
type tickBar struct {
	*View
	scene   runtime.Scene
	figures []runtime.Figure
	// names and cell are the widths of the first column and of a tick.
	names, cell int
	first, last int64
}

func (v *View) newTickBar(scene runtime.Scene, figures []runtime.Figure) tickBar {
	const roomForNotes, leastCell = 14, 4
	b := tickBar{View: v, scene: scene, figures: figures, first: scene.Time, last: scene.Time}
	for _, figure := range figures {
		b.last = max(b.last, *figure.Due)
		if figure.Acted != nil {
			b.first = min(b.first, *figure.Acted)
		}
	}
	b.names = max(v.nameWidth(figures), len(gap))
	b.cell = max(leastCell, len(strconv.FormatInt(b.last, 10))+1)
	room := int64(max(2, (v.out.Width-b.lead()-roomForNotes)/b.cell))
	// What is to come matters more, but a little of the past stays in view.
	b.first = max(b.first, min(b.last-room+1, scene.Time-room/4))
	b.last = min(b.last, b.first+room-1)
	return b
}

// lead is the width before the first tick.
func (b tickBar) lead() int { return b.names + 2*len(gap) }

func (b tickBar) width() int { return int(b.last-b.first+1) * b.cell }

func (b tickBar) draw() {
	var ticks string
	for tick := b.first; tick <= b.last; tick++ {
		ticks += screen.Pad(strconv.FormatInt(tick, 10), b.cell)
	}
	b.line(b.out.Paint(screen.Strong, screen.Pad(b.text(b.session.Clock()), b.lead())), ticks)
	b.line(screen.Spaces(b.lead()+int(b.scene.Time-b.first)*b.cell), b.out.Paint(screen.Strong, "▼"))
	for _, figure := range b.figures {
		var later string
		if *figure.Due > b.last {
			later = b.out.Say("tick %d", "Tick %d", *figure.Due)
		}
		lead := b.name(b.scene, figure, b.names) + gap + b.out.Paint(screen.Accent, b.track(figure))
		b.beside(lead, b.lead()+b.width(), screen.Plain, listed(later, b.nextNote(b.scene, figure), b.conditions(figure)))
	}
	b.paragraph(len(gap), screen.Faint, b.out.Say("● acted, ━ waits, ○ due", "● hat gehandelt, ━ wartet, ○ ist dran"))
}

// track draws a combatant's way from its latest turn to its next.
func (b tickBar) track(figure runtime.Figure) string {
	var track strings.Builder
	for tick := b.first; tick <= b.last; tick++ {
		symbol, filler := " ", " "
		switch {
		case tick > *figure.Due:
		case tick == *figure.Due:
			symbol = "○"
		case figure.Acted == nil || tick < *figure.Acted:
			symbol = "·"
		case tick == *figure.Acted:
			symbol, filler = "●", "━"
		default:
			symbol, filler = "━", "━"
		}
		if tick == b.last && tick < *figure.Due {
			track.WriteString(symbol + strings.Repeat(filler, b.cell-3) + "▸ ")
		} else {
			track.WriteString(symbol + strings.Repeat(filler, b.cell-1))
		}
	}
	return track.String()
}
