package moves_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const mod = `
	local function damage(n) return function(_, action) action.target.hp = action.target.hp - n end end
	rules.action("cut", {
	  args = { { "target", type = "combatant" } }, options = { { "with", type = "weapon" } }, perform = damage(3),
	  allowed = function(_, action) if action.with and action.with.name == "Club" then return refusal("blunt") end end,
	})
	rules.action("tend", {
	  args = { { "target", type = "combatant", friendly = true } }, perform = damage(-1),
	  allowed = function(actor, action) if action.target.side ~= actor.side then return refusal("hostile") end end,
	})
	rules.action("drop", { args = { { "what", type = "weapon" } } })
	rules.action("shout", { args = { { "words", type = "text" } } })`

// list returns the moves of the one whose turn it is.
func list(t *testing.T, in *interp.Interpreter) []moves.Move {
	t.Helper()
	targets, err := moves.Targets(in.Game, in.State.Turn.Actor)
	if err != nil {
		t.Fatal(err)
	}
	before := interptest.Picture(in.State)
	found, err := moves.List(in.Game, in.State.Turn.Actor, targets)
	if err != nil || interptest.Picture(in.State) != before {
		t.Fatalf("%v, and left:\n%s", err, interptest.Picture(in.State))
	}
	return found
}

func TestList(t *testing.T) {
	// An argument that is lacking shows as ?, and a move that is not open in brackets.
	for script, want := range map[string]string{
		"": "pass, attack Bert, cut Bert, [tend Bert], drop Club, shout ?",
		"weapon Axe { damage 1 }\nset Anna.weapons = [Club, Axe]":  "pass, attack Bert, [cut Bert Club], cut Bert Axe, [tend Bert], drop Club, drop Axe, shout ?",
		"combatant A { side red }\ncombatant B { side red, hp 1 }": "pass, attack Bert, cut Bert, tend B, drop Club, shout ?",
		"apply down to Bert":    "pass, [attack ?], [cut ?], [tend ?], drop Club, shout ?",
		"set Anna.weapons = []": "pass, attack Bert, cut Bert, [tend Bert], [drop ?], shout ?",
	} {
		in := interptest.Play(t, interptest.Config(mod), interptest.Duel+script+"\nstart")
		var lines []string
		for _, move := range list(t, in) {
			line := move.Action.Name
			for _, arg := range move.Record.Items()[1:] {
				line += " " + in.Narrator.Word(arg).En
			}
			if move.Lacks != nil {
				line += " ?"
			}
			if !move.Open() {
				line = "[" + line + "]"
			}
			lines = append(lines, line)
		}
		if got := strings.Join(lines, ", "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestEachOpenMoveCanBeTriedAndTakenBack(t *testing.T) {
	in := interptest.Play(t, interptest.Config(mod), interptest.Duel+"weapon Pin { damage 1 }\nset Anna.weapons = Pin\nstart")
	hp, _ := in.Schema.Combatant().Fields.Named("hp")
	var left []int64
	before := in.State.Save()
	for _, move := range list(t, in) {
		if move.Open() && move.Lacks == nil {
			if played, err := in.Engine.Try(in.State.Turn.Actor, []value.Value{move.Record}); !played {
				t.Fatalf("%s: %v", move.Action.Name, err)
			}
			left = append(left, in.State.Combatant("bert").Values[hp.Index].N)
			in.State.Restore(before)
		}
	}
	if !slices.Equal(left, []int64{10, 9, 7, 10}) {
		t.Errorf("pass, attack, cut and drop leave Bert %v", left)
	}
}

func TestASecondWeaponOfTheSameNameAddsNoMove(t *testing.T) {
	in := interptest.Play(t, interptest.Config(mod), interptest.Duel+"start")
	one := len(list(t, in))
	in.State.Give(in.State.Combatant("bert").Gear[0], in.State.Turn.Actor)
	if two := len(list(t, in)); two != one {
		t.Errorf("%d moves with one club, and %d with two", one, two)
	}
}
