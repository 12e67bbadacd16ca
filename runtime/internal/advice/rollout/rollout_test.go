package rollout_test

import (
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/advice/rollout"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// An opening that throws a die more than another must leave the dice of the later turns as they are.
func TestLaterTurnsMeetTheSameDice(t *testing.T) {
	const fidget = `rules.action("fidget", { perform = function(actor) dice.roll(actor, "damage", "1d6") end })`
	in := interptest.Play(t, interptest.Config(fidget), interptest.Duel+"start")
	opening := func(name string) rollout.Opening {
		return func(in *interp.Interpreter) error {
			action := value.OfRecord([]string{"name"}, []value.Value{value.OfText(name)})
			_, err := in.Engine.Attempt(in.State.Turn.Actor, []value.Value{action}, false)
			return err
		}
	}
	var jobs []rollout.Job
	for run := range 20 {
		jobs = append(jobs, rollout.Job{Opening: opening("pass"), Run: run}, rollout.Job{Opening: opening("fidget"), Run: run, Priced: true})
	}
	outcomes, err := rollout.NewPool(in).Play(t.Context(), rollout.NewPosition(in.Game, 0), jobs, 2)
	if err != nil {
		t.Fatal(err)
	}
	courses := map[uint64]bool{}
	for i := 0; i < len(outcomes); i += 2 {
		if courses[outcomes[i].Digest] = true; outcomes[i].Digest != outcomes[i+1].Digest {
			t.Errorf("run %d went otherwise after a die more", i/2)
		}
	}
	if len(courses) < 5 {
		t.Errorf("20 runs took only %d courses", len(courses))
	}
}
