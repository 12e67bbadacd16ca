package rulesets

import (
	"embed"
	"strings"
)

//go:embed parts
var parts embed.FS

// Part is a module that a game's main file requires, and that changes nothing for a script without any of its names.
type Part struct {
	Module string
	// Files are the paths in [Files] that it adds to the game and the parts before it.
	Files []string
	// Names are the names that it adds, each as its folded words.
	Names [][]string
}

// Parts returns a game's parts, in the order of loading.
func Parts(game string) []Part {
	text, _ := parts.ReadFile("parts/" + game + ".txt") // a game need not have any
	var all []Part
	for line := range strings.Lines(string(text)) {
		switch words := strings.Fields(line); words[0] {
		case "part":
			all = append(all, Part{Module: words[1]})
		case "file":
			all[len(all)-1].Files = append(all[len(all)-1].Files, words[1])
		case "name":
			all[len(all)-1].Names = append(all[len(all)-1].Names, words[1:])
		}
	}
	return all
}
