package runtime_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

func sessionAfter(t testing.TB, script string) *runtime.Session {
	t.Helper()
	session, err := runtime.New(runtime.Options{Seed: new(uint64(1))})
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

func TestASceneComesInTheReleasedTypes(t *testing.T) {
	got := sceneOf(t, sessionAfter(t, `rules d20
combatant A { side red, hp 9, at (0, 0) }
wall (1, 0)
difficult (2, 0)
start
hurt A 2
apply shaken to A for 1 round
A pass`))
	want := runtime.Scene{
		Clock: "round", Time: 1, Running: true, Over: true, Winner: "red", Turn: "A", Next: "A", NextTime: 2, Unit: "ft", Cell: 5,
		View: &runtime.Area{X: -1, Y: -1, Width: 5, Height: 3}, Walls: []runtime.Area{{X: 1, Width: 1, Height: 1}}, Difficult: []runtime.Area{{X: 2, Width: 1, Height: 1}},
		Combatants: []runtime.Figure{{
			Name: "A", Side: "red", Standing: true, Present: true, Due: new(int64(2)), Acted: new(int64(1)), Place: 1, At: &runtime.Area{Width: 1, Height: 1},
			Summary:    message.Text{En: "AC 10"},
			Bars:       []runtime.Bar{{Label: message.Text{En: "hp"}, Value: 7, Max: 9, Field: message.Text{En: "hp"}}},
			Conditions: []runtime.Mark{{Label: message.Text{En: "shaken"}, Ends: message.Text{En: "until round 2"}}},
		}},
	}
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b message.Text) bool { return a.En == b.En })); diff != "" {
		t.Error(diff)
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

func TestActionsAreWholeUnlessShortOnesAreAskedFor(t *testing.T) {
	session := sessionAfter(t, "rules d20\ncombatant A { hp 9 }\ncombatant B { hp 9 }\nstart")
	whole, err := session.Actions(lang.Phrase{})
	if err != nil || len(whole) != 2 || whole[1].Title.En != "Not now" {
		t.Fatalf("got %v, %v; want what is open and what is not", whole, err)
	}
	if short, err := session.ShortActions(lang.Phrase{}); err != nil || len(short) != 1 || len(short[0].Entries) >= len(whole[0].Entries) {
		t.Errorf("got %v, %v; want one shorter article", short, err)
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
