package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// Scene is what the table shows at one time. Its fields, and those of the types below, mean what they do in package runtime.
type Scene struct {
	Clock, Unit          string
	Time, NextTime, Cell int64
	Running, Over        bool
	Winner, Turn, Next   string
	Combatants           []Figure
	View                 *Area
	Walls, Difficult     []Area
}

// Figure is a combatant in a Scene.
type Figure struct {
	Name, Side        string
	Standing, Present bool
	Bars              []Bar
	Conditions        []Mark
	Due, Acted        *int64
	Place             int
	At                *Area
	Summary           message.Text
}

// Bar is a field such as hit points.
type Bar struct {
	Label      message.Text
	Value, Max int64
	Field      message.Text
}

// Mark is a condition or an effect that was put on a combatant.
type Mark struct{ Label, Ends message.Text }

// Scene returns the present. It fails only if a rule that it asks does.
func (in *Inspector) Scene() (Scene, error) {
	declared := in.Schema.Game
	scene := Scene{Clock: declared.Clock, Time: in.State.Timeline().Now, Running: in.State.Running, Unit: declared.Unit, Cell: declared.Cell}
	over, winner := in.Engine.Outcome()
	if scene.Over = over && scene.Running; scene.Over && winner != state.NoSide {
		scene.Winner = in.State.Sides[winner].Name
	}
	if in.State.Turn.Open {
		scene.Turn = in.State.Entity(in.State.Turn.Actor).Name
	}
	in.addMap(&scene)
	err := in.Try(func() (err error) {
		in.Narrator.Events = nil // no modifier's source is shown, so calls may be cached
		err = in.Host.Cache.Play(func() (err error) {
			scene.Combatants, err = in.figures()
			return err
		})
		if err != nil {
			return err
		}
		if next := in.skipToNextLine(); next != 0 {
			scene.Next, scene.NextTime = in.State.Entity(next).Name, in.State.Timeline().Now
		}
		return nil
	})
	return scene, err
}

// skipToNextLine runs the clock on to a turn that waits for a line, and returns whose it is. It gives up with 0
// once everyone has had a few turns, or at an error, which the next line will meet in its turn.
func (in *Inspector) skipToNextLine() value.ID {
	const turnsEach = 3
	for passed := 0; !in.Engine.Waiting(); passed++ {
		if !in.State.Running || passed > turnsEach*len(in.State.Combatants) || in.Engine.Next() != nil || !in.State.Turn.Open {
			return 0
		}
	}
	return in.State.Turn.Actor
}

func (in *Inspector) figures() ([]Figure, error) {
	figures := make([]Figure, len(in.State.Combatants))
	for i, id := range in.State.Combatants {
		var err error
		if figures[i], err = in.figure(id); err != nil {
			return nil, err
		}
	}
	for i, actor := range in.State.Timeline().Order() {
		figures[actor].Place = i + 1
	}
	return figures, nil
}

func (in *Inspector) figure(id value.ID) (Figure, error) {
	combatant := in.State.Entity(id)
	figure := Figure{
		Name: combatant.Name, Side: in.State.Sides[combatant.Side].Name,
		Standing: !combatant.Is(schema.CannotFight), Present: !combatant.Is(schema.Absent),
		Conditions: in.marks(combatant.Applied), Due: in.due(combatant),
	}
	if tally := combatant.Tally; tally.HadTurn {
		figure.Acted = new(tally.LastTurn)
	}
	if space, placed := combatant.Space(); placed {
		figure.At = new(areaOf(space))
	}
	for _, declared := range in.Schema.Game.Bars {
		bar, err := in.bar(id, declared)
		if err != nil {
			return figure, err
		}
		figure.Bars = append(figure.Bars, bar)
	}
	summary, err := in.Host.Rules.Consult(in.Schema.Rule("summary"), in.State.Ref(id))
	figure.Summary = in.Narrator.Word(summary)
	return figure, err
}

// due returns when a combatant's next turn is. One that is used up but has not ended is over as far as that goes.
func (in *Inspector) due(combatant *state.Entity) *int64 {
	due, ok := in.State.Timeline().Due(combatant.Actor)
	if !ok || combatant.Is(schema.GetsNoTurns) {
		return nil
	}
	if turn := in.State.Turn; turn.Open && turn.Actor == combatant.ID && turn.Used && !turn.Rescheduled && !turn.Deferred {
		due = in.State.Timeline().Now + 1
	}
	return &due
}

func (in *Inspector) bar(id value.ID, declared schema.Bar) (Bar, error) {
	fields := &in.Schema.Combatant().Fields
	field, _ := fields.Named(declared.Field)
	now, err := in.Host.Entities.Read(id, field)
	most, given := in.State.Entity(id).Declared[field.Index]
	if !given {
		most = field.Default
	}
	if maximum, ok := fields.Named(declared.Maximum); ok && err == nil {
		most, err = in.Host.Entities.Read(id, maximum)
	}
	if most.Kind != value.Int {
		most = now
	}
	return Bar{Label: wording.Noun(&field.Word), Value: now.N, Max: most.N, Field: field.Typed()}, err
}

func (in *Inspector) marks(applied []state.Application) []Mark {
	var marks []Mark
	for _, application := range applied {
		mark := Mark{Ends: in.Narrator.DescribeEnd(application.End)}
		if application.What.Kind == value.Int {
			mark.Label = in.Schema.Conditions.All[application.What.N].Shown()
		} else {
			mark.Label = in.Narrator.Word(application.What)
		}
		if !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

const (
	widestView = 120
	viewMargin = 1
)

// Area is a rectangle of cells, by its north-west cell.
type Area struct{ X, Y, Width, Height int }

func areaOf(space grid.Space) Area {
	size := max(1, space.Size)
	return Area{X: space.At.X, Y: space.At.Y, Width: size, Height: size}
}

// With returns the least area that holds both. The zero Area holds nothing.
func (a Area) With(other Area) Area {
	if a.Width == 0 {
		return other
	}
	x, y := min(a.X, other.X), min(a.Y, other.Y)
	return Area{X: x, Y: y, Width: max(a.X+a.Width, other.X+other.Width) - x, Height: max(a.Y+a.Height, other.Y+other.Height) - y}
}

// Around returns the part of the area, of at most a size, that has another as near its middle as can be.
func (a Area) Around(focus Area, width, height int) Area {
	width, height = min(width, a.Width), min(height, a.Height)
	return Area{
		X:     max(a.X, min(focus.X+focus.Width/2-width/2, a.X+a.Width-width)),
		Y:     max(a.Y, min(focus.Y+focus.Height/2-height/2, a.Y+a.Height-height)),
		Width: width, Height: height,
	}
}

// addMap gives a scene its view and the terrain in it.
func (in *Inspector) addMap(scene *Scene) {
	var figures Area
	for _, id := range in.State.Combatants {
		combatant := in.State.Entity(id)
		if space, placed := combatant.Space(); placed && !combatant.Is(schema.Absent) {
			figures = figures.With(areaOf(space))
		}
	}
	whole, focus := figures, figures
	if least, most, ok := in.State.Terrain.Bounds(); ok {
		whole = whole.With(areaOf(grid.Space{At: least})).With(areaOf(grid.Space{At: most}))
	}
	if whole.Width == 0 {
		return
	}
	if max(figures.Width, figures.Height) > widestView {
		focus = in.focus()
	}
	whole = Area{X: whole.X - viewMargin, Y: whole.Y - viewMargin, Width: whole.Width + 2*viewMargin, Height: whole.Height + 2*viewMargin}
	scene.View = new(whole.Around(focus, widestView, widestView))
	if in.State.Terrain != nil {
		scene.Walls, scene.Difficult = rectangles(in.State.Terrain, *scene.View, grid.Wall), rectangles(in.State.Terrain, *scene.View, grid.Difficult)
	}
}

// focus returns the square of the one whose turn it is, or else of the first.
func (in *Inspector) focus() Area {
	id := in.State.Turn.Actor
	if id == 0 {
		id = in.State.Combatants[0]
	}
	space, _ := in.State.Entity(id).Space()
	return areaOf(space)
}

// rectangles covers the cells of one ground in a view with rectangles: each row's runs, joined where they line up.
func rectangles(terrain *grid.Terrain, view Area, ground grid.Ground) []Area {
	var found []Area
	latest := map[[2]int]int{} // by a run's x and width
	for y := view.Y; y < view.Y+view.Height; y++ {
		for x := view.X; x < view.X+view.Width; x++ {
			run := Area{X: x, Y: y, Height: 1}
			for ; x < view.X+view.Width && terrain.At(grid.Point{X: x, Y: y}) == ground; x++ {
				run.Width++
			}
			key := [2]int{run.X, run.Width}
			if i, ok := latest[key]; ok && found[i].Y+found[i].Height == y {
				found[i].Height++
			} else if run.Width > 0 {
				latest[key], found = len(found), append(found, run)
			}
		}
	}
	return found
}
