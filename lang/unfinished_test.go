package lang_test

import (
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

// unfinishedCases shows words by their keys, quotes in 'single quotes', symbols in <angles>, and # for a final comment.
var unfinishedCases = map[string]string{
	"":                          "",
	"Jörg ATTACK und":           "joerg attack und",
	"expect Orc.":               "expect orc <.>",
	`why "Hill `:                "why 'hill '",
	"why „Hill G\nstatus":       "why 'hill g' <\n> status",
	`say "a \" # b" c`:          `say 'a " # b' c`,
	"roll 4d6kh3 [a b] − 1.5 ≥": "roll 4d6kh3 [a b] <-> 1.5 <>=>",
	"roll 1d6 [fi":              "roll 1d6 [ fi",
	"bonus 5 m":                 "bonus 5 m",
	"move (1, 2x ; 3rd":         "move <(> 1 <,> 2 x <;> 3rd",
	"a,\nb and # c\n\nd\n\n":    "a <,> b and d <\n>",
	"status # stat":             "status #",
	"status # stat\n":           "status <\n>",
}

func TestTokens(t *testing.T) {
	for text, want := range unfinishedCases {
		tokens, inComment := lang.Tokens(source(text))
		var shown []string
		for _, token := range tokens {
			switch {
			case token.Symbol != "":
				shown = append(shown, "<"+token.Symbol+">")
			case token.Quoted:
				shown = append(shown, "'"+token.Key+"'")
			default:
				shown = append(shown, token.Key)
			}
		}
		if inComment {
			shown = append(shown, "#")
		}
		if got := strings.Join(shown, " "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// FuzzTokens demands that the tokens of any beginning of a text lie in it, in order.
func FuzzTokens(f *testing.F) {
	for text := range unfinishedCases {
		f.Add(text)
	}
	f.Add("say \"{\xff\" 0d0 [ " + strings.Repeat(`"{`, 120))
	f.Fuzz(func(t *testing.T, text string) {
		for end := range min(len(text), 300) + 1 {
			tokens, _ := lang.Tokens(source(text[:end]))
			reached := 0
			for _, token := range tokens {
				if token.Start < reached || token.End <= token.Start || token.End > end {
					t.Fatalf("%q has a token from %d to %d", text[:end], token.Start, token.End)
				}
				reached = token.End
			}
		}
	})
}
