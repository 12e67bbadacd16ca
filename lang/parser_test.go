package lang_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * 3 - 4":                      "((1 + (2 * 3)) - 4)",
		"-7 // 2 / (1 + 1)":                  "(((Unary - 7) // 2) / (1 + 1))",
		"a or not b == 1 and c":              "(a or ((Unary not (b == 1)) and c))",
		"A ist nicht liegend ODER wahr":      "((Is A liegend true) or wahr=true)",
		"010 + 1.50":                         "(10 + 3/2)",
		"1,5 m + 9m + 30 ft. + 5 Fuß":        "(((3/2m + 9m) + 30ft) + 5ft)",
		"[1,5 m]":                            "(List [1 5m])",
		"[a, [b, c],\n (1, -2),\n]":          "(List [a (List [b c]) (Point 1 (Unary - 2))])",
		"2W6 − 1 – 2":                        "((2d6 - 1) - 2)",
		"2d6x3 + 1d10×10 + 2d6 x 3":          "(((2d6 * 3) + (1d10 * 10)) + (2d6 * 3))",
		"1d10x1d4 + d6x(2) + 3x4":            "(((1d10 * 1d4) + (1d6 * 2)) + (3 * 4))",
		"x x x":                              "(x * x)",
		"d20>10 and 1d6!=3":                  "((1d20 > 10) and (1d6 != 3))",
		"[dex, Wolf, d20_x, W1a, Orc.d6]":    "(List [dex Wolf d20_x W1a Orc.d6])",
		"3d6 [cold iron] + 1d4[fire]":        "(3d6:cold iron + 1d4:fire)",
		"odds.mean + a.and + a.rolls":        "((odds=odds.mean + a.and) + a.rolls)",
		"Abstand(a, b) + max(1) + max":       "(((Call distance [a b]) + (Call max [1])) + max)",
		"(foe where it.hp < 5 and a).hp":     "(Where foe=nearest ((it=it.hp < 5) and a)).hp",
		"1\u00a0+\t2\u200b + \ufeff3 # four": "((1 + 2) + 3)",
		`"a {1 + 1} # \{b\} \"c\" \q"`:       `'a <(1 + 1)> # {b} "c" \q'`,
		`"{"Hill Giant".hp} {"{1}"}"`:        "'<'Hill Giant'.hp> <'<1>'>'",
		`[„a“, “b”, »c«, ‚d‘, „e", "„f“"]`:   "(List ['a' 'b' 'c' 'd' 'e' '„f“'])",
	} {
		if expr, err := lang.ParseExpr(source(text)); err != nil || show(expr) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", text, show(expr), err, want)
		}
	}
}

var statementCases = map[string]string{
	"rules d20\nregeln \"a.lua\"":                "(Rules d20); (Rules a.lua)",
	`include "a\new\test.fight"`:                 `(Include a\new\test.fight)`,
	"mod \"m.lua\"\nseed 4\noption a":            "(Mod m.lua); (Seed 4); (Option a)",
	"let sum = 0\nparam max = 3":                 "(Binding let sum 0); (Binding param max 3)",
	"measure count = count(a, dead)":             "(Binding measure count (Call count [a dead]))",
	"entferne Gelände (1, 2) bis (3, 4)":         "(Terrain remove (Point 1 2) (Point 3 4))",
	"mauer (1, 2) bis (3, 4)":                    "(Terrain wall (Point 1 2) (Point 3 4))",
	"kampf bis runde > 2\nfight\nENDE":           "(Fight (runde=round > 2)); (Fight); (Clock end)",
	`set "Hill Giant".weapon.hp = 1`:             "(Set 'Hill Giant'.weapon.hp 1)",
	"apply prone to A for 1 round":               "(Apply prone A (Duration 1 round))",
	"verhänge a auf B bis ende C":                "(Apply a B end C)",
	"remove prone from A":                        "(Remove prone A)",
	"postpone A -2 ticks":                        "(Postpone A (Duration (Unary - 2) tick))",
	"rest":                                       "(Line rest)",
	`"start" pass`:                               "(Line start [{pass}])",
	"A step to (2, 1) and\n attack B":            "(Line A [{step to (Point 2 1)} {attack B}])",
	"A cast F B,\n C":                            "(Line A [{cast F B C}])",
	"dann angreifen B und warten":                "(Then [{angreifen B} {warten}])",
	"Sage pass\nsage A.hp\nsage \"a\"":           "(Line Sage [{pass}]); (Say A.hp); (Say 'a')",
	"spell W {\n a -6, b,\n c 1d8 +4\n}":         "(Line spell [{W}] true [(Entry a (Unary - 6)) (Entry b) (Entry c (1d8 + 4))])",
	"kämpfer A { count (2) } würfe 3":            "(Line kämpfer [{A}] true [(Entry count 2)]) [(Fix [3])]",
	"next rolls A.b 1 -1, c sum 9 d 2":           "(Clock next) [(Fix A b [1 -1]) (Fix c [sum:9]) (Fix d [2])]",
	"roll 3d6 rolls 1, 2,\n sum 3":               "(Roll 3d6) [(Fix [1 2 sum:3])]",
	"refuse A pass rolls 1":                      "(Refuse (Line A [{pass}])) [(Fix [1])]",
	"amend 3 A pass rolls 1":                     "(Amend 3 (Line A [{pass}]) [(Fix [1])])",
	"odds d20 > 3\nodds a is b":                  "(Odds (1d20 > 3)); (Odds (Is a b))",
	"odds A hit and run for a and b":             "(Odds (Line A [{hit} {run}]) (a and b))",
	"if a { end } else if b {}\nelse {\nnext\n}": "(If a [(Clock end)] [(If b [(Clock next)])])",
	"repeat x { while a { on b { end } } }":      "(Repeat x [(While a [(On b [(Clock end)])])])",
	"für G in Wache\n{\n}":                       "(For G Wache)",
	`test "a" { whatif { help d20 } }`:           "(Test a [(Whatif [(Table help)])])",
	"why A.hp\nundo 2\nwürfel frage A":           "(Table why {A.hp}); (Table undo {2}); (Table dice {frage A})",
	"taktik t { wenn a: b und c sonst: d }":      "(Tactic t [(TacticLine a [{b} {c}]) (TacticLine [{d}])])",
	"tactic t {\nwhen a:\nheal ally where it is dying bonus 2\n}": "(Tactic t [(TacticLine a " +
		"[{heal (Where ally=ally (Is it=it dying)) bonus 2}])])",
}

func TestStatements(t *testing.T) {
	for text, want := range statementCases {
		if statements, err := lang.Parse(source(text)); err != nil || showScript(statements) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", text, showScript(statements), err, want)
		}
	}
}

func TestEveryStatementKeywordParsesAlikeInGerman(t *testing.T) {
	outcome := func(word string) string {
		statements, err := lang.Parse(source(word + " 1"))
		if err != nil {
			return "error"
		}
		return strings.Replace(showScript(statements), "Line "+word, "Line", 1)
	}
	for _, keyword := range lang.Keywords() {
		for _, alias := range keyword.German {
			if keyword.Role == "statement" && outcome(alias) != outcome(keyword.English) {
				t.Errorf("%s gives %s, but %s gives %s", alias, outcome(alias), keyword.English, outcome(keyword.English))
			}
		}
	}
}

func TestSpans(t *testing.T) {
	statements, err := lang.Parse(source("# Bär\nsay \"ä\"\n  roll (1 + 2) * d6 rolls 4 # why\nsave C:\\a b's.fight # now"))
	if err != nil {
		t.Fatal(err)
	}
	roll, save := statements[1], statements[2]
	for got, want := range map[string]string{
		roll.Excerpt():      "roll (1 + 2) * d6 rolls 4",
		roll.Bare.Excerpt(): "roll (1 + 2) * d6",
		roll.Node.(*lang.Roll).Value.Place().Excerpt(): "(1 + 2) * d6",
		save.Excerpt():               `save C:\a b's.fight`,
		save.Node.(*lang.Table).Rest: `C:\a b's.fight`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if line, column := roll.Position(); line != 3 || column != 3 {
		t.Errorf("the roll is at %d:%d, want 3:3", line, column)
	}
}

func TestPhrases(t *testing.T) {
	operand, arithmetic := lang.Phrase.Operand, lang.Phrase.Arithmetic
	for _, c := range []struct {
		read             func(lang.Phrase) (lang.Expr, lang.Phrase, error)
		text, want, rest string
	}{
		{operand, "Orc -2", "Orc", "-2"},
		{operand, "Orc (1,2)", "Orc", "(1,2)"},
		{operand, "-Orc.hp + 1", "(Unary - Orc.hp)", "+ 1"},
		{operand, "foe where it.hp < 2 or a with B", "(Where foe=nearest ((it=it.hp < 2) or a))", "with B"},
		{arithmetic, "1d8 +4 nonlethal", "(1d8 + 4)", "nonlethal"},
		{arithmetic, "level * max(1, 2) x 3 to (1, 2)", "((level * (Call max [1 2])) * 3)", "to (1, 2)"},
		{arithmetic, "2 x", "2", "x"},
		{arithmetic, "2, -3", "2", "-3"},
		{arithmetic, "2 +", "t:1:6: a value is missing after `+`", "2 +"},
		{operand, "* 2", "t:1:3: `*` does not belong here", "* 2"},
	} {
		statements, err := lang.Parse(source("A " + c.text))
		if err != nil {
			t.Fatal(err)
		}
		expr, rest, err := c.read(statements[0].Node.(*lang.Line).Phrases[0])
		got := show(expr)
		if err != nil {
			got = err.Error()
		}
		if got != c.want || rest.Excerpt() != c.rest {
			t.Errorf("%s: got %s and %q, want %s and %q", c.text, got, rest.Excerpt(), c.want, c.rest)
		}
	}
}

func TestEmptyPhrase(t *testing.T) {
	var phrase lang.Phrase
	_, _, named := phrase.Name()
	if _, _, err := phrase.Arithmetic(); named || err == nil || phrase.Head() != (lang.Span{}) {
		t.Errorf("the zero Phrase gave a name (%v), a value (%v) or a place", named, err)
	}
}

func TestLinesOfOneShapeKeepTheirOwnValues(t *testing.T) {
	statements, err := lang.Parse(source("say a + 1\nsay b + d6\nsay c - 2\nlet a = 1\nset a.b = 1"))
	want := "(Say (a + 1)); (Say (b + 1d6)); (Say (c - 2)); (Binding let a 1); (Set a.b 1)"
	if got := showScript(statements); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestIncomplete(t *testing.T) {
	for text, want := range map[string]bool{
		"if a {": true, "if a { say 1 } else {\nsay 2": true, "weapon A { b 1,": true, "tactic t {\nwhen a: b": true,
		"roll (1 +": true, "A attack B and": true, "start rolls a 1, # more": true, "if = {": true,
		"": false, "if a": false, "if a { }": false, `say "{`: false, "roll 1 +": false, "say 1 # {": false, "}": false,
		"save a,": false, "say a.and": false, `say "{(`: false,
	} {
		if got := lang.Incomplete(text); got != want {
			t.Errorf("Incomplete(%q) = %v", text, got)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	const lines = `combatant Anna like Soldier { side red, melee 24, hp 40, at (1, 2), weapons [Sword, Bow] }
Anna attack Bert with Sword bonus -2 rolls attack 14, defence 6, damage 5
expect Bert.hp == 15 and not over
let sum = sum + 2d6
say "Bert has {Bert.hp} left"
`
	text := strings.Repeat(lines, 20_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := lang.Parse(source(text)); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLongWord parses a product that is all one run of letters and digits, which must not be measured anew
// for each factor.
func BenchmarkLongWord(b *testing.B) {
	text := "say " + strings.Repeat("d6x2x", 20_000) + "1"
	for b.Loop() {
		if _, err := lang.Parse(source(text)); err != nil {
			b.Fatal(err)
		}
	}
}
