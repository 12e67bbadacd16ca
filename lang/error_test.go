package lang_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

func errorsOf(t *testing.T, text string) lang.Errors {
	t.Helper()
	_, err := lang.Parse(source(text))
	var errs lang.Errors
	if !errors.As(err, &errs) {
		t.Fatalf("%.80q gave %v, want syntax errors", text, err)
	}
	return errs
}

// errorCases maps a script with one mistake to the start of its message, and a part of its hint.
var errorCases = map[string][2]string{
	"weapon A { light ticks 6 }":        {"1:18: a comma is missing before `ticks`", "light, ticks 6"},
	"weapon A { damage: 1d6 }":          {"1:18: `:` does not belong here", "FIELD VALUE"},
	"weapon A { a 1 rolls 3 }":          {"1:16: `rolls` does not belong here", "after the `}`"},
	"weapon A { a 1\nweapon B { b }":    {"1:10: this `{` is not closed"},
	"weapon A { a \"b }":                {"1:14: this quote is not closed"},
	"say [a b]":                         {"1:8: a comma is missing before `b`"},
	"say (1, 2, 3)":                     {"1:5: round brackets hold", "square"},
	"say (1 + 2\nsay 3":                 {"1:5: this `(` is not closed"},
	"say (1]":                           {"1:7: this `]` has no opening"},
	"}":                                 {"1:1: this `}` has no opening"},
	"if a {\nsay 1":                     {"1:6: this `{` is not closed"},
	"if a\nsay 1":                       {"1:5: a `{` is missing", "if CONDITION"},
	"if a = 1 { say 1 }":                {"1:6: a single `=` does not compare; write `==`"},
	"if a {} esle {}":                   {"1:9: `esle` does not", "did you mean `else`?"},
	"else { say 1 }":                    {"1:1: `else` must follow"},
	"repaet 3 {\nif a { say 1 }\n}":     {"1:1: `repaet` does not start a block", "did you mean `repeat`?"},
	"lett a = 1":                        {"1:8: `=` does not", "did you mean `let`?"},
	"Orc.hp = 1":                        {"1:8: `=` does not", "set NAME.FIELD"},
	"fight untill over":                 {"1:7: `untill` does not", "did you mean `until`?"},
	"apply a to B for 2 ronds":          {"1:20: `ronds` does not", "did you mean `rounds`?"},
	"apply a to B for 2":                {"1:19: something is missing after `2`", "rounds|ticks"},
	"start rols a 1":                    {"1:7: `rols` does not", "did you mean `rolls`?"},
	"expect":                            {"1:7: something is missing here", "expect CONDITION"},
	"expect 1 < a < 3":                  {"1:14: comparisons cannot be chained"},
	"expect a is":                       {"1:12: a condition is missing after `is`"},
	"expect a && b":                     {"1:10: the character `&`", "and, or, not"},
	"say \x1b":                          {"1:5: the character U+001B"},
	"say 1 + * 2":                       {"1:9: a value is missing after `+`"},
	"say flor(1)":                       {"1:5: `flor` is not a function", "did you mean `floor`?"},
	"say abs(1, 2)":                     {"1:5: `abs` takes one value, not 2"},
	"say Orc where a":                   {"1:5: only nearest"},
	"say W1.hp":                         {"1:5: `W1` reads as dice", `"W1"`},
	"say a.":                            {"1:6: the name of a field"},
	`say "a {b"`:                        {"1:8: this `{` is not closed", `\{`},
	`say "{}"`:                          {"1:7: something is missing here", `\{`},
	"let W1 = 1":                        {"1:5: `W1` reads as dice"},
	`let "" = 1`:                        {"1:5: a name cannot be empty"},
	"set hp = 1":                        {"1:5: `hp` is not a field", "let n"},
	"roll 4d-6":                         {"1:6: `4d` is neither a number nor dice"},
	"roll 1d6 [fire":                    {"1:10: brackets after dice"},
	"roll d6 rolls 1.5":                 {"1:15: no die shows `1.5`"},
	"roll d6 rolls 14+5":                {"1:17: faces are whole numbers"},
	"roll d6 rolls attack":              {"1:21: something is missing after `attack`"},
	"2d6":                               {"1:1: a line cannot start with `2d6`", "roll 2d6"},
	"A hit and and run":                 {"1:11: `and` does not belong here"},
	"A hit and":                         {"1:10: an action is missing"},
	"include a.fight":                   {"1:10: `.` does not belong here", `"file.fight"`},
	"test a { rules d20 }":              {"1:10: `rules` cannot stand in a block"},
	"tactic t { when a attack foe }":    {"1:19: a `:` is missing"},
	"tactic t { otherwize: flee }":      {"1:12: a tactic's line starts", "did you mean `otherwise`?"},
	"say 1" + strings.Repeat("0", 1234): {"1:5: this number needs more than the limit"},
}

func TestErrors(t *testing.T) {
	for text, want := range errorCases {
		errs := errorsOf(t, text)
		if len(errs) != 1 || !strings.HasPrefix(errs.Error(), "t:"+want[0]) || !strings.Contains(errs[0].Hint.En, want[1]) {
			t.Errorf("%s\n got %v | %s\nwant %s | %s", text, errs, errs[0].Hint.En, want[0], want[1])
		}
		if got := errs[0].Message; got.De == got.En || strings.Contains(got.En+got.De, "%!") {
			t.Errorf("%s: badly worded: %q, %q", text, got.En, got.De)
		}
	}
}

func TestRecovery(t *testing.T) {
	statements, err := lang.Parse(source("say +\nif = {\n say (\n}\ntest a {\n say ]\n next\n}\nend"))
	var errs lang.Errors
	if !errors.As(err, &errs) || len(errs) != 4 {
		t.Errorf("got %v, want four errors", err)
	}
	if got := showScript(statements); got != "(Test a [(Clock next)]); (Clock end)" {
		t.Errorf("kept %s", got)
	}
	if errs := errorsOf(t, strings.Repeat("say\n", 500)); len(errs) != 100 {
		t.Errorf("got %d errors, want 100", len(errs))
	}
}

func TestLimits(t *testing.T) {
	nested := func(head, opener, core, closer string) func(int) string {
		return func(n int) string { return head + strings.Repeat(opener, n) + core + strings.Repeat(closer, n) }
	}
	for _, c := range []struct {
		script func(int) string
		limit  int
	}{
		{nested("say ", "(", "1", ")"), 100},
		{nested("A b ", "[", "1", "]"), 100},
		{nested("say ", `"{`, "1", `}"`), 100},
		{nested("say -", "-", "1", ""), 100},
		{nested("say ", "foe where ", "1", ""), 100},
		{nested("", "if a {\n", "next\n", "}\n"), 100},
		{nested("", "refuse ", "next", ""), 100},
		{nested("A", " b", "", ""), 99_999},
		{nested("#", "a", "", ""), lang.MaxSource - 1},
	} {
		if _, err := lang.Parse(source(c.script(c.limit))); err != nil {
			t.Errorf("%s at its limit: %v", c.script(2), err)
		}
		for _, size := range []int{c.limit + 1, c.limit + 1_000_000} {
			if errs := errorsOf(t, c.script(size)); len(errs) != 1 || !strings.Contains(errs.Error(), "the limit of") {
				t.Errorf("%s past its limit: %v", c.script(2), errs)
			}
		}
	}
}

func TestRender(t *testing.T) {
	for text, want := range map[string]string{
		"weapon Bogen { damage 1W6 ticks 6, skill archery }": "t:1:27: vor `ticks` fehlt ein Komma\n" +
			"  1 | weapon Bogen { damage 1W6 ticks 6, skill archery }\n" +
			"    |                           ^\n" +
			"  Schreibe: damage 1W6, ticks 6",
		"\tsay [剣 b] # \x1b[2J": "t:1:9: vor `b` fehlt ein Komma\n" +
			"  1 |  say [剣 b] # \ufffd[2J\n" +
			"    |          ^",
		"say [" + strings.Repeat("a", 500) + " b]": "t:1:507: vor `b` fehlt ein Komma\n" +
			"  1 | …" + strings.Repeat("a", 99) + " b]\n" +
			"    | " + strings.Repeat(" ", 101) + "^",
	} {
		if got := errorsOf(t, text)[0].Render(message.German); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	nowhere := &lang.Error{Message: message.New("no", "nein")}
	if nowhere.Error() != "no" || nowhere.Render(message.German) != "nein" {
		t.Errorf("without a place: %q", nowhere.Render(message.German))
	}
}
