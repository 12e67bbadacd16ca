package sandbox

import (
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

// Compile translates Lua source. Its error is an *Error.
func Compile(name, source string) (*Chunk, error) {
	block, err := parse.Parse(strings.NewReader(source), name)
	if err != nil {
		return nil, &Error{Chunk: name, Message: message.Verbatim(err.Error())}
	}
	proto, err := lua.Compile(block, name)
	if err != nil {
		return nil, &Error{Chunk: name, Message: message.Verbatim(err.Error())}
	}
	return &Chunk{Name: name, Source: source, proto: proto}, nil
}
