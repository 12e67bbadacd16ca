package reference

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// chapter is a group of the language's words that have one role.
type chapter struct {
	title, sort message.Text
	role        string
	keywords    []keywordHelp
}

// keywordHelp is the help on a keyword.
type keywordHelp struct {
	keyword     string
	usage, help message.Text
}

func chapters() []chapter {
	statement := message.New("statement", "Anweisung")
	return []chapter{
		{message.New("Setting up", "Aufbau"), statement, "statement", settingUp()},
		{message.New("Playing", "Spielen"), statement, "statement", playing()},
		{message.New("Looking", "Ansehen"), statement, "statement", looking()},
		{message.New("At the table", "Am Tisch"), message.New("word of the REPL", "Wort der REPL"), "statement", atTheTable()},
		{message.New("Scripting", "Skripte"), statement, "statement", scripting()},
		{message.New("Small words", "Bindewörter"), message.New("keyword", "Schlüsselwort"), "word", smallWords()},
		{message.New("Values", "Werte"), message.New("value", "Wert"), "value", values()},
		{message.New("Selectors", "Auswahl"), message.New("selector", "Auswahlwort"), "value", selectors()},
		{message.New("Functions", "Funktionen"), message.New("function", "Funktion"), "function", functions()},
	}
}

func (c chapter) keyword(g keywordHelp) lang.Keyword {
	keywords := lang.Keywords()
	return keywords[slices.IndexFunc(keywords, func(k lang.Keyword) bool {
		return k.English == g.keyword && (k.Role == c.role || k.Role == "view")
	})]
}

func usual(keyword lang.Keyword) message.Text {
	return message.Text{En: keyword.English, De: keyword.German[0]}
}

func (c chapter) words() message.Text {
	var english, german []string
	for _, g := range c.keywords {
		word := usual(c.keyword(g))
		english = append(english, word.En)
		if !slices.Contains(german, word.De) {
			german = append(german, word.De)
		}
		if g.keyword == "load" {
			english, german = append(english, importWord.En), append(german, importWord.De)
		}
	}
	return message.Text{En: strings.Join(english, ", "), De: strings.Join(german, ", ")}
}

func languageTopics() []Topic {
	var topics []Topic
	for _, c := range chapters() {
		for _, g := range c.keywords {
			keyword := c.keyword(g)
			topics = append(topics, Topic{English: []string{keyword.English}, German: keyword.German, article: func() Article {
				sort := withAliases(c.sort, usual(keyword), append([]string{keyword.English}, keyword.German...))
				return Article{Title: usual(keyword), Sort: sort, Usage: g.usage, Paragraphs: []message.Text{g.help}}
			}})
		}
	}
	topics = append(topics, Topic{English: []string{importWord.En}, German: []string{importWord.De, "importieren"}, article: importing})
	return append(topics, Topic{English: []string{"notation", "dice", "roll"}, German: []string{"würfelnotation", "würfel", "wirf"}, article: notation})
}

// importWord is understood at the prompt alone, and so is no keyword.
var importWord = message.Text{En: "import", De: "importiere"}

func importing() Article {
	return Article{
		Title: importWord, Usage: message.New("import FILE... [as NAME]", "importiere DATEI... [als NAME]"),
		Paragraphs: []message.Text{message.New(
			"At the prompt, declares a template for each Pathfinder stat block in the files, and warns of what it leaves out.",
			"Deklariert an der Eingabezeile eine Vorlage für jeden Pathfinder-Werteblock der Dateien und warnt vor dem, was dabei entfällt.")},
	}
}

func notation() Article {
	return Article{Title: message.New("Dice notation", "Würfelnotation"), Entries: []Entry{
		{Term: message.New("2d6+3, d%%, 4dF", "2W6+3, W%%, 4WF"), Text: message.New("Dice take part in any arithmetic.", "Würfel dürfen in jeder Rechnung stehen.")},
		{Term: message.New("4d6kh3", "4W6kh3"), Text: message.New("Keeps the highest; also kl, and dh and dl to drop.", "Behält die höchsten; ebenso kl, und dh und dl zum Streichen.")},
		{Term: message.New("d6r1, d6ro<3", "W6r1, W6ro<3"), Text: message.New("Rerolls again and again, or once.", "Würfelt immer wieder neu, oder einmal.")},
		{Term: message.New("d6!, d6!!", "W6!, W6!!"), Text: message.New("Explodes, or compounds.", "Explodiert, oder addiert auf denselben Würfel.")},
		{Term: message.New("2d6min2", "2W6min2"), Text: message.New("Bounds each die; also max.", "Begrenzt jeden Würfel; ebenso max.")},
		{Term: message.New("6d10>=8f<2", "6W10>=8f<2"), Text: message.New("Counts successes, less failures.", "Zählt Erfolge, abzüglich der Fehlschläge.")},
		{Term: message.New("1d6 [fire]", "1W6 [Feuer]"), Text: message.New("Carries a label.", "Trägt ein Etikett.")},
	}}
}
