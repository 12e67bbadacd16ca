package advice_test

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/runtime/internal/advice"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

// quick is enough work for the fights of a few turns that most tests have.
const quick = advice.UsualWork / 10

func adviser(in *interp.Interpreter) *advice.Adviser {
	a := advice.New(in)
	a.Work = quick
	return a
}

func advise(t *testing.T, in *interp.Interpreter) *advice.Advice {
	t.Helper()
	found, err := adviser(in).Turn(t.Context(), 0, advice.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func brawl(t *testing.T, mod, script string) *interp.Interpreter {
	t.Helper()
	return interptest.Play(t, interptest.Config(mod), script)
}

// exactChance solves the fight after a typed line.
func exactChance(t *testing.T, in *interp.Interpreter, line string) float64 {
	t.Helper()
	defer in.Rewind(in.Checkpoint())
	if err := interptest.Run(t, in, line+"\nodds fight for winner == \"red\"\nlet chance = odds.mean"); err != nil {
		t.Fatal(err)
	}
	chance, _ := in.State.Lookup("chance").Variable.Rat().Float64()
	return chance
}

// jabs adds an action that throws no dice, so that the odds after each line can be solved.
const jabs = `
rules.action("jab", {
  args = { { "target", type = "combatant" } },
  perform = function(_, action)
    action.target.hp = action.target.hp - 4
    if action.target.hp <= 0 then action.target:apply("down") end
  end,
})
function rule.turn_allowed(_, actions, continued)
  if continued or #actions > 1 then return "one action a turn" end
end`

// twoFoes has Anna's tactic go for Bert, although a jab would fell Cleo, who hits harder.
const twoFoes = `rules "brawl.lua"
weapon Club { damage 1d6 }
weapon Stick { damage 1d4 }
combatant Anna { side red, hp 12, weapons Club }
combatant Bert { side blue, hp 12, weapons Stick }
combatant Cleo { side blue, hp 4, weapons Club }
start
`

func TestTheBestLineAndItsChanceAreThoseOfTheSolvedFight(t *testing.T) {
	in := brawl(t, jabs, twoFoes)
	found := advise(t, in)
	best, want := found.Lines[0], exactChance(t, in, "Anna jab Cleo")
	if best.Text.En != "Anna jab Cleo" || math.Abs(best.Chance-want) > best.Error {
		t.Errorf("advised %q at %.3f ± %.3f, want the jab at Cleo at %.3f", best.Text.En, best.Chance, best.Error, want)
	}
	for _, other := range []string{"Anna jab Bert", "Anna pass"} {
		if chance := exactChance(t, in, other); chance >= want {
			t.Errorf("%s has %.3f, so the jab at Cleo is not the best", other, chance)
		}
	}
	tactic := found.Lines[slices.IndexFunc(found.Lines, func(line advice.Line) bool { return line.Tactic })]
	if want := exactChance(t, in, ""); tactic.Text.En != "Anna attack Bert" || tactic.Tied || math.Abs(tactic.Chance-want) > tactic.Error {
		t.Errorf("the tactic's line is %+v, want the attack on Bert at %.3f", tactic, want)
	}
	if want := "Cleo drops before its next turn in 100%, against 0%"; !strings.HasPrefix(found.Reason.En, want) {
		t.Errorf("the reason is %q, want %q", found.Reason.En, want)
	}
}

func TestAdviceDependsOnNeitherTheSeedNorTheWorkersAndChangesNothing(t *testing.T) {
	in := brawl(t, jabs, twoFoes)
	before := interptest.Picture(in.State)
	want := advise(t, in)
	if after := interptest.Picture(in.State); after != before || in.State.Seed != 1 || in.State.Run != 0 {
		t.Errorf("the state has changed:\n%s", cmp.Diff(before, after))
	}
	in.State.Seed = 2
	got, err := adviser(in).Turn(t.Context(), 0, advice.Options{Workers: 3})
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("with another seed and three workers: %v\n%s", err, diff)
	}
}

func TestAModsActionsAreFound(t *testing.T) {
	const oneAction = `function rule.turn_allowed(_, actions) if #actions > 1 then return "one" end end `
	const fell = `action.target:apply("down")`
	for _, c := range []struct{ name, mod, want string }{
		{"for a friend", oneAction + `rules.action("mend", { args = { { "who", type = "combatant" } },
		  allowed = function(actor, action) if action.who == actor then return "no" end end,
		  perform = function(_, action) action.who.hp = action.who.hp + 30 end })`, "Anna mend Dora"},
		{"with a flag", oneAction + `rules.action("hex", { args = { { "target", type = "combatant" } }, options = { { "fully", type = "flag" } },
		  allowed = function(_, action) if not action.fully then return "no" end end,
		  perform = function(_, action) ` + fell + ` end })`, "Anna hex Bert fully"},
		{"with a word", oneAction + `rules.words("mood", { mild = {}, grim = {} })
		rules.action("hex", { args = { { "target", type = "combatant" }, { "mood", type = "mood" } },
		  perform = function(_, action) if action.mood == "grim" then ` + fell + ` end end })`, "Anna hex Bert grim"},
		{"with a number", oneAction + `rules.action("hex", { args = { { "target", type = "combatant" }, { "n", type = "integer", min = 1, max = 9 } },
		  perform = function(_, action) if action.n == 9 then ` + fell + ` end end })`, "Anna hex Bert 9"},
		{"after another", `rules.condition("poised", {})
		function rule.turn_allowed(_, actions) if #actions > 2 or #actions == 2 and actions[1].name ~= "poise" then return "no" end end
		rules.action("poise", { perform = function(actor) actor:apply("poised", { until_end = actor }) end })
		rules.action("hex", { args = { { "target", type = "combatant" } },
		  allowed = function(actor) if not actor:has("poised") then return "no" end end,
		  perform = function(_, action) ` + fell + ` end })`, "Anna poise and hex Bert"},
		{"but no ruling", oneAction + `rules.action("hex", { args = { { "target", type = "combatant" } },
		  options = { { "granted", type = "flag", ruling = true } },
		  allowed = function(_, action) if not action.granted then return "no" end end,
		  perform = function(_, action) ` + fell + ` end })`, "Anna attack Bert"},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := brawl(t, c.mod, `rules "brawl.lua"
weapon Club { damage 1d6 }
weapon Maul { damage 2d6 }
combatant Anna { side red, weapons Club }
combatant Dora { side red, weapons Club }
combatant Bert { side blue, hp 25, weapons Maul }
start`)
			if got := advise(t, in).Lines[0].Text.En; got != c.want {
				t.Errorf("advised %q, want %q", got, c.want)
			}
		})
	}
}

func TestAWonFightIsRankedByItsCost(t *testing.T) {
	found := advise(t, brawl(t, jabs, strings.Replace(twoFoes, "red, hp 12", "red, hp 200", 1)))
	if best := found.Lines[0]; !found.ByCost || best.Text.En != "Anna jab Cleo" || best.Chance != 1 || best.HealthLost >= found.Lines[1].HealthLost {
		t.Errorf("got %+v", found)
	}
}

func TestLinesOfOneWorthAreTied(t *testing.T) {
	found := advise(t, brawl(t, jabs, `rules "brawl.lua"
weapon Club { damage 1d6 }
weapon Bar { damage 1d7 }
combatant Anna { side red, weapons Bar }
combatant Bert { side blue, weapons Club }
start`))
	if found.Lines[0].Tied || !found.Lines[1].Tied || found.Lines[len(found.Lines)-1].Tied {
		t.Errorf("want a jab of 4 tied with a blow of 1d7, and neither with passing: %+v", found.Lines)
	}
}

func TestDiceBeforeTheTurnAreEachRolloutsOwn(t *testing.T) {
	const bleeds = jabs + `
function rule.begin_turn(actor)
  if actor.name == "Bert" and fight.now() == 1 and dice.roll(actor, "damage", "1d2") == 1 then actor:apply("down") end
end`
	in := brawl(t, strings.Replace(bleeds, "fight.now()", "timeline.now()", 1), interptest.Duel+"set Anna.hp = 4\nstart\nAnna pass")
	bert := in.State.Combatant("bert").ID
	found, err := adviser(in).Turn(t.Context(), bert, advice.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if best := found.Lines[0]; best.Text.En != "Bert jab Anna" || math.Abs(best.Chance-0.5) > best.Error {
		t.Errorf("got %+v, want a jab that wins unless Bert has dropped", best)
	}
}

func TestWhatCannotBeAdvisedIsRefused(t *testing.T) {
	for script, want := range map[string]string{
		"":                          "no fight is running",
		"start\napply down to Bert": "the fight is decided",
		"start":                     "it is the turn of Anna, not of Bert",
	} {
		in := brawl(t, "", interptest.Duel+script)
		_, err := adviser(in).Turn(t.Context(), in.State.Combatant("bert").ID, advice.Options{})
		if diag.AsRefusal(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("after %q: got %v, want %q", script, err, want)
		}
	}
}

func TestTheRestOfATurnIsAdvisedByName(t *testing.T) {
	in := brawl(t, "", interptest.Duel+"start\nAnna attack Bert rolls damage 1")
	found, err := adviser(in).Turn(t.Context(), in.State.Combatant("anna").ID, advice.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := found.Lines[0].Text; !strings.HasPrefix(got.En, "then attack Bert") || !strings.HasPrefix(got.De, "dann ") {
		t.Errorf("advised %q", got)
	}
}

func TestAnInterruptionGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	found, err := adviser(brawl(t, jabs, twoFoes)).Turn(ctx, 0, advice.Options{OnProgress: func(done, total int64) {
		if done <= 0 || done > total {
			t.Errorf("progress is %d of %d", done, total)
		}
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || found == nil || !found.Interrupted || found.Lines[0].Text.En != "Anna jab Cleo" {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestAFaultInARolloutIsReported(t *testing.T) {
	in := brawl(t, `function rule.end_turn(actor) if actor.hp < 5 then error("spilt") end end`, interptest.Duel+"start")
	if found, err := adviser(in).Turn(t.Context(), 0, advice.Options{}); found != nil || err == nil || !strings.Contains(err.Error(), "spilt") {
		t.Errorf("got %+v, %v", found, err)
	}
}

func position(tb testing.TB, name string) *interp.Interpreter {
	tb.Helper()
	script, err := os.ReadFile("testdata/" + name + ".fight")
	if err != nil {
		tb.Fatal(err)
	}
	return interptest.Play(tb, interp.Config{Files: loader.On(nil)}, string(script))
}

// TestPositions has fights of the shipped games in which a known line is far better than the tactic's. The advised one must do as well.
func TestPositions(t *testing.T) {
	for name, known := range map[string]float64{
		"healer": 0.57, // Ilse cast Mend Hark
		"guard":  0.98, // Page flee
		"flank":  0.83, // Nim move to (3, 2) and attack Brute
		"blast":  0.83, // Wiz cast Blast at (10, 0)
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := position(t, name)
			a := advice.New(in)
			a.Work /= 4
			found, err := a.Turn(t.Context(), 0, advice.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if best := found.Lines[0]; best.Tactic || best.Chance+best.Error < known {
				t.Errorf("advised %+v, want a chance of %.2f", found.Lines, known)
			}
			before := in.Checkpoint()
			for _, line := range found.Lines {
				for _, typed := range []string{line.Text.En, line.Text.De} {
					if err := interptest.Run(t, in, typed); err != nil {
						t.Errorf("%s: %v", typed, err)
					}
					in.Rewind(before)
				}
			}
		})
	}
}

func BenchmarkOgre(b *testing.B) {
	in := position(b, "ogre")
	for b.Loop() {
		if _, err := advice.New(in).Turn(b.Context(), 0, advice.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
