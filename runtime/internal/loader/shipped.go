package loader

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
)

// shippedChunks compiles each embedded Lua file once, when it is first wanted. They are by path.
var shippedChunks = sync.OnceValue(func() map[string]func() (*sandbox.Chunk, error) {
	chunks := map[string]func() (*sandbox.Chunk, error){}
	_ = fs.WalkDir(rulesets.Files(), ".", func(path string, _ fs.DirEntry, _ error) error { // embedded files are always there
		if strings.HasSuffix(path, ".lua") {
			chunks[path] = sync.OnceValues(func() (*sandbox.Chunk, error) {
				source, err := fs.ReadFile(rulesets.Files(), path)
				if err != nil {
					return nil, err
				}
				return sandbox.Compile(ShippedPrefix+path, string(source))
			})
		}
		return nil
	})
	return chunks
})

// nothing is what stands for an omitted part.
var nothing = sync.OnceValues(func() (*sandbox.Chunk, error) { return sandbox.Compile(ShippedPrefix+"nothing", "") })

// compileAhead compiles a shipped ruleset's modules on another core while it loads, since that is most of a
// short run. Whoever needs a module gets its error.
func compileAhead(ruleset string, omitted []Part) {
	chunks := shippedChunks()
	go func() {
		for _, path := range slices.Backward(slices.Sorted(maps.Keys(chunks))) {
			needed := !slices.ContainsFunc(omitted, func(part Part) bool { return slices.Contains(part.Files, path) })
			if needed && strings.HasPrefix(path, ruleset+"/") && !strings.HasPrefix(path, ruleset+"/revisions/") {
				_, _ = chunks[path]()
			}
		}
	}()
}

// textAbout returns a shipped game's file in a folder of texts, or "" if it has none there.
func textAbout(game, folder string) string {
	text, _ := fs.ReadFile(rulesets.Files(), folder+"/"+game+".txt")
	return string(text)
}

// Glossary returns the text in which a shipped game explains its terms, or "". It is no Lua, so that only `help` pays for it.
func Glossary(game string) string { return textAbout(game, "glossary") }

// Released returns the words that release 1.0.0 gave a game, or under "holmgang" every ruleset: their folded spellings,
// by category. Mods and scripts were free to use any other word, so all that a game has gained since gives way to theirs.
func Released(game string) map[string][]string {
	words := map[string][]string{}
	for line := range strings.Lines(textAbout(game, "released")) {
		category, spellings, _ := strings.Cut(line, ":")
		words[category] = append(words[category], strings.Fields(spellings)...)
	}
	return words
}
