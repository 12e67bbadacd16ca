package runtime_test

import (
	"slices"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

func sessionAfter(t testing.TB, script string) *runtime.Session {
	t.Helper()
	session, err := runtime.New(runtime.Options{})
	if err == nil {
		err = session.PlayScript(t.Context(), lang.NewSource("scene", script))
	}
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func sceneOf(t testing.TB, session *runtime.Session) runtime.Scene {
	t.Helper()
	scene, err := session.Scene()
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func TestSceneLooksPastThoseWhoCannotAct(t *testing.T) {
	scene := sceneOf(t, sessionAfter(t, `rules d20
combatant A { hp 9 }
combatant B { hp 9 }
combatant C { hp 9 }
start rolls A.initiative 20, B.initiative 10, C.initiative 1
apply stunned to B for 2 rounds
A pass`))
	if scene.Turn != "A" || scene.Next != "C" || scene.NextTime != 1 {
		t.Errorf("turn %s, next %s at %d", scene.Turn, scene.Next, scene.NextTime)
	}
	if a := scene.Combatants[0]; *a.Acted != 1 || *a.Due != 2 || a.Place != 1 {
		t.Errorf("A acted at %d, is due at %d, and has place %d", *a.Acted, *a.Due, a.Place)
	}
	marks := scene.Combatants[1].Conditions
	if !slices.ContainsFunc(marks, func(mark runtime.Mark) bool { return mark.Label.En == "stunned" && mark.Ends.En == "until round 3" }) {
		t.Errorf("B bears %v", marks)
	}
}

func TestSceneBoundsItsTerrain(t *testing.T) {
	scene := sceneOf(t, sessionAfter(t, `rules goetterdaemmerung
combatant A { hp 9, at (0, 0) }
combatant B { hp 9, at (10000, -10000) }
wall (1, 1) to (1000, 1000)`))
	if want := (runtime.Area{X: -1, Y: -60, Width: 120, Height: 120}); *scene.View != want {
		t.Errorf("view %v, want %v", *scene.View, want)
	}
	if want := []runtime.Area{{X: 1, Y: 1, Width: 118, Height: 59}}; !slices.Equal(scene.Walls, want) {
		t.Errorf("walls %v, want %v", scene.Walls, want)
	}
}

func BenchmarkScene(b *testing.B) {
	for _, count := range []string{"4", "1000"} {
		b.Run(count+" a side", func(b *testing.B) {
			session := sessionAfter(b, "rules d20\ncombatant A { side a, hp 9, count "+count+" }\ncombatant B { side b, hp 9, count "+count+" }\nstart\nauto")
			for b.Loop() {
				sceneOf(b, session)
			}
		})
	}
}

func BenchmarkActions(b *testing.B) {
	session := sessionAfter(b, `rules d20
weapon Sword { damage 1d8, threat 19 }
weapon Bow { damage 1d6, range 60 ft }
combatant A { side a, hp 28, bab 3, weapons [Sword, Bow], at (0, 0) }
combatant B { side b, hp 20, bab 1, weapons Sword, at (1, 0), count 3 }
start rolls A.initiative 20, B1.initiative 3, B2.initiative 2, B3.initiative 1`)
	for b.Loop() {
		if _, err := session.Actions(lang.Phrase{}); err != nil {
			b.Fatal(err)
		}
	}
}
