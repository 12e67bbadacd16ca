package lang_test

import (
	"errors"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var formatCases = map[string]string{
	"":                                       "",
	"\n\n  # only\t":                         "# only\n",
	"sei  a=1+2*( 3−b )":                     "sei a = 1 + 2 * (3 - b)\n",
	"roll 2W6 + 3+1d4[ fire ]+2d6x3 - 1 / 3": "roll 2W6+3 + 1d4 [fire] + 2d6x3 - 1/3\n",
	"A hit B bonus -2 to(1,-2)rolls a 1 -1,b 2": "A hit B bonus -2 to (1, -2) rolls a 1 -1, b 2\n",
	"waffe „Große Axt“{a 1,5m,b max(1,2)}":      "waffe \"Große Axt\" { a 1,5 m, b max(1, 2) }\n",
	"say »a \"b\"«": "say »a \"b\"«\n",
	"\ntest a{   # why\n\n\tsay 1\n\n\n\n# last\n\n}\n\n\nsave  a  b\n\n": "test a { # why\n  say 1\n\n  # last\n}\n\nsave a  b\n",
	"A step and\nhit rolls a 1,\nb 2\nweapon W {\na [\n1,\n],\nb\n}":      "A step and\n  hit rolls a 1,\n  b 2\nweapon W {\n  a [\n    1,\n  ],\n  b\n}\n",
	"tactic t {\nwhen a.hp<1 :flee\n}\nif a{ }else{}":                     "tactic t {\n  when a.hp < 1: flee\n}\nif a {} else {}\n",
}

func TestFormat(t *testing.T) {
	for text, want := range formatCases {
		if got, err := lang.Format(source(text)); err != nil || got != want {
			t.Errorf("%q\n got %q, %v\nwant %q", text, got, err, want)
		}
	}
}

// FuzzParse holds that any text is either refused with errors that can be shown,
// or formatted to a fixed point with the same tree.
func FuzzParse(f *testing.F) {
	for text := range statementCases {
		f.Add(text)
	}
	for text := range errorCases {
		f.Add(text)
	}
	for text := range formatCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		statements, err := lang.Parse(source(text))
		formatted, formatErr := lang.Format(source(text))
		if errs, refused := errors.AsType[lang.Errors](err); refused {
			if formatErr == nil || errs[len(errs)-1].Render(message.German) == "" {
				t.Fatalf("Parse gives %v, Format %v", err, formatErr)
			}
			return
		}
		if lang.Incomplete(text) {
			t.Error("it parses, but is called incomplete")
		}
		reread, err := lang.Parse(source(formatted))
		if err != nil || showScript(reread) != showScript(statements) {
			t.Fatalf("%q means %s, not %s: %v", formatted, showScript(reread), showScript(statements), err)
		}
		if again, _ := lang.Format(source(formatted)); again != formatted {
			t.Fatalf("%q is formatted again as %q", formatted, again)
		}
	})
}
