package sandbox

import (
	"errors"
	"slices"
	"strings"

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
		return &Error{Message: tooLarge()}
	}
	block, err := parse.Parse(strings.NewReader(source), c.Name)
	if err != nil {
		return syntaxError(err, source)
	}
	var r rewriter
	if block = r.block(block); r.refusal != nil {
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
		return &Error{Line: proto.LineDefined, Message: tooComplex()}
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
		return &Error{Message: tooComplex()}
	case strings.Contains(failure.Message, "break"):
		return &Error{Line: failure.Line, Message: message.New("`break` is outside a loop", "`break` steht außerhalb einer Schleife")}
	case strings.Contains(failure.Message, "..."):
		return &Error{Line: failure.Line, Message: message.New(
			"`...` is used in a function that does not take `...`", "`...` steht in einer Funktion, die kein `...` annimmt")}
	}
	return &Error{Line: failure.Line, Message: tooComplex()}
}

func tooLarge() message.Text {
	return message.New("this file is too large; split it into modules", "diese Datei ist zu groß; teile sie in Module auf")
}

func tooComplex() message.Text {
	return message.New(
		"this function is too long, or has more than 200 locals and values at once; split it up",
		"diese Funktion ist zu lang oder hat mehr als 200 lokale Variablen und Werte zugleich; teile sie auf")
}
