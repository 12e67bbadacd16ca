package reference

import "github.com/holmgang/holmgang/lang/message"

func settingUp() []keywordHelp {
	return []keywordHelp{
		{"rules", message.New("rules NAME", "regeln NAME"), message.New(
			"Names the game, first of all: `rules d20`, `rules goetterdaemmerung`, or a Lua file in quotes.",
			"Nennt als Erstes das Spiel: `regeln d20`, `regeln goetterdaemmerung` oder eine Lua-Datei in Anführungszeichen.")},
		{"mod", message.New("mod \"FILE.lua\"", "hausregel \"DATEI.lua\""), message.New(
			"Puts a house rule on top of the game. It comes after `rules` and before all declarations.",
			"Legt eine Hausregel über das Spiel. Sie steht nach `regeln` und vor allen Deklarationen.")},
		{"option", message.New("option NAME VALUE", "einstellung NAME WERT"), message.New(
			"Sets one of the game's switches, before `start`. `help options` lists them.",
			"Setzt vor dem Beginn einen Schalter des Spiels. `hilfe optionen` zählt sie auf.")},
		{"seed", message.New("seed N", "startwert N"), message.New(
			"Chooses the dice: the same seed throws the same ones again.",
			"Legt die Würfel fest: Mit demselben Startwert fallen sie wieder genauso.")},
		{"include", message.New("include \"FILE.fight\"", "einbinden \"DATEI.fight\""), message.New(
			"Plays another script in this place. Its path counts from the including file.",
			"Spielt an dieser Stelle ein anderes Skript. Sein Pfad gilt von der einbindenden Datei aus.")},
		{"combatant", message.New("combatant NAME { side SIDE, ... }", "kämpfer NAME { seite SEITE, ... }"), message.New(
			"Brings someone into the fight, even while it runs.",
			"Bringt jemanden in den Kampf, auch wenn der schon läuft.")},
		{"template", message.New("template NAME { FIELD VALUE, ... }", "vorlage NAME { FELD WERT, ... }"), message.New(
			"Describes a combatant who stays out of the fight, for others to be `like`.",
			"Beschreibt einen Kämpfer, der nicht mitkämpft; andere übernehmen seine Werte mit `wie`.")},
		{"tactic", message.New("tactic NAME { when EXPR: ACTIONS ... otherwise: ACTIONS }", "taktik NAME { wenn AUSDRUCK: HANDLUNGEN ... sonst: HANDLUNGEN }"), message.New(
			"Tells `auto` and `fight` how to play a combatant: by the first line that holds and that the rules allow. Lines with `on` answer questions.",
			"Sagt `automatisch` und `kampf`, wie ein Kämpfer zu spielen ist: nach der ersten Zeile, die zutrifft und erlaubt ist. Zeilen mit `bei` beantworten Fragen.")},
		{"wall", message.New("wall (X, Y) [to (X, Y)]", "mauer (X, Y) [bis (X, Y)]"), message.New(
			"Blocks a cell or a rectangle of the grid.",
			"Versperrt ein Feld oder ein Rechteck des Rasters.")},
		{"difficult", message.New("difficult (X, Y) [to (X, Y)]", "schwierig (X, Y) [bis (X, Y)]"), message.New(
			"Makes a cell or a rectangle slow to cross.",
			"Macht ein Feld oder ein Rechteck zu schwierigem Gelände.")},
	}
}

func playing() []keywordHelp {
	return []keywordHelp{
		{"start", message.New("start", "beginn"), message.New(
			"Rolls initiative and begins the first turn.",
			"Würfelt die Initiative und beginnt den ersten Zug.")},
		{"then", message.New("then ACTION", "dann HANDLUNG"), message.New(
			"Adds to the turn just played, if the game allows that.",
			"Setzt den eben gespielten Zug fort, wenn das Spiel es erlaubt.")},
		{"next", message.New("next", "weiter"), message.New(
			"Ends the current turn, passing it if it is unused, and begins the following one.",
			"Beendet den laufenden Zug, auch einen ungenutzten, und beginnt den folgenden.")},
		{"auto", message.New("auto", "automatisch"), message.New(
			"Lets a tactic play the next turn.",
			"Lässt eine Taktik den nächsten Zug spielen.")},
		{"fight", message.New("fight [until EXPR]", "kampf [bis AUSDRUCK]"), message.New(
			"Starts if need be, and lets tactics play until the fight is decided.",
			"Beginnt, falls nötig, und lässt Taktiken spielen, bis der Kampf entschieden ist.")},
		{"end", message.New("end", "ende"), message.New(
			"Ends the fight. Wounds stay, and another may start.",
			"Beendet den Kampf. Wunden bleiben, und ein neuer kann beginnen.")},
		{"set", message.New("set NAME.FIELD = EXPR", "setze NAME.FELD = AUSDRUCK"), message.New(
			"Changes a value by the game master's say.",
			"Ändert einen Wert nach dem Willen der Spielleitung.")},
		{"apply", message.New("apply CONDITION to NAME [for N rounds|ticks] [until start|end NAME]", "verhänge ZUSTAND auf NAME [für N runden|ticks] [bis beginn|ende NAME]"), message.New(
			"Puts on a condition or an effect: for good, for a time, or up to someone's next turn. Any text in quotes is a condition of your own.",
			"Verhängt einen Zustand oder Effekt: auf Dauer, für eine Zeit oder bis zu jemandes nächstem Zug. Jeder Text in Anführungszeichen ist ein eigener Zustand.")},
		{"remove", message.New("remove CONDITION from NAME", "entferne ZUSTAND von NAME"), message.New(
			"Takes off a condition or an effect.",
			"Hebt einen Zustand oder Effekt auf.")},
		{"postpone", message.New("postpone NAME N ticks|rounds", "verschiebe NAME N ticks|runden"), message.New(
			"Puts off a combatant's next turn.",
			"Schiebt den nächsten Zug eines Kämpfers auf.")},
		{"roll", message.New("roll EXPR", "wirf AUSDRUCK"), message.New(
			"Throws dice and shows each. `last.total` holds the result.",
			"Würfelt und zeigt jeden Würfel. Das Ergebnis steht in `letzter.gesamt`.")},
	}
}

func looking() []keywordHelp {
	return []keywordHelp{
		{"status", message.New("status", "übersicht"), message.New(
			"Shows everyone's health, conditions and next turn.",
			"Zeigt von allen die Gesundheit, die Zustände und den nächsten Zug.")},
		{"timeline", message.New("timeline", "zeitleiste"), message.New(
			"Shows who acts when: the tick bar, or the order of the round.",
			"Zeigt, wer wann handelt: die Tickleiste oder die Reihenfolge der Runde.")},
		{"map", message.New("map", "karte"), message.New(
			"Draws the grid, with its terrain and who stands where.",
			"Zeichnet das Raster mit Gelände und Kämpfern.")},
		{"why", message.New("why [N | NAME | NAME.FIELD]", "warum [N | NAME | NAME.FELD]"), message.New(
			"Takes apart the last or the N-th line, a combatant's state, or one value.",
			"Erklärt die letzte oder die N-te Zeile, die Lage eines Kämpfers oder einen einzelnen Wert.")},
		{"actions", message.New("actions [all] [NAME [TARGET]]", "aktionen [alle] [NAME [ZIEL]]"), message.New(
			"Lists what a combatant could do if its turn began now, with the chance of success, the mean damage and the cost. `all` adds what it could not do, and why.",
			"Zählt auf, was ein Kämpfer tun könnte, wenn sein Zug jetzt begänne, mit Erfolgschance, mittlerem Schaden und Kosten. `alle` nennt auch, was nicht geht, und warum.")},
		{"advise", message.New("advise [NAME]", "berate [NAME]"), message.New(
			"Ranks the lines of the turn at hand by the side's chance to win, and says why. At a question it ranks the answers.",
			"Ordnet die Zeilen des anstehenden Zuges nach der Siegchance der Seite und sagt, warum. Bei einer Frage ordnet es die Antworten.")},
		{"odds", message.New("odds EXPR | odds NAME ACTION [for EXPR] | odds fight [until EXPR] [for EXPR]",
			"chancen AUSDRUCK | chancen NAME HANDLUNG [für AUSDRUCK] | chancen kampf [bis AUSDRUCK] [für AUSDRUCK]"), message.New(
			"Works out how dice, a turn or the rest of the fight can come out. It changes nothing.",
			"Berechnet, wie Würfel, ein Zug oder der Rest des Kampfes ausgehen können, ohne etwas zu ändern.")},
	}
}

func atTheTable() []keywordHelp {
	return []keywordHelp{
		{"help", message.New("help [TOPIC]", "hilfe [THEMA]"), message.New(
			"Explains a word of the language or a term of the game, or shows a combatant or a weapon.",
			"Erklärt ein Wort der Sprache oder einen Begriff des Spiels, oder zeigt einen Kämpfer oder eine Waffe.")},
		{"learn", message.New("learn [LESSON]", "lerne [LEKTION]"), message.New(
			"Lists the lessons, or plays one.",
			"Zählt die Lektionen auf oder spielt eine.")},
		{"dice", message.New("dice ask [NAME|SIDE ...] | dice auto", "würfel frage [NAME|SEITE ...] | würfel automatisch"), message.New(
			"Asks for real dice as they are needed, or goes back to throwing them itself.",
			"Fragt nach echten Würfeln, sobald sie gebraucht werden, oder würfelt wieder selbst.")},
		{"control", message.New("control NAME|SIDE ...", "steuere NAME|SEITE ..."), message.New(
			"Leaves their turns and choices to the players: `fight` and `auto` stop there.",
			"Überlässt deren Züge und Entscheidungen den Spielern: `kampf` und `automatisch` halten dort an.")},
		{"history", message.New("history", "verlauf"), message.New(
			"Lists the lines played, with their numbers and their dice.",
			"Zeigt die gespielten Zeilen mit ihren Nummern und Würfeln.")},
		{"review", message.New("review", "rückblick"), message.New(
			"Judges each turn that was typed, names the better line, and tells luck from play.",
			"Beurteilt jeden getippten Zug, nennt die bessere Zeile und trennt Glück von Können.")},
		{"undo", message.New("undo [N]", "rückgängig [N]"), message.New(
			"Takes back the last line, or so many, dice and all.",
			"Nimmt die letzte Zeile zurück, oder so viele, samt ihren Würfeln.")},
		{"redo", message.New("redo", "wiederherstellen"), message.New(
			"Brings back a line that `undo` took.",
			"Holt eine zurückgenommene Zeile wieder.")},
		{"amend", message.New("amend N LINE | amend [N] rolls PURPOSE FACE", "ändere N ZEILE | ändere [N] würfe WURFART AUGENZAHL"), message.New(
			"Replaces an earlier line, or one of its dice as in `amend rolls attack 15`, and replays the later lines with the dice they had.",
			"Ersetzt eine frühere Zeile, oder einen ihrer Würfel wie in `ändere würfe angriff 15`, und spielt die späteren mit ihren Würfeln nach.")},
		{"whatif", message.New("whatif { LINES }", "angenommen { ZEILEN }"), message.New(
			"Tries lines out on a copy of the fight, with other dice than its next ones.",
			"Probiert Zeilen an einer Kopie des Kampfes aus, mit anderen Würfeln als seinen nächsten.")},
		{"sim", message.New("sim [RUNS]", "simuliere [LÄUFE]"), message.New(
			"Plays the fight out many times from here, and tells each side's chances.",
			"Spielt den Kampf von hier aus viele Male zu Ende und nennt die Chancen jeder Seite.")},
		{"save", message.New("save FILE", "speichere DATEI"), message.New(
			"Writes a script that replays everything so far.",
			"Schreibt ein Skript, das alles Bisherige nachspielt.")},
		{"load", message.New("load FILE", "lade DATEI"), message.New(
			"Plays a script and goes on from its end.",
			"Spielt ein Skript und macht an seinem Ende weiter.")},
		{"reload", message.New("reload", "neuladen"), message.New(
			"Reads the Lua files again, and replays everything under them.",
			"Liest die Lua-Dateien neu und spielt alles damit nach.")},
		{"quit", message.New("quit", "beenden"), message.New(
			"Leaves, as Ctrl-D does.",
			"Beendet das Programm, wie Strg-D.")},
	}
}

func scripting() []keywordHelp {
	return []keywordHelp{
		{"say", message.New("say \"TEXT {EXPR}\"", "sag \"TEXT {AUSDRUCK}\""), message.New(
			"Prints a text, with the value of each expression in braces.",
			"Gibt einen Text aus, mit dem Wert jedes Ausdrucks in geschweiften Klammern.")},
		{"let", message.New("let NAME = EXPR", "sei NAME = AUSDRUCK"), message.New(
			"Gives a value a name. Its dice are thrown at once.",
			"Gibt einem Wert einen Namen. Seine Würfel fallen sofort.")},
		{"param", message.New("param NAME = EXPR", "parameter NAME = AUSDRUCK"), message.New(
			"Names a value that --set and --sweep can change. Its dice stay unthrown.",
			"Benennt einen Wert, den --set und --sweep ändern können. Seine Würfel bleiben ungeworfen.")},
		{"measure", message.New("measure NAME = EXPR", "messe NAME = AUSDRUCK"), message.New(
			"Gives a simulation something to read at the end of each run, and to average.",
			"Gibt einer Simulation etwas, das sie nach jedem Lauf abliest und mittelt.")},
		{"if", message.New("if EXPR { ... } else { ... }", "wenn AUSDRUCK { ... } sonst { ... }"), message.New(
			"Plays a block only if something holds.",
			"Spielt einen Block nur, wenn etwas zutrifft.")},
		{"repeat", message.New("repeat N { ... }", "wiederhole N { ... }"), message.New(
			"Plays a block so many times.",
			"Spielt einen Block so viele Male.")},
		{"while", message.New("while EXPR { ... }", "solange AUSDRUCK { ... }"), message.New(
			"Plays a block again and again, as long as something holds.",
			"Spielt einen Block immer wieder, solange etwas zutrifft.")},
		{"for", message.New("for NAME in SIDE|GROUP|LIST { ... }", "für NAME aus SEITE|GRUPPE|LISTE { ... }"), message.New(
			"Plays a block once for each member or item.",
			"Spielt einen Block einmal für jedes Mitglied oder jeden Eintrag.")},
		{"on", message.New("on EXPR { ... }", "sobald AUSDRUCK { ... }"), message.New(
			"Keeps a block back until the first turn at which something holds, as for reinforcements.",
			"Hält einen Block bis zum ersten Zug zurück, bei dem etwas zutrifft, etwa für Verstärkung.")},
		{"expect", message.New("expect EXPR", "erwarte AUSDRUCK"), message.New(
			"Fails unless something holds, and then shows both sides.",
			"Schlägt fehl, wenn etwas nicht zutrifft, und zeigt dann beide Seiten.")},
		{"refuse", message.New("refuse LINE", "verweigere ZEILE"), message.New(
			"Fails unless the rules refuse the line.",
			"Schlägt fehl, wenn die Regeln die Zeile erlauben.")},
		{"test", message.New("test \"NAME\" { ... }", "teste \"NAME\" { ... }"), message.New(
			"Plays a block on a copy of the fight. `holmgang test` counts those that pass.",
			"Spielt einen Block an einer Kopie des Kampfes. `holmgang test` zählt die bestandenen.")},
	}
}
