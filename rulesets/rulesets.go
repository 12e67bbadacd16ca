// Package rulesets embeds the shipped games, which are written in Lua. Start at goetterdaemmerung.lua or d20.lua;
// types/holmgang.lua describes the interface that they, and any mod, are written against.
package rulesets

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed *.lua common d20 goetterdaemmerung glossary parts released
var files embed.FS

//go:embed types/holmgang.lua
var definitions string

// Files returns the rulesets and their modules. The text files among them are for the runtime alone.
func Files() fs.FS { return files }

// Names returns what may follow `rules` in a script, sorted.
func Names() []string {
	names, _ := fs.Glob(files, "*.lua")
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".lua")
	}
	return names
}

// Find returns the name in Names of the game that a folded word means. It may be the game's title.
func Find(word string) (name string, found bool) {
	if word == "pathfinder" {
		return "d20", true
	}
	return word, slices.Contains(Names(), word)
}

// Definitions returns the description of the Lua interface that the Lua language server reads.
func Definitions() string { return definitions }

// Revision returns the number of a shipped game's newest revision. Each older one is a mod of the next, in GAME/revisions.
func Revision(game string) int {
	older, _ := fs.Glob(files, game+"/revisions/*.lua")
	return len(older) + 1
}
