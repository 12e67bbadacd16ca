package lang

import "sync"

// forms holds how each statement is written, by its English keyword.
var forms = sync.OnceValue(func() map[string]form {
	return map[string]form{
		"rules":   {hint: usageHint(`rules d20, or rules "file.lua"`, `regeln d20, oder regeln "datei.lua"`)},
		"mod":     {hint: usageHint(`mod "file.lua"`, `hausregel "datei.lua"`)},
		"include": {hint: usageHint(`include "file.fight"`, `einbinden "datei.fight"`)},
		"option":  {hint: usageHint("option NAME VALUE", "einstellung NAME WERT"), named: true},
		"seed":    {hint: usageHint("seed NUMBER", "startwert ZAHL")},
		"let":     {hint: usageHint("let NAME = VALUE", "sei NAME = WERT"), named: true},
		"param":   {hint: usageHint("param NAME = VALUE", "parameter NAME = WERT"), named: true},
		"measure": {hint: usageHint("measure NAME = VALUE", "messe NAME = WERT"), named: true},
		"tactic": {
			hint:  usageHint("tactic NAME { when CONDITION: ACTION ... otherwise: ACTION }", "taktik NAME { wenn BEDINGUNG: AKTION ... sonst: AKTION }"),
			named: true,
		},
		"wall":      {hint: usageHint("wall (X, Y) [to (X, Y)]", "mauer (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
		"difficult": {hint: usageHint("difficult (X, Y) [to (X, Y)]", "schwierig (X, Y) [bis (X, Y)]"), keywords: []string{"to"}},
		"start":     {hint: usageHint("start [rolls NAME.initiative FACE, ...]", "start [würfe NAME.initiative AUGEN, ...]")},
		"next":      {hint: usageHint("next [rolls ...]", "weiter [würfe ...]")},
		"auto":      {hint: usageHint("auto [rolls ...]", "automatisch [würfe ...]")},
		"end":       {hint: usageHint("end", "ende")},
		"then":      {hint: usageHint("then ACTION [and ACTION ...]", "dann AKTION [und AKTION ...]")},
		"fight":     {hint: usageHint("fight [until CONDITION]", "kampf [bis BEDINGUNG]"), keywords: []string{"until"}},
		"set":       {hint: usageHint("set NAME.FIELD = VALUE", "setze NAME.FELD = WERT")},
		"apply": {
			hint: usageHint("apply CONDITION to NAME [for N rounds|ticks] [until start|end NAME]",
				"verhänge ZUSTAND auf NAME [für N runden|ticks] [bis beginn|ende NAME]"),
			keywords: []string{"until", "to", "for", "start", "end", "ticks", "tick", "rounds", "round"},
			named:    true,
		},
		"remove": {hint: usageHint("remove CONDITION from NAME", "entferne ZUSTAND von NAME"), keywords: []string{"from"}, named: true},
		"postpone": {
			hint:     usageHint("postpone NAME N ticks|rounds", "verschiebe NAME N ticks|runden"),
			keywords: []string{"ticks", "tick", "rounds", "round"},
		},
		"roll":   {hint: usageHint("roll 2d6+3", "wirf 2W6+3")},
		"say":    {hint: usageHint(`say "text with a {value}"`, `sag "Text mit einem {Wert}"`)},
		"expect": {hint: usageHint("expect CONDITION", "erwarte BEDINGUNG")},
		"refuse": {hint: usageHint("refuse LINE", "verweigere ZEILE")},
		"if":     {hint: usageHint("if CONDITION { ... } [else { ... }]", "wenn BEDINGUNG { ... } [sonst { ... }]")},
		"repeat": {hint: usageHint("repeat N { ... }", "wiederhole N { ... }")},
		"while":  {hint: usageHint("while CONDITION { ... }", "solange BEDINGUNG { ... }")},
		"on":     {hint: usageHint("on CONDITION { ... }", "sobald BEDINGUNG { ... }")},
		"for":    {hint: usageHint("for NAME in GROUP { ... }", "für NAME in GRUPPE { ... }"), keywords: []string{"in"}, named: true},
		"test":   {hint: usageHint(`test "name" { ... }`, `test "Name" { ... }`), named: true},
		"whatif": {hint: usageHint("whatif { ... }", "angenommen { ... }")},
		"odds":   {hint: usageHint("odds VALUE, or odds NAME ACTION [for VALUE]", "chancen WERT, oder chancen NAME AKTION [für WERT]")},
		"amend":  {hint: usageHint("amend NUMBER LINE", "ändere NUMMER ZEILE")},
		"rolls":  {hint: usageHint("rolls attack 14 9, Orc.damage 4", "würfe angriff 14 9, Ork.schaden 4"), keywords: []string{"sum"}},
		"{":      {hint: usageHint("{ FIELD VALUE, FLAG, ... }", "{ FELD WERT, MERKMAL, ... }"), named: true},
	}
})

func formOf(keyword string) form { return forms()[keyword] }
