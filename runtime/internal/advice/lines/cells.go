package lines

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// The most cells that one action keeps to stand on, tries to aim at, and keeps to aim at.
const mostStands, mostAimsTried, mostAims = 32, 200, 6

var directions = [...]grid.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// placing returns an action with a cell.
type placing func(cell value.Value) value.Value

// placeAll adds an action with the cells that suit an argument: those to stand on, if it moves the actor, and else those to aim at.
func (f *Finder) placeAll(declared *schema.Action, form value.Value, param *schema.Param, found *sorter) {
	if !f.before.OnGrid() || param.Ruling {
		return
	}
	at := func(cell value.Value) value.Value {
		fitted, _ := f.in.Schema.Fit(&param.Type, cell)
		return moves.With(declared, form, param, fitted)
	}
	allowed, moves := f.probe(at)
	var cells []value.Value
	if moves {
		cells = f.stands(at)
	} else if allowed {
		cells = f.aims(at)
	}
	for _, cell := range cells {
		found.add(f.sortOf(at(cell)), f.try(at(cell)))
	}
}

// probe tries a few cells, and reports whether any is allowed, and whether any moves the actor.
func (f *Finder) probe(at placing) (allowed, moves bool) {
	const enough = 4
	cells := f.rays(1, 3)
	for _, other := range slices.Concat(f.enemies, f.friends) {
		cells = append(cells, f.spaceOf(other.ID()).At)
	}
	found := 0
	for i := 0; i < len(cells) && found < enough && !moves; i++ {
		if seen, ok := f.play([]value.Value{at(value.OfPoint(cells[i]))}, 0); ok {
			found, moves = found+1, seen.moved
		}
	}
	return found > 0, moves
}

func (f *Finder) spaceOf(id value.ID) grid.Space {
	space, _ := f.entity(id).Space()
	return space
}

// rays returns the cells at some distances from the actor, in each direction.
func (f *Finder) rays(distances ...int) (cells []grid.Point) {
	from := f.spaceOf(f.actor).At
	for _, steps := range distances {
		for _, d := range directions {
			if cell := (grid.Point{X: from.X + steps*d.X, Y: from.Y + steps*d.Y}); cell.Inside() {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// aims returns the best cells around the enemies, no two of which have the same effect.
func (f *Finder) aims(at placing) []value.Value {
	type aim struct {
		cell value.Value
		gain float64
	}
	var aims []aim
	seen := map[string]bool{}
	for _, point := range f.surroundings() {
		cell := value.OfPoint(point)
		if did, ok := f.play([]value.Value{at(cell)}, 0); ok && !seen[did.key] {
			seen[did.key], aims = true, append(aims, aim{cell, did.gain})
		}
	}
	slices.SortStableFunc(aims, func(a, b aim) int { return cmp.Compare(b.gain, a.gain) })
	cells := make([]value.Value, min(len(aims), mostAims))
	for i := range cells {
		cells[i] = aims[i].cell
	}
	return cells
}

// surroundings returns everyone's cells, and rings around the enemies. The outer ones leave out every other cell.
func (f *Finder) surroundings() (cells []grid.Point) {
	const dense, widest = 1, 4
	seen := map[grid.Point]bool{}
	add := func(cell grid.Point) {
		if !seen[cell] && cell.Inside() && len(cells) < mostAimsTried {
			seen[cell], cells = true, append(cells, cell)
		}
	}
	for _, other := range slices.Concat(f.enemies, f.friends) {
		add(f.spaceOf(other.ID()).At)
	}
	for radius := 1; radius <= widest; radius++ {
		for _, enemy := range f.enemies {
			centre := f.spaceOf(enemy.ID()).At
			for y := centre.Y - radius; y <= centre.Y+radius; y++ {
				for x := centre.X - radius; x <= centre.X+radius; x++ {
					if radius <= dense || (x+y)%2 == 0 {
						add(grid.Point{X: x, Y: y})
					}
				}
			}
		}
	}
	return cells
}

// stand is a cell with what there is to say of it in any game.
type stand struct {
	cell     grid.Point
	distance int
	bearing
}

// bearing is how a cell lies to the others. Two cells of one bearing count as one.
type bearing struct {
	// steps are those to each enemy, as far as they are few, and nearest the least of them all.
	steps   [mostEnemies]int8
	nearest int
	// beside counts the enemies next to it, and flanked those with a friend on the far side. hidden counts those with a wall between.
	beside, flanked, hidden int
	// friends has a bit for each that is next to it.
	friends uint8
}

// stands returns allowed cells of different bearings. In turn they are the best for attack, for flight, for shelter, and the nearest.
func (f *Finder) stands(at placing) (cells []value.Value) {
	var open []stand
	seen := map[bearing]bool{}
	for _, each := range f.footing() {
		if seen[each.bearing] {
			continue
		}
		if _, ok := f.play([]value.Value{at(value.OfPoint(each.cell))}, 0); ok {
			seen[each.bearing], open = true, append(open, each)
		}
	}
	orders := []func(a, b stand) int{
		func(a, b stand) int { return cmp.Or(b.flanked-a.flanked, a.nearest-b.nearest, a.beside-b.beside) },
		func(a, b stand) int { return b.nearest - a.nearest },
		func(a, b stand) int {
			return cmp.Or(b.hidden-a.hidden, int(b.friends)-int(a.friends), a.beside-b.beside)
		},
		func(a, b stand) int { return a.distance - b.distance },
	}
	for len(open) > 0 && len(cells) < mostStands {
		best := slices.Index(open, slices.MinFunc(open, orders[len(cells)%len(orders)]))
		cells, open = append(cells, value.OfPoint(open[best].cell)), slices.Delete(open, best, best+1)
	}
	return cells
}

// footing returns the free cells around the actor, its enemies and its friends, and along each direction, the nearest first.
func (f *Finder) footing() (stands []stand) {
	own, board := f.spaceOf(f.actor), f.before.Board(f.actor, nil)
	cells := f.rays(1, 2, 3, 4, 6, 8, 12, 16, 24)
	for i, other := range slices.Concat(f.enemies, f.friends) {
		steps := 1
		if i < min(len(f.enemies), mostEnemies/2) {
			steps = 2
		}
		for _, space := range board.Around(own, f.spaceOf(other.ID()), steps) {
			cells = append(cells, space.At)
		}
	}
	seen := map[grid.Point]bool{own.At: true}
	for _, cell := range cells {
		if space := (grid.Space{At: cell, Size: own.Size}); !seen[cell] && board.Free(space) {
			seen[cell] = true
			stands = append(stands, stand{cell, grid.Distance(grid.Space{At: own.At}, grid.Space{At: cell}), f.bearingOf(space)})
		}
	}
	slices.SortStableFunc(stands, func(a, b stand) int { return a.distance - b.distance })
	return stands
}

func (f *Finder) bearingOf(space grid.Space) bearing {
	const few, inSight, wholly = 3, 64, 4
	b, walls := bearing{nearest: 2 * grid.Limit}, grid.Board{Terrain: f.before.Terrain}
	for i, enemy := range f.enemies {
		there := f.spaceOf(enemy.ID())
		steps := grid.Steps(space, there)
		b.steps[i], b.nearest = int8(min(steps, few)), min(b.nearest, steps)
		if steps == 1 {
			b.beside++
		}
		if steps < few && slices.ContainsFunc(f.friends, func(friend value.Value) bool {
			helper := f.spaceOf(friend.ID())
			return !f.entity(friend.ID()).Is(schema.CannotAct) && grid.Steps(helper, there) < few && grid.Opposite(space, helper, there)
		}) {
			b.flanked++
		}
		if steps <= inSight {
			if lines, _ := walls.Cover(there, space); lines == wholly {
				b.hidden++
			}
		}
	}
	for i, friend := range f.friends {
		if grid.Steps(space, f.spaceOf(friend.ID())) == 1 {
			b.friends |= 1 << i
		}
	}
	return b
}

// nearestTo returns those of a group's lines that name a cell, by its steps from a combatant.
func (f *Finder) nearestTo(lines group, id value.ID) group {
	cellOf := func(line *Line) int {
		return slices.IndexFunc(line.Actions[0].Items(), func(item value.Value) bool { return item.Kind == value.Point })
	}
	steps := func(line *Line) int { return grid.Steps(line.Actions[0].Items()[cellOf(line)].Space(), f.spaceOf(id)) }
	lines = slices.DeleteFunc(slices.Clone(lines), func(line *Line) bool { return cellOf(line) < 0 })
	slices.SortStableFunc(lines, func(a, b *Line) int { return steps(a) - steps(b) })
	return lines
}
