package repl

import (
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// readAside returns the statement of a line that only looks at the fight, and so may be typed at a question; else nil.
// `odds` alone and `advise` are statements without a source.
func readAside(line string) *lang.Statement {
	if line == "?" {
		line = "help"
	}
	if isKeyword(line, "advise") {
		return &lang.Statement{Node: &lang.Table{Keyword: "advise"}}
	}
	if isKeyword(line, "odds") {
		return &lang.Statement{Node: &lang.Odds{}}
	}
	statements, err := lang.Parse(lang.NewSource(SourceName, line))
	if err != nil || len(statements) != 1 {
		return nil
	}
	switch node := statements[0].Node.(type) {
	case *lang.Odds, *lang.Whatif:
		return statements[0]
	case *lang.Table:
		if slices.Contains([]string{"status", "timeline", "map", "why", "actions", "history", "help", "sim"}, node.Keyword) {
			return statements[0]
		}
	}
	return nil
}

// aside carries out what was typed at a question, and leaves no trace. events are those of the statement so far.
// Views show the fight as it stands at the question. What looks ahead starts from before the unfinished line.
func (r *runner) aside(at *pause, events []runtime.Event) error {
	ctx, narrator := r.ctx, r.narrator
	inner, end := r.asker.console.Begin(ctx)
	r.ctx, r.narrator = inner, narrate.New(r.session, r.out.Screen, false)
	before := r.session.Checkpoint()
	defer func() {
		end()
		r.session.Rewind(before)
		r.ctx, r.narrator = ctx, narrator
	}()

	word, isWord := at.aside.Node.(*lang.Table)
	switch {
	case !isWord || word.Keyword == "sim":
		return r.lookAhead(at)
	case word.Keyword == "advise":
		return r.view.AdviseAnswer(r.ctx, at.Progress, at.question.numbers())
	case word.Keyword == "history":
		listHistory(r.session, r.history, r.out)
		return nil
	case word.Keyword == "help" && word.Rest == "":
		r.view.Articles([]runtime.Article{helpAtQuestion(at.question)})
		return nil
	case word.Keyword == "why" && word.Rest == "":
		r.explainQuestion(at.question, events)
		return nil
	}
	r.session.Rewind(at.State)
	err := r.session.Play(r.ctx, at.aside)
	r.narrator = nil
	r.explainPostponed()
	return err
}

func (r *runner) lookAhead(at *pause) error {
	statement := at.aside
	if statement.Source == nil {
		if at.Line == "" {
			return message.New("no action is under way, so say what you want the odds of, such as `odds d20 + 4 >= 15`",
				"es läuft keine Handlung; sage also, wessen Chancen du wissen willst, etwa `chancen W20 + 4 >= 15`")
		}
		if statement = readAside("odds " + at.Line); statement == nil {
			return message.New("the odds of this line cannot be asked: %s", "die Chancen dieser Zeile lassen sich nicht erfragen: %s", at.Line)
		}
	}
	if err := r.playAgain(r.ctx, at.Played, r.session.Play); err != nil {
		return err
	}
	return r.session.Play(r.ctx, statement)
}

// explainQuestion takes apart the turn so far or, if nothing has happened in it, the line before.
func (r *runner) explainQuestion(question Question, events []runtime.Event) {
	for i, event := range slices.Backward(events) {
		if event.Type == "turn_start" {
			events = events[i:]
			break
		}
	}
	r.narrator = nil // an old line may have to be played again for its events
	if slices.ContainsFunc(events, func(event runtime.Event) bool { return r.session.Narrate(event, r.out.Language).Sentence != "" }) {
		r.view.Why(events)
	} else if question.Throw == nil {
		r.view.Why(r.history.Events(r.history.Last().LastEventful()))
	}
	if throw := question.Throw; throw != nil && throw.Bonus != 0 {
		r.out.tell("The rules will add %+d to this throw. Once it has fallen, `why` shows the parts.",
			"Die Regeln zählen %+d zu diesem Wurf. Sobald er gefallen ist, zeigt `warum` die Teile.", throw.Bonus)
	} else if throw != nil {
		r.out.tell("Once this throw has fallen, `why` shows what the rules make of it.", "Sobald dieser Wurf gefallen ist, zeigt `warum`, was die Regeln daraus machen.")
	}
}

func helpAtQuestion(question Question) runtime.Article {
	article := runtime.Article{Title: message.New("At a question", "Bei einer Frage")}
	add := func(term, text message.Text) {
		article.Entries = append(article.Entries, runtime.ArticleEntry{Term: term, Text: text})
	}
	if question.Throw != nil {
		add(message.Verbatim("5"), message.New("What the die shows, without modifiers. Several dice are `3 5`, or `sum 8`.",
			"Was der Würfel zeigt, ohne Modifikatoren. Mehrere Würfel sind `3 5` oder `summe 8`."))
		add(message.Verbatim("Enter"), message.New("Lets the program throw.", "Lässt das Programm würfeln."))
	} else {
		add(message.Verbatim("1"), message.New("An answer's number, or its first letters.", "Die Nummer einer Antwort oder ihre ersten Buchstaben."))
		add(message.Verbatim("Enter"), message.New("Takes the usual answer.", "Nimmt die übliche Antwort."))
		add(message.New("advise", "berate"), message.New("Gives each answer's chance to win.", "Nennt die Siegchance jeder Antwort."))
	}
	add(message.New("undo", "zurück"), message.New("Takes your last answer back.", "Nimmt deine letzte Antwort zurück."))
	add(message.New("why", "warum"), message.New("Explains this turn so far.", "Erklärt diesen Zug bis hierher."))
	add(message.New("odds", "chancen"), message.New("Gives the chances of this turn, after the dice that have fallen.", "Nennt die Chancen dieses Zuges, nach den gefallenen Würfeln."))
	add(message.New("status, timeline, map", "übersicht, zeitleiste, karte"), message.New("Show the fight as it stands.", "Zeigen den Kampf, wie er steht."))
	add(message.New("help WORD", "hilfe WORT"), message.New("Explains a term, a combatant or a weapon.", "Erklärt einen Begriff, einen Kämpfer oder eine Waffe."))
	add(message.New("Ctrl-C", "Strg-C"), message.New("Drops this turn. Those before it stand.", "Verwirft diesen Zug. Die davor bleiben stehen."))
	return article
}

// look has a Look done with the session as it stands at a question.
func (r *runner) look(at *pause, events []runtime.Event) {
	before, narrator := r.session.Checkpoint(), r.narrator
	r.session.Rewind(at.State)
	r.narrator, r.unfinished = nil, events
	at.look()
	r.narrator, r.unfinished = narrator, nil
	r.session.Rewind(before)
}
