package runtime

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/inspect"
)

// Scene is what the table shows at one time. It is plain data. Before `rules` it is the zero Scene.
type Scene struct {
	// Clock is "tick" or "round", and Time its reading.
	Clock string `json:"clock"`
	Time  int64  `json:"time"`
	// Running holds from `start` until `end`. Winner is the side left once the fight is Over, if one is.
	Running bool   `json:"running"`
	Over    bool   `json:"over"`
	Winner  string `json:"winner,omitempty"`
	// Turn is whose turn is current, used or not. Next is whose line comes next, at NextTime; empty if nobody's.
	Turn     string `json:"turn,omitempty"`
	Next     string `json:"next,omitempty"`
	NextTime int64  `json:"next_time"`
	// Combatants are as declared.
	Combatants []Figure `json:"combatants"`
	// Unit is that of lengths, and Cell the side of a cell in it.
	Unit string `json:"unit"`
	Cell int64  `json:"cell"`
	// View is the part of the grid worth drawing, at most 120 cells a side; nil without a grid.
	// If not all fits, it lies around the one whose turn it is. Walls and Difficult are the terrain inside it.
	View      *Area  `json:"view,omitempty"`
	Walls     []Area `json:"walls,omitempty"`
	Difficult []Area `json:"difficult,omitempty"`
}

// Figure is a combatant in a Scene.
type Figure struct {
	Name string `json:"name"`
	Side string `json:"side"`
	// Standing holds while it can fight, and Present until it has left.
	Standing   bool   `json:"standing"`
	Present    bool   `json:"present"`
	Bars       []Bar  `json:"bars"`
	Conditions []Mark `json:"conditions,omitempty"`
	// Due is the time of its next turn, and Acted that of its latest in this fight; nil where there is none.
	Due   *int64 `json:"due,omitempty"`
	Acted *int64 `json:"acted,omitempty"`
	// Place is its position, from 1, in the order that decides within one time; 0 if it has none.
	Place int `json:"place,omitempty"`
	// At is the square that it fills; nil without a grid.
	At *Area `json:"at,omitempty"`
	// Summary is what the ruleset has to say about it.
	Summary message.Text `json:"summary,omitzero"`
}

// Bar is a field such as hit points.
type Bar struct {
	Label message.Text `json:"label"`
	Value int64        `json:"value"`
	Max   int64        `json:"max"`
	// Field is its name in a script.
	Field message.Text `json:"-"`
}

// Mark is a condition or an effect that was put on a combatant. Ends is zero if it lasts until it is removed.
type Mark struct {
	Label message.Text `json:"label"`
	Ends  message.Text `json:"ends,omitzero"`
}

// Area is a rectangle of cells, by its north-west cell.
type Area struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// With returns the least area that holds both. The zero Area holds nothing.
func (a Area) With(other Area) Area { return Area(inspect.Area(a).With(inspect.Area(other))) }

// Around returns the part of the area, of at most a size, that has another as near its middle as can be.
func (a Area) Around(focus Area, width, height int) Area {
	return Area(inspect.Area(a).Around(inspect.Area(focus), width, height))
}

// Scene returns the present. It fails only if a rule that it asks does.
func (s *Session) Scene() (Scene, error) {
	if s.schema() == nil {
		return Scene{}, nil
	}
	seen, err := s.inspector().Scene()
	area := func(a inspect.Area) Area { return Area(a) }
	return Scene{
		Clock: seen.Clock, Time: seen.Time, Running: seen.Running, Over: seen.Over, Winner: seen.Winner,
		Turn: seen.Turn, Next: seen.Next, NextTime: seen.NextTime, Combatants: convert(seen.Combatants, figureOf),
		Unit: seen.Unit, Cell: seen.Cell, View: (*Area)(seen.View), Walls: convert(seen.Walls, area), Difficult: convert(seen.Difficult, area),
	}, err
}

func figureOf(seen inspect.Figure) Figure {
	return Figure{
		Name: seen.Name, Side: seen.Side, Standing: seen.Standing, Present: seen.Present,
		Bars:       convert(seen.Bars, func(b inspect.Bar) Bar { return Bar(b) }),
		Conditions: convert(seen.Conditions, func(m inspect.Mark) Mark { return Mark(m) }),
		Due:        seen.Due, Acted: seen.Acted, Place: seen.Place, At: (*Area)(seen.At), Summary: seen.Summary,
	}
}

// convert turns an internal package's items into the released types, which must stay this package's own. Nil stays nil.
func convert[From, To any](items []From, each func(From) To) []To {
	if items == nil {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = each(item)
	}
	return converted
}
