package sentence

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

const (
	mostWords = 200
	mostSteps = 2_000_000
)

// matcher tries every pattern on one line, by backtracking.
type matcher struct {
	*Grammar
	names   Names
	words   []word
	lexicon *lexicon
	library *lexicon
	values  map[slotAt][]candidate
	steps   int
	// finite is the verb of an inverted sentence, and then not among the words. It is empty for any other.
	// fronted counts the words before it.
	finite  string
	fronted int
	// elliptic lets joined actions share a verb.
	elliptic bool

	// furthest is the first word that no pattern has got past, and wanted is what they asked for there.
	furthest int
	wanted   []want
	// unclear is a pronoun that stands for nobody, in an action that is otherwise whole.
	unclear *Arg
	// miscounted refuses a "both" that is said of more or fewer than two, or the like.
	miscounted error
}

// want is an element that a pattern of an action asked for.
type want struct {
	element  element
	language message.Language
	attempt
	// opening marks an element with which an action could begin.
	opening bool
}

// attempt is a pattern being tried on the words from start on.
type attempt struct {
	verb    *verb
	pattern *pattern
	start   int
	// inverted says that the pattern's verb has been matched out of its place.
	inverted bool
	// gapped says that the verb is that of the action before.
	gapped bool
}

// progress is how far an attempt has got.
type progress struct {
	at    int
	args  []argument
	doubt int
}

// argument is an Arg while the line is read.
type argument struct {
	Arg
	// others are further combatants, each of whom gets the action once more.
	others []lang.Expr
	// pronoun stands for the combatant of the action before.
	pronoun bool
}

func (p progress) with(arg argument) progress {
	p.args = append(slices.Clip(p.args), arg)
	return p
}

func (p progress) moved(to int) progress {
	p.at = to
	return p
}

func (g *Grammar) newMatcher(phrases []lang.Phrase, names Names) *matcher {
	words := wordsOf(phrases, names)
	m := &matcher{Grammar: g, names: names, values: map[slotAt][]candidate{}}
	if at := slices.IndexFunc(words, func(w word) bool { return w.BeforeSubject }); at >= 0 {
		m.finite, m.fronted = words[at].Key, at
		words = slices.Delete(words, at, at+1)
	}
	m.words, m.lexicon = words, newLexicon(words, names.Spellings())
	m.library = &lexicon{words: words, spellings: g.stock, found: map[int][]mention{}}
	return m
}

// key returns the word at a place, or "" for a quote and past the end.
func (m *matcher) key(at int) string {
	if at >= len(m.words) {
		return ""
	}
	return m.words[at].bare()
}

// isOneOf reports whether the word at a place is among some, and is not a name of the script's.
func (m *matcher) isOneOf(at int, keys []string) bool {
	return slices.Contains(keys, m.key(at)) && !m.names.IsDeclared(m.key(at))
}

func (m *matcher) pastPunctuation(at int) int {
	for at < len(m.words) && m.words[at].isPunctuation() {
		at++
	}
	return at
}

// span covers the words from one place up to another.
func (m *matcher) span(from, to int) lang.Span {
	span := m.words[min(from, len(m.words)-1)].Span
	span.End = m.words[max(to-1, min(from, len(m.words)-1))].End
	return span
}

// actionsAt calls found with each way to read one action from a word on.
func (m *matcher) actionsAt(start int, found func(attempt, progress)) {
	if start == 0 && m.finite != "" {
		m.invertedActions(found)
		return
	}
	for _, v := range m.verbs {
		for _, p := range v.patterns {
			if p.verbLast && !m.holds(start, p.elements[len(p.elements)-1]) {
				continue
			}
			a := attempt{verb: v, pattern: p, start: start}
			m.sentence(a, p.elements, progress{at: start}, func(done progress) { found(a, done) })
		}
	}
	for _, preamble := range preambles {
		if m.key(start) == preamble[0] && (len(preamble) == 1 || m.key(start+1) == preamble[1]) {
			m.actionsAt(m.pastPunctuation(start+len(preamble)), found)
		}
	}
}

// holds reports whether an element's word comes anywhere after a place.
func (m *matcher) holds(start int, e element) bool {
	return slices.ContainsFunc(m.words[start:], func(w word) bool { return e.takes(w.bare(), message.German) })
}

// sentence matches what is left of an action's pattern, with options before, among and after its elements.
func (m *matcher) sentence(a attempt, elements []element, p progress, done func(progress)) {
	if m.steps++; m.steps > mostSteps {
		return
	}
	if len(elements) == 0 {
		m.note(p, want{attempt: a})
		done(p)
	} else {
		m.element(a, a.pattern.language, elements[0], p, func(next progress) { m.sentence(a, elements[1:], next, done) })
	}
	if p.at == a.start && !a.pattern.verbLast && !a.inverted && !a.gapped || len(elements) > 0 && elements[0].fixed != "" {
		return
	}
	for _, option := range a.verb.options {
		if !p.gives(option.option) {
			m.row(a, option.language, option.elements, p, func(next progress) { m.sentence(a, elements, next, done) })
		}
	}
	if (p.at > a.start || a.inverted) && m.isOneOf(p.at, asides) {
		m.sentence(a, elements, p.moved(p.at+1), done)
	}
}

// row matches elements with nothing between them.
func (m *matcher) row(a attempt, language message.Language, elements []element, p progress, done func(progress)) {
	m.steps++
	if len(elements) == 0 {
		done(p)
	} else if m.steps <= mostSteps {
		m.element(a, language, elements[0], p, func(next progress) { m.row(a, language, elements[1:], next, done) })
	}
}

func (m *matcher) element(a attempt, language message.Language, e element, p progress, done func(progress)) {
	switch {
	case e.param == nil:
		m.literal(a, language, e, p, done)
	case e.gear != nil:
		done(p.with(argument{Arg: Arg{Param: e.param, Gear: e.gear, Span: m.span(a.start, a.start+1)}}))
	case p.gives(e.param):
	case e.onlyFoe:
		done(p.with(argument{Arg: Arg{Param: e.param, OnlyFoe: true, Span: m.span(a.start, p.at)}}))
	case e.signed && m.key(p.at) != "+" && m.key(p.at) != "-":
	case e.offGrid && m.names.OnGrid():
		done(p)
	case e.fixed != "":
		done(p.with(argument{Arg: fixedArg(e, m.span(a.start, p.at))}))
	default:
		wanted := want{element: e, language: language, attempt: a}
		m.note(p, wanted)
		if isArticle(m.key(p.at)) {
			m.note(p.moved(p.at+1), wanted)
		}
		for _, value := range m.valuesAt(p.at, e.param, a.verb.action) {
			if e.negative && !value.negate() {
				continue
			}
			next := p.with(value.argument).moved(value.end)
			next.doubt += value.doubt
			done(next)
		}
	}
}

// gives reports whether an argument has been said, and not only implied.
func (p progress) gives(param *schema.Param) bool {
	return slices.ContainsFunc(p.args, func(arg argument) bool { return arg.Param == param && arg.Gear == nil })
}

func (m *matcher) literal(a attempt, language message.Language, e element, p progress, done func(progress)) {
	at, article := m.pastPunctuation(p.at), e.isArticle(language)
	if e.optional || article || m.sharesParticle(a, e, p.at) {
		done(p)
	}
	if article && slices.Contains(articles[language], m.key(at)) || !article && e.takes(m.key(at), language) {
		done(p.moved(at + 1))
	} else if !article {
		m.note(p.moved(at), want{element: e, language: language, attempt: a, opening: p.at == a.start})
	}
}

// note keeps what was asked for at the furthest word, for errors and completion. Past a doubtful value nothing counts.
func (m *matcher) note(p progress, w want) {
	if p.doubt > 0 {
		return
	}
	if p.at > m.furthest {
		m.furthest, m.wanted = p.at, m.wanted[:0]
	}
	if p.at == m.furthest {
		m.wanted = append(m.wanted, w)
	}
}
