package picture

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const script = `rules d20
weapon Axe { attack +5, damage 3 }
combatant Anna { side heroes, hp 9, weapons Axe, at (0, 0) }
combatant Orc { side orcs, hp 8, ac 12, at (1, 0) }
wall (0, 2) to (2, 2)
difficult (3, 0)
start rolls Anna.initiative 20, Orc.initiative 1
Anna attack Orc rolls 10
say "<b>ouch</b>"
odds d6 > 3
`

func play(t *testing.T) (session *runtime.Session, events []runtime.Event) {
	t.Helper()
	session, err := runtime.New(runtime.Options{OnEvent: func(event runtime.Event) { events = append(events, event) }})
	if err == nil {
		err = session.PlayScript(t.Context(), lang.NewSource("test.fight", script))
	}
	if err != nil {
		t.Fatal(err)
	}
	return session, events
}

func TestAFigureIsInOneLanguage(t *testing.T) {
	session, _ := play(t)
	scene, _ := session.Scene()
	english, german := FigureOf(scene.Combatants[1], message.English), FigureOf(scene.Combatants[1], message.German)
	if bar, _ := json.Marshal(english.Bars[0]); string(bar) != `{"label":"hp","value":5,"max":8}` {
		t.Errorf("the bar is %s", bar)
	}
	if !slices.Equal(english.Conditions, []string{"flat-footed, until the next turn of Orc begins"}) || german.Conditions[0] == english.Conditions[0] {
		t.Errorf("the conditions are %q and %q", english.Conditions, german.Conditions)
	}
	if got := TerrainOf(scene); !slices.Equal(got, []Patch{{0, 0, 2, 3, 1}, {1, 3, 0, 1, 1}}) {
		t.Errorf("the terrain is %v", got)
	}
}

func TestNotes(t *testing.T) {
	session, events := play(t)
	notes := map[string]Note{}
	for _, event := range events {
		notes[event.Type] = NoteOf(session, event, message.English)
	}
	if got := notes["attack"]; got.Sentence != "Anna hits Orc with Axe" || got.Figures != "[10] + 5 = 15 against AC 12" || len(got.Why) == 0 {
		t.Errorf("an attack: %+v", got)
	}
	if got := notes["say"]; got.Sentence != "<b>ouch</b>" || got.Tone != "say" {
		t.Errorf("say: %+v", got)
	}
	if got := notes["odds"]; got.Odds == nil || got.Sentence != got.Odds.Heading {
		t.Errorf("odds: %+v", got)
	}
}
