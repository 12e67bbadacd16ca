package chain_test

import (
	"errors"
	"math"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/odds/chain"
	"github.com/holmgang/holmgang/runtime/internal/odds/falls"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

var roomy = chain.Limits{Frames: 100, States: 1000, Links: 10_000, Work: 1_000_000}

// solve returns the chance of each length of a duel whose turns are some Lua, in which a fells b or does not.
func solve(t *testing.T, turn string, limits chain.Limits) (lengths map[int64]float64, err error) {
	config := interptest.Config(`rules.field("combatant", "rage", { type = "integer", default = 0, internal = true })
		rules.override("attack.perform", function(_, a, action)
		  local function fells(faces) if dice.roll(a, "damage", "d" .. faces) == 1 then action.target:apply("down") end end
		  ` + turn + `
		end)`)
	config.Silent = true
	in := interptest.Play(t, config, interptest.Duel)
	fight := chain.Fight{
		Game:   in.Game,
		Done:   func() (bool, error) { over, _ := in.Engine.Outcome(); return over, nil },
		Answer: func(bool) (value.Value, error) { return value.OfInt(in.Engine.Length()), nil },
	}
	question := falls.Question{Limits: falls.Limits{Paths: 10_000, Breadth: 100, States: 1000}}
	var ends chain.Ends
	in.Autoplay(func(policy engine.Policy) {
		fight.Policy = policy
		in.Host.Cache.Try(func() error {
			ends, err = chain.Solve(fight, falls.New(in.Game), question, limits)
			return err
		})
	})
	lengths = map[int64]float64{}
	for i, answer := range ends.Answers {
		lengths[answer.N] += ends.Chances[i]
	}
	return lengths, err
}

func TestTheLengthsOfADuel(t *testing.T) {
	for name, test := range map[string]struct {
		turn string
		// want has the chances of the first rounds.
		want []float64
	}{
		"misses lead back":          {`fells(2)`, []float64{3. / 4, 3. / 16, 3. / 64}},
		"the clock is read":         {`fells(math.max(1, 4 - timeline.now()))`, []float64{5. / 9, 1. / 3, 1. / 9}},
		"a field outlasts its turn": {`a.rage = a.rage + 1 fells(4 - a.rage)`, []float64{5. / 9, 1. / 3, 1. / 9}},
	} {
		lengths, err := solve(t, test.turn, roomy)
		for i, want := range test.want {
			if got := lengths[int64(i+1)]; err != nil || math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: round %d has %v, %v; want %v", name, i+1, got, err, want)
			}
		}
	}
}

func TestAChainPastItsLimitIsAnObstacle(t *testing.T) {
	tight := roomy
	tight.States = 20
	if _, err := solve(t, `a.rage = a.rage + 1 fells(6)`, tight); !errors.Is(err, falls.TooMany) {
		t.Errorf("got %v, want %v", err, falls.TooMany)
	}
}
