// Package disk is the user's files, as the REPL and the subcommands need them: scripts, examples and saved sessions
// (Store, or Folder for those of one folder), journals (Journals), typed lines (LineHistory), finished lessons (Lessons)
// and what a killed server comes back with (ServerState). The last four are in the user's state folder. Start at Store.
package disk

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const extension = ".fight"

// Store implements repl.Store and lesson.Store.
type Store struct {
	// gate, if not nil, opens all that is read.
	gate fs.StatFS
}

func (s Store) stat(path string) (fs.FileInfo, error) {
	if s.gate != nil {
		return s.gate.Stat(path)
	}
	return os.Stat(path)
}

func (s Store) read(path string) (*lang.Source, error) {
	return runtime.Options{Disk: s.gate}.ReadScript(path)
}

// Open reads the file of a name, with or without its extension. If there is none, it reads the example of that name.
func (s Store) Open(name string) (*lang.Source, error) {
	for _, path := range []string{name, name + extension} {
		if info, err := s.stat(path); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir()) {
			return s.read(path)
		}
	}
	switch found := examplesNamed(name); len(found) {
	case 0:
		return s.read(name)
	case 1:
		return openExample(found[0])
	default:
		return nil, message.New("several examples have this name; write %s or %s",
			"mehrere Beispiele heißen so; schreibe %s oder %s", found[0], found[1])
	}
}

// Read reads the file of just this path. The error is fs.ErrNotExist if there is none.
func (s Store) Read(path string) (*lang.Source, error) {
	if _, err := s.stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fs.ErrNotExist
	}
	return s.read(path)
}

// List returns what is in a folder, or nothing if it cannot be read.
func (Store) List(folder string) []fs.DirEntry {
	entries, _ := os.ReadDir(filepath.Clean(folder))
	return entries
}

// Expand reads ~ at the start of a path as the home folder.
func (Store) Expand(path string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return home + string(filepath.Separator) + filepath.FromSlash(rest)
		}
	}
	return path
}

// CheckSave fails if `save` could not write a path, or would replace a file that statements or mods read. It returns the Loss.
func (s Store) CheckSave(path string, statements []*lang.Statement, mods []string) (loss message.Text, err error) {
	return Loss(path), files.Guard(runtime.Inputs(statements, runtime.Options{Mods: mods, Disk: s.gate}), files.Output{By: message.New("`save`", "`speichere`"), Path: path})
}

// Loss says why a record must not replace a file unasked. It is zero if nothing that a person wrote would be lost.
func Loss(path string) message.Text {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return message.Text{}
	}
	origin := runtime.Written
	if source, err := runtime.ReadScript(path); err == nil {
		origin, _ = runtime.OriginOf(source)
	}
	switch origin {
	case runtime.Recorded:
		return message.Text{}
	case runtime.Edited:
		return message.New("%s has been edited since it was saved", "%s wurde seit dem Speichern bearbeitet", path)
	default:
		return message.New("%s exists, and this program did not write it", "%s gibt es schon, und dieses Programm hat die Datei nicht geschrieben", path)
	}
}

// Save writes a record. If that replaces one of the files to keep, it copies the file first, and says where to.
func (Store) Save(path string, record []byte, keep []string) (kept message.Text, err error) {
	if slices.ContainsFunc(keep, func(name string) bool { return files.Same(name, path) }) {
		backup, err := files.Backup(path)
		if err != nil {
			return kept, err
		}
		kept = message.New("The earlier %s is kept as %s.", "Die bisherige Fassung von %s bleibt als %s erhalten.", path, backup)
	}
	return kept, files.Write(path, record)
}

// examplesFolder is where the examples lie in the source, and so how the manual names them.
const examplesFolder = "examples"

// Examples returns the names of the embedded examples, each with its folder, in order.
func (Store) Examples() []string {
	names, _ := fs.Glob(examples.Files(), "*/*"+extension) // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// examplesNamed returns the examples whose path ends in a name.
func examplesNamed(name string) []string {
	name = lang.Fold(strings.TrimSuffix(filepath.ToSlash(name), extension))
	return slices.DeleteFunc(Store{}.Examples(), func(example string) bool {
		return !strings.HasSuffix(lang.Fold("/"+examplesFolder+"/"+example), "/"+name)
	})
}

// openExample reads an example. One that names other files is read from a copy on disk, where a saved session finds them again.
func openExample(name string) (*lang.Source, error) {
	data, err := fs.ReadFile(examples.Files(), name+extension)
	if err != nil {
		return nil, err
	}
	source, err := lang.Decode(path.Join(examplesFolder, name+extension), data)
	if err != nil || !namesFiles(source) {
		return source, err
	}
	folder, err := unpack()
	if err != nil {
		return nil, message.New("the files of this example cannot be unpacked: %v", "die Dateien dieses Beispiels lassen sich nicht auspacken: %v", err)
	}
	return runtime.ReadScript(filepath.Join(folder, name+extension))
}

func namesFiles(source *lang.Source) bool {
	statements, _ := lang.Parse(source)
	return slices.ContainsFunc(statements, func(statement *lang.Statement) bool {
		switch node := statement.Node.(type) {
		case *lang.Mod, *lang.Include:
			return true
		case *lang.Rules:
			return node.Name.Quoted
		}
		return false
	})
}

// unpack copies the examples into the user's cache, once for each version of them, and returns their folder.
func unpack() (string, error) {
	folder, err := unpacked()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(folder), 0o750)
	}
	if err != nil {
		return copyExamples("")
	}
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	copied, err := copyExamples(filepath.Dir(folder))
	if err != nil || os.Rename(copied, folder) != nil {
		return copied, err
	}
	return folder, nil
}

// unpacked returns the folder in the user's cache that is for this version of the examples.
func unpacked() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "holmgang", fmt.Sprintf("%s-%08x", examplesFolder, checksum())), err
}

// copyExamples copies them into a new folder under a parent, or among the temporary files.
func copyExamples(parent string) (string, error) {
	folder, err := os.MkdirTemp(parent, "holmgang-")
	if err != nil {
		return "", err
	}
	return folder, os.CopyFS(folder, examples.Files())
}

func checksum() uint32 {
	sum := crc32.NewIEEE()
	_ = fs.WalkDir(examples.Files(), ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := fs.ReadFile(examples.Files(), name) // a folder counts by its name
		_, err := fmt.Fprintf(sum, "%s\x00%s\x00", name, data)
		return err
	})
	return sum.Sum32()
}
