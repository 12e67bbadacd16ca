package disk

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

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
	cache, err := os.UserCacheDir()
	if err == nil {
		cache = filepath.Join(cache, "holmgang")
		err = os.MkdirAll(cache, 0o750)
	}
	if err != nil {
		return copyExamples("")
	}
	folder := filepath.Join(cache, fmt.Sprintf("%s-%08x", examplesFolder, checksum()))
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	copied, err := copyExamples(cache)
	if err != nil || os.Rename(copied, folder) != nil {
		return copied, err
	}
	return folder, nil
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
