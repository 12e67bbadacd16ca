package loader

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The pieces of Lua that straighten keeps whole. Long brackets of up to two levels cover what people write.
var luaPiece = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)` +
		`(?:--)?(?:\[\[.*?\]\]|\[=\[.*?\]=\]|\[==\[.*?\]==\])|--[^\n]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'` +
		`|[„“”][^“”"\n]*[“”"]|[‚‘’][^‘’'\n]*[‘’']|\n[ \t]*[–—]|[^\x00-\x7f]`)
})

// straighten undoes what a word processor does to Lua outside its strings and comments: typographic quotes,
// dashes for minus, and odd spaces. A dash that starts a line is left for the compiler to name, since it may
// have been a comment's "--".
func straighten(source string) string {
	return luaPiece().ReplaceAllStringFunc(source, func(piece string) string {
		first, width := utf8.DecodeRuneInString(piece)
		_, lastWidth := utf8.DecodeLastRuneInString(piece)
		switch {
		case !isTypographic(first):
			return piece
		case len(piece) > width && strings.ContainsRune("„“”", first):
			return `"` + piece[width:len(piece)-lastWidth] + `"`
		case len(piece) > width:
			return `'` + piece[width:len(piece)-lastWidth] + `'`
		case first == '–' || first == '−':
			return "-"
		case unicode.Is(unicode.Zs, first):
			return " "
		default:
			return piece
		}
	})
}

func isTypographic(r rune) bool {
	return r >= utf8.RuneSelf && (strings.ContainsRune("„“”‚‘’–−", r) || unicode.Is(unicode.Zs, r))
}
