package runtime_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

// These tests compare what the caches serve, a simulation or odds, with narrated play, which uses none.

var encounters = flag.Int("encounters", 3*len(fieldTypes), "how many generated encounters each test of the caches tries")

// folder holds a mod, beside which scripts are played.
type folder string

func withMod(t *testing.T, mod string) folder {
	t.Helper()
	path := t.TempDir()
	err := errors.Join(os.CopyFS(path, os.DirFS(filepath.Join("testdata", "caches"))),
		os.WriteFile(filepath.Join(path, "brawl.lua"), interptest.Brawl, 0o600), os.WriteFile(filepath.Join(path, "mod.lua"), []byte(mod), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	return folder(path)
}

func (f folder) source(script string) *lang.Source {
	return lang.NewSource(filepath.Join(string(f), "test.fight"), script)
}

func eachEncounter(t *testing.T, check func(t *testing.T, at folder, script string)) {
	for seed := range *encounters {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			generated := newEncounter(seed)
			check(t, withMod(t, generated.mod.String()), generated.script.String())
			if t.Failed() {
				t.Logf("\n%s\n%s", &generated.script, &generated.mod)
			}
		})
	}
}

// simMatchesPlay wants each measure to add up alike in both, or the same run to be the first that fails. It returns that failure.
func simMatchesPlay(t *testing.T, source *lang.Source, runs int64) (failure error) {
	t.Helper()
	sums, failed := map[string]float64{}, int64(0)
	for run := int64(1); run <= runs && failure == nil; run++ {
		session, _ := runtime.New(runtime.Options{Run: uint64(run), OnEvent: func(told runtime.Event) {
			if told.Type == "measure" {
				sums[told.Fields["name"].(string)] += float64(told.Fields["value"].(int64))
			}
		}})
		failure, failed = session.PlayScript(t.Context(), source), run
	}
	for _, workers := range []int{1, 3} {
		reports, err := runtime.Simulate(t.Context(), source, runtime.Options{}, runtime.SimOptions{Runs: runs, Workers: workers}, runtime.SimCases{})
		if inRun, _ := errors.AsType[*runtime.RunError](err); failure != nil && inRun != nil && inRun.Run == failed {
			continue
		} else if failure != nil || err != nil {
			t.Errorf("on %d workers: %v\nbut played up to run %d: %v", workers, err, failed, failure)
			continue
		}
		for _, measure := range reports[0].Measures {
			if got := math.Round(measure.Mean * float64(runs)); got != sums[measure.Name] {
				t.Errorf("on %d workers %s adds up to %.0f, but played to %.0f", workers, measure.Name, got, sums[measure.Name])
			}
		}
	}
	return failure
}

func TestSimEqualsItsRunsPlayed(t *testing.T) {
	eachEncounter(t, func(t *testing.T, at folder, script string) {
		for _, name := range []string{"A1", "A2", "B1", "B2"} {
			script += fmt.Sprintf("measure trail%s = %[1]s.trail\nmeasure hp%[1]s = %[1]s.hp\n", name)
		}
		_ = simMatchesPlay(t, at.source(script+"fight"), 6)
	})
}

// A duel has a setting of its own in the cache.
func TestSimOfADuelEqualsItsRunsPlayed(t *testing.T) {
	crowd := regexp.MustCompile(`(?m)^combatant [AB]2 .*$|, at \(\d, \d\)`)
	eachEncounter(t, func(t *testing.T, at folder, script string) {
		_ = simMatchesPlay(t, at.source(crowd.ReplaceAllString(script, "")+"measure m = A1.trail + 3 * B1.trail + A1.hp\nfight"), 12)
	})
}

func TestAQuietFightEqualsOneThatIsTold(t *testing.T) {
	eachEncounter(t, func(t *testing.T, at folder, script string) {
		play := func(quiet bool) (said string) {
			session, _ := runtime.New(runtime.Options{Quiet: quiet, OnEvent: func(told runtime.Event) {
				if told.Type == "say" {
					said += told.Fields["text"].(message.Text).En
				}
			}})
			if err := session.PlayScript(t.Context(), at.source(script+"fight\nsay [A1.trail, A2.hp, B1.hp, B2.trail]")); err != nil {
				return err.Error()
			}
			return said
		}
		if told, untold := play(false), play(true); untold != told {
			t.Errorf("quietly it ends in %s, but else in %s", untold, told)
		}
	})
}

// everyFace is players who throw each way that the dice of a line can fall, one after another.
type everyFace struct {
	path   []struct{ face, sides int }
	thrown int
}

func (p *everyFace) Choose(choice runtime.Choice) (int, error) { return choice.Default, nil }

func (p *everyFace) Throw(throw runtime.Throw) ([]int, error) {
	faces := make([]int, throw.Count)
	for i := range faces {
		if p.thrown == len(p.path) {
			p.path = append(p.path, struct{ face, sides int }{1, throw.Die.Faces()})
		}
		faces[i] = p.path[p.thrown].face
		p.thrown++
	}
	return faces, nil
}

// next returns the chance of the way just thrown, and reports whether there is another.
func (p *everyFace) next() (chance *big.Rat, more bool) {
	chance, p.thrown = big.NewRat(1, 1), 0
	for _, die := range p.path {
		chance.Quo(chance, big.NewRat(int64(die.sides), 1))
	}
	for ; len(p.path) > 0; p.path = p.path[:len(p.path)-1] {
		if last := &p.path[len(p.path)-1]; last.face < last.sides {
			last.face++
			return chance, true
		}
	}
	return chance, false
}

// oddsMatchPlay wants the mean of a whole number after the next turn's line, or a stretch of the fight, to be the same
// in both, or both to fail. It returns the failure. The odds are asked for with other hit points first, so that the
// second question is served by what the first has found.
func oddsMatchPlay(t *testing.T, at folder, script, action, question string) (failure error) {
	t.Helper()
	var said, mean string
	var players everyFace
	session, _ := runtime.New(runtime.Options{Players: &players, OnEvent: func(told runtime.Event) {
		switch told.Type {
		case "say":
			said = told.Fields["text"].(message.Text).En
		case "odds":
			mean = told.Fields["mean"].(string)
		}
	}})
	if err := session.PlayScript(t.Context(), at.source(script+"\nstart\nsay turn\ndice ask")); err != nil {
		return err
	}
	line, before, played := said+" "+action, session.Checkpoint(), new(big.Rat)
	if strings.HasPrefix(action, "fight") {
		line = action
	}
	_ = session.PlayScript(t.Context(), at.source(fmt.Sprintf("set %s.hp = 2\nset %[1]s.trail = 5\nodds %s for %s", said, line, question)))
	session.Rewind(before)
	oddsFailure := session.PlayScript(t.Context(), at.source("odds "+line+" for "+question))
	once := at.source(line + "\nsay " + question)
	for more := true; more && failure == nil; {
		session.Rewind(before)
		failure = session.PlayScript(t.Context(), once)
		answer, _ := new(big.Rat).SetString(said)
		var chance *big.Rat
		if chance, more = players.next(); failure == nil {
			played.Add(played, chance.Mul(chance, answer))
		}
	}
	alike := played.RatString() == mean
	if solved, ok := new(big.Rat).SetString(mean); ok && line == action {
		gap, _ := solved.Sub(solved, played).Float64()
		size, _ := played.Float64()
		alike = math.Abs(gap) < 1e-10*max(1, size)
	}
	if (failure == nil) != (oddsFailure == nil) || failure == nil && !alike {
		t.Errorf("the odds are %s, %v\nbut played they are %s, %v", mean, oddsFailure, played.RatString(), failure)
	}
	return failure
}

func TestOddsEqualEveryFallPlayed(t *testing.T) {
	eachEncounter(t, func(t *testing.T, at folder, script string) {
		_ = oddsMatchPlay(t, at, script, "probe B1", "A1.trail + A2.trail + B1.trail + B2.trail")
	})
}

func TestOddsOfAFightEqualEveryFallPlayed(t *testing.T) {
	eachEncounter(t, func(t *testing.T, at folder, script string) {
		_ = oddsMatchPlay(t, at, script, "fight until turn != A1", "A1.trail + A2.trail + B1.trail + B2.trail")
	})
}

// Each mod defines probe(a, b), which runs as each turn begins and as an action.
func TestRunOddsAndSimAgreeOnMods(t *testing.T) {
	const (
		opening = `local note = require("probe") local probe `
		closing = `
			rules.on("turn_start", function(e) if timeline.now() > 1 then probe(e.combatant, e.combatant) end end)
			rules.action("probe", { args = { { "target", type = "combatant" } }, perform = function(a, action) probe(a, action.target) end })`
		script = `rules "brawl.lua"
			mod "mod.lua"
			seed 1
			weapon Sword { damage 1d8 }
			combatant A { hp 12, weapons Sword, speed 4 m }
			combatant B { hp 12, weapons Sword, speed 20 m }
			measure m = A.trail + 3 * B.trail
		`
	)
	for name, test := range map[string]struct{ mod, refusal string }{
		"metric lengths": {mod: `function rule.pace(a) return a.speed end
			function probe(a, b) note(a, rule.pace(a), rule.pace(b)) end`},
		"a table returned twice": {mod: `function rule.stances() local all = { { bonus = 0 } } return all, all[1] end
			function probe(a) local all, usual = rule.stances(a) all[1].bonus = 5 note(a, usual.bonus) end`},
		"a sum returned twice": {mod: `function rule.sums() local sum = modifiers.sum() return sum, sum end
			function probe(a) local one, other = rule.sums(a) one:add(2, "two") note(a, other.total) end`},
		"a point handed back": {mod: `function rule.same(_, point) return point end
			function probe(a) local cell = grid.point(1, 1) note(a, ({ [cell] = 5 })[rule.same(a, cell)]) end`},
		"a constant message": {mod: `local NO = message("probed") function rule.no() return NO end
			function probe(a) note(a, rule.no(a) == NO) end`},
		"a key that was removed": {mod: `function rule.keys() local t = { p = 1, q = 2 } t.p = nil return t end
			function probe(a) local t = rule.keys(a) t.p = 1 note(a, t) end`},
		"an item that changes": {mod: `function rule.worth() return fight.item("Pebble").worth end
			function probe(a) local before = rule.worth(a) fight.item("Pebble").worth = before + 1 note(a, before, rule.worth(a)) end`},
		"constant tables from many dice": {mod: `local LOW, HIGH = { 1 }, { 50 }
			function rule.entry(a) return dice.roll(a, "whim", "d20") + dice.roll(a, "whim", "d20") > 30 and HIGH or LOW end
			function probe(a) local entry = rule.entry(a) fight.step("extend_trail", a, entry[1] * dice.roll(a, "whim", "d13")) end`},
		"a wound that the same dice meet otherwise": {mod: `function rule.graze(a, n) a.hp = a.hp - n return a.hp < 0 end
			function probe(a)
			  local one, other = dice.roll(a, "whim", "d3"), dice.roll(a, "whim", "d3")
			  rule.graze(a, 0)
			  if not rule.graze(a, one + other) then note(a, one == 1 and dice.roll(a, "whim", "d2") or other) end
			end`},
		"a table that a costly rule adds to": {mod: `function rule.fill(a, t)
			  for _ = 1, 200 do end
			  t.die = dice.roll(a, "whim", "d13")
			  t.more = { t.die }
			  if t.die == 1 then t.given = nil end
			end
			function probe(a)
			  local t, first = { given = 1 }, dice.roll(a, "whim", "d13")
			  rule.fill(a, t)
			  fight.step("extend_trail", a, first + t.more[1] * (t.given or 50) + dice.roll(a, "whim", "d13"))
			end`},
		"a table that is sometimes changed": {mod: `function rule.weigh(t) for _ = 1, 50 do end if t.die == 3 then t.die = 9 end return t.a.speed end
			function probe(a) local t = { a = a, die = dice.roll(a, "whim", "d3") } note(a, rule.weigh(t), t.die) end`},
		"a table that is sometimes handed back": {mod: `function rule.pick(t) for _ = 1, 50 do end return t.die == 3 and t or { die = 0 } end
			function probe(a) local t = { die = dice.roll(a, "whim", "d3") } note(a, rule.pick(t) == t) end`},
		"a table that leads to more than shapes": {mod: `function rule.weigh(t) for _ = 1, 50 do end return t.die == 2 and t.a.hp or t.a.speed end
			function probe(a) note(a, rule.weigh({ a = a, die = dice.roll(a, "whim", "d3") })) end`},
		"a table that sometimes leads to dice": {mod: `local function luck(a) return dice.roll(a, "whim", "d4") end
			function rule.weigh(t) for _ = 1, 50 do end return modifiers.sum():add(t.die == 3 and luck or 1, "luck", nil, t.a) end
			function probe(a) note(a, rule.weigh({ a = a, die = dice.roll(a, "whim", "d3") }).total) end`},
		"a long answer about a table": {mod: `function rule.count(t) local all = {} for i = 1, 100 do all[i] = t.die end return all end
			function probe(a) note(a, rule.count({ die = dice.roll(a, "whim", "d2") })[100], dice.roll(a, "whim", "d2")) end`},
		"a field that is seldom written": {mod: `rules.field("combatant", "scar", { type = "integer", default = 0, internal = true })
			function rule.scars(a) return a.scar end
			function probe(a) note(a, rule.scars(a)) if dice.roll(a, "whim", "d6") == 6 then a.scar = a.scar + 1 end note(a, rule.scars(a)) end`},
		"rolls that are sorted and joined": {mod: `function probe(a)
			  local all = { dice.roll(a, "whim", "d3"), dice.roll(a, "whim", "d4") }
			  table.sort(all)
			  note(a, table.concat(all, ","))
			end`},
		"the faces of a throw": {mod: `function probe(a)
			  local thrown = dice.throw(a, "whim", "2d3 + d2 - 4")
			  table.sort(thrown.faces)
			  note(a, thrown, dice.throw(a, "whim", "2 - d2"))
			end`},
		"a roll that comes to a negative zero": {mod: `function probe(a)
			  note(a, -(dice.roll(a, "whim", "d3") - 1), (dice.roll(a, "whim", "d3") - 2) * 0, -2 * dice.roll(a, "whim", "d2 - 1"))
			end`},
		"a roll that outlives its rule": {mod: `function rule.promise(a) local die = dice.roll(a, "whim", "d3") return function() return die end end
			function probe(a) note(a, dice.roll(a, "whim", "d3") + rule.promise(a)() > 3) end`},
		"more rolls than a call can keep open": {mod: `function probe(a)
			  local total = 0
			  for i = 1, 20 do total = total + dice.roll(a, "whim", i % 6 == 0 and "d2" or "d1") end
			  note(a, total)
			end`},
		"a duel that a third joins": {mod: `function probe(a)
			  if #fight.combatants() == 2 and dice.roll(a, "whim", "d2") == 1 then fight.spawn(a, { hp = 1, side = a.side }) end
			  note(a, #fight.find(a, { side = "friend" }))
			end`},
		"a roll as a key and a bound": {mod: `function probe(a)
			  local die, other, total = dice.roll(a, "whim", "d3"), dice.roll(a, "whim", "d3"), 0
			  for i = other, 3 do total = total + i end
			  note(a, ({ 5, 7 })[die], total, { [other] = true }, type(die), die .. "")
			end`},
		"a test of a roll against hit points": {mod: `function rule.exceeds(a, n) return n > 9 and n > a.hp + 9 end
			function probe(a)
			  local die = dice.roll(a, "whim", "d8") + dice.roll(a, "whim", "d8")
			  note(a, rule.exceeds(a, 0), rule.exceeds(a, die), math.floor(dice.roll(a, "whim", "d8") / 2))
			end`},
		"rerolls": {mod: `function probe(a)
			  local function throw() return dice.roll(a, "whim", "d3") end
			  note(a, dice.reroll(throw(), throw) > 1, dice.reroll(throw(), throw, math.max))
			end`},
		"a roll that says how long a condition lasts": {mod: `function probe(a)
			  a:apply("inked", { lasts = dice.roll(a, "whim", "d3") })
			  note(a, a:has("inked"))
			end`},
		"a roll that is compared with a text": {refusal: "compare", mod: `function probe(a) note(a, dice.roll(a, "whim", "d3") < "2") end`},
		"a variable that is put back": {mod: `local current function rule.inner() return current end
			function probe(a) current = dice.roll(a, "whim", "d3") note(a, rule.inner(a)) current = nil end`},
		"a variable that a later step puts back": {mod: `local current
			function rule.later(a) note(a, current, dice.roll(a, "whim", "d2")) current = nil end
			function probe(a) current = dice.roll(a, "whim", "d3") fight.step("later", a) end`},
		"a variable that is kept": {refusal: "keeps no state", mod: `local count = 0
			function probe(a) if dice.roll(a, "whim", "d3") == 2 then count = 1 end end`},
		"a constant sum that grows": {refusal: "keeps no state", mod: `local SUM = modifiers.sum() function rule.sum() return SUM end
			function probe(a) rule.sum(a):add(1, "one") end`},
		"a fraction in an event": {refusal: "whole number", mod: `function probe(a) fight.emit("probed", { what = 1 / 7 }) end`},
		"an event in a pure rule": {refusal: "only answers", mod: `function rule.tell() fight.emit("probed") return 1 end
			rules.field("combatant", "loud", { type = "integer", derive = function(a) return rule.tell(a) end })
			function probe(a) rule.tell(a) note(a, a.loud) end`},
		"a faulty recap": {refusal: "no words", mod: `rules.override("recap", function() error("no words") end) function probe() end`},
		"too many rolls": {refusal: "instructions", mod: `function probe(a) local long = "d1 [" .. ("x"):rep(190) .. "]" for _ = 1, 35000 do dice.roll(a, "whim", long) end end`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			at := withMod(t, opening+test.mod+closing)
			for _, failure := range []error{simMatchesPlay(t, at.source(script+"fight"), 4), oddsMatchPlay(t, at, script, "probe B", "A.trail + B.trail")} {
				if (failure == nil) != (test.refusal == "") || failure != nil && !strings.Contains(failure.Error(), test.refusal) {
					t.Errorf("got %v, want %q", failure, test.refusal)
				}
			}
		})
	}
}

func TestABlockFarAheadIsAwaitedWhateverWasAskedBefore(t *testing.T) {
	for _, asked := range []string{"", "expect over"} {
		script := "rules goetterdaemmerung\nseed 1\ncombatant A { hp 9 }\non tick == 12000 { say 1 }\nstart\n" + asked + "\npostpone A 3000 ticks\nnext\nexpect tick > 2000 and not over"
		session, _ := runtime.New(runtime.Options{})
		if err := session.PlayScript(t.Context(), lang.NewSource("test.fight", script)); err != nil {
			t.Error(err)
		}
	}
}
