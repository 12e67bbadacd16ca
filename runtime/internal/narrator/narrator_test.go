package narrator_test

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/grid"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

// alone returns a narrator, and an encounter of Anna alone.
func alone(clock string) (*narrator.Narrator, *state.State) {
	encounter := state.New()
	encounter.Combatants = []value.ID{encounter.Add(state.NewEntity("Anna", &schema.Kind{})).ID()}
	return narrator.New(&schema.Schema{Game: schema.Game{Clock: clock}}, encounter), encounter
}

func TestAnEventIsMadeOnlyForAListenerAndHasTheTime(t *testing.T) {
	teller, encounter := alone("tick")
	if allocations := testing.AllocsPerRun(3, func() { teller.TellOf("unheard", 1) }); allocations != 0 {
		t.Errorf("%v allocations while nobody listens", allocations)
	}
	var heard event.Event
	teller.Events = &event.Queue{Added: func(told event.Event) { heard = told }}
	encounter.EditTimeline().Now, encounter.Running, encounter.Turns = 7, true, 1
	teller.TellOf("wave", 1)
	want := event.Event{Type: "wave", Time: 7, Phase: event.Turns, Fields: map[string]any{"combatant": event.Name("Anna")}}
	event.ContextOf(&want).Owners = event.Owners{"Anna": "Anna"}
	if !reflect.DeepEqual(heard, want) {
		t.Errorf("heard %+v", heard)
	}
}

func TestExportNeedsNoStateAfterwards(t *testing.T) {
	teller, encounter := alone("tick")
	record := value.OfRecord([]string{"who"}, []value.Value{encounter.Ref(1)})
	fields := map[string]any{"who": event.Name("Anna")}
	got := teller.Export(value.OfList([]value.Value{
		{}, value.OfTruth(true), value.OfInt(3), value.OfRat(big.NewRat(1, 3)), value.OfText("a"), value.OfPoint(grid.Point{X: 1, Y: 2}), record, value.OfMessage("key", record),
	}))
	if want := []any{nil, true, int64(3), "1/3", "a", event.Point{X: 1, Y: 2}, fields, event.Message{Key: "key", Fields: fields}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestDescribeEnd(t *testing.T) {
	timed := effects.End{Timed: true, At: ticks.Moment{Time: 2}}
	for _, c := range []struct {
		clock   string
		running bool
		end     effects.End
		want    string
	}{
		{"tick", false, timed, "until tick 2"},
		{"round", true, timed, "until round 2"},
		{"round", false, timed, "until round 3"}, // the fight will begin in round 1
		{"round", true, effects.End{Edge: effects.TurnStart}, "until the next turn of Anna begins"},
		{"round", true, effects.End{Edge: effects.TurnEnd}, "until the next turn of Anna ends"},
		{"round", true, effects.End{}, ""},
	} {
		teller, encounter := alone(c.clock)
		if encounter.Running = c.running; teller.DescribeEnd(c.end).En != c.want {
			t.Errorf("got %q, want %q", teller.DescribeEnd(c.end).En, c.want)
		}
	}
}
