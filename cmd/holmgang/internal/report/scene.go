package report

import (
	"reflect"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// shownScene is the scene that the page shows so far. It turns the next scene into a change, so that a step costs
// what happened in it, however many stand by.
type shownScene struct {
	language message.Language
	header   header
	figures  []figure
	terrain  []patch
}

// change is a header, and the figures and terrain that differ from the step before.
type change struct {
	header
	// Figures are by their index among the combatants.
	Figures map[int]figure `json:"figures,omitempty"`
	// Terrain holds the patches that appear or disappear.
	Terrain []patch `json:"terrain,omitempty"`
}

// header is the part of a scene that each step repeats.
type header struct {
	Clock   string        `json:"clock,omitempty"`
	Time    int64         `json:"time"`
	Running bool          `json:"running,omitempty"`
	Over    bool          `json:"over,omitempty"`
	Winner  string        `json:"winner,omitempty"`
	Turn    string        `json:"turn,omitempty"`
	Next    string        `json:"next,omitempty"`
	View    *runtime.Area `json:"view,omitempty"`
	// Cell is the side of a cell, with its unit.
	Cell string `json:"cell,omitempty"`
}

// figure is a runtime.Figure in one language.
type figure struct {
	Name       string        `json:"name"`
	Side       string        `json:"side"`
	Down       bool          `json:"down,omitempty"`
	Gone       bool          `json:"gone,omitempty"`
	Bars       []gauge       `json:"bars,omitempty"`
	Conditions []string      `json:"conditions,omitempty"`
	Summary    string        `json:"summary,omitempty"`
	Due        *int64        `json:"due,omitempty"`
	Acted      *int64        `json:"acted,omitempty"`
	Place      int           `json:"place,omitempty"`
	At         *runtime.Area `json:"at,omitempty"`
}

type gauge struct {
	Label string `json:"label"`
	Value int64  `json:"value"`
	Max   int64  `json:"max"`
}

// patch is a ground, then x, y, width and height.
type patch [5]int

const (
	wall = iota
	difficult
)

func (s *shownScene) moveTo(scene runtime.Scene, cell message.Text) change {
	s.header = header{
		Clock: scene.Clock, Time: scene.Time, Running: scene.Running, Over: scene.Over, Winner: scene.Winner,
		Turn: scene.Turn, Next: scene.Next, View: scene.View, Cell: cell.In(s.language),
	}
	changed := change{header: s.header, Figures: map[int]figure{}}
	figures := make([]figure, len(scene.Combatants))
	for i, combatant := range scene.Combatants {
		if figures[i] = s.figure(combatant); i >= len(s.figures) || !reflect.DeepEqual(figures[i], s.figures[i]) {
			changed.Figures[i] = figures[i]
		}
	}
	terrain := append(patches(wall, scene.Walls), patches(difficult, scene.Difficult)...)
	changed.Terrain = append(without(s.terrain, terrain), without(terrain, s.terrain)...)
	s.figures, s.terrain = figures, terrain
	return changed
}

func (s *shownScene) figure(from runtime.Figure) figure {
	drawn := figure{
		Name: from.Name, Side: from.Side, Down: !from.Standing, Gone: !from.Present, Summary: from.Summary.In(s.language),
		Due: from.Due, Acted: from.Acted, Place: from.Place, At: from.At,
	}
	for _, bar := range from.Bars {
		drawn.Bars = append(drawn.Bars, gauge{Label: bar.Label.In(s.language), Value: bar.Value, Max: bar.Max})
	}
	for _, mark := range from.Conditions {
		label := mark.Label.In(s.language)
		if !mark.Ends.IsZero() {
			label += ", " + mark.Ends.In(s.language)
		}
		drawn.Conditions = append(drawn.Conditions, label)
	}
	return drawn
}

func patches(ground int, areas []runtime.Area) []patch {
	found := make([]patch, len(areas))
	for i, area := range areas {
		found[i] = patch{ground, area.X, area.Y, area.Width, area.Height}
	}
	return found
}

func without(all, some []patch) []patch {
	excluded := make(map[patch]bool, len(some))
	for _, each := range some {
		excluded[each] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(each patch) bool { return excluded[each] })
}
