package loader

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// ShippedPrefix starts the name of each chunk that is built in.
const ShippedPrefix = "holmgang:"

// isModuleName wants words of letters, digits, spaces, _ and -, with a dot or a slash between two.
func isModuleName(name string) bool {
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_ -", r)
	}
	return !slices.ContainsFunc(strings.Split(strings.ReplaceAll(name, "/", "."), "."), func(word string) bool {
		return word == "" || strings.ContainsFunc(word, foreign)
	})
}

// Program is a ruleset and its mods, compiled. Any number of hosts may load it, also at once;
// each file is read only the first time.
type Program struct {
	// Units are the ruleset and then the mods, and Chunks their main files, with any older revisions after the first.
	Units  []Unit
	Chunks []*sandbox.Chunk
	// Revision is the one of the ruleset that is played; 0 for a file, unless its unit names one.
	Revision int
	// Gate is for all VMs that run the program.
	Gate sandbox.Gate

	source Files
	mutex  sync.Mutex
	files  map[string]*file
	// omitted are the parts that the main file does not get.
	omitted []Part
	// libraries are the scripts that mods ship, by name.
	libraries map[string][]*lang.Statement
	// read are the files that are not shipped, in the order of reading.
	read []transcript.File
}

type file struct {
	chunk *sandbox.Chunk
	unit  Unit
}

// Compile reads a ruleset, which is the first unit, and its mods.
func (f Files) Compile(units []Unit) (*Program, error) {
	p := &Program{Units: units, Revision: units[0].Revision, Gate: sandbox.NewGate(), source: f, files: map[string]*file{}, libraries: map[string][]*lang.Statement{}}
	p.leaveOut()
	if units[0].Path == "" {
		compileAhead(units[0].Name, p.omitted)
	}
	for _, unit := range units {
		chunk, err := p.open(unit)
		if err != nil {
			return nil, err
		}
		p.Chunks = append(p.Chunks, chunk)
	}
	return p, p.goBack()
}

// goBack puts the older revisions after the ruleset, down to the one that is asked for.
func (p *Program) goBack() error {
	ruleset := p.Units[0]
	if ruleset.Path != "" {
		if p.Revision > 1 {
			return message.New("a ruleset in a file has only revision 1, which plays it as release 1.0.0 did",
				"ein Regelwerk in einer Datei hat nur die Fassung 1, die es wie Version 1.0.0 spielt")
		}
		return nil
	}
	newest := rulesets.Revision(ruleset.Name)
	if p.Revision = cmp.Or(p.Revision, newest); p.Revision > newest {
		return message.New("`%s` has the revisions 1 to %d; a later one needs a newer version of holmgang",
			"`%s` hat die Fassungen 1 bis %d; eine spätere braucht eine neuere Version von holmgang", ruleset.Name, newest)
	}
	for older := p.Revision; older < newest; older++ {
		chunk, err := p.shipped(fmt.Sprintf("%s/revisions/%d.lua", ruleset.Name, older))
		if err != nil {
			return err
		}
		p.Chunks = slices.Insert(p.Chunks, 1, chunk)
	}
	return nil
}

// Shipped reports whether the program is a shipped ruleset without mods.
func (p *Program) Shipped() bool { return len(p.Units) == 1 && p.Units[0].Path == "" }

func (p *Program) open(unit Unit) (*sandbox.Chunk, error) {
	if unit.Path != "" {
		return p.compile(unit.Path, unit, func() (*lang.Source, error) { return read(p.source.system(), unit.Path, unit.Path) })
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

// Require finds a module under the folder of the unit that asks, or among the shipped ones.
func (p *Program) Require(module, from string) (*sandbox.Chunk, error) {
	if !isModuleName(module) {
		return nil, message.New(
			"`%s` is no module name; require takes names such as \"tables.fumbles\", for files under the mod's own folder",
			"`%s` ist kein Modulname; require nimmt Namen wie \"tabellen.patzer\", für Dateien unter dem Ordner des Mods", module)
	}
	if p.omits(module, from) {
		return nothing()
	}
	path := strings.ReplaceAll(module, ".", "/") + ".lua"
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if unit := p.files[from].unit; unit.Path != "" {
		folder := filepath.Dir(unit.Path)
		chunk, err := p.compile(filepath.Join(folder, path), unit, func() (*lang.Source, error) { return p.source.readUnder(folder, path) })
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

func (p *Program) compile(name string, unit Unit, read func() (*lang.Source, error)) (*sandbox.Chunk, error) {
	if known := p.files[name]; known != nil {
		return known.chunk, nil
	}
	source, err := read()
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
	p.read = append(p.read, p.source.describe(source))
	return chunk, nil
}

// Files returns the user's files that have been read so far: units, and the modules that they required.
func (p *Program) Files() []transcript.File {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.read)
}

// Texts returns the Lua of every file read so far.
func (p *Program) Texts() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var texts []string
	for _, known := range p.files {
		texts = append(texts, known.chunk.Source)
	}
	return texts
}

// Origin returns the name of the ruleset or mod that a chunk belongs to, and the chunk's Lua. Both are empty if it is unknown.
func (p *Program) Origin(chunk string) (unit, text string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if known := p.files[chunk]; known != nil {
		return known.unit.Name, known.chunk.Source
	}
	return "", ""
}
