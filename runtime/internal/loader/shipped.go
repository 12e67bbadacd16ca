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

// shippedChunks compiles each embedded file once, when it is first wanted. They are by path.
var shippedChunks = sync.OnceValue(func() map[string]func() (*sandbox.Chunk, error) {
	chunks := map[string]func() (*sandbox.Chunk, error){}
	_ = fs.WalkDir(rulesets.Files(), ".", func(path string, entry fs.DirEntry, _ error) error { // embedded files are always there
		if !entry.IsDir() {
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
func compileAhead(ruleset string, omitted []rulesets.Part) {
	chunks := shippedChunks()
	go func() {
		for _, path := range slices.Backward(slices.Sorted(maps.Keys(chunks))) {
			needed := !slices.ContainsFunc(omitted, func(part rulesets.Part) bool { return slices.Contains(part.Files, path) })
			if needed && strings.HasPrefix(path, ruleset+"/") && !strings.HasPrefix(path, ruleset+"/revisions/") {
				_, _ = chunks[path]()
			}
		}
	}()
}
