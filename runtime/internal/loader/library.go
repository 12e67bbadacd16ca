package loader

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
)

// Library reads a script that a mod ships, from under the folder of the mod that a chunk belongs to.
func (p *Program) Library(path, chunk string) ([]*lang.Statement, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	folder := filepath.Dir(p.files[chunk].unit.Path)
	if path = strings.ReplaceAll(path, `\`, "/"); !fs.ValidPath(strings.TrimPrefix(path, "./")) {
		return nil, message.New("`%s` must lie under the mod's own folder", "`%s` muss unter dem Ordner des Mods liegen", path)
	}
	name := filepath.Join(folder, path)
	if statements, known := p.libraries[name]; known {
		return statements, nil
	}
	source, err := p.source.readUnder(folder, strings.TrimPrefix(path, "./"))
	if err != nil {
		return nil, err
	}
	p.read = append(p.read, p.source.describe(source))
	statements, err := lang.Parse(source)
	if err == nil {
		p.libraries[name] = statements
	}
	return statements, err
}

// ShippedLua returns a chunk if it is shipped, and else nil.
func (p *Program) ShippedLua(chunk string) *sandbox.Chunk {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if known := p.files[chunk]; known != nil && known.unit.Path == "" {
		return known.chunk
	}
	return nil
}

// UserLua returns the Lua files read so far that are not shipped, by name.
func (p *Program) UserLua() []*sandbox.Chunk {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var chunks []*sandbox.Chunk
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		if known := p.files[name]; known.unit.Path != "" {
			chunks = append(chunks, known.chunk)
		}
	}
	return chunks
}
