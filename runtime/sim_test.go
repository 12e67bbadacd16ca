package runtime

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/sim"
)

const simDuel = `rules d20
	seed 7
	weapon Sword { attack +5, damage 4 }
	tactic plain { otherwise: attack foe }
	combatant Anna { side red, hp 9, ac 15, weapons Sword, tactic plain }
	combatant Bert { side blue, hp 13, ac 13, weapons Sword, tactic plain }
`

func simulated(tb testing.TB, script string, options Options, simOptions SimOptions, cases SimCases) []*SimReport {
	tb.Helper()
	reports, err := Simulate(tb.Context(), lang.NewSource("t.fight", script), options, simOptions, cases)
	if err != nil {
		tb.Fatal(err)
	}
	return reports
}

func simJSON(t *testing.T, reports any) string {
	t.Helper()
	data, err := json.Marshal(reports)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func simFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// duelChain is Anna's chance in simDuel when she strikes first, as a Markov chain over both hit points.
// Damage is even and hit points are odd, so nobody is ever disabled at 0.
func duelChain(anna, bert, soak int) float64 {
	// A 20 threatens, and is confirmed as often as a hit.
	blows := func(hit float64) map[int]float64 {
		return map[int]float64{4 - soak: hit - hit/20, 8 - soak: hit / 20}
	}
	const annaHits, bertHits = 0.65, 0.55
	won := 0.0
	for damage, chance := range blows(annaHits) {
		if damage > bert {
			won += chance
			continue
		}
		won += chance * (1 - bertHits) * duelChain(anna, bert-damage, soak)
		for answer, likely := range blows(bertHits) {
			if answer < anna {
				won += chance * likely * duelChain(anna-answer, bert-damage, soak)
			}
		}
	}
	for answer, likely := range blows(bertHits) {
		if answer < anna {
			won += (1 - annaHits) * likely * duelChain(anna-answer, bert, soak)
		}
	}
	return won / (1 - (1-annaHits)*(1-bertHits))
}

func TestSimAgreesWithAMarkovChain(t *testing.T) {
	const runs = 3000
	soak := simFile(t, "soak.lua", `rules.override("damage", function(base, attack) return base(attack) - 2 end)`)
	script := simDuel + "start rolls Anna.initiative 20, Bert.initiative 1"
	reports := simulated(t, script, Options{}, SimOptions{Runs: runs}, SimCases{Mods: []string{soak}})
	for i, report := range reports {
		want := duelChain(9, 13, 2*i)
		if red, _ := report.Sides.Find("red"); math.Abs(red.Rate-want) > 3.5*math.Sqrt(want*(1-want)/runs) {
			t.Errorf("soak %d: red wins %v, want %v", 2*i, red.Rate, want)
		}
		anna, aHit := report.Combatants[0], 4.2-float64(2*i)
		if math.Abs(anna.HitRate-0.65) > 0.015 || math.Abs(anna.Dealt/anna.Attacks/anna.HitRate-aHit) > 0.05 {
			t.Errorf("soak %d: %+v", 2*i, report.Combatants)
		}
	}
	change, want := reports[1].Difference.Sides[0], duelChain(9, 13, 2)-duelChain(9, 13, 0)
	if change.High >= 0 || math.Abs(change.Mean-want) > change.High-change.Low {
		t.Errorf("the mod changes %+v, want %v", change, want)
	}
}

func TestSimReadsScripts(t *testing.T) {
	const doomed = "set Anna.ac = 100\nset Anna.hp = 900\n"
	measured := func(report *SimReport) sim.Measure { return report.Measures[0] }
	varies := func(report *SimReport) bool { return math.Mod(measured(report).Mean, 1) != 0 }
	opening := simFile(t, "opening.fight", "let x = d1000\nstart\nmeasure m = x")
	tests := []struct {
		name, script string
		fresh        bool
		holds        func(*SimReport) bool
	}{
		{"dice before a start are shared", "let x = d1000\nstart\nmeasure m = x", false, func(r *SimReport) bool { return r.Branched && !varies(r) }},
		{"unless fresh", "let x = d1000\nstart\nmeasure m = x", true, func(r *SimReport) bool { return !r.Branched && varies(r) }},
		{"or without a start", "let x = d1000\nmeasure m = x", false, func(r *SimReport) bool { return !r.Branched && varies(r) }},
		{"an included start counts", "include " + lang.QuoteText(filepath.ToSlash(opening)), false, func(r *SimReport) bool { return r.Branched && !varies(r) }},
		{"one in a test does not", `test "t" { start }`, false, func(r *SimReport) bool { return !r.Branched }},
		{"a fight in a block counts", "let n = 0\nrepeat 2 {\nfight\nend\nlet n = n + 1\n}\nmeasure m = n", false, func(r *SimReport) bool { return measured(r).Mean == 2 }},
		{"checks are skipped", "expect false\nsay nobody\nodds 1/0\nrefuse roll d6 rolls 3\nstatus\ncontrol red", false, func(r *SimReport) bool { return r.Runs == 40 }},
		{"a stopped fight is a draw", doomed + "set Bert.hp = 900\nfight until round == 2", false, func(r *SimReport) bool {
			return r.Draws == 40 && r.Unfinished == 40 && r.Length.Max == 2
		}},
		{"the winner outlasts the end", doomed + "fight\nend\nset Bert.hp = 13", false, func(r *SimReport) bool { return r.Sides[0].Wins == 40 }},
		{"the dying are played out", doomed + "measure m = Bert is dying", false, func(r *SimReport) bool {
			return measured(r).Mean == 0 && r.Combatants[1].Drops.Rate == 1
		}},
		{"also before an end", doomed + "fight\nend\nmeasure m = Bert is dying", false, func(r *SimReport) bool { return measured(r).Mean == 0 }},
		{"statistics count from the branch", doomed + "start\nwhile not over { auto }", false, func(r *SimReport) bool { return r.Attacks == 0 }},
		{"a latecomer has its own runs", "if d2 == 1 { combatant Cleo { hp 1 } }", false, func(r *SimReport) bool {
			return len(r.Sides) == 3 && r.Combatants[2].Runs > 5 && r.Combatants[2].Runs < 35
		}},
		{"an idle line is named", "tactic odd {\nwhen false: pass\notherwise: attack foe\n}\nset Anna.tactic = odd", false, func(r *SimReport) bool {
			return len(r.NeverPlayed) == 1 && r.NeverPlayed[0].What.En == "line 1 of tactic `odd`" && r.NeverPlayed[0].Line == 8
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if report := simulated(t, simDuel+test.script, Options{Fresh: test.fresh}, SimOptions{Runs: 40, Workers: 1}, SimCases{})[0]; !test.holds(report) {
				t.Error(simJSON(t, report))
			}
		})
	}
}

func TestSimNamesItsLowestFailingRun(t *testing.T) {
	mods := map[string]string{
		"an error": `error("unlucky")`,
		"a leak":   `seen = seen + 1`,
	}
	for name, trouble := range mods {
		mod := simFile(t, "trouble.lua", `local seen = 0
			rules.purposes({ luck = {} })
			rules.override("begin_fight", function(base, all)
			  if dice.roll(all[1], "luck", "d30") == 30 then `+trouble+` end
			  return base(all)
			end)`)
		source, options := lang.NewSource("t.fight", simDuel), Options{Mods: []string{mod}}
		var said []string
		var failed *RunError
		for _, workers := range []int{1, 7} {
			_, err := Simulate(t.Context(), source, options, SimOptions{Runs: 2000, Workers: workers}, SimCases{})
			if !errors.As(err, &failed) {
				t.Fatalf("%s: %v", name, err)
			}
			said = append(said, err.Error())
		}
		if said[0] != said[1] || failed.Run < 2 {
			t.Errorf("%s: %q", name, said)
		}
		simulated(t, simDuel, options, SimOptions{Runs: failed.Run - 1}, SimCases{})
		options.Run = uint64(failed.Run)
		if session, _ := New(options); session.PlayScript(t.Context(), source) == nil {
			t.Errorf("%s: run %d passes when narrated", name, failed.Run)
		}
	}
}

func TestSimFromASessionChangesNothing(t *testing.T) {
	script := simDuel + "start\nauto\nmeasure m = Anna.hp\n"
	session := played(t, Options{}, script)
	before := picture(session) + diceCounts(session)
	report, err := session.Simulate(t.Context(), SimOptions{Runs: 50})
	if err != nil || picture(session)+diceCounts(session) != before {
		t.Fatalf("%v\n%s\nbut before:\n%s", err, picture(session)+diceCounts(session), before)
	}
	if got, want := simJSON(t, report), simJSON(t, simulated(t, script, Options{}, SimOptions{Runs: 50}, SimCases{})[0]); got != want {
		t.Errorf("%s\nbut from the script:\n%s", got, want)
	}
}

func TestSimGivesTheResultSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := SimOptions{Runs: sim.MaxRuns, OnProgress: func(done, _ int64) {
		if done > 0 {
			cancel()
		}
	}}
	reports, err := Simulate(ctx, lang.NewSource("t.fight", simDuel), Options{}, options, SimCases{})
	if !errors.Is(err, context.Canceled) || len(reports) != 1 {
		t.Fatalf("%v, %v", reports, err)
	}
	if r := reports[0]; !r.Interrupted || r.Runs != r.Sides[0].Wins+r.Sides[1].Wins+r.Draws {
		t.Error(simJSON(t, r))
	}
}
