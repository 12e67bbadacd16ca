package state

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

func enlist(s *State) {
	const fields = schema.YField + 1
	entity := &Entity{Identity: &Identity{roles: make([]schema.Role, fields)}, Values: make([]value.Value, fields), Actor: ticks.Actor(len(s.Combatants))}
	entity.Values[schema.SpaceField] = value.OfInt(1)
	s.Combatants = append(s.Combatants, s.Add(entity).ID())
}

// shuffle makes one change to a combatant, or adds one.
func shuffle(t *rapid.T, s *State) {
	id, coordinate := rapid.SampledFrom(s.Combatants).Draw(t, "who"), rapid.IntRange(-9, 9)
	switch rapid.IntRange(0, 4).Draw(t, "change") {
	case 0:
		enlist(s)
	case 1:
		s.Store(id, schema.SpaceField, value.OfInt(rapid.IntRange(1, 4).Draw(t, "size")))
	case 2:
		s.Edit(id).Status = rapid.SampledFrom([]schema.Status{0, schema.Expiring, schema.BlocksNobody}).Draw(t, "status")
		s.NoteConditions(id)
	default:
		s.Store(id, schema.AtField, value.OfPoint(grid.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}))
	}
}

func figuresOf(s *State) (figures []Figure) {
	for _, id := range s.Combatants {
		figures = append(figures, figureOf(s.Entity(id)))
	}
	return figures
}

func checkLineup(t *rapid.T, s *State) {
	west, north := rapid.IntRange(-9, 9).Draw(t, "west"), rapid.IntRange(-9, 9).Draw(t, "north")
	least, most := grid.Point{X: west, Y: north}, grid.Point{X: west + 5, Y: north + 3}
	within := map[Figure]bool{}
	for figure := range s.Within(least, most) {
		within[*figure] = true
	}
	low, high, _ := s.Extent(0)
	var expiring []value.ID
	for _, figure := range figuresOf(s) {
		if !slices.Contains(s.Figures(), figure) || figure.Reaches(least, most) != within[figure] {
			t.Fatalf("%v is missing, or one too many", figure)
		}
		if figure.Blocks() && (figure.At.X < low.X || figure.At.Y < low.Y || figure.At.X+figure.Size-1 > high.X || figure.At.Y+figure.Size-1 > high.Y) {
			t.Fatalf("%v lies outside of %v to %v", figure, low, high)
		}
		if figure.Is(schema.Expiring) {
			expiring = append(expiring, figure.ID)
		}
	}
	if got := slices.Collect(s.Expiring); !slices.Equal(got, expiring) {
		t.Fatalf("%v are expiring, want %v", got, expiring)
	}
}

func TestTheLineupAndSnapshotsSurviveAttempts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New()
		for range 20 {
			enlist(s)
		}
		saved, savedFigures := s.Save(), figuresOf(s)
		save := func(*rapid.T) { saved, savedFigures = s.Save(), figuresOf(s) }
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) { shuffle(t, s) },
			"save":   save,
			"restore": func(t *rapid.T) {
				if s.Restore(saved); !slices.Equal(figuresOf(s), savedFigures) {
					t.Fatal("the snapshot has changed")
				}
			},
			"attempt": func(t *rapid.T) {
				want := figuresOf(s)
				s.Attempt(func() bool {
					if shuffle(t, s); rapid.IntRange(0, 5).Draw(t, "saves") == 0 {
						save(t)
					}
					keep := rapid.Bool().Draw(t, "keep")
					if keep {
						want = figuresOf(s)
					}
					return keep
				})
				if !slices.Equal(figuresOf(s), want) {
					t.Fatal("the attempt has left something else")
				}
			},
			"": func(t *rapid.T) { checkLineup(t, s) },
		})
	})
}
