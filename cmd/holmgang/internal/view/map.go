package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/stdlib/grid"
)

const (
	mostRows  = 40
	cellWidth = 2
	// mostOutside is how many combatants beyond the map's edge its legend names.
	mostOutside = 10
	// spareSymbols follow a name's own letters. The last is shared by all who find no other.
	spareSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789@"
)

// board is the layout of `map`.
type board struct {
	*View
	scene runtime.Scene
	// focus is the combatant whom the window keeps in sight, if there is anyone.
	focus  runtime.Figure
	window runtime.Area
	// margin is the width of the rows' numbers.
	margin int
	// cells are painted, row by row.
	cells []string
	// sides gives each its place in the order of declaration.
	sides map[string]int
}

// token is a combatant on the map.
type token struct {
	runtime.Figure
	symbol string
}

func (v *View) drawMap(scene runtime.Scene) {
	if scene.View == nil || len(scene.Combatants) > 0 && scene.Combatants[0].At == nil {
		v.paragraph(0, screen.Plain, v.out.Say("There is no grid, so everyone can reach everyone. `at (3, 4)` gives a combatant a position.",
			"Es gibt kein Raster, also erreicht jeder jeden. `bei (3, 4)` gibt einem Kämpfer eine Position."))
		return
	}
	figures := slices.DeleteFunc(slices.Clone(scene.Combatants), func(figure runtime.Figure) bool { return !figure.Present })
	b := v.newBoard(scene, figures)
	inside, outside := b.tokens(figures)
	for _, standing := range []bool{false, true} {
		for _, each := range inside {
			if each.Standing == standing {
				b.fill(*each.At, each.symbol)
			}
		}
	}
	b.axis()
	for y, row := range slices.Collect(slices.Chunk(b.cells, b.window.Width)) {
		v.line(v.out.Paint(screen.Faint, screen.PadLeft(strconv.Itoa(b.window.Y+y), b.margin)), gap, strings.Join(row, " "))
	}
	b.legend(inside, outside)
}

func (v *View) newBoard(scene runtime.Scene, figures []runtime.Figure) *board {
	view := *scene.View
	b := &board{View: v, scene: scene, sides: map[string]int{}}
	b.margin = 1 + max(len(strconv.Itoa(view.Y)), len(strconv.Itoa(view.Y+view.Height-1)))
	width := (v.out.Width - b.margin - len(gap)) / cellWidth
	middle, all := view, runtime.Area{}
	for _, figure := range figures {
		if _, known := b.sides[figure.Side]; !known {
			b.sides[figure.Side] = len(b.sides)
		}
		all = all.With(*figure.At)
		if overlap(*figure.At, view) && (b.focus.At == nil || figure.Name == scene.Next) {
			b.focus, middle = figure, *figure.At
		}
	}
	if len(figures) > 0 && all.Width <= width && all.Height <= mostRows {
		middle = all
	}
	b.window = view.Around(middle, width, mostRows)
	b.cells = slices.Repeat([]string{v.out.Paint(screen.Faint, ".")}, b.window.Width*b.window.Height)
	for _, area := range scene.Difficult {
		b.fill(area, v.out.Paint(screen.Warn, "~"))
	}
	for _, area := range scene.Walls {
		b.fill(area, "#")
	}
	return b
}

func overlap(a, b runtime.Area) bool {
	return a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height
}

func (b *board) fill(area runtime.Area, symbol string) {
	w := b.window
	for y := max(area.Y, w.Y); y < min(area.Y+area.Height, w.Y+w.Height); y++ {
		for x := max(area.X, w.X); x < min(area.X+area.Width, w.X+w.Width); x++ {
			b.cells[(y-w.Y)*w.Width+x-w.X] = symbol
		}
	}
}

// tokens gives a painted symbol to those inside the window.
func (b *board) tokens(figures []runtime.Figure) (inside, outside []token) {
	styles := []screen.Style{screen.Good, screen.Bad, screen.Accent, screen.Warn}
	taken := map[rune]bool{}
	for _, figure := range figures {
		if !overlap(*figure.At, b.window) {
			outside = append(outside, token{Figure: figure, symbol: " "})
			continue
		}
		side := b.sides[figure.Side]
		symbol, style := symbolFor(figure.Name, side == 0, taken), styles[side%len(styles)]
		taken[symbol] = true
		if !figure.Standing {
			style = screen.Faint
		}
		inside = append(inside, token{Figure: figure, symbol: b.out.Paint(style, string(symbol))})
	}
	return inside, outside
}

// symbolFor picks a narrow symbol that is still free: a group member's digit, or else one of the name's letters.
func symbolFor(name string, capital bool, taken map[rune]bool) rune {
	letters := strings.ToLower(name)
	if capital {
		letters = strings.ToUpper(name)
	}
	if last, _ := utf8.DecodeLastRuneInString(name); unicode.IsDigit(last) {
		letters = string(last) + letters
	}
	for _, symbol := range letters + spareSymbols {
		if !taken[symbol] && (unicode.IsLetter(symbol) || unicode.IsDigit(symbol)) && screen.Columns(string(symbol)) == 1 {
			return symbol
		}
	}
	return rune(spareSymbols[len(spareSymbols)-1])
}

// axis numbers the columns by their last digit, and above that some of them in full where one digit will not do.
func (b *board) axis() {
	const every = 5
	var full, digits string
	for i := range b.window.Width {
		x := b.window.X + i
		number := strconv.Itoa(x)
		digits += number[len(number)-1:] + " "
		if at := i * cellWidth; (x%every == 0 || i == 0 && b.window.Width < every) && (full == "" || len(full) < at) &&
			b.margin+len(gap)+at+len(number) <= b.out.Width {
			full = screen.Pad(full, at) + number
		}
	}
	indent := screen.Spaces(b.margin + len(gap))
	if b.window.X < -1 || b.window.X+b.window.Width > 10 {
		b.line(indent, b.out.Paint(screen.Faint, full))
	}
	if b.window.X == -1 {
		indent, digits = indent[1:], "-"+digits
	}
	b.line(indent, b.out.Paint(screen.Faint, strings.TrimSpace(digits)))
}

func (b *board) legend(inside, outside []token) {
	key := b.out.Say("1 cell = %s", "1 Feld = %s", b.session.Length(b.scene.Cell))
	if len(b.scene.Walls) > 0 {
		key += b.out.Say(", # wall", ", # Mauer")
	}
	if len(b.scene.Difficult) > 0 {
		key += b.out.Say(", ~ difficult ground", ", ~ schwieriges Gelände")
	}
	b.paragraph(len(gap), screen.Faint, key)
	names := b.nameWidth(b.scene.Combatants)
	for _, each := range inside {
		b.entry(each, names)
	}
	if len(outside) > 0 {
		b.paragraph(len(gap), screen.Faint, b.out.Say("Beyond the edge:", "Jenseits des Randes:"))
	}
	for _, each := range outside[:min(len(outside), mostOutside)] {
		b.entry(each, names)
	}
	if more := len(outside) - mostOutside; more > 0 {
		b.paragraph(len(gap), screen.Faint, b.out.Say("and %d more", "und %d weitere", more))
	}
}

func (b *board) entry(each token, names int) {
	var distance string
	if b.focus.At != nil && each.Name != b.focus.Name {
		length := int64(grid.Distance(spaceOf(*each.At), spaceOf(*b.focus.At))) * b.scene.Cell
		distance = b.out.Say("%s from %s", "%s von %s", b.session.Length(length), strings.TrimSpace(fit(b.focus.Name, names)))
	}
	var conditions string
	if !each.Standing {
		conditions = b.conditions(each.Figure)
	}
	place := fmt.Sprintf("%-8s", fmt.Sprintf("(%d, %d)", each.At.X, each.At.Y))
	lead := gap + each.symbol + " " + fit(each.Name, names) + gap + place + gap
	b.beside(lead, 2+names+len(place)+3*len(gap), screen.Plain, listed(b.nextNote(b.scene, each.Figure), distance, conditions))
}

func spaceOf(area runtime.Area) grid.Space {
	return grid.Space{At: grid.Point{X: area.X, Y: area.Y}, Size: area.Width}
}
