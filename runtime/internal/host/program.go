package host

import (
	_ "embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

//go:embed prelude.lua
var prelude string

// Engine is the source of what no ruleset or mod declared.
const Engine = "holmgang"

const shippedPrefix = "holmgang:"

var moduleName = regexp.MustCompile(`^[\pL\pN_ -]+([./][\pL\pN_ -]+)*$`)

// Unit is a ruleset or a mod: a shipped one by its Name, or a file.
type Unit struct{ Name, Path string }

// FileUnit returns the unit in a Lua file.
func FileUnit(path string) Unit {
	return Unit{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Path: path}
}

// Program is a ruleset and its mods, compiled. Any number of hosts may load it, also at once;
// each file is read only the first time.
type Program struct {
	Units  []Unit
	chunks []*sandbox.Chunk
	gate   sandbox.Gate

	mutex sync.Mutex
	files map[string]*file
	// read are the files that are not shipped, in the order of reading.
	read []record.File
}

type file struct {
	chunk *sandbox.Chunk
	unit  Unit
}

// Compile reads a ruleset, which is the first unit, and its mods.
func Compile(units []Unit) (*Program, error) {
	p := &Program{Units: units, gate: sandbox.NewGate(), files: map[string]*file{}}
	if units[0].Path == "" {
		compileAhead(units[0].Name)
	}
	chunk, err := p.compile(shippedPrefix+"prelude.lua", Unit{Name: Engine}, func() ([]byte, error) { return []byte(prelude), nil })
	if err != nil {
		return nil, err
	}
	p.chunks = append(p.chunks, chunk)
	for _, unit := range units {
		if chunk, err = p.open(unit); err != nil {
			return nil, err
		}
		p.chunks = append(p.chunks, chunk)
	}
	return p, nil
}

// Shipped reports whether the program is a shipped ruleset without mods.
func (p *Program) Shipped() bool { return len(p.Units) == 1 && p.Units[0].Path == "" }

func (p *Program) open(unit Unit) (*sandbox.Chunk, error) {
	if unit.Path != "" {
		return p.compile(unit.Path, unit, func() ([]byte, error) { return ReadFile(unit.Path) })
	}
	chunk, err := p.shipped(unit.Name + ".lua")
	if errors.Is(err, fs.ErrNotExist) {
		names := rulesets.Names()
		return nil, schema.Suggesting(message.New(
			"there is no ruleset `%s`; those shipped are %s, and a Lua file goes in quotes",
			"es gibt kein Regelwerk `%s`; mitgeliefert sind %s, und eine Lua-Datei steht in Anführungszeichen",
			unit.Name, strings.Join(names, ", ")), unit.Name, names)
	}
	return chunk, err
}

func (p *Program) shipped(path string) (*sandbox.Chunk, error) {
	compile := shippedChunks()[path]
	if compile == nil {
		return nil, fs.ErrNotExist
	}
	chunk, err := compile()
	if err == nil && p.files[chunk.Name] == nil {
		p.files[chunk.Name] = &file{chunk: chunk, unit: Unit{Name: p.Units[0].Name}}
	}
	return chunk, err
}

// require finds a module under the folder of the unit that asks, or among the shipped ones.
func (p *Program) require(module, from string) (*sandbox.Chunk, error) {
	if !moduleName.MatchString(module) {
		return nil, message.New(
			"`%s` is no module name; require takes names such as \"tables.fumbles\", for files under the mod's own folder",
			"`%s` ist kein Modulname; require nimmt Namen wie \"tabellen.patzer\", für Dateien unter dem Ordner des Mods", module)
	}
	path := strings.ReplaceAll(module, ".", "/") + ".lua"
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if unit := p.files[from].unit; unit.Path != "" {
		folder := filepath.Dir(unit.Path)
		chunk, err := p.compile(filepath.Join(folder, path), unit, func() ([]byte, error) { return readUnder(folder, path) })
		if !errors.Is(err, fs.ErrNotExist) {
			return chunk, err
		}
	}
	chunk, err := p.shipped(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.New("there is no module `%s`: no file %s under the mod's folder, and none shipped",
			"es gibt kein Modul `%s`: keine Datei %s unter dem Ordner des Mods, und keine mitgelieferte", module, path)
	}
	return chunk, err
}

func (p *Program) compile(name string, unit Unit, read func() ([]byte, error)) (*sandbox.Chunk, error) {
	if known := p.files[name]; known != nil {
		return known.chunk, nil
	}
	data, err := read()
	if err != nil {
		return nil, err
	}
	source, err := lang.Decode(name, data)
	if err != nil {
		return nil, err
	}
	chunk, err := sandbox.Compile(name, source.Text)
	if err != nil {
		chunk, err = sandbox.Compile(name, straighten(source.Text))
	}
	if err != nil {
		return nil, err
	}
	p.files[name] = &file{chunk: chunk, unit: unit}
	if unit.Path != "" {
		p.read = append(p.read, record.FileOf(source))
	}
	return chunk, nil
}

// Files returns the user's files that have been read so far: units, and the modules that they required.
func (p *Program) Files() []record.File {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.read)
}

// file returns a compiled file by its chunk's name, or nil.
func (p *Program) file(name string) *file {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.files[name]
}

// texts returns the Lua of every file read so far.
func (p *Program) texts() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var texts []string
	for _, known := range p.files {
		texts = append(texts, known.chunk.Source)
	}
	return texts
}

// source names the ruleset or mod that a chunk belongs to.
func (p *Program) source(chunk string) string {
	if known := p.file(chunk); known != nil {
		return known.unit.Name
	}
	return ""
}

// readUnder reads a file that no link may lead out of a folder.
func readUnder(folder, path string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, fileError(folder, err)
	}
	defer root.Close()
	return readRegular(filepath.Join(folder, path), path, root.Stat, root.Open)
}

// ReadFile reads an ordinary file, but no more of it than lang.Decode needs to find it too large.
func ReadFile(path string) ([]byte, error) { return readRegular(path, path, os.Stat, os.Open) }

func readRegular(shown, path string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) ([]byte, error) {
	info, err := stat(path)
	if err != nil {
		return nil, fileError(shown, err)
	}
	if !info.Mode().IsRegular() {
		return nil, message.New("%s is not an ordinary file", "%s ist keine gewöhnliche Datei", shown)
	}
	opened, err := open(path)
	if err != nil {
		return nil, fileError(shown, err)
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, 2*lang.MaxSource+4))
	if err != nil {
		return nil, fileError(shown, err)
	}
	return data, nil
}

// fileError words a failure in both languages, and keeps its cause for errors.Is.
func fileError(path string, err error) error {
	text := message.New("there is no file %s", "es gibt keine Datei %s", path)
	if !errors.Is(err, fs.ErrNotExist) {
		if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
			err = pathError.Err
		}
		text = message.New("%s cannot be read: %v", "%s lässt sich nicht lesen: %v", path, err)
	}
	return errors.Join(text, err)
}
