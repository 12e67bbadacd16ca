package lang

import "sync"

// forms holds how each statement is written, by its English keyword.
var forms = sync.OnceValue(func() map[string]form {
	return map[string]form{
		"rules":   {hint: write(`rules d20, or rules "file.lua"`, `regeln d20, oder regeln "datei.lua"`)},
		"mod":     {hint: write(`mod "file.lua"`, `hausregel "datei.lua"`)},
		"include": {hint: write(`include "file.fight"`, `einbinden "datei.fight"`)},
		"option":  {hint: write("option NAME VALUE", "einstellung NAME WERT"), named: true},
		"seed":    {hint: write("seed NUMBER", "startwert ZAHL")},
		"let":     {hint: write("let NAME = VALUE", "sei NAME = WERT"), named: true},
		"param":   {hint: write("param NAME = VALUE", "parameter NAME = WERT"), named: true},
		"measure": {hint: write("measure NAME = VALUE", "messe NAME = WERT"), named: true},
		"tactic": {
			hint:  write("tactic NAME { when CONDITION: ACTION ... otherwise: ACTION }", "taktik NAME { wenn BEDINGUNG: AKTION ... sonst: AKTION }"),
			named: true,
		},
		"wall":      {hint: write("wall (X, Y) [to (X, Y)]", "mauer (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
		"difficult": {hint: write("difficult (X, Y) [to (X, Y)]", "schwierig (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
		"start":     {hint: write("start [rolls NAME.initiative FACE, ...]", "start [würfe NAME.initiative AUGEN, ...]")},
		"next":      {hint: write("next [rolls ...]", "weiter [würfe ...]")},
		"auto":      {hint: write("auto [rolls ...]", "automatisch [würfe ...]")},
		"end":       {hint: write("end", "ende")},
		"then":      {hint: write("then ACTION [and ACTION ...]", "dann AKTION [und AKTION ...]")},
		"fight":     {hint: write("fight [until CONDITION]", "kampf [bis BEDINGUNG]"), keywords: []string{"until"}},
		"set":       {hint: write("set NAME.FIELD = VALUE", "setze NAME.FELD = WERT")},
		"apply": {
			hint: write("apply CONDITION to NAME [for N rounds|ticks] [until start|end NAME]",
				"verhänge ZUSTAND auf NAME [für N runden|ticks] [bis beginn|ende NAME]"),
			keywords: []string{"until", "to", "for", "start", "end", "ticks", "tick", "rounds", "round"},
			named:    true,
		},
		"remove": {hint: write("remove CONDITION from NAME", "entferne ZUSTAND von NAME"), keywords: []string{"from"}, named: true},
		"postpone": {
			hint:     write("postpone NAME N ticks|rounds", "verschiebe NAME N ticks|runden"),
			keywords: []string{"ticks", "tick", "rounds", "round"},
		},
		"roll":   {hint: write("roll 2d6+3", "wirf 2W6+3")},
		"say":    {hint: write(`say "text with a {value}"`, `sag "Text mit einem {Wert}"`)},
		"expect": {hint: write("expect CONDITION", "erwarte BEDINGUNG")},
		"refuse": {hint: write("refuse LINE", "verweigere ZEILE")},
		"if":     {hint: write("if CONDITION { ... } [else { ... }]", "wenn BEDINGUNG { ... } [sonst { ... }]")},
		"repeat": {hint: write("repeat N { ... }", "wiederhole N { ... }")},
		"while":  {hint: write("while CONDITION { ... }", "solange BEDINGUNG { ... }")},
		"on":     {hint: write("on CONDITION { ... }", "sobald BEDINGUNG { ... }")},
		"for":    {hint: write("for NAME in GROUP { ... }", "für NAME in GRUPPE { ... }"), keywords: []string{"in"}, named: true},
		"test":   {hint: write(`test "name" { ... }`, `test "Name" { ... }`), named: true},
		"whatif": {hint: write("whatif { ... }", "angenommen { ... }")},
		"odds":   {hint: write("odds VALUE, or odds NAME ACTION [for VALUE]", "chancen WERT, oder chancen NAME AKTION [für WERT]")},
		"amend":  {hint: write("amend NUMBER LINE", "ändere NUMMER ZEILE")},
		"rolls":  {hint: write("rolls attack 14 9, Orc.damage 4", "würfe angriff 14 9, Ork.schaden 4"), keywords: []string{"sum"}},
		"{":      {hint: write("{ FIELD VALUE, FLAG, ... }", "{ FELD WERT, MERKMAL, ... }"), named: true},
	}
})

func formOf(keyword string) form { return forms()[keyword] }
