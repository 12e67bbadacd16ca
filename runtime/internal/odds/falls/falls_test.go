package falls_test

import (
	"errors"
	"maps"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// blow is a step in which Anna's dice cost Bert hit points.
type blow struct {
	*interp.Interpreter
	finder *falls.Finder
	limits falls.Limits
}

func newBlow(t *testing.T, body string) blow {
	config := interptest.Config(`function rule.wound(b, amount) b.hp = math.max(0, b.hp - amount) end
		function rule.blow(a, b) local function roll(formula) return dice.roll(a, "damage", formula) end ` + body + ` end`)
	config.Silent = true
	in := interptest.Play(t, config, interptest.Duel)
	return blow{in, falls.New(in.Game), falls.Limits{Paths: 1000, Breadth: 1000, States: 1000}}
}

// hitPoints returns the chance of each that Bert may be left with.
func (b blow) hitPoints() (chances map[int64]string, err error) {
	rule, _ := b.Schema.Rules.Named("blow")
	hp, _ := b.Schema.Combatant().Fields.Named("hp")
	anna, bert := b.State.Ref(b.State.Combatants[0]), b.State.Ref(b.State.Combatants[1])
	step := falls.Step{Name: "blow", Play: func() error {
		_, err := b.Host.Rules.Call(rule, anna, bert)
		return err
	}}
	var sums map[value.Value]*falls.Weight
	explore := func(walk *falls.Walk) error {
		sums = map[value.Value]*falls.Weight{}
		return walk.Each(step, func(fall falls.Fall) error {
			left := b.State.Peek(walk.Writes()[0].Cell)
			if sums[left] == nil {
				sums[left] = new(falls.Weight)
			}
			sums[left].Add(fall.Chance)
			return nil
		})
	}
	before := b.State.Field(bert.ID(), hp.Index)
	b.Host.Cache.Try(func() error {
		err = b.finder.Explore(falls.Question{Limits: b.limits}, explore)
		return err
	})
	if b.State.Field(bert.ID(), hp.Index) != before {
		return nil, errors.New("the game was not put back")
	}
	chances = map[int64]string{}
	for left, sum := range sums {
		chances[left.N] = sum.Rat().RatString()
	}
	return chances, err
}

func (b blow) want(t *testing.T, want map[int64]string) {
	t.Helper()
	if got, err := b.hitPoints(); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAStepForksOnlyIntoWhatItAsks(t *testing.T) {
	b := newBlow(t, `b.hp = roll("d100") > roll("d100") and 1 or 2`)
	b.limits.Paths = 20 // of 10,000 falls
	b.want(t, map[int64]string{1: "99/200", 2: "101/200"})
}

func TestWhatWasFoundHoldsForOtherHitPoints(t *testing.T) {
	b := newBlow(t, `rule.wound(b, roll("d2") + roll("d2"))`)
	b.want(t, map[int64]string{8: "1/4", 7: "1/2", 6: "1/4"})
	if err := interptest.Run(t, b.Interpreter, "set Bert.hp = 3"); err != nil {
		t.Fatal(err)
	}
	b.want(t, map[int64]string{1: "1/4", 0: "3/4"})
}

func TestAStepPastTheLimitIsAnObstacle(t *testing.T) {
	if _, err := newBlow(t, `b.hp = roll("d100") * roll("d100")`).hitPoints(); !errors.Is(err, falls.TooMany) {
		t.Errorf("got %v, want %v", err, falls.TooMany)
	}
}
