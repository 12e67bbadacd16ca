package lang

import (
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"github.com/holmgang/holmgang/lang/message"
)

// longestSuggestion bounds the cost of comparing two words, in bytes of each.
const longestSuggestion = 64

// Suggest asks "did you mean" with the first of the candidates nearest to a word. It is zero if none is near.
// Distance is the number of letters to add, drop, replace or swap with their neighbour.
func Suggest(word string, candidates []string) message.Text {
	if len(word) > longestSuggestion {
		return message.Text{}
	}
	typed := Fold(word)
	letters := utf8.RuneCountInString(typed)
	best, bound := "", min((letters+2)/4, 3)+1
	for _, candidate := range candidates {
		if len(candidate) > longestSuggestion || candidate == word {
			continue
		}
		meant := Fold(candidate)
		if extra := utf8.RuneCountInString(meant) - letters; max(extra, -extra) >= bound {
			continue
		}
		if distance := edlib.OSADamerauLevenshteinDistance(typed, meant); distance < bound {
			best, bound = candidate, distance
		}
	}
	if best == "" {
		return message.Text{}
	}
	return message.New("did you mean `%s`?", "meintest du `%s`?", best)
}
