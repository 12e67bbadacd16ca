package loader

import (
	"slices"
	"strings"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
)

// Part is a module that a game's main file requires, and that changes nothing for a script without any of its names.
type Part struct {
	Module string
	// Files are the shipped files that it adds to the game and the parts before it.
	Files []string
	// Names are the names that it adds, each as its folded words.
	Names [][]string
}

// Parts returns a shipped game's parts, in the order of loading.
func Parts(game string) []Part {
	var all []Part
	for line := range strings.Lines(textAbout(game, "parts")) {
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

// Words are the folded words of a text, its comments and strings included.
func Words(text string) []string {
	return strings.FieldsFunc(lang.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Only returns files whose shipped rulesets leave out the parts that a script cannot need, since it has none of their words.
// It reports false for a script that brings in other text, or that lists what the rules have.
func (f Files) Only(script string) (Files, bool) {
	spoken := map[string]bool{}
	for _, word := range Words(script) {
		if spoken[word] {
			continue
		}
		spoken[word] = true
		name := lang.Name{Text: word, Key: word}
		if slices.ContainsFunc([]string{"include", "help", "actions"}, func(keyword string) bool { return lang.Means(name, keyword) }) {
			return f, false
		}
	}
	f.needs = func(part Part) bool {
		return slices.ContainsFunc(part.Names, func(name []string) bool {
			return !slices.ContainsFunc(name, func(word string) bool { return !spoken[word] })
		})
	}
	return f, true
}

// leaveOut picks the parts that the program does without. Mods and older revisions may build on any.
func (p *Program) leaveOut() {
	ruleset := p.Units[0]
	if p.source.needs == nil || !p.Shipped() || ruleset.Revision != 0 && ruleset.Revision != rulesets.Revision(ruleset.Name) {
		return
	}
	p.omitted = slices.DeleteFunc(Parts(ruleset.Name), p.source.needs)
}

// omits reports whether a module is that of an omitted part, and is required by the ruleset's main file. Another part may still need it.
func (p *Program) omits(module, from string) bool {
	return from == p.Chunks[0].Name && slices.ContainsFunc(p.omitted, func(part Part) bool { return part.Module == module })
}

// Whole reports whether the program leaves out no part.
func (p *Program) Whole() bool { return len(p.omitted) == 0 }
