package lang

import "github.com/holmgang/holmgang/lang/message"

// longestSuggestion bounds the cost of comparing two words, in bytes of each.
const longestSuggestion = 64

// Suggest asks "did you mean" with the first of the candidates nearest to a word. It is zero if none is near.
func Suggest(word string, candidates []string) message.Text {
	if len(word) > longestSuggestion {
		return message.Text{}
	}
	typed := []rune(Fold(word))
	best, bound := "", min((len(typed)+2)/4, 3)+1
	for _, candidate := range candidates {
		if len(candidate) > longestSuggestion || candidate == word {
			continue
		}
		meant := []rune(Fold(candidate))
		if max(len(meant)-len(typed), len(typed)-len(meant)) >= bound {
			continue
		}
		if distance := editDistance(typed, meant); distance < bound {
			best, bound = candidate, distance
		}
	}
	if best == "" {
		return message.Text{}
	}
	return message.New("did you mean `%s`?", "meintest du `%s`?", best)
}

// editDistance counts the letters to add, drop, replace or swap with their neighbour.
func editDistance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			cost := old[j]
			if a[i] != b[j] {
				cost = min(cost, old[j+1], row[j]) + 1
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, older[j-1]+1)
			}
			row[j+1] = cost
		}
	}
	return row[len(b)]
}
