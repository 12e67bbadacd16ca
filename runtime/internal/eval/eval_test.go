package eval_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
)

func evaluator(t *testing.T) *eval.Evaluator {
	return interptest.Play(t, interptest.Config(""), `rules "brawl.lua"
		weapon Club { damage 1d6 }
		combatant Anna { side red, weapons Club, at (0, 0) }
		combatant Aide { side red, hp 2, at (0, 1) }
		combatant Big { side blue, hp 30, at (4, 0) }
		combatant Near { side blue, hp 20, at (2, 0) }
		combatant Weak { side blue, hp 5, at (9, 0) }
		combatant Out { side blue, hp 1, at (1, 0) }
		apply down to Out
		let three = 3
		param dice = 2d6
		start`).Eval
}

func parse(t *testing.T, text string) lang.Expr {
	t.Helper()
	expr, err := lang.ParseExpr(lang.NewSource("e", text))
	if err != nil {
		t.Fatal(err)
	}
	return expr
}

func TestEval(t *testing.T) {
	e := evaluator(t)
	e.Scope.Self = e.State.Combatant("anna").ID
	for text, want := range map[string]string{
		"1 + 2 * three":                  "7",
		"1/3 + 1/6":                      "1/2",
		"-7 // 2":                        "-4",
		"max(floor(1.5), abs(-2))":       "2",
		"9 m":                            "30",
		"[1 < 1, 1 <= 1, 1 > 1, 1 >= 1]": "[false, true, false, true]",
		"[1 != 1, 1/2 < 1, not true]":    "[false, true, false]",
		"false and 1 / 0 > 0":            "false",
		"dice + three":                   "2d6 + 3",
		`"{Anna} has {Anna.hp}"`:         "Anna has 10",
		`"RED" == Anna.side`:             "true",
		"Anna.weapons == Club":           "true",
		"Aide.weapons == none":           "true",
		"Big.at == (4, 0)":               "true",
		"[Out is down, Big is not down]": "[true, true]",
		"[turn, round, over, winner]":    "[Anna, 1, false, none]",
		"standing(blue)":                 "3",
		"count(blue, down)":              "1",
		"distance(Anna, Big)":            "20",
		"[self, ally, foe]":              "[Anna, Aide, Near]",
		"[weakest, strongest]":           "[Weak, Big]",
		"nearest where it.hp > 20":       "Big",
		"random where it.hp < 20":        "Weak",
		"nearest where it.hp > 30":       "e:1:1: `nearest` finds nobody",
		"1 + true":                       "e:1:5: this must be a number, but it is true",
		"true and 1":                     "e:1:10: this must be true or false, but it is 1",
		"(1/2, 0)":                       "e:1:2: this must be a whole number, but it is 1/2",
		"Anna.luck":                      "e:1:6: a combatant has no field `luck`",
		"1 + thre":                       "e:1:5: nothing is called `thre`",
	} {
		v, err := e.Eval(parse(t, text))
		got := e.Show(v).En
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDiceFallOnlyWhenTheyAreRolled(t *testing.T) {
	e, expr := evaluator(t), parse(t, "3d1 + three")
	_, unthrown := e.Eval(expr)
	if _, exact := e.Exact(expr); unthrown != nil || !strings.Contains(fmt.Sprint(exact), "no dice are thrown") || e.State.Thrown != 0 {
		t.Errorf("%v and %v, after %d dice", unthrown, exact, e.State.Thrown)
	}
	e.DryRun(func() { _, _ = e.Rolled(expr) })
	if total, err := e.Int(expr); total != 6 || err != nil || e.State.Thrown != 3 {
		t.Errorf("%d (%v), after %d dice", total, err, e.State.Thrown)
	}
}

func TestTheCheckerFindsEveryMistakeWithoutPlaying(t *testing.T) {
	e := evaluator(t)
	for text, want := range map[string]string{
		"d6 > 3 or foe.hp < last.total":  "",
		"Anna.hp / 0 > 1":                "Anna.hp / 0",
		"1 / (Anna.hp - 10) > 1":         "",
		"true or Ana.hp > Anna.luck":     "Ana luck",
		"Anna is dwn":                    "dwn",
		"standing(green) > 0":            "green",
		"(foe where it.luck > 1) == Big": "luck",
		"Anna.hp + 1":                    "Anna.hp + 1",
	} {
		var blamed []string
		eval.NewChecker(e, func(err error) {
			if placed, ok := errors.AsType[*lang.Error](err); ok {
				blamed = append(blamed, placed.Excerpt())
			}
		}).Want(parse(t, text), eval.Logical)
		if got := strings.Join(blamed, " "); got != want || e.State.Thrown != 0 {
			t.Errorf("%s: blamed %q, want %q", text, got, want)
		}
	}
}

func TestStatic(t *testing.T) {
	checker := eval.NewChecker(evaluator(t), func(error) {})
	checker.Dynamic = map[string]bool{"three": true}
	for text, want := range map[string]bool{"max(1, dice)": true, "Club": true, "three": false, "1 + Anna.hp": false, "round": false, "standing(red)": false} {
		if checker.Static(parse(t, text)) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}
