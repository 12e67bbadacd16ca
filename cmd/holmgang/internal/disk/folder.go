package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// pastedName is the name under which a Folder has the text that was last pasted.
const pastedName = "<pasted>"

// Folder is a Store that reaches only what lies under the working folder, the examples, and some files that it may read.
// No link leads out of it.
type Folder struct {
	Store
	// OnSave, if not nil, is told of each file that has been saved.
	OnSave func(path string)

	gate   *gate
	pasted []byte
}

// OpenFolder returns the working folder. It may also read the named files, and what those that are Lua require.
func OpenFolder(named []string) (*Folder, error) {
	root, err := os.OpenRoot(".")
	if err != nil {
		return nil, err
	}
	here, _ := filepath.Abs(".")
	resolved, _ := filepath.EvalSymlinks(here)
	g := &gate{root: root, names: []string{here, resolved}}
	for _, path := range named {
		if full, err := filepath.Abs(path); err == nil {
			g.files = append(g.files, full)
		}
	}
	g.examples, _ = unpacked()
	return &Folder{Store: Store{gate: g}, gate: g}, nil
}

// Close releases the folder.
func (f *Folder) Close() { _ = f.gate.root.Close() }

// Gate returns what to give a session as runtime.Options.Disk.
func (f *Folder) Gate() fs.StatFS { return f.gate }

// Paste keeps a text, and returns the name under which Open finds it.
func (f *Folder) Paste(text string) (name string) {
	f.pasted = []byte(text)
	return pastedName
}

// Open is Store.Open that also has the pasted text.
func (f *Folder) Open(name string) (*lang.Source, error) {
	if name == pastedName && f.pasted != nil {
		return lang.Decode(name, f.pasted)
	}
	return f.Store.Open(name)
}

// List implements repl.Store.
func (f *Folder) List(folder string) []fs.DirEntry {
	name, inside := f.gate.local(folder)
	if !inside {
		return nil
	}
	entries, _ := fs.ReadDir(f.gate.root.FS(), filepath.ToSlash(name))
	return entries
}

// CheckSave implements repl.Store.
func (f *Folder) CheckSave(path string, statements []*lang.Statement, mods []string) (loss message.Text, err error) {
	if path, err = f.writable(path); err != nil {
		return loss, err
	}
	return f.Store.CheckSave(path, statements, mods)
}

// Save implements repl.Store.
func (f *Folder) Save(path string, record []byte, keep []string) (kept message.Text, err error) {
	if path, err = f.writable(path); err != nil {
		return kept, err
	}
	if kept, err = f.Store.Save(path, record, keep); err == nil && f.OnSave != nil {
		f.OnSave(path)
	}
	return kept, err
}

// writable returns a path as it is under the folder. Writing there follows links, so the root must find that none leads out.
func (f *Folder) writable(path string) (string, error) {
	name, inside := f.gate.local(path)
	if inside {
		info, err := f.gate.root.Stat(name)
		if errors.Is(err, fs.ErrNotExist) || err == nil && (info.Mode().IsRegular() || info.IsDir()) {
			return name, nil
		}
	}
	return "", message.New("%s cannot be written: %s", "%s lässt sich nicht schreiben: %s", path, errOutside)
}

var errOutside = message.New("the table uses only files under the folder in which it was started",
	"der Tisch nutzt nur Dateien unter dem Ordner, in dem er gestartet wurde")

// gate opens the files of a Folder, by paths as the operating system writes them.
type gate struct {
	root *os.Root
	// names are the root's absolute path, without and with its links resolved.
	names []string
	// files and all under examples may be read although they lie outside.
	files    []string
	examples string
}

// local returns a path from the root, if by its name it lies under that.
func (g *gate) local(path string) (name string, inside bool) {
	for _, folder := range g.names {
		if name, inside = under(folder, path); inside {
			break
		}
	}
	return name, inside
}

func under(folder, path string) (name string, inside bool) {
	full, err := filepath.Abs(path)
	if err == nil {
		name, err = filepath.Rel(folder, full)
	}
	return name, err == nil && filepath.IsLocal(name)
}

// isGranted reports whether a path may be read wherever it lies.
func (g *gate) isGranted(path string) bool {
	_, isExample := under(g.examples, path)
	return isExample || slices.ContainsFunc(g.files, func(file string) bool {
		return files.Same(file, path) || filepath.Ext(file) == ".lua" && files.Same(filepath.Dir(file), path)
	})
}

func (g *gate) Open(path string) (fs.File, error) { return pass(g, path, g.root.Open, os.Open) }

func (g *gate) Stat(path string) (fs.FileInfo, error) { return pass(g, path, g.root.Stat, os.Stat) }

// pass does something to a file through the root or, if the file is granted, directly.
func pass[T any](g *gate, path string, rooted, direct func(string) (T, error)) (none T, _ error) {
	switch name, inside := g.local(path); {
	case g.isGranted(path):
		return direct(path)
	case inside:
		// Package os does not export its error for a link that leads out, which is the one that the system did not give.
		if found, err := rooted(name); err == nil || errors.As(err, new(syscall.Errno)) {
			return found, err
		}
	}
	return none, &fs.PathError{Op: "open", Path: path, Err: errOutside}
}
