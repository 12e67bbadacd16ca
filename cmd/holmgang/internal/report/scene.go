package report

import (
	"reflect"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// shownScene is the scene that the page shows so far. It turns the next scene into a change, so that a step costs
// what happened in it, however many stand by.
type shownScene struct {
	language message.Language
	header   picture.Header
	figures  []picture.Figure
	terrain  []picture.Patch
}

// change is a header, and the figures and terrain that differ from the step before.
type change struct {
	picture.Header
	// Figures are by their index among the combatants.
	Figures map[int]picture.Figure `json:"figures,omitempty"`
	// Terrain holds the patches that appear or disappear.
	Terrain []picture.Patch `json:"terrain,omitempty"`
}

func (s *shownScene) moveTo(scene runtime.Scene, cell message.Text) change {
	s.header = picture.HeaderOf(scene, cell.In(s.language))
	changed := change{Header: s.header, Figures: map[int]picture.Figure{}}
	figures := make([]picture.Figure, len(scene.Combatants))
	for i, combatant := range scene.Combatants {
		if figures[i] = picture.FigureOf(combatant, s.language); i >= len(s.figures) || !reflect.DeepEqual(figures[i], s.figures[i]) {
			changed.Figures[i] = figures[i]
		}
	}
	terrain := picture.TerrainOf(scene)
	changed.Terrain = append(without(s.terrain, terrain), without(terrain, s.terrain)...)
	s.figures, s.terrain = figures, terrain
	return changed
}

func without(all, some []picture.Patch) []picture.Patch {
	excluded := make(map[picture.Patch]bool, len(some))
	for _, each := range some {
		excluded[each] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(each picture.Patch) bool { return excluded[each] })
}
