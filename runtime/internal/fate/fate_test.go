package fate_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// scene asks for dice and choices in the names of a duel.
type scene struct {
	declared *schema.Schema
	state    *state.State
}

func newScene(t *testing.T) scene {
	in := interptest.Play(t, interptest.Config(""), interptest.Duel)
	return scene{in.Schema, in.State}
}

func (s scene) throw(roller, purpose string, sides int) fate.Throw {
	throw := fate.Throw{Die: dice.Die{Low: 1, High: sides}, Plain: true}
	if throw.Purpose, _ = s.declared.Purposes.Named(purpose); roller != "" {
		throw.Roller = s.state.Combatant(roller).Identity
	}
	return throw
}

func (s scene) choice(chooser string) fate.Choice {
	return fate.Choice{Chooser: s.state.Combatant(chooser).Identity, Count: 3, Default: 1}
}

func (s scene) clause(t *testing.T, text string) (*fate.Fixed, error) {
	statements, err := lang.Parse(lang.NewSource("line", "next rolls "+text))
	if err != nil {
		t.Fatal(err)
	}
	return fate.NewFixed(statements[0].Rolls, s.declared)
}

func faces(t *testing.T, source fate.Source, throw fate.Throw, count int) []int {
	t.Helper()
	thrown := make([]int, count)
	if err := source.Throw(throw, thrown); err != nil {
		t.Fatal(err)
	}
	return thrown
}

func TestEachRollerAndPurposeHasDiceOfItsOwn(t *testing.T) {
	s := newScene(t)
	seeded, throw := fate.Seeded{State: s.state}, s.throw("anna", "damage", 1000)
	own := faces(t, seeded, throw, 4)
	others := [][]int{faces(t, seeded, s.throw("bert", "damage", 1000), 4), faces(t, seeded, s.throw("anna", "roll", 1000), 4)}
	if throw.Before = 2; !slices.Equal(faces(t, seeded, throw, 2), own[2:]) {
		t.Error("a die must depend only on how many of its sort came before")
	}
	for _, number := range []*uint64{&s.state.Seed, &s.state.Run} {
		*number++
		others = append(others, faces(t, seeded, s.throw("anna", "damage", 1000), 4))
		*number--
	}
	if slices.ContainsFunc(others, func(other []int) bool { return slices.Equal(other, own) }) {
		t.Errorf("%v is among %v", own, others)
	}
}

func TestARollsClause(t *testing.T) {
	s := newScene(t)
	throw := s.throw("anna", "damage", 100)
	seed := faces(t, fate.Seeded{State: s.state}, throw, 3)
	for text, want := range map[string]string{
		"1 2 3":                      "[1 2 3]",
		"1, damage 2, Anna.damage 3": "[3 2 1]",
		"damage 1, damage 2 3":       "[1 2 3]",
		"7":                          fmt.Sprint([]int{7, seed[1], seed[2]}),
		"Bert.damage 9":              fmt.Sprint(seed, " unused 9"),
		"1 2 3 4 5":                  "[1 2 3] unused 4",
		"sum 300":                    "[100 100 100]",
		"sum 2":                      "3d100 cannot add up to 2",
		"1 sum 5":                    "`sum` stands for one whole throw",
		"101":                        "a d100 has no 101",
		"damag 1":                    "no die is thrown for `damag`",
	} {
		thrown := make([]int, 3)
		fixed, err := s.clause(t, text)
		if err == nil {
			fixed.Rest = fate.Seeded{State: s.state}
			err = fixed.Throw(throw, thrown)
		}
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %s", text, err, want)
			}
			continue
		}
		got := fmt.Sprint(thrown)
		if _, face, unused := fixed.Unused(); unused {
			got += fmt.Sprint(" unused ", face.Value)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestOnlyAChoiceAnswersAChoice(t *testing.T) {
	s := newScene(t)
	for text, want := range map[string]int{"choice 2": 2, "choice 2, Anna.choice 3": 3, "2": 1, "Bert.choice 2": 1, "choice 4": 0} {
		fixed, _ := s.clause(t, text)
		fixed.Rest = fate.Seeded{}
		if got, err := fixed.Choose(s.choice("anna")); got != want || (err != nil) != (want == 0) {
			t.Errorf("%s: got %d (%v), want %d", text, got, err, want)
		}
	}
}

func TestTheLogWritesWhatAnySourceAnswered(t *testing.T) {
	s, announced := newScene(t), 0
	s.state.Seeded = false
	stack := fate.NewStack(s.state, nil, true, func() { announced++ })
	fixed, _ := s.clause(t, "4 5 6 7, Bert.choice 2")
	pop := stack.Push(func(below fate.Source) fate.Source { fixed.Rest = below; return fixed })
	faces(t, stack, s.throw("anna", "damage", 8), 1)
	faces(t, stack, s.throw("", "roll", 8), 1)
	faces(t, stack, s.throw("anna", "damage", 8), 1)
	_, _ = stack.Choose(s.choice("anna"))
	_, _ = stack.Choose(s.choice("bert"))
	stack.Only(fate.Seeded{State: s.state}, func() { faces(t, stack, s.throw("", "roll", 8), 1) })
	if got := stack.Log.Take(); got != "Anna.damage 4 6, roll 5, Bert.choice 2" || !stack.Log.Empty() || announced != 0 {
		t.Errorf("%q, with the seed announced %d times", got, announced)
	}
	pop()
	faces(t, stack, s.throw("", "roll", 1), 1)
	faces(t, stack, s.throw("", "roll", 1), 1)
	if got := stack.Log.Take(); got != "roll 1 1" || announced != 1 {
		t.Errorf("%q, with the seed announced %d times", got, announced)
	}
}

// players throw one die, which shows their number, and choose that too.
type players struct{ number int }

func (p *players) Throw(fate.Throw, int) ([]int, error) { return []int{p.number}, nil }
func (p *players) Choose(fate.Choice) (int, error)      { return p.number, nil }

func TestPlayersAreAskedForTheirOwnSide(t *testing.T) {
	s, table := newScene(t), &players{2}
	stack := fate.NewStack(s.state, table, false, nil)
	stack.Table.PlayerControl = fate.PlayerControl{Asked: fate.Party{{Key: "red"}}, Controlled: fate.Party{{Key: "red"}}}
	for _, c := range []struct {
		who          string
		hypothetical int
		asked        bool
	}{{"anna", 0, true}, {"bert", 0, false}, {"anna", 1, false}} {
		stack.Table.Hypothetical = c.hypothetical
		throw, answer := s.throw(c.who, "damage", 1000), 1
		want := faces(t, fate.Seeded{State: s.state}, throw, 2)
		if c.asked {
			want[0], answer = 2, 2
		}
		chosen, _ := stack.Choose(s.choice(c.who))
		if got := faces(t, stack, throw, 2); !slices.Equal(got, want) || chosen != answer {
			t.Errorf("%+v: threw %v and chose %d, want %v and %d", c, got, chosen, want, answer)
		}
	}
	stack.Table.Hypothetical, table.number = 0, 7
	if _, err := stack.Choose(s.choice("anna")); err == nil || stack.Throw(s.throw("anna", "damage", 6), []int{0}) == nil {
		t.Error("neither a d6 nor a choice of three has a 7")
	}
}

func TestARerunRepeatsTheCastsThatStillFit(t *testing.T) {
	s, table := newScene(t), &players{3}
	stack := fate.NewStack(s.state, table, false, nil)
	stack.Table.PlayerControl = fate.PlayerControl{AllDice: true, Controlled: fate.Party{{Key: "anna"}}}
	play := func(sides int, before uint64, earlier []fate.Cast) []fate.Cast {
		throw := s.throw("anna", "damage", sides)
		throw.Before = before
		casts, err := stack.Table.Rerun(earlier, func() error {
			_, err := stack.Choose(s.choice("anna"))
			return errors.Join(err, stack.Throw(throw, []int{0}))
		})
		if err != nil {
			t.Fatal(err)
		}
		return casts
	}
	first := play(6, 0, nil)
	table.number = 2
	if again, smaller := fmt.Sprint(play(6, 40, first)), fmt.Sprint(play(2, 0, first)); again != "[{anna choice 0 3} {anna damage 0 3}]" || smaller != "[{anna choice 0 3} {anna damage 0 2}]" {
		t.Errorf("%s, and with a d2 %s", again, smaller)
	}
}
