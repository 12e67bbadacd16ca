package review_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/advice"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/review"
)

// coin has fights whose chances are plain: a toss fells the target on one face of two, and a slay always.
const coin = `
rules.action("toss", { args = { { "target", type = "combatant" } }, options = { { "bonus", type = "integer", ruling = true } },
  perform = function(actor, action)
    if dice.roll(actor, "damage", "1d2") + (action.bonus or 0) >= 2 then action.target:apply("down") end
  end })
rules.action("nod", { free = true })
rules.override("attack.allowed", function() return "no" end)
rules.override("tactic", function(_, actor) return { { name = "toss", target = fight.find(actor, { side = "enemy" })[1] } } end)
function rule.turn_allowed(actor, actions, continued)
  if #actions > 1 or continued and actions[1].name ~= "pass" then return "one action a turn" end
end`

func reviewOf(ctx context.Context, t *testing.T, script string, options review.Options) ([]review.Fight, error) {
	t.Helper()
	in := interptest.Play(t, interptest.Config(coin), interptest.Duel)
	log := review.Follow(in)
	if err := interptest.Run(t, in, script); err != nil {
		t.Fatal(err)
	}
	log.Stop()
	adviser := advice.New(in)
	adviser.Work /= 5
	return log.Review(ctx, adviser, options)
}

func near(got, want float64) bool { return math.Abs(got-want) < 0.04 }

// Whoever tosses first wins 2 fights of 3.
func TestTurnsAreJudgedAndLuckIsToldFromPlay(t *testing.T) {
	fights, err := reviewOf(t.Context(), t, "start\nAnna pass\nBert toss Anna rolls damage 1\nAnna toss Bert rolls damage 2", review.Options{})
	if err != nil || len(fights) != 1 || len(fights[0].Turns) != 3 {
		t.Fatalf("got %+v, %v", fights, err)
	}
	passed, tossed := fights[0].Turns[0], fights[0].Turns[1]
	if passed.Line.En != "Anna pass" || passed.Better.En != "Anna toss Bert" || passed.Mark != review.Blunder || !near(passed.Lost, 1.0/3) {
		t.Errorf("passing is %+v, want a blunder of a third", passed)
	}
	if tossed.Mark != review.Sound || tossed.Lost != 0 || tossed.Better != tossed.Line || !near(tossed.After["red"], 2.0/3) {
		t.Errorf("the toss is %+v, want it sound although it missed", tossed)
	}
	red, blue := fights[0].Sides[0], fights[0].Sides[1]
	if !near(red.Start, 2.0/3) || red.End != 1 || !near(red.Play, -1.0/3) || red.Others != 0 || !near(red.Luck, 2.0/3) {
		t.Errorf("red is %+v", red)
	}
	if blue.Play != 0 || !near(blue.Others, 1.0/3) || !near(blue.Luck, -2.0/3) {
		t.Errorf("blue is %+v", blue)
	}
}

func TestWhichTurnsAreListed(t *testing.T) {
	for _, c := range []struct {
		script string
		curve  bool
		want   string
	}{
		{"start\nauto rolls damage 1\nBert pass", false, "Bert pass"},
		{"start\nauto rolls damage 1\nBert pass", true, "(Anna), Bert pass"},
		{"start\nAnna nod\nAnna toss Bert rolls damage 1\nthen pass", false, "Anna toss Bert; then pass"},
		{"start\nwhatif { Anna pass }\ntest \"t\" { Anna pass }\nrefuse Anna attack Bert\nodds fight\nadvise", true, ""},
		{"start\nAnna toss Bert rolls damage 2\nAnna pass", false, "Anna toss Bert"},
		{"start\nAnna pass\nend\nstart\nAnna toss Bert rolls damage 1", false, "Anna pass | Anna toss Bert"},
	} {
		fights, err := reviewOf(t.Context(), t, c.script, review.Options{Curve: c.curve})
		var got []string
		for _, fight := range fights {
			var lines []string
			for _, turn := range fight.Turns {
				if lines = append(lines, turn.Line.En); !turn.Typed {
					lines[len(lines)-1] = "(" + turn.Actor + ")"
				}
			}
			got = append(got, strings.Join(lines, ", "))
		}
		if got := strings.Join(got, " | "); got != c.want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", c.script, got, err, c.want)
		}
	}
}

func TestARulingIsNotHeldAgainstAPlayer(t *testing.T) {
	fights, err := reviewOf(t.Context(), t, "start\nAnna toss Bert bonus -5", review.Options{})
	if err != nil || fights[0].Turns[0].Lost != 0 {
		t.Errorf("got %+v, %v", fights, err)
	}
}

func TestAnInterruptionKeepsTheTurnsSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var options review.Options
	options.OnProgress = func(done, total int64) {
		if 2*done > total {
			cancel()
		}
	}
	fights, err := reviewOf(ctx, t, "start\nrepeat 2 {\nAnna pass\nBert pass\n}", options)
	if !errors.Is(err, context.Canceled) || len(fights) != 1 || len(fights[0].Turns) != 2 || fights[0].Sides != nil {
		t.Errorf("got %+v, %v", fights, err)
	}
}

func TestTooManyTurnsAreRefused(t *testing.T) {
	if _, err := reviewOf(t.Context(), t, "start\nrepeat 300 {\nAnna pass\nBert pass\n}", review.Options{}); err == nil || !strings.Contains(err.Error(), "at most 500") {
		t.Errorf("got %v", err)
	}
}
