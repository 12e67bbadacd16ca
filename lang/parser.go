package lang

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
)

// Parse reads a script. The error is an Errors with the first problem of each faulty statement, at most 100;
// the statements that did parse are returned with it. Passing a limit ends the reading.
func Parse(src *Source) ([]*Statement, error) { return newParser(src).script() }

// ParseExpr reads a source that is one expression. The error is an *Error.
func ParseExpr(src *Source) (Expr, error) {
	p := newParser(src)
	p.next.startsLine = false
	phrase, err := p.takePhrase()
	if p.next.kind != endToken {
		err = cmp.Or(err, unexpected(p.next))
	}
	if err = cmp.Or(p.scanner.fatal, err); err != nil {
		return nil, err
	}
	expr, err := readExpr(phrase, form{})
	if err != nil {
		return nil, err
	}
	return expr, nil
}

// incomplete reports whether the text stops inside a block or bracket, or after a comma or "and".
func incomplete(src *Source) bool {
	p := newParser(src)
	p.statements()
	return p.incomplete && p.scanner.fatal == nil
}

// parser finds where statements and blocks begin and end, and hands what lies between to the grammar.
type parser struct {
	scanner    *scanner
	last, next token
	blocks     int // open blocks
	depth      int // statements that hold the current one
	errors     Errors
	incomplete bool
	inSentence bool
	onTake     func(token) // sees each token that is taken, if not nil
	scratch    []token
}

func newParser(src *Source) *parser {
	p := &parser{scanner: &scanner{src: src}, last: token{Span: src.span(0, 0)}}
	if len(src.Text) > MaxSource {
		p.scanner.abort(tooLarge(src.Name))
	}
	p.next = p.scanner.scan()
	return p
}

func (p *parser) script() ([]*Statement, error) {
	statements := p.statements()
	if fatal := p.scanner.fatal; fatal != nil && len(p.errors) < maxErrors {
		p.errors = append(p.errors, fatal)
	}
	if len(p.errors) == 0 {
		return statements, nil
	}
	slices.SortStableFunc(p.errors, func(a, b *Error) int { return a.Start - b.Start })
	return statements, p.errors
}

func (p *parser) take() token {
	if p.onTake != nil {
		p.onTake(p.next)
	}
	p.last, p.next = p.next, p.scanner.scan()
	return p.last
}

func (p *parser) report(err *Error) {
	if p.scanner.fatal != nil {
		return
	}
	if p.errors = append(p.errors, err); len(p.errors) == maxErrors {
		p.scanner.abort(err)
	}
}

func (p *parser) atLineEnd() bool {
	return p.next.startsLine || p.next.kind == endToken || p.next.is("}")
}

// statements reads up to the end of the block or text, and goes on after a faulty statement.
func (p *parser) statements() []*Statement {
	var statements []*Statement
	for p.next.kind != endToken && (p.blocks == 0 || !p.next.is("}")) {
		p.scanner.count = 1
		statement, err := p.statement()
		if err == nil && !p.atLineEnd() {
			err = unexpected(p.next).WithHint(message.New("The statement is complete before it.", "Die Anweisung ist davor zu Ende."))
		}
		if err != nil {
			p.report(err)
			p.skipStatement()
		} else if p.scanner.fatal == nil {
			statements = append(statements, statement)
		}
	}
	return statements
}

// skipStatement passes the rest of the line, and of any block that opens on it.
func (p *parser) skipStatement() {
	for !p.atLineEnd() || p.last.continuesLine() && p.next.kind != endToken && !p.next.is("}") {
		if p.take().is("{") {
			p.skipBlock()
		}
	}
	p.scanner.brackets = 0
}

// skipBlock passes the brace that closes the block in which the parser stands.
func (p *parser) skipBlock() {
	for open := 1; open > 0; {
		p.scanner.count = 0
		switch {
		case p.next.kind == endToken:
			p.incomplete = true
			return
		case p.next.is("{"):
			open++
		case p.next.is("}"):
			open--
		}
		p.take()
	}
}

// statement reads a statement with its rolls clause.
func (p *parser) statement() (*Statement, *Error) {
	statement, err := p.bareStatement()
	if err != nil || !p.next.is("rolls") || p.next.startsLine {
		return statement, err
	}
	p.take()
	clause, err := p.takePhrase()
	if err == nil {
		statement.Rolls, err = read(answersAsFaces(clause), forms["rolls"], (*builder).fixes)
	}
	statement.End = p.last.End
	return statement, err
}

func (p *parser) bareStatement() (*Statement, *Error) {
	first := p.next.Span
	if p.depth > maxNesting {
		p.scanner.abort(tooDeep(first))
	}
	p.depth++
	node, err := p.node()
	p.depth--
	span := first.through(p.last.Span)
	return &Statement{Span: span, Bare: span, Node: node}, err
}

// takePhrase takes the tokens up to the end of the line, a brace or a rolls clause. The line goes on inside brackets
// and after a comma or "and". Without an error, the brackets of the phrase match.
func (p *parser) takePhrase() (Phrase, *Error) { return p.takeTokens(false) }

// takeTokens is takePhrase, or its variant for a declaration's entry, which may start a line and ends at a comma.
func (p *parser) takeTokens(isEntry bool) (Phrase, *Error) {
	var (
		open nesting
		err  *Error
	)
	before := p.last
	p.scratch = p.scratch[:0]
	for p.phraseContinues(len(open.brackets) > 0, isEntry) {
		p.next.continues = p.next.startsLine && (!isEntry || len(p.scratch) > 0)
		p.next.hyphen = p.atHyphen()
		t := p.take()
		if p.endsSentence() {
			break
		}
		p.scratch = append(p.scratch, t)
		if err = cmp.Or(err, t.err); !open.pass(t) && err == nil {
			err = unopened(t.Span)
		}
		if open.depth() > maxNesting {
			p.scanner.abort(tooDeep(t.Span))
		}
	}
	if p.next.kind == endToken && (len(open.brackets) > 0 || p.last.continuesLine()) {
		p.incomplete = true
	}
	if len(open.brackets) > 0 {
		p.scanner.brackets = 0
		err = cmp.Or(err, p.unclosedBracket(open.brackets[len(open.brackets)-1]))
	}
	return Phrase{Span: before.after(), tokens: markConditionals(slices.Clone(p.scratch))}.from(0), cmp.Or(p.scanner.fatal, err)
}

func (p *parser) phraseContinues(inBrackets, isEntry bool) bool {
	next := p.next
	switch {
	case next.kind == endToken, next.is("{"), next.is("}"), next.is("rolls"):
		return false
	case inBrackets:
		// No bracket holds two values in a row: the next line is a new statement, and the bracket was left open.
		return !next.startsLine || !p.last.endsValue() || !next.isName()
	case isEntry && next.is(","):
		return false
	case isEntry && len(p.scratch) == 0:
		return true
	}
	return !next.startsLine || p.last.continuesLine()
}

func (p *parser) unclosedBracket(opener token) *Error {
	if p.next.isName() {
		return unclosed(opener.Span).WithHint(message.New("Close it, or put a comma before `%s`.",
			"Schließe sie, oder setze ein Komma vor `%s`.", p.next.shortExcerpt()))
	}
	return unclosed(opener.Span)
}

// readRest takes the rest of the line and reads it as production G.
func readRest[G, T any](p *parser, f form, build func(*builder, *G) T) (T, *Error) {
	phrase, err := p.takePhrase()
	if err != nil {
		var nothing T
		return nothing, err
	}
	return read(phrase, f, build)
}

// MaxSource is the size in bytes of the largest source that is read.
const MaxSource = 16 << 20

const (
	maxNesting    = 100
	maxTokens     = 100_000 // in one statement, apart from the statements of its blocks
	maxNumberBits = 4096
	maxErrors     = 100
)

func tooLarge(name string) *Error {
	return Errorf(NewSource(name, "").span(0, 0),
		"the text is larger than the limit of %d MB", "der Text ist größer als die Grenze von %d MB", MaxSource>>20)
}

func tooDeep(at Span) *Error {
	return Errorf(at, "this is nested deeper than the limit of %d levels",
		"das ist tiefer verschachtelt als die Grenze von %d Ebenen", maxNesting)
}

func tooLong(at Span) *Error {
	return Errorf(at, "this statement is longer than the limit of 100,000 words and signs",
		"diese Anweisung ist länger als die Grenze von 100.000 Wörtern und Zeichen").
		WithHint(message.New("Split it into several.", "Teile sie in mehrere auf."))
}

// nesting measures how deep an expression lies, token by token, before the recursive grammar sees it.
type nesting struct {
	brackets []token
	prefixes int // signs and nots in a row
	filters  int // each where holds all that follows it
}

func (n *nesting) depth() int { return len(n.brackets) + max(n.prefixes-1, 0) + n.filters }

// pass accounts for a token, and reports false for a bracket that closes none of its kind.
func (n *nesting) pass(t token) bool {
	if t.isSign() || t.is("not") {
		n.prefixes++
		return true
	}
	n.prefixes = 0
	switch {
	case t.is("where"):
		n.filters++
	case t.opens():
		n.brackets = append(n.brackets, t)
	case t.closes():
		last := len(n.brackets) - 1
		if last < 0 {
			return false
		}
		opener := n.brackets[last]
		n.brackets = n.brackets[:last]
		return opener.is("(") == t.is(")")
	}
	return true
}
