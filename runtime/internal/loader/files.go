// Package loader finds and reads what a script names: rulesets, mods, their modules and includes.
// It is the only part of the runtime that touches a file system, and it runs no Lua.
// Start at Files; Compile makes a Program, and Includes follows the includes of one run.
package loader

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// system is a file system that takes paths as the operating system writes them.
type system interface {
	fs.StatFS
	abs(path string) string
	// real resolves links, and fails if there is no such file.
	real(path string) (string, error)
	// under returns a folder out of which no link leads.
	under(folder string) (_ fs.FS, release func(), _ error)
}

// Files reads scripts and Lua from one file system. The zero Files is the disk.
type Files struct {
	on system
	// needs, if not nil, says which parts of a shipped ruleset to load.
	needs func(Part) bool
}

func (f Files) system() system {
	if f.on == nil {
		return disk{}
	}
	return f.on
}

// On returns the files of a file system, whose root is the working folder, or for nil those of the disk.
func On(files fs.FS) Files {
	if files == nil {
		return Files{}
	}
	return Files{on: mounted{files}}
}

// Through returns those files of the disk that a gate opens. It is given paths as the operating system writes them.
func Through(gate fs.StatFS) Files { return Files{on: gated{gate: gate}} }

// ReadScript reads a file in any encoding that lang.Decode takes. It refuses a record from a newer version.
func (f Files) ReadScript(path string) (*lang.Source, error) {
	source, err := read(f.system(), path, path)
	if err == nil {
		_, _, err = transcript.Identify(source)
	}
	return source, err
}

// Describe returns what a record notes of a file, as that is now.
func (f Files) Describe(path string) (transcript.File, error) {
	if example := exampleNamed(path); example != nil && example.Name == path {
		return f.describe(example), nil
	}
	source, err := f.ReadScript(path)
	if err != nil {
		return transcript.File{}, err
	}
	return f.describe(source), nil
}

func (f Files) describe(source *lang.Source) transcript.File {
	if strings.HasPrefix(source.Name, ShippedPrefix) {
		return transcript.FileOf(source.Name, source)
	}
	return transcript.FileOf(f.Absolute(source.Name), source)
}

func (f Files) readUnder(folder, path string) (*lang.Source, error) {
	confined, release, err := f.system().under(folder)
	if err != nil {
		return nil, fileError(folder, err)
	}
	defer release()
	return read(confined, path, filepath.Join(folder, path))
}

// read decodes an ordinary file, of which it reads no more than it takes to find it too large.
func read(files fs.FS, path, name string) (*lang.Source, error) {
	info, err := fs.Stat(files, path)
	if err != nil {
		return nil, fileError(name, err)
	}
	if !info.Mode().IsRegular() {
		return nil, message.New("%s is not an ordinary file", "%s ist keine gewöhnliche Datei", name)
	}
	opened, err := files.Open(path)
	if err != nil {
		return nil, fileError(name, err)
	}
	defer func() { _ = opened.Close() }()
	data, err := lang.ReadAll(opened)
	if err != nil {
		return nil, fileError(name, err)
	}
	return lang.Decode(name, data)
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

// Parse returns a script's statements. It refuses a record from a newer version.
func Parse(source *lang.Source) ([]*lang.Statement, error) {
	if _, _, err := transcript.Identify(source); err != nil {
		return nil, err
	}
	return lang.Parse(source)
}
