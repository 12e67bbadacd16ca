package rulesets

import (
	"embed"
	"strings"
)

//go:embed released
var released embed.FS

// Released returns the words that release 1.0.0 gave a game, or under "holmgang" every ruleset: their folded spellings,
// by category. Mods and scripts were free to use any other word, so all that a game has gained since gives way to theirs.
func Released(game string) map[string][]string {
	text, _ := released.ReadFile("released/" + game + ".txt") // a later game has none
	words := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		category, spellings, _ := strings.Cut(line, ":")
		words[category] = append(words[category], strings.Fields(spellings)...)
	}
	return words
}
