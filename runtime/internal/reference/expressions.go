package reference

import "github.com/holmgang/holmgang/lang/message"

func smallWords() []keywordHelp {
	return []keywordHelp{
		{"and", message.New("ACTION and ACTION | A and B", "HANDLUNG und HANDLUNG | A und B"), message.New(
			"Joins the actions of one turn. In an expression it holds if both sides do.",
			"Verbindet die Handlungen eines Zuges. In einem Ausdruck trifft es zu, wenn beide Seiten zutreffen.")},
		{"or", message.New("A or B", "A oder B"), message.New(
			"Holds if either side does.",
			"Trifft zu, wenn eine der Seiten zutrifft.")},
		{"not", message.New("not A", "nicht A"), message.New(
			"Holds if what follows does not.",
			"Trifft zu, wenn das Folgende nicht zutrifft.")},
		{"is", message.New("NAME is [not] CONDITION", "NAME ist [nicht] ZUSTAND"), message.New(
			"Asks whether a combatant has a condition or an effect.",
			"Fragt, ob ein Kämpfer einen Zustand oder Effekt hat.")},
		{"where", message.New("SELECTOR where EXPR", "AUSWAHL wobei AUSDRUCK"), message.New(
			"Narrows a selector: `ally where it is dying`.",
			"Schränkt eine Auswahl ein: `verbündeter wobei es.hp < 5`.")},
		{"rolls", message.New("LINE rolls [NAME.]PURPOSE FACE ..., ...", "ZEILE würfe [NAME.]WURFART AUGEN ..., ..."), message.New(
			"Fixes a line's dice, face by face: `rolls attack 14, damage 5`. `help purposes` lists what dice are for.",
			"Legt die Würfel einer Zeile einzeln fest: `würfe angriff 14, schaden 5`. `hilfe wurfarten` zählt auf, wofür gewürfelt wird.")},
		{"sum", message.New("rolls PURPOSE sum N", "würfe WURFART summe N"), message.New(
			"Fixes the total of several like dice, in place of each face.",
			"Legt die Summe mehrerer gleicher Würfel fest statt jeder Augenzahl.")},
		{"like", message.New("KIND NAME like OTHER { ... }", "ART NAME wie ANDERER { ... }"), message.New(
			"Copies another's declared fields. One given again replaces it.",
			"Übernimmt die angegebenen Felder eines anderen. Ein erneut genanntes ersetzt das alte.")},
		{"else", message.New("if EXPR { ... } else { ... }", "wenn AUSDRUCK { ... } sonst { ... }"), message.New(
			"Opens the block for when an `if` does not hold.",
			"Öffnet den Block für den Fall, dass ein `wenn` nicht zutrifft.")},
		{"when", message.New("when EXPR: ACTIONS", "wenn AUSDRUCK: HANDLUNGEN"), message.New(
			"Begins a line of a tactic.",
			"Beginnt eine Zeile einer Taktik.")},
		{"otherwise", message.New("otherwise: ACTIONS", "sonst: HANDLUNGEN"), message.New(
			"Begins a tactic's line that always holds.",
			"Beginnt eine Zeile einer Taktik, die immer zutrifft.")},
		{"on", message.New("on QUESTION [when EXPR]: ANSWER [with NAME]", "bei FRAGE [wenn AUSDRUCK]: ANTWORT [mit NAME]"), message.New(
			"Begins a tactic's line that answers a question of the rules, such as how to defend. `help questions` lists them.",
			"Beginnt eine Zeile einer Taktik, die eine Frage der Regeln beantwortet, etwa nach der Verteidigung. `hilfe fragen` zählt sie auf.")},
		{"choice", message.New("LINE rolls [NAME.]choice ANSWER ...", "ZEILE würfe [NAME.]wahl ANTWORT ..."), message.New(
			"Fixes the answers to a line's questions, by name or by number.",
			"Legt die Antworten auf die Fragen einer Zeile fest, mit Namen oder Nummer.")},
		{"with", message.New("ANSWER with NAME", "ANTWORT mit NAME"), message.New(
			"Picks one of several answers of the same name: `parry with Shield`.",
			"Wählt eine von mehreren gleichnamigen Antworten: `parade mit Schild`.")},
		{"all", message.New("all [SELECTOR|SIDE|GROUP] [where EXPR]", "alle [AUSWAHL|SEITE|GRUPPE] [wobei AUSDRUCK]"), message.New(
			"Lists several combatants, for an action, `apply`, `for` or `count`: `all foe where it is prone`.",
			"Nennt mehrere Kämpfer, für eine Handlung, `verhänge`, `für` oder `anzahl`: `alle widersacher wobei es.hp < 5`.")},
		{"until", message.New("fight until EXPR | apply ... until start|end NAME", "kampf bis AUSDRUCK | verhänge ... bis beginn|ende NAME"), message.New(
			"Says when `fight` stops, or at whose next turn a condition ends.",
			"Sagt, wann `kampf` anhält oder mit wessen nächstem Zug ein Zustand endet.")},
		{"to", message.New("wall (X, Y) to (X, Y) | apply CONDITION to NAME", "mauer (X, Y) bis (X, Y) | verhänge ZUSTAND auf NAME"), message.New(
			"Comes before a rectangle's far corner, or before who gets a condition.",
			"Steht vor der zweiten Ecke eines Rechtecks oder vor dem, der einen Zustand erhält.")},
		{"from", message.New("remove CONDITION from NAME", "entferne ZUSTAND von NAME"), message.New(
			"Comes before who loses a condition.",
			"Steht vor dem, der einen Zustand verliert.")},
		{"terrain", message.New("remove terrain (X, Y) [to (X, Y)]", "entferne gelände (X, Y) [bis (X, Y)]"), message.New(
			"Takes walls and difficult ground off a cell or a rectangle.",
			"Nimmt Mauern und schwieriges Gelände von einem Feld oder einem Rechteck.")},
		{"in", message.New("for NAME in SIDE|GROUP|LIST { ... }", "für NAME aus SEITE|GRUPPE|LISTE { ... }"), message.New(
			"Comes before the side, group or list that `for` goes through.",
			"Steht vor der Seite, Gruppe oder Liste, die `für` durchgeht.")},
		{"revision", message.New("rules GAME revision N", "regeln SPIEL fassung N"), message.New(
			"Plays a game as it was in one revision, for good. Without it a script gets the newest, with all corrections.",
			"Spielt ein Regelwerk für immer so, wie es in einer Fassung war. Ohne die Angabe gilt die neueste, mit allen Korrekturen.")},
		{"ticks", message.Verbatim("N ticks"), message.New(
			"A duration in a game that counts ticks.",
			"Eine Dauer in einem Spiel, das Ticks zählt.")},
		{"rounds", message.New("N rounds", "N runden"), message.New(
			"A duration in a game that counts rounds. It ends just before the place in the order where it began.",
			"Eine Dauer in einem Spiel, das Runden zählt. Sie endet kurz vor der Stelle der Reihenfolge, an der sie begann.")},
		{"ask", message.New("dice ask [NAME|SIDE ...]", "würfel frage [NAME|SEITE ...]"), message.New(
			"Has the REPL ask for real dice.",
			"Lässt die REPL nach echten Würfeln fragen.")},
		{"used", message.New("dice used [NAME PURPOSE] N", "würfel verbraucht [NAME ZWECK] N"), message.New(
			"Says how many of the seed's dice are gone. A saved session has it, so that the next dice are the same.",
			"Sagt, wie viele Würfel des Startwerts schon gefallen sind. So geht eine gespeicherte Sitzung mit denselben Würfeln weiter.")},
		{"mean", message.New("odds.mean", "chancen.mittel"), message.New(
			"The average of the latest odds; for a yes or no, its probability.",
			"Der Durchschnitt der letzten Chancen; bei Ja oder Nein die Wahrscheinlichkeit.")},
	}
}

func values() []keywordHelp {
	return []keywordHelp{
		{"true", message.New("true", "wahr"), message.New(
			"The truth value that holds.",
			"Der Wahrheitswert, der zutrifft.")},
		{"false", message.New("false", "falsch"), message.New(
			"The truth value that does not hold.",
			"Der Wahrheitswert, der nicht zutrifft.")},
		{"none", message.New("none", "keiner"), message.New(
			"Nobody, or nothing.",
			"Niemand oder nichts.")},
		{"turn", message.New("turn", "zug"), message.New(
			"The combatant whose turn is current.",
			"Der Kämpfer, der gerade am Zug ist.")},
		{"tick", message.Verbatim("tick"), message.New(
			"The clock, in a game that counts ticks.",
			"Die Uhr in einem Spiel, das Ticks zählt.")},
		{"round", message.New("round", "runde"), message.New(
			"The clock, in a game that counts rounds.",
			"Die Uhr in einem Spiel, das Runden zählt.")},
		{"over", message.New("over", "vorbei"), message.New(
			"Holds once at most one side can still fight.",
			"Trifft zu, sobald höchstens eine Seite noch kämpfen kann.")},
		{"winner", message.New("winner", "sieger"), message.New(
			"The side that has won, or none.",
			"Die Seite, die gewonnen hat, oder keiner.")},
		{"last", message.New("last.FIELD", "letzter.FELD"), message.New(
			"The last attack, manoeuvre or check of the latest turn, with total, bonus, against, success and damage.",
			"Der letzte Angriff, das letzte Manöver oder die letzte Probe des jüngsten Zuges, mit gesamt, bonus, gegen, erfolg und schaden.")},
		{"odds", message.New("odds.mean, odds.min, odds.max", "chancen.mittel, chancen.min, chancen.max"), message.New(
			"What the latest `odds` line found.",
			"Was die letzte `chancen`-Zeile ergeben hat.")},
	}
}

func selectors() []keywordHelp {
	return []keywordHelp{
		{"self", message.New("self", "selbst"), message.New(
			"The one who acts.",
			"Wer gerade handelt.")},
		{"it", message.New("SELECTOR where it ...", "AUSWAHL wobei es ..."), message.New(
			"The candidate that `where` is looking at.",
			"Der Kandidat, den `wobei` gerade prüft.")},
		{"nearest", message.New("nearest", "nächster"), message.New(
			"The closest enemy who can still fight.",
			"Der nächste Gegner, der noch kämpfen kann.")},
		{"foe", message.New("foe", "widersacher"), message.New(
			"The same as `nearest`.",
			"Dasselbe wie `nächster`.")},
		{"weakest", message.New("weakest", "schwächster"), message.New(
			"Of the enemies who can still fight, the one with the least health.",
			"Von den kampffähigen Gegnern der mit der geringsten Gesundheit.")},
		{"strongest", message.New("strongest", "stärkster"), message.New(
			"Of the enemies who can still fight, the one with the most health.",
			"Von den kampffähigen Gegnern der mit der größten Gesundheit.")},
		{"random", message.New("random", "zufällig"), message.New(
			"Any enemy who can still fight, picked by a die.",
			"Ein ausgewürfelter Gegner, der noch kämpfen kann.")},
		{"ally", message.New("ally", "verbündeter"), message.New(
			"The living friend with the least health.",
			"Der lebende Verbündete mit der geringsten Gesundheit.")},
	}
}

func functions() []keywordHelp {
	return []keywordHelp{
		{"min", message.New("min(A, B, ...)", "minimum(A, B, ...)"), message.New(
			"The least of some numbers.",
			"Die kleinste von mehreren Zahlen.")},
		{"max", message.New("max(A, B, ...)", "maximum(A, B, ...)"), message.New(
			"The greatest of some numbers.",
			"Die größte von mehreren Zahlen.")},
		{"floor", message.New("floor(A)", "abrunden(A)"), message.New(
			"Rounds down.",
			"Rundet ab.")},
		{"ceil", message.New("ceil(A)", "aufrunden(A)"), message.New(
			"Rounds up.",
			"Rundet auf.")},
		{"abs", message.New("abs(A)", "betrag(A)"), message.New(
			"A number without its sign.",
			"Eine Zahl ohne ihr Vorzeichen.")},
		{"distance", message.New("distance(A, B)", "abstand(A, B)"), message.New(
			"How far apart two combatants or cells are, in the game's unit.",
			"Wie weit zwei Kämpfer oder Felder auseinander sind, in der Einheit des Spiels.")},
		{"uses", message.New("uses(NAME, GEAR)", "anwendungen(NAME, AUSRÜSTUNG)"), message.New(
			"How often someone can still use a spell or an item; `none` if there is no limit.",
			"Wie oft jemand einen Zauber oder Gegenstand noch nutzen kann; `nichts`, wenn unbegrenzt.")},
		{"standing", message.New("standing(SIDE|LIST)", "kampffähig(SEITE|LISTE)"), message.New(
			"How many of a side, a group or a list can still fight.",
			"Wie viele einer Seite, Gruppe oder Liste noch kämpfen können.")},
		{"count", message.New("count(SIDE|LIST [, CONDITION])", "anzahl(SEITE|LISTE [, ZUSTAND])"), message.New(
			"How many of a side, a group or a list have a condition; without one, how many there are.",
			"Wie viele einer Seite, Gruppe oder Liste einen Zustand haben; ohne Zustand, wie viele es sind.")},
		{"if", message.New("if(CONDITION, A, B)", "wenn(BEDINGUNG, A, B)"), message.New(
			"A if the condition holds, else B. Dice are thrown only for that one.",
			"A, wenn die Bedingung zutrifft, sonst B. Gewürfelt wird nur für diesen Wert.")},
		{"result", message.New("result(N).FIELD", "ergebnis(N).FELD"), message.New(
			"The N-th attack, manoeuvre or check of the latest turn; see `last`.",
			"Der N-te Angriff, das N-te Manöver oder die N-te Probe des jüngsten Zuges; siehe `letzter`.")},
	}
}
