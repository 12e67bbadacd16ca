package sentence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// ListHint is the hint for want of a better one.
var ListHint = message.New("`actions` lists what can be done.", "`aktionen` zeigt, was möglich ist.")

// Miss says where the reading of a line stopped.
type Miss struct {
	Error *lang.Error
	// NoVerb says that no action begins with the word at fault.
	NoVerb bool
	// Refusal stands in for Error where the line is understood, but does not fit who can fight now.
	Refusal error
}

func (m *matcher) tooLong() *Miss {
	return &Miss{Error: lang.Errorf(m.span(0, len(m.words)), "this sentence is too long to read", "dieser Satz ist zu lang, um ihn zu lesen").
		WithHint(message.New("Write each action by its name, as `actions` lists them.", "Schreibe jede Handlung mit ihrem Namen, wie `aktionen` sie zeigt."))}
}

// miss explains the furthest word that any pattern has reached. End is the place after the line.
func (m *matcher) miss(end lang.Span) *Miss {
	begun := slices.DeleteFunc(slices.Clone(m.wanted), func(w want) bool { return w.start == m.furthest })
	if m.unclear != nil {
		return &Miss{Error: lang.Errorf(m.unclear.Span, "it is not clear who `%s` is", "es ist nicht klar, wer mit `%s` gemeint ist", m.unclear.Excerpt()).
			WithHint(message.New("Name the combatant.", "Nenne den Namen."))}
	}
	if m.furthest == len(m.words) {
		return &Miss{Error: lang.Errorf(end, "this sentence is not complete", "dieser Satz ist nicht vollständig").WithHint(m.usage(begun))}
	}
	at := m.words[m.furthest]
	if at.joins() {
		at.Span = m.span(m.furthest, min(m.furthest+2, len(m.words)))
		at.Start += strings.Index(at.Excerpt(), strings.TrimSpace(at.Excerpt()))
	}
	if len(begun) == 0 || len(begun) < len(m.wanted) {
		return &Miss{NoVerb: true, Error: lang.Errorf(at.Span, "there is no action `%s`", "es gibt keine Handlung `%s`", cmp.Or(at.Text, at.Excerpt()))}
	}
	var expected []string
	for _, w := range begun {
		expected = append(expected, w.element.written...)
	}
	for _, spelling := range m.lexicon.spellings {
		expected = append(expected, spelling.Said)
	}
	if m.vocabulary[at.Key] { // it is out of place, not misspelt
		expected = nil
	}
	return &Miss{Error: lang.Errorf(at.Span, "`%s` does not fit into this sentence", "`%s` passt nicht in diesen Satz", at.Excerpt()).
		WithHint(cmp.Or(lang.Suggest(at.Text, expected), m.usage(begun)))}
}

// usage shows one pattern for each of the actions that got furthest, if those are few.
func (m *matcher) usage(wanted []want) message.Text {
	const mostShown = 4
	if slices.ContainsFunc(wanted, func(w want) bool { return !w.pattern.derived }) {
		wanted = slices.DeleteFunc(wanted, func(w want) bool { return w.pattern.derived })
	}
	var (
		shown []message.Text
		verbs []*verb
	)
	for _, w := range wanted {
		if slices.Contains(verbs, w.verb) {
			continue
		}
		text := w.verb.action.Usage()
		if !w.pattern.derived {
			text = message.Verbatim(w.pattern.withVerb(m.key(w.start)).String())
		}
		shown, verbs = append(shown, text), append(verbs, w.verb)
	}
	if len(shown) == 0 || len(shown) > mostShown {
		return ListHint
	}
	return message.New("Write: %s\n`help %s` has what may be added.", "Schreibe: %s\n`hilfe %s` zeigt, was dazukommen darf.",
		message.Join(shown, message.New("; or ", "; oder ")), verbs[0].action.Typed())
}

// Next is what could follow the words of a sentence.
type Next struct {
	Words []schema.Phrasing
	// Params are the arguments whose value could come.
	Params []*schema.Param
	// Complete says that the sentence could end here.
	Complete bool
}

// Next returns what could follow a phrase, which may be empty. Of an action's first word it offers those that are declared.
func (g *Grammar) Next(phrase lang.Phrase, names Names) (next Next) {
	m := g.newMatcher([]lang.Phrase{phrase}, names)
	if len(m.words) > mostWords {
		return next
	}
	m.read()
	if m.furthest < len(m.words) {
		return next
	}
	for _, w := range m.wanted {
		switch {
		case w.pattern.verbLast, w.opening && w.pattern.derived:
		case w.element.param != nil:
			if !slices.Contains(next.Params, w.element.param) {
				next.Params = append(next.Params, w.element.param)
			}
		case w.element.written == nil:
			next.Complete = true
		case w.language == w.pattern.language:
			for _, text := range w.element.written {
				next.Words = append(next.Words, schema.Phrasing{Text: text, Language: w.language})
			}
		}
	}
	return next
}
