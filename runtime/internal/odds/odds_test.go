package odds_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

const tickCast = `rules goetterdaemmerung
weapon Sword { damage 1d8, rate 3 }
weapon Flail { damage 1d8! }
weapon Club { damage 1d8r1 }
weapon Hail { damage 12d8kh3 }
combatant Claudius { side heroes, melee 24, hp 40, weapons [Sword, Flail, Club, Hail] }
combatant Gardist { side watch, melee 14, hp 30, weapons Sword }
`

// The Hero attacks at +15, +10 and +5 against AC 20; the Orc at +8 against AC 10.
const roundCast = `rules d20
weapon Sword { damage 1d8, threat 19 }
weapon Axe { damage 2d6, multiplier 3, extra 1d6 [fire] }
combatant Hero { side heroes, level 11, bab 11, str 18, hp 80, weapons [Sword, Axe] }
combatant Orc { side orcs, bab 5, str 16, hp 40, armor 10, weapons Sword }
`

// oddsTable is a session whose events are kept.
type oddsTable struct {
	*interp.Interpreter
	tb     testing.TB
	events []event.Event
}

func newOddsTable(tb testing.TB, script string, mods ...string) *oddsTable {
	tb.Helper()
	table := &oddsTable{tb: tb}
	table.Interpreter = interptest.Play(tb, interp.Config{Mods: mods, Record: true, OnEvent: func(told event.Event) { table.events = append(table.events, told) }}, script)
	return table
}

func (o *oddsTable) try(script string) error {
	o.events = nil
	return interptest.Run(o.tb, o.Interpreter, script)
}

// ask plays an odds statement, and returns the fields of its one event.
func (o *oddsTable) ask(question string) map[string]any {
	o.tb.Helper()
	if err := o.try("odds " + question); err != nil || len(o.events) != 1 {
		o.tb.Fatalf("odds %s: %d events, error %v", question, len(o.events), err)
	}
	return o.events[0].Fields
}

func checkOutcomes(t *testing.T, fields map[string]any, want chances) {
	t.Helper()
	var outcomes []any
	for _, outcome := range slices.Sorted(maps.Keys(want)) {
		outcomes = append(outcomes, map[string]any{"value": int64(outcome), "chance": want[outcome].RatString()})
	}
	if fields["estimate"] != false || !reflect.DeepEqual(fields["outcomes"], outcomes) {
		t.Errorf("got %v\nwant %v", fields, outcomes)
	}
}

func writeOddsMod(t *testing.T, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mod.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOddsAgreeWithPlainLoops(t *testing.T) {
	for _, each := range []struct {
		cast, question string
		want           chances
	}{
		{tickCast, "3d6 + 2", thrownDice(3, 6).plus(always(2))},
		{tickCast, "3d6 rolls 5", thrownDice(2, 6).plus(always(5))},
		{tickCast, "distance((d4, 0), (0, 0))", thrownDice(1, 4)},
		{tickCast, "Claudius.hp", always(40)},
		{tickCast, "Claudius attack Gardist", tickDamage()},
		{tickCast + "start rolls initiative 1 20", "Claudius attack Gardist for last.hits rolls damage 1", tickHits(0)},
		{tickCast, "Claudius attack Gardist for last.hits + d4 rolls damage 1", tickHits(0).plus(thrownDice(1, 4))},
		{tickCast, "Claudius attack Gardist bonus 2d2 for result(0 + 1).hits rolls damage 1", thrownDice(2, 2).then(tickHits)},
		{roundCast, "Hero attack Orc", swordBlow(5, 4)},
		{roundCast, "Hero attack Orc with Axe", axeBlow()},
		{roundCast, "Hero attack Orc with Axe rolls attack 20, confirm 20, damage 6 6 6", thrownDice(4, 6).plus(always(30))},
		{roundCast, "Hero trip Orc for 80 - self.hp", swordBlow(2, 3)},
		{roundCast + "set Orc.hp = 100", "Hero full_attack Orc for result(2).damage rolls attack 1", swordBlow(10, 4)},
		{roundCast + "set Orc.hp = 100", "Hero full_attack Orc", swordBlow(5, 4).plus(swordBlow(10, 4)).plus(swordBlow(15, 4))},
	} {
		t.Run(each.question, func(t *testing.T) {
			t.Parallel()
			checkOutcomes(t, newOddsTable(t, each.cast).ask(each.question), each.want)
		})
	}
}

func TestOddsSumUpALine(t *testing.T) {
	fields := newOddsTable(t, tickCast).ask("Claudius attack Gardist")
	drops := []any{map[string]any{"combatant": "Gardist", "chance": tickDamage().atLeast(30).RatString()}}
	if fields["success"] != tickHits(0).atLeast(1).RatString() || !reflect.DeepEqual(fields["drops"], drops) {
		t.Errorf("got %v, want the drops %v", fields, drops)
	}
}

func TestAModChangesTheOdds(t *testing.T) {
	soak := `rules.override("damage", function(base, attack) return math.max(0, base(attack) - 3) end)`
	soaked := func(damage int) int { return max(0, damage-3) }
	for _, each := range []struct {
		name, cast, mod, question string
		want                      chances
	}{
		{"ticks", tickCast, soak, "Claudius attack Gardist", tickDamage().to(soaked)},
		{"rounds", roundCast, soak, "Hero attack Orc with Axe", axeBlow().to(soaked)},
		{"a rule that writes to its argument on some paths", roundCast, `
			rules.override("critical_damage", function(base, attack)
			  local total = base(attack)
			  if total == 10 then attack.fizzled = true end
			  return total
			end)
			rules.override("damage", function(base, attack)
			  local total = base(attack)
			  return attack.fizzled and 1 or total
			end)`, "Hero attack Orc", oddCritical(1)},
		{"a rule that queues a step on some paths", roundCast, `
			function rule.echo(attacker, target) fight.count_damage(attacker, target, 100) end
			rules.override("critical_damage", function(base, attack)
			  local total = base(attack)
			  if total == 10 then fight.step("echo", attack.attacker, attack.target) end
			  return math.max(11, total)
			end)`, "Hero attack Orc", oddCritical(111)},
	} {
		t.Run(each.name, func(t *testing.T) {
			checkOutcomes(t, newOddsTable(t, each.cast, writeOddsMod(t, each.mod)).ask(each.question), each.want)
		})
	}
}

func TestOddsOfAResultThatIsNotAlwaysMade(t *testing.T) {
	fields := newOddsTable(t, roundCast+"set Orc.hp = 8").ask("Hero full_attack Orc for result(2).success")
	felled := swordBlow(5, 4).atLeast(9)
	hits := new(big.Rat).Mul(new(big.Rat).Sub(big.NewRat(1, 1), felled), big.NewRat(11, 20))
	if fields["unmade"] != felled.RatString() || fields["mean"] != hits.RatString() {
		t.Errorf("got %v, want unmade %v and mean %v", fields, felled, hits)
	}
}

func TestEstimatesHoldTheTruthWithinTheirError(t *testing.T) {
	// These dice go on in several ways, which nothing merges, since the rule may look at the dropped faces.
	looping := `rules.override("strike", function(_, attack)
		  local die = dice.throw(attack.attacker, "damage", "d8r<5").total
		  fight.count_damage(attack.attacker, attack.target, die)
		end)`
	for _, each := range []struct {
		question, cause string
		mean            float64
		mods            []string
	}{
		{"d3000 * d3000", "too_many", 1500.5 * 1500.5, nil},
		{"Claudius attack Gardist for d3000 * d3000 * d3000 rolls attack 1", "too_many", 1500.5 * 1500.5 * 1500.5, nil},
		{"Claudius attack Gardist", "endless", 6.5, []string{writeOddsMod(t, looping)}},
	} {
		t.Run(each.question, func(t *testing.T) {
			t.Parallel()
			fields := newOddsTable(t, tickCast, each.mods...).ask(each.question)
			number := func(name string) float64 {
				exact, _ := new(big.Rat).SetString(fmt.Sprint(fields[name]))
				f, _ := exact.Float64()
				return f
			}
			if fields["cause"] != each.cause {
				t.Fatalf("the cause is %v, want %s", fields["cause"], each.cause)
			}
			if mean, margin := number("mean"), number("error"); math.Abs(mean-each.mean) > 2*margin || margin > each.mean/50 {
				t.Errorf("got %v ± %v, want %v", mean, margin, each.mean)
			}
		})
	}
}

func TestTheDiceOfOneStepDoNotMultiply(t *testing.T) {
	// One by one, the twelve rolls would have two thousand million paths.
	volley := writeOddsMod(t, `rules.override("strike", function(_, attack)
		  local tally, die = modifiers.sum(), nil
		  repeat die = dice.roll(attack.attacker, "attack", "d8") until die > 4
		  for _ = 1, 12 do tally:add(math.max(0, dice.roll(attack.attacker, "damage", "d6")), "part") end
		  fight.count_damage(attack.attacker, attack.target, die > 5 and tally.total or 0)
		end)`)
	fields := newOddsTable(t, tickCast, volley).ask("Claudius attack Gardist")
	if fields["estimate"] != false || fields["mean"] != "63/2" {
		t.Errorf("the mean is %v, estimated: %v; want 63/2, solved", fields["mean"], fields["estimate"])
	}
}

func TestAModDoesNotTieAFightToTheClock(t *testing.T) {
	effort := func(mods ...string) int64 {
		table := newOddsTable(t, strings.ReplaceAll(tickDuel, "hp 60", "hp 12"), mods...)
		table.ask("fight")
		return table.Budget.Effort
	}
	if plain, modded := effort(), effort(writeOddsMod(t, "")); plain <= 0 || modded > 2*plain {
		t.Errorf("the effort is %d, but %d with an empty mod", plain, modded)
	}
}

func TestEstimatesIgnoreTheSeed(t *testing.T) {
	first, second := newOddsTable(t, tickCast+"seed 1").ask("d3000 * d3000"), newOddsTable(t, tickCast+"seed 2").ask("d3000 * d3000")
	if !reflect.DeepEqual(first, second) {
		t.Errorf("%v\ndiffers from %v", first, second)
	}
}

func TestOddsChangeNothing(t *testing.T) {
	var ends [2]string
	for i, question := range []string{"", "odds Hero trip Orc rolls attack 2\nodds Orc attack Hero rolls attack 20\nodds distance((d4, 0), (0, 0))\n"} {
		table := newOddsTable(t, roundCast+"seed 5\n"+question+"start\n"+question+"auto\n"+question+"roll d100\nfight")
		ends[i] = interptest.Picture(table.State) + table.Recorder.Script(".")
	}
	if ends[0] != ends[1] {
		t.Errorf("without odds:\n%s\nwith odds:\n%s", ends[0], ends[1])
	}
}

func TestOddsErrors(t *testing.T) {
	table := newOddsTable(t, tickCast)
	fresh := table.Checkpoint()
	for script, want := range map[string]string{
		"odds Claudius attack Gardist rolls attack 1 2":                    "not used, however the other dice fall",
		"odds Claudius attack Gardist rolls Gardust.defence 1":             "Gardust",
		"odds Claudius attack Gardist rolls damage 9":                      "a d8 has no 9",
		"odds Claudius attack Gardist for result(2).damage rolls damage 1": "never makes",
		"odds Claudius attack Gardist for last.hitz rolls damage 1":        "no field `hitz`",
		"odds Claudius attack Gardist for 1 / last.hits rolls damage 1":    "zero",
		"odds Claudius attack Gardist for winner rolls 1\nsay odds.mean":   "not of numbers",
		"odds d3000 * d3000\nexpect odds.mean > 0":                         "estimate",
		"apply incapacitated to Claudius\nodds Claudius attack Gardist":    "cannot act",
	} {
		table.Rewind(fresh)
		if err := table.try(script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestOddsCanBeInterrupted(t *testing.T) {
	table := newOddsTable(t, tickCast)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	source, _ := lang.Decode("odds.fight", []byte("odds Claudius attack Gardist times 3"))
	statements, _ := lang.Parse(source)
	table.Begin(ctx, source)
	if err := table.Play(statements[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestChanceOfSuccess(t *testing.T) {
	table := newOddsTable(t, roundCast+"set Orc.hp = 100")
	hero, orc := table.State.Combatant("hero").ID, table.State.Combatant("orc").Ref()
	for _, each := range []struct {
		action, param string
		target        value.Value
		chance        float64
	}{
		{"attack", "target", orc, 0.8},
		{"full_attack", "targets", value.OfList([]value.Value{orc}), 1 - 0.2*0.45*0.7},
		{"pass", "target", value.Value{}, 0},
	} {
		action := value.OfRecord([]string{"name", each.param}, []value.Value{value.OfText(each.action), each.target})
		chance, _, rolls, err := table.Odds.ChanceOfSuccess(hero, []value.Value{action}, false)
		if err != nil || rolls != (each.chance > 0) || math.Abs(chance-each.chance) > 1e-12 {
			t.Errorf("%s: got %v, %v, %v; want %v", each.action, chance, rolls, err, each.chance)
		}
	}
}

func TestDeferredOddsAreSolvedOnlyOnceAndOnlyIfRead(t *testing.T) {
	table := newOddsTable(t, roundCast)
	table.Hooks.Statement = func(statement *lang.Statement) error {
		if _, ok := statement.Node.(*lang.Odds); ok {
			return table.Odds.Defer(statement, false)
		}
		return table.Dispatch(statement)
	}
	if err := table.try("odds Hero attack Orc"); err != nil || !table.Odds.Unsolved() {
		t.Fatalf("odds that nothing has read were solved: %v", err)
	}
	unread := table.Checkpoint()
	if err := table.try("let n = odds.mean"); err != nil {
		t.Fatal(err)
	}
	if table.Rewind(unread); table.Odds.Unsolved() {
		t.Error("the next run would solve the odds again")
	}
	if err := table.try("seed 1\nrepeat 20 {\nlet n = d2\nodds 3d6 + n\nlet n = odds.mean\nodds 9d9\n}"); err != nil || table.Odds.SolvedFormulas() != 2 {
		t.Errorf("solved %d formulas (%v), want 3d6 + 1 and 3d6 + 2", table.Odds.SolvedFormulas(), err)
	}
}
