package sentence

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// candidate is a value for an argument, up to the word before end.
type candidate struct {
	argument
	end, doubt int
}

type slotAt struct {
	at    int
	param *schema.Param
}

// mostListed bounds the ways to read a list, each of which may be the start of a longer one.
const mostListed = 2 * mostWords

// valuesAt returns each way to read an argument's value from a word on.
func (m *matcher) valuesAt(at int, param *schema.Param, action *schema.Action) []candidate {
	found, done := m.values[slotAt{at, param}]
	if done {
		return found
	}
	found = m.itemsAt(at, param)
	if m.key(at) == ":" {
		found = m.itemsAt(at+1, param)
	}
	takesSeveral := param.TakesCombatant() && (param.Type.List || !action.HasOption(param))
	if takesSeveral {
		found = m.withSeveral(found, at, param)
	}
	if param.Type.List || takesSeveral || m.elliptic && takesOwnGear(param) {
		for i := 0; i < len(found) && len(found) < mostListed; i++ {
			found = append(found, m.longer(found[i])...)
		}
	}
	for i := range found {
		found[i].gather()
	}
	m.values[slotAt{at, param}] = found
	return found
}

// longer adds one more item to a list. The items of one that is no list need an "and" or a comma between them.
func (m *matcher) longer(list candidate) []candidate {
	next := list.end
	for next < len(m.words) && m.words[next].joins() {
		next++
	}
	if next > list.end && m.isOneOf(next, sequels) {
		next++
	}
	if list.pronoun || next == list.end && !list.Param.Type.List {
		return nil
	}
	var lists []candidate
	for _, item := range m.itemsAt(next, list.Param) {
		if grown := list; !item.pronoun && (item.doubt == 0 || next > list.end) {
			grown.others, grown.end, grown.doubt = append(slices.Clip(list.others), item.Expr), item.end, list.doubt+item.doubt
			lists = append(lists, grown)
		}
	}
	return lists
}

// gather makes one value of the items for an argument that takes a list.
func (c *candidate) gather() {
	if _, bracketed := c.Expr.(*lang.List); !c.Param.Type.List || c.pronoun || bracketed && c.others == nil {
		return
	}
	items := append([]lang.Expr{c.Expr}, c.others...)
	c.End = items[len(items)-1].Place().End
	c.Expr, c.others = &lang.List{Span: c.Span, Items: items}, nil
}

// negate makes a penalty of a plain number, which may have its minus already. It fails for any other value.
func (c *candidate) negate() bool {
	expr := c.Expr
	if signed, ok := expr.(*lang.Unary); ok && signed.Op == "-" {
		expr = signed.Operand
	}
	number, ok := expr.(*lang.Number)
	if !ok || number.Unit != "" {
		return false
	}
	size := new(big.Rat).Abs(number.Value)
	c.Expr = &lang.Number{Span: c.Span, Value: size.Neg(size)}
	return true
}

// itemsAt returns each way to read a single value, after an article or without. A combatant called A is no
// article where it could be meant.
func (m *matcher) itemsAt(at int, param *schema.Param) []candidate {
	if at >= len(m.words) {
		return nil
	}
	found := m.bareItemsAt(at, param, "")
	article := m.key(at)
	isName := m.names.IsDeclared(article) && slices.ContainsFunc(found, func(c candidate) bool { return c.doubt == 0 || param.TakesCombatant() })
	if isArticle(article) && !isName && at+1 < len(m.words) {
		found = append(found, m.bareItemsAt(at+1, param, article)...)
	}
	return found
}

func (m *matcher) bareItemsAt(at int, param *schema.Param, article string) (found []candidate) {
	add := func(expr lang.Expr, end int) {
		if fit := m.names.Fit(param, expr); fit == Fits || fit == Doubtful && param != anyone && !m.isGrammar(at, expr) {
			found = append(found, candidate{argument: argument{Arg: Arg{Span: expr.Place(), Param: param, Expr: expr}}, end: end, doubt: int(fit)})
		}
	}
	if takesOnly(param, schema.Text) && !m.words[at].Quoted {
		for end := at + 1; article == "" && end <= len(m.words) && lang.IsWord(m.words[end-1].Excerpt()); end++ {
			add(m.nameAt(at, end, strings.Join(strings.Fields(m.span(at, end).Excerpt()), " ")), end)
		}
		return found
	}
	m.expressionsAt(at, param, add)
	asWritten := slices.ContainsFunc(found, func(c candidate) bool { return c.doubt == 0 && c.end == at+1 })
	for _, mention := range m.mentionsAt(at, param, article) {
		if !asWritten || mention.end > at+1 {
			add(m.nameAt(at, mention.end, mention.name), mention.end)
		}
	}
	if number := cardinals[m.key(at)]; number > 0 && param.Type.IsNumeric() && m.isOneOf(at, []string{m.key(at)}) {
		add(&lang.Number{Span: m.words[at].Span, Value: big.NewRat(number, 1)}, at+1)
	}
	if param.TakesCombatant() && article == "" {
		found = append(found, m.pronounAt(at, param)...)
	}
	return found
}

func takesOnly(param *schema.Param, base schema.Base) bool {
	return len(param.Type.Forms) == 1 && param.Type.Takes(base)
}

// isGrammar reports whether an expression is one of the words that sentences are built of.
func (m *matcher) isGrammar(at int, expr lang.Expr) bool {
	_, isWord := expr.(*lang.Word)
	key := m.key(at)
	return isWord && !m.names.IsDeclared(key) && (m.vocabulary[key] || isArticle(key) || slices.Contains(pronouns, key) || slices.Contains(asides, key))
}

func (m *matcher) nameAt(at, end int, text string) *lang.Word {
	return &lang.Word{Name: lang.Name{Span: m.span(at, end), Text: text, Key: lang.Fold(text)}}
}

// expressionsAt reads a value as a plain line would have it.
func (m *matcher) expressionsAt(at int, param *schema.Param, add func(lang.Expr, int)) {
	from := m.words[at].from
	if from.Empty() {
		return
	}
	readers := []func() (lang.Expr, lang.Phrase, error){from.Operand}
	if param.Type.IsNumeric() {
		readers = append(readers, from.Arithmetic)
	} else if param.TakesCombatant() && !m.names.IsDeclared(m.key(at)) {
		readers = append(readers, from.All)
	}
	if lang.Means(m.words[at].Name, "all") && !m.vocabulary[m.key(at+1)] {
		readers = readers[len(readers)-1:]
	}
	last := at
	for _, read := range readers {
		expr, rest, err := read()
		if err != nil {
			continue
		}
		end := m.endBefore(at, rest)
		if end == last {
			continue
		}
		add(expr, end)
		if word, ok := expr.(*lang.Word); ok && word.Builtin != "" && m.isOneOf(end, foes) {
			add(expr, end+1)
		}
		last = end
	}
}

// endBefore returns the place after a value that began at a word and left the rest of its phrase. A comma is not the value's.
func (m *matcher) endBefore(at int, rest lang.Phrase) int {
	end := at + 1
	for end < len(m.words) && m.words[end].End <= m.words[at].from.End && (rest.Empty() || m.words[end].Start < rest.Start) {
		end++
	}
	if m.words[end-1].Symbol == "," {
		end--
	}
	return end
}

// mentionsAt returns the declared names at a word that suit an argument. The script's names win over the library's.
// A name as it is written wins over an inflected one, and a word that names something else is inflected only after an
// article in the singular.
func (m *matcher) mentionsAt(at int, param *schema.Param, article string) []mention {
	all := m.lexicon.at(at)
	fits := func(each mention) bool { return m.names.Fit(param, m.nameAt(at, each.end, each.name)) == Fits }
	for _, entry := range m.library.at(at) {
		if fits(entry) && !slices.ContainsFunc(m.lexicon.at(at), func(own mention) bool { return own.end == entry.end && fits(own) }) {
			all = append(slices.Clip(all), entry)
		}
	}
	singular := article != "" && !slices.Contains(pluralArticles, article) || at > 0 && slices.Contains(contractions, m.key(at-1))
	return slices.DeleteFunc(slices.Clone(all), func(each mention) bool {
		return each.inflected && slices.ContainsFunc(all, func(exact mention) bool {
			return !exact.inflected && exact.end == each.end && (!singular || fits(exact))
		})
	})
}

// pronounAt reads "himself" and "him".
func (m *matcher) pronounAt(at int, param *schema.Param) []candidate {
	c := candidate{argument: argument{Arg: Arg{Span: m.words[at].Span, Param: param}}, end: at + 1}
	switch {
	case m.isOneOf(at, reflexive):
		self := m.nameAt(at, at+1, "self")
		self.Builtin, c.Expr = "self", self
		if m.key(c.end) == "selbst" {
			c.end++
		}
	case m.isOneOf(at, pronouns):
		c.pronoun = true
	default:
		return nil
	}
	return []candidate{c}
}

// fixedValue returns a word or a whole number that a phrasing gives, as if it were typed at a place; nil for anything else.
func fixedValue(text string, at lang.Span) lang.Expr {
	if number, err := strconv.ParseInt(text, 10, 32); err == nil {
		return &lang.Number{Span: at, Value: big.NewRat(number, 1)}
	}
	if !lang.IsWord(text) {
		return nil
	}
	word := &lang.Word{Name: lang.Name{Span: at, Text: text, Key: lang.Fold(text)}}
	if text == "true" || text == "false" || text == "self" {
		word.Builtin = text
	}
	return word
}

func fixedArg(e element, at lang.Span) Arg {
	if e.param.Type.IsFlag() && e.fixed == "true" {
		return Arg{Span: at, Param: e.param}
	}
	return Arg{Span: at, Param: e.param, Expr: fixedValue(e.fixed, at)}
}

// written returns a value as a plain line would have it.
func written(expr lang.Expr) string {
	switch node := expr.(type) {
	case *lang.Word:
		if node.Builtin != "" {
			return node.Text
		}
		return lang.QuoteName(node.Text)
	case *lang.Number:
		if node.Unit == "" {
			return node.Value.RatString()
		}
	case *lang.List:
		items := make([]string, len(node.Items))
		for i, item := range node.Items {
			items[i] = written(item)
		}
		return strings.Join(items, ", ")
	}
	return expr.Place().Excerpt()
}
