package rulesets

import "embed"

//go:embed glossary
var glossaries embed.FS

// Glossary returns the text in which a shipped game explains its terms, or "". It is no Lua, so that only `help` pays for it.
func Glossary(game string) string {
	text, _ := glossaries.ReadFile("glossary/" + game + ".txt") // a game need not have one
	return string(text)
}
