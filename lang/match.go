package lang

import (
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The classes of token that the grammar tells apart. It matches any other by its text.
const (
	otherClass lexer.TokenType = iota + 1
	nameClass
	literalClass
	signClass
	productClass
	comparisonClass
	logicClass
	openClass
	callClass
	closeClass
)

// productions has no lookahead: the first token that fits commits, so a match stops at the token to blame.
var productions = sync.OnceValue(func() *participle.Parser[grammar] {
	return participle.MustBuild[grammar](participle.Lexer(&tokenStream{}), participle.UseLookahead(0))
})

// match reads production G from the start of a phrase, with the given inner keywords.
// It returns how many tokens fitted, whether or not they complete the production.
func match[G any](phrase Phrase, keywords []string) (tree *G, used int, ok bool) {
	input := tokenStream{phrase: phrase, keywords: keywords}
	var found matchResult
	if phrase.Empty() || len(phrase.tokens) > longestShape || phrase.Source.shapes == nil {
		found = run[G](input)
	} else {
		found = phrase.Source.shapes.get(shape{(*G)(nil), input.shapeKey()}, func() matchResult { return run[G](input) })
	}
	return found.tree.(*G), found.used, found.ok
}

func run[G any](input tokenStream) matchResult {
	production, err := participle.ParserForProduction[G](productions())
	if err != nil {
		panic(err) // G is missing from the grammar.
	}
	tokens, _ := lexer.Upgrade(&input) // A tokenStream never fails.
	tree, err := production.ParseFromLexer(tokens, participle.AllowTrailing(true))
	return matchResult{tree, tokens.Cursor(), err == nil}
}

// tokenStream hands a phrase to participle. The offset of each token is its index in the phrase.
type tokenStream struct {
	phrase   Phrase
	keywords []string // a word that spells two of them means the first
	index    int
}

func (*tokenStream) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Name": nameClass, "Literal": literalClass, "Sign": signClass, "Product": productClass,
		"Comparison": comparisonClass, "Logic": logicClass, "Open": openClass, "Call": callClass, "Close": closeClass,
	}
}

// Lex is never called: text goes through the scanner.
func (*tokenStream) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

func (f *tokenStream) Next() (lexer.Token, error) {
	i := f.index
	f.index++
	return lexer.Token{Type: f.phrase.at(i).class(), Value: f.text(i), Pos: lexer.Position{Offset: i}}, nil
}

// shapeKey encodes all that the grammar can see of the phrase: the class of each token, and its keywords and symbols.
func (f *tokenStream) shapeKey() string {
	shapeKey := make([]byte, 0, 2*longestShape)
	for i, t := range f.phrase.tokens {
		shapeKey = append(append(shapeKey, byte(t.class())), f.text(i)...)
	}
	return string(shapeKey)
}

// text returns what the grammar's literals are compared with: a symbol, or a keyword in English.
func (f *tokenStream) text(i int) string {
	t := f.phrase.at(i)
	if t.kind == symbolToken || f.phrase.multipliesAt(i) {
		return t.text
	}
	if found := slices.IndexFunc(f.keywords, t.means); found >= 0 {
		return f.keywords[found]
	}
	if f.phrase.quantifiesAt(i) && !slices.ContainsFunc(f.keywords, f.phrase.at(i+1).means) {
		return "all"
	}
	return ""
}

func (t token) class() lexer.TokenType {
	switch {
	case t.kind == endToken:
		return lexer.EOF
	case t.isName():
		return nameClass
	case t.kind == literalToken:
		return literalClass
	case t.isSign():
		return signClass
	case t.isProduct():
		return productClass
	case t.isComparison():
		return comparisonClass
	case t.is("and"), t.is("or"):
		return logicClass
	case t.calls:
		return callClass
	case t.opens():
		return openClass
	case t.closes():
		return closeClass
	}
	return otherClass
}

// read matches all of a phrase as production G and builds its part of the tree.
func read[G, T any](phrase Phrase, f form, build func(*builder, *G) T) (T, *Error) {
	tree, used, ok := match[G](phrase, f.keywords)
	if !ok || used < len(phrase.tokens) {
		var nothing T
		return nothing, f.diagnose(phrase, used)
	}
	b := builder{phrase: phrase}
	built := build(&b, tree)
	return built, b.err
}

func readExpr(phrase Phrase, f form) (Expr, *Error) { return read(phrase, f, (*builder).logic) }

const (
	longestShape = 64 // tokens
	maxShapes    = 2048
)

// shape is a phrase without its names and values, as a production sees it.
type shape struct {
	production any // a nil pointer to it
	tokens     string
}

// matchResult is what match returns, for any production.
type matchResult struct {
	tree any
	used int
	ok   bool
}

// shapeCache saves the cost of participle's reflection for the few shapes that a long script repeats. A matched production
// refers to tokens by their index only, so it fits every phrase of its shape. It is safe for concurrent use.
type shapeCache struct {
	mutex   sync.RWMutex
	results map[shape]matchResult
}

// get returns the result for a shape, and computes it if it is not known.
func (c *shapeCache) get(key shape, compute func() matchResult) matchResult {
	c.mutex.RLock()
	found, ok := c.results[key]
	c.mutex.RUnlock()
	if ok {
		return found
	}
	found = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.results == nil || len(c.results) == maxShapes {
		c.results = map[shape]matchResult{}
	}
	c.results[key] = found
	return found
}
