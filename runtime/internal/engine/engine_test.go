package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/effects"
	"github.com/holmgang/holmgang/stdlib/ticks"
)

const anna, bert value.ID = 1, 2

// nim is a game without Lua, and its own Director and Observer. Anna and Bert take one or two stones
// from a pile, and who takes the last wins. Its tactic takes one.
type nim struct {
	*engine.Engine
	state  *state.State
	events event.Queue
	// played are the lines that the engine played by itself, and notified all that the rules were told.
	played, notified []string
	work             error
}

func line(names ...string) (actions []value.Value) {
	for _, name := range names {
		actions = append(actions, value.OfRecord([]string{"name"}, []value.Value{value.OfText(name)}))
	}
	return actions
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func startNim(t *testing.T, stones int) *nim {
	declared, combatant := &schema.Schema{}, &schema.Kind{Word: schema.Word{Name: "combatant"}}
	must(t, declared.Kinds.Add(combatant))
	for _, name := range []string{"begin_fight", "tactic", "allowed", "take"} {
		must(t, declared.Rules.Add(&schema.Rule{Word: schema.Word{Name: name}}))
	}
	for _, name := range []string{"pass", "one", "two", "gamble"} {
		must(t, declared.Actions.Add(&schema.Action{Word: schema.Word{Name: name}, Allowed: declared.Rule("allowed"), Perform: declared.Rule("take")}))
	}
	g := &nim{state: state.New()}
	g.state.Options = []value.Value{value.OfInt(stones)}
	for i, name := range []string{"Anna", "Bert"} {
		player := state.NewEntity(name, combatant)
		player.Values = make([]value.Value, schema.AtField+1)
		player.Actor, player.Side = ticks.Actor(i), g.state.Side(name)
		g.state.Combatants = append(g.state.Combatants, g.state.Add(player).ID())
	}
	teller := narrator.New(declared, g.state)
	teller.Events = &g.events
	g.Engine = engine.New(engine.Config{Schema: declared, State: g.state, Narrator: teller, Rules: g, Director: g, Observer: g})
	must(t, g.Start())
	return g
}

func (g *nim) pile() int64 { return g.state.Options[0].N }

func (g *nim) Call(rule *schema.Rule, args ...value.Value) (none value.Value, _ error) {
	stones := func() int64 { return map[string]int64{"one": 1, "two": 2}[args[1].Get("name").Text()] }
	switch {
	case rule == nil:
	case rule.Name == "begin_fight":
		g.state.Schedule(anna, 1)
		g.state.Schedule(bert, 1)
	case rule.Name == "tactic":
		return value.OfList(line("one")), nil
	case rule.Name == "allowed" && stones() > g.pile():
		return value.OfText("too few stones"), nil
	case rule.Name == "take":
		g.events.Add(event.Event{Type: "take"})
		g.state.Line.Thrown = g.state.Line.Thrown || args[1].Get("name").Text() == "gamble"
		if g.state.SetOption(0, value.OfInt(g.pile()-stones())); g.pile() == 0 {
			g.state.Edit(anna + bert - args[0].ID()).Status = schema.CannotAct | schema.CannotFight | schema.GetsNoTurns
		}
	}
	return none, nil
}

func (g *nim) Consult(rule *schema.Rule, args ...value.Value) (value.Value, error) {
	return g.Call(rule, args...)
}

func (g *nim) Notify(notice schema.Notice, combatant value.ID) error {
	g.notified = append(g.notified, fmt.Sprintf("%s %d@%d", schema.Notices[notice], combatant, g.state.Timeline().Now))
	return nil
}

func (g *nim) Remove(id value.ID, ended func(*state.Application) bool) error {
	if ended(&g.state.Entity(id).Applied[0]) {
		g.state.Edit(id).Status = 0
	}
	return nil
}

func (g *nim) Played(actor value.ID, actions []value.Value) error {
	g.played = append(g.played, g.state.Entity(actor).Name+" "+g.Declared(actions[0]).Name)
	return nil
}

func (g *nim) Work() error                        { return g.work }
func (*nim) RunHooks(value.ID, schema.Hook) error { return nil }
func (*nim) CountStep(*schema.Rule) error         { return nil }
func (*nim) RunTriggers(bool) (bool, error)       { return false, nil }
func (*nim) Awaits() bool                         { return false }
func (*nim) BeforeNext()                          {}
func (*nim) AfterNext()                           {}

func (g *nim) over() (bool, error) {
	over, _ := g.Outcome()
	return over, nil
}

// habits is a Policy that offers each combatant one line. It leaves those who have none to a player.
type habits map[value.ID][]value.Value

func (h habits) Plays(actor value.ID) bool { return h[actor] != nil }

func (h habits) Choose(e *engine.Engine, actor value.ID) (bool, error) { return e.Try(actor, h[actor]) }

func TestFightPlaysByThePolicyThenByTheRules(t *testing.T) {
	for _, c := range []struct {
		name   string
		policy habits
		want   string
		winner int
	}{
		{"to the end", habits{anna: line("one"), bert: line("two")}, "Anna one, Bert two, Anna one, Bert one", 1},
		{"a refused line falls to the tactic", habits{anna: line("two"), bert: line("two")}, "Anna two, Bert two, Anna one", 0},
		{"up to a player's turn", habits{anna: line("two")}, "Anna two", state.NoSide},
	} {
		g := startNim(t, 5)
		must(t, g.Fight(c.policy, g.over))
		if _, winner := g.Outcome(); strings.Join(g.played, ", ") != c.want || winner != c.winner {
			t.Errorf("%s: played %q, and side %d won", c.name, g.played, winner)
		}
	}
}

func TestAFightWithoutEndIsADraw(t *testing.T) {
	g := startNim(t, 5)
	must(t, g.Fight(habits{anna: line("pass"), bert: line("pass")}, g.over))
	if over, _ := g.Outcome(); over || !g.Stalled() || len(g.played) != 2*engine.TurnsEach || g.Length() != engine.TurnsEach {
		t.Errorf("%d turns in %d rounds", len(g.played), g.Length())
	}
}

func TestTheDirectorCanStopAFight(t *testing.T) {
	g := startNim(t, 5)
	g.work = errors.New("too much work")
	if err := g.Fight(habits{anna: line("one"), bert: line("one")}, g.over); !errors.Is(err, g.work) {
		t.Errorf("got %v", err)
	}
}

func TestTurnsFollowTheClock(t *testing.T) {
	g := startNim(t, 9)
	must(t, g.Next(), g.Postpone(anna, 2), g.Next(), g.Next(), g.End())
	want := "fight_start 0@1, turn_start 1@1, turn_end 1@1, turn_start 2@1, turn_end 2@1, turn_start 2@2, turn_end 2@2, turn_start 2@3, fight_end 0@3"
	if got := strings.Join(g.notified, ", "); got != want || g.Length() != 3 {
		t.Errorf("in %d rounds: %s", g.Length(), got)
	}
	if diag.AsRefusal(g.Next()) == nil {
		t.Error("there is a turn after the end")
	}
}

func TestOneWhoCannotActLosesTurnsUntilThatEnds(t *testing.T) {
	g := startNim(t, 5)
	stunned := g.state.Edit(bert)
	stunned.Status, stunned.Applied = schema.CannotAct|schema.Expiring, []state.Application{{End: effects.End{Timed: true, At: ticks.Moment{Time: 3}}}}
	g.state.NoteConditions(stunned.ID)
	must(t, g.Fight(habits{anna: line("one"), bert: line("two")}, g.over))
	if got := strings.Join(g.played, ", "); got != "Anna one, Anna one, Anna one, Bert two" {
		t.Error(got)
	}
}

func TestARefusedLineLeavesNoTraceUnlessADieFell(t *testing.T) {
	g := startNim(t, 3)
	told := g.events.Len()
	if played, err := g.Try(anna, line("two", "two")); played || err != nil || g.pile() != 3 || !g.Waiting() || g.events.Len() != told {
		t.Fatalf("played %v (%v), and left %d stones and %d events", played, err, g.pile(), g.events.Len()-told)
	}
	if played, err := g.Try(anna, line("gamble", "two", "two")); !played || err != nil || g.pile() != 1 {
		t.Errorf("after a die the last action must lapse: played %v (%v), and left %d stones", played, err, g.pile())
	}
}

func TestARefusalNamesItsAction(t *testing.T) {
	g := startNim(t, 3)
	if refusal := diag.AsRefusal(g.Play(anna, line("one", "pass", "one", "two"), false)); refusal == nil || refusal.Action != 4 || refusal.Message.En != "too few stones" {
		t.Errorf("got %+v", refusal)
	}
}

// searcher is a Policy that looks ahead to the end of the fight for one combatant, and leaves the other to the tactic.
type searcher struct {
	*nim
	who value.ID
}

func (searcher) Plays(value.ID) bool { return true }

func (s searcher) Choose(e *engine.Engine, actor value.ID) (bool, error) {
	if actor != s.who {
		return false, nil
	}
	best, err := s.winningLine(actor)
	if best == nil {
		return false, err
	}
	return e.Try(actor, best)
}

// winningLine returns a line after which the actor wins against any answer, or nil. It leaves the state as it was.
func (g *nim) winningLine(actor value.ID) ([]value.Value, error) {
	before := g.state.Save()
	defer g.events.Discard(g.events.Len())
	for _, candidate := range [][]value.Value{line("one"), line("two")} {
		if g.CheckAction(actor, candidate[0]) != nil {
			continue
		}
		var answer []value.Value
		err := g.Play(actor, candidate, false)
		if over, _ := g.Outcome(); err == nil && !over {
			if err = g.Proceed(); err == nil {
				answer, err = g.winningLine(g.state.Turn.Actor)
			}
		}
		if g.state.Restore(before); answer == nil || err != nil {
			return candidate, err
		}
	}
	return nil, nil
}

// The winning line of this game is known: it leaves a multiple of three.
func TestTheEngineCanBeSearched(t *testing.T) {
	for stones := 1; stones <= 12; stones++ {
		g := startNim(t, stones)
		turn, found := g.state.Turn, ""
		best, err := g.winningLine(anna)
		if must(t, err); best != nil {
			found = g.Declared(best[0]).Name
		}
		if want := []string{"", "one", "two"}[stones%3]; found != want {
			t.Errorf("%d stones: found %q, want %q", stones, found, want)
		}
		if g.pile() != int64(stones) || g.state.Turn != turn || g.state.Turns != 1 || g.Length() != 1 {
			t.Errorf("%d stones: the search left %d, in round %d, and the turn %+v", stones, g.pile(), g.Length(), g.state.Turn)
		}
	}
}

func TestASearchCanBeThePolicy(t *testing.T) {
	g := startNim(t, 7)
	must(t, g.Fight(searcher{g, bert}, g.over))
	if got := strings.Join(g.played, ", "); got != "Anna one, Bert one, Anna one, Bert one, Anna one, Bert two" {
		t.Error(got)
	}
}

func TestALineCanBeSavedBetweenItsSteps(t *testing.T) {
	g := startNim(t, 9)
	must(t, g.Begin(anna, line("two", "one", "two"), false))
	var saved []*state.Snapshot
	for g.Busy() {
		saved = append(saved, g.state.Save())
		must(t, g.Step())
	}
	for i, snapshot := range saved {
		steps := i
		for g.state.Restore(snapshot); g.Busy(); steps++ {
			must(t, g.Step())
		}
		if g.pile() != 4 || steps != 6 {
			t.Errorf("from step %d: %d stones after %d steps", i, g.pile(), steps)
		}
	}
}
