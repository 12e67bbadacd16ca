package lang

import (
	"cmp"
	"slices"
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
	letters := utf8.RuneCountInString(Fold(word))
	best := nearest(word, candidates, min((letters+2)/4, 3))
	// Some word of the language is near almost any two letters.
	if best.text == "" || letters < 3 && best.distance > 0 && isKeyword(Fold(best.text)) {
		return message.Text{}
	}
	// German takes an English keyword only if nothing else is as near.
	german := nearest(word, slices.DeleteFunc(slices.Clone(candidates), isEnglishOnly), best.distance)
	return message.New("did you mean `%s`?", "meintest du `%s`?", message.Text{En: best.text, De: cmp.Or(german.text, best.text)})
}

func isEnglishOnly(word string) bool {
	return slices.ContainsFunc(keywordIndex()[word], func(k Keyword) bool { return k.English == word && !slices.Contains(k.German, word) })
}

type suggestion struct {
	text     string
	distance int
}

// nearest returns the first of the candidates nearest to a word, within a distance.
func nearest(word string, candidates []string, within int) (best suggestion) {
	typed, bound := Fold(word), within+1
	letters := utf8.RuneCountInString(typed)
	for _, candidate := range candidates {
		if len(candidate) > longestSuggestion || candidate == word {
			continue
		}
		meant := Fold(candidate)
		if extra := utf8.RuneCountInString(meant) - letters; max(extra, -extra) >= bound {
			continue
		}
		if distance := edlib.OSADamerauLevenshteinDistance(typed, meant); distance < bound {
			best, bound = suggestion{candidate, distance}, distance
		}
	}
	return best
}
