package budget_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

const crowd = `rules d20
seed 1
weapon Sword { damage 1d8 }
combatant A { side a, hp 900000000, weapons Sword }
combatant B { side b, count 1900, hp 900000000 }
`

// TestCostlyStatementsAreWeighed wants each to weigh so much that no more than so many fit the limit.
func TestCostlyStatementsAreWeighed(t *testing.T) {
	in := interptest.Play(t, interp.Config{}, crowd+`
		param formula = 1 + 1d6
		repeat 12 { param formula = formula * 1 + formula }
		let text = "xxxxxxxx"
		repeat 16 { let text = "{text}{text}" }
		let list = [1, 2]
		repeat 14 { let list = [list, list] }
		let large = 7 / 3
		repeat 10 { let large = large * large }
		weapon Avalanche { damage 10000d6, attack 100 }
		combatant C { side a, hp 9, dex 90, weapons Avalanche }`)
	opening := in.Checkpoint()
	for body, most := range map[string]int64{
		"let x = 10000d6": 5000,
		"let x = formula": 5000,
		"let x = " + strings.Repeat("1+", 9999) + "1": 20_000,
		`let x = "{text}!"`:                           50_000,
		`let x = text == "x"`:                         2000,
		"say text":                                    1000,
		"say list":                                    2000,
		"let x = [list]":                              10_000,
		"let x = large / large":                       500_000,
		"let x = standing(b)":                         300_000,
		"odds 100d20 > 1000":                          20_000,
		"odds A attack B1":                            500_000,
		"whatif { combatant D { count 90, hp 1 } }":   6000,
		"difficult (0, 0) to (999, 999)":              500,
		"start\nC attack B1 rolls attack 19":          5000,
	} {
		in.Rewind(opening)
		if err := interptest.Run(t, in, "repeat 1 {\n"+body+"\n}"); err != nil {
			t.Errorf("%.40s: %s", body, err)
		} else if fit := budget.MaxEffort / max(in.Budget.Effort, 1); fit > most {
			t.Errorf("%.40s: %d of it fit the limit, want %d at most", body, fit, most)
		}
	}
}

func TestTooMuchEffort(t *testing.T) {
	const list = "let l = [1, 2]\nrepeat 14 { let l = [l, l] }\n"
	const text = "let t = \"xxxxxxxx\"\nrepeat 16 { let t = \"{t}{t}\" }\nlet l = [t, t]\nrepeat 6 { let l = [l, l] }\n"
	for script, want := range map[string]string{
		"repeat 1000000 { let x = 10000d6 }":                "too much work",
		list + "repeat 1000000 { let x = l }":               "too much work",
		text + "let i = 0\nwhile i < 1000000 { let x = l }": "too much work",
		text + "say l": "longer than 16 MB",
		text + strings.Repeat("repeat 400 { let x = l }\n", 3):                          "",
		text + "test \"t\" {\n" + strings.Repeat("repeat 400 { let x = l }\n", 3) + "}": "",
		text + "repeat 100000 { if l != 0 { let l = 0 } }":                              "",
	} {
		in := interptest.Play(t, interp.Config{}, "rules d20")
		err := interptest.Run(t, in, script)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", script, err, want)
		}
	}
}

func TestAFightOutsideLoopsIsWeighedTurnByTurn(t *testing.T) {
	const duel = `rules d20
		seed 1
		let t = "xxxxxxxx"
		repeat 16 { let t = "{t}{t}" }
		let l = [t, t]
		repeat 9 { let l = [l, l] }
		weapon Sword { damage 1d8 }
		tactic Brooding { when l != 0: attack nearest }
		combatant A { side a, hp 500, weapons Sword, tactic Brooding }
		combatant B { side b, hp 500, weapons Sword, tactic Brooding }
	`
	interptest.Play(t, interp.Config{}, duel+"fight")
	err := interptest.Run(t, interptest.Play(t, interp.Config{}, duel), "repeat 1 { fight }")
	if err == nil || !strings.Contains(err.Error(), "too much work") {
		t.Errorf("got %v", err)
	}
}
