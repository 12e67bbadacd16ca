package sandbox

import (
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Use is how Lua mentions a name.
type Use uint8

// The uses.
const (
	// Quoted is a whole string, and Read and Written are table.name or table:name.
	Quoted Use = iota
	Read
	Written
	// Key is a name before `=` that follows no dot, as in a table's constructor.
	Key
	// Indexed is a name before `[` and a key that is worked out.
	Indexed
)

// Mention is a name in a chunk, outside its comments.
type Mention struct {
	Name string
	Use  Use
	// Of is the name before the dot, if there is one.
	Of           string
	Line, Column int
}

// Mentions returns a chunk's in their order.
func (c *Chunk) Mentions() []Mention {
	c.scan.Do(func() {
		scanner, lexer := parse.NewScanner(strings.NewReader(strings.TrimPrefix(c.Source, "\uFEFF")), ""), &parse.Lexer{}
		var window [5]ast.Token // a name, with the three tokens before it and the one after
		for window[3].Type != parse.EOF {
			copy(window[:], window[1:])
			var err error
			if window[4], err = scanner.Scan(lexer); err != nil {
				return
			}
			if mention, ok := mentionIn(&window); ok {
				if last := len(c.mentions) - 1; mention.Use == Quoted && window[1].Type == parse.TIdent && window[2].Type == '[' && window[4].Type == ']' &&
					c.mentions[last].Use == Indexed {
					c.mentions = c.mentions[:last]
				}
				c.mentions = append(c.mentions, mention)
			}
		}
	})
	return c.mentions
}

func mentionIn(window *[5]ast.Token) (Mention, bool) {
	name, next, dotted := window[3], window[4].Type, window[2].Type == '.' || window[2].Type == ':'
	mention := Mention{Name: name.Str, Line: name.Pos.Line, Column: name.Pos.Column}
	switch {
	case name.Type != parse.TIdent:
		return mention, name.Type == parse.TString
	case dotted && (next == '=' || window[0].Type == parse.TFunction):
		mention.Use, mention.Of = Written, window[1].Str
	case dotted:
		mention.Use, mention.Of = Read, window[1].Str
	case next == '=':
		mention.Use = Key
	default:
		mention.Use = Indexed
		return mention, next == '['
	}
	return mention, true
}
