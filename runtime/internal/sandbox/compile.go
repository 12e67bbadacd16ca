package sandbox

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/holmgang/holmgang/lang/message"
)

// Chunk is a compiled file. It never changes, so VMs on several goroutines may share it.
type Chunk struct {
	Name   string
	Source string

	proto         *lua.FunctionProto
	longestString int
	scan          sync.Once
	mentions      []Mention
}

// What gopher-lua's parser and compiler can take, in bounded time and memory and without overflowing an operand.
const (
	maxTokens    = 250_000
	maxNesting   = 1000
	maxFunctions = 10_000
	maxUpvalues  = 255
	maxCode      = 1<<17 - 1 // instructions in a function
	// maxSearches bounds the sum over all functions of the squared number of constants, which are found by search.
	maxSearches = 25_000 * 25_000
)

// Compile translates Lua source. Its error is an *Error.
func Compile(name, source string) (*Chunk, error) {
	chunk := &Chunk{Name: name, Source: source}
	if err := chunk.compile(strings.TrimPrefix(source, "\uFEFF")); err != nil {
		err.Chunk = name
		return nil, err
	}
	return chunk, nil
}

func (c *Chunk) compile(source string) *Error {
	if len(source) > maxString || tooManyTokens(source) {
		return &Error{Message: tooLarge}
	}
	block, err := parse.Parse(strings.NewReader(source), c.Name)
	if err != nil {
		return syntaxError(err, source)
	}
	var r rewriter
	block = r.block(block)
	if r.refusal != nil {
		return r.refusal
	}
	c.longestString = r.longestString
	if c.proto, err = lua.Compile(block, c.Name); err != nil {
		return compileError(err)
	}
	return finish(c.proto)
}

func tooManyTokens(source string) bool {
	if len(source) <= maxTokens {
		return false
	}
	scanner, lexer := parse.NewScanner(strings.NewReader(source), ""), &parse.Lexer{}
	for range maxTokens + 1 {
		if token, err := scanner.Scan(lexer); err != nil || token.Type == parse.EOF {
			return false
		}
	}
	return true
}

// finish refuses a function whose operands have overflowed, and frees the spare room of the others.
func finish(proto *lua.FunctionProto) *Error {
	if len(proto.DbgUpvalues) > maxUpvalues || len(proto.Code) > maxCode {
		return &Error{Line: proto.LineDefined, Message: tooComplex}
	}
	proto.Code, proto.DbgSourcePositions = slices.Clone(proto.Code), slices.Clone(proto.DbgSourcePositions)
	proto.DbgCalls = slices.Clone(proto.DbgCalls)
	// A table that is made with room for no names would get room for 32 with its first.
	for pc, word := range proto.Code {
		if i := instruction(word); i.op() == lua.OP_NEWTABLE && i.c() == 0 {
			proto.Code[pc] = uint32(i.withC(1))
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		if err := finish(inner); err != nil {
			return err
		}
	}
	return nil
}

func compileError(err error) *Error {
	failure, ok := errors.AsType[*lua.CompileError](err)
	switch {
	case !ok:
		return &Error{Message: tooComplex}
	case strings.Contains(failure.Message, "break"):
		return &Error{Line: failure.Line, Message: message.New("`break` is outside a loop", "`break` steht außerhalb einer Schleife")}
	case strings.Contains(failure.Message, "..."):
		return &Error{Line: failure.Line, Message: message.New(
			"`...` is used in a function that does not take `...`", "`...` steht in einer Funktion, die kein `...` annimmt")}
	}
	return &Error{Line: failure.Line, Message: tooComplex}
}

var tooLarge = message.New("this file is too large; split it into modules", "diese Datei ist zu groß; teile sie in Module auf")

var tooComplex = message.New(
	"this function is too long, or has more than 200 locals and values at once; split it up",
	"diese Funktion ist zu lang oder hat mehr als 200 lokale Variablen und Werte zugleich; teile sie auf")

// syntaxError words a failure of the parser.
func syntaxError(err error, source string) *Error {
	failure, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return &Error{Message: message.New("this is not Lua", "das ist kein Lua")}
	}
	lines := strings.Split(strings.TrimRight(source, " \t\r\n"), "\n")
	line, column := failure.Pos.Line, failure.Pos.Column
	if failure.Message == "unterminated string" && line > 1 {
		line-- // The scanner has read the line end.
	}
	if line < 1 || line > len(lines) {
		line = len(lines)
		column = len(lines[line-1])
	}
	text := lines[line-1]
	column = min(column, len(text))
	if hint := foreignHabit(text[max(column-200, 0):column], text[column:]); !hint.IsZero() && !isUnclosed(failure) {
		return &Error{Line: line, Message: hint}
	}
	return &Error{Line: line, Message: describeSyntax(failure)}
}

func isUnclosed(failure *parse.Error) bool {
	return strings.Contains(failure.Message, "string") || strings.Contains(failure.Message, "comment")
}

func describeSyntax(failure *parse.Error) message.Text {
	token := excerpt(failure.Token, nameLength)
	switch {
	case failure.Message == "unterminated string":
		return message.New("a string is not closed on its line", "eine Zeichenkette wird in ihrer Zeile nicht geschlossen")
	case isUnclosed(failure):
		return message.New("a long string or comment needs `[[` and `]]`",
			"eine lange Zeichenkette oder ein langer Kommentar braucht `[[` und `]]`")
	case strings.HasPrefix(failure.Message, "ambiguous"):
		return message.New("this `(` could continue the line before; put `;` in front of it, or join the lines",
			"diese `(` könnte die vorige Zeile fortsetzen; setze `;` davor oder verbinde die Zeilen")
	case failure.Pos.Line == parse.EOF:
		return message.New("the file ends too early; is an `end`, `)` or `}` missing?",
			"die Datei endet zu früh; fehlt ein `end`, `)` oder `}`?")
	case failure.Message == "Invalid token" && token[0] < ' ':
		return message.New("a control character is not allowed here", "ein Steuerzeichen ist hier nicht erlaubt")
	}
	return message.New("syntax error at or just before `%s`", "Syntaxfehler bei oder kurz vor `%s`", token)
}

// foreignHabit recognises the syntax of other languages, from the line before and after the end of the offending token.
func foreignHabit(before, after string) message.Text {
	if before != "" && before[len(before)-1] >= utf8.RuneSelf {
		return message.New(
			"outside strings and comments Lua allows only ASCII: no umlauts in names, and no typographic quotes",
			"außerhalb von Zeichenketten und Kommentaren erlaubt Lua nur ASCII: keine Umlaute in Namen und keine "+
				"typografischen Anführungszeichen")
	}
	const here = "\x00"
	for _, habit := range []struct{ pattern, en, de string }{
		{`!\x00=`, "Lua writes `~=` for `!=`", "Lua schreibt `~=` statt `!=`"},
		{`!\x00`, "Lua writes `not` for `!`", "Lua schreibt `not` statt `!`"},
		{`[&|]\x00|~\x00|(<<|>>)\x00`, "Lua 5.1 writes `and`, `or` and `not`, and has no bitwise operators",
			"Lua 5.1 schreibt `and`, `or` und `not` und hat keine Bit-Operatoren"},
		{`//\x00|/\x00[/*]`, "Lua 5.1 has no `//`: divide with `math.floor(a / b)`, and begin a comment with `--`",
			"Lua 5.1 kennt kein `//`: Teile mit `math.floor(a / b)`, und beginne einen Kommentar mit `--`"},
		{`([-+*/%]|\.\.)(\x00=|=\x00)|\+\x00\+|\+\+\x00`, "Lua has no `+=` or `++`: write `x = x + 1`",
			"Lua kennt weder `+=` noch `++`: Schreibe `x = x + 1`"},
		{`\b(if|elseif|while|until)\b[^={]*[^=~<>{]=\x00`, "Lua compares with `==`; a single `=` assigns",
			"Lua vergleicht mit `==`; ein einzelnes `=` weist zu"},
		{`\?\x00`, "Lua has no `?`: write `condition and a or b`", "Lua kennt kein `?`: Schreibe `bedingung and a or b`"},
		{`^\s*#\x00`, "a Lua comment begins with `--`", "ein Lua-Kommentar beginnt mit `--`"},
		{`\bgoto\x00|\bcontinue\s+end\x00`, noGoto.En, noGoto.De},
	} {
		if regexp.MustCompile(habit.pattern).MatchString(before + here + after[:min(len(after), 1)]) {
			return message.Text{En: habit.en, De: habit.de}
		}
	}
	return message.Text{}
}

var noGoto = message.New("Lua 5.1 has no `goto` or `continue`: use `if`, `break` or `return`",
	"Lua 5.1 kennt weder `goto` noch `continue`: Nimm `if`, `break` oder `return`")
