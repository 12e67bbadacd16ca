// Package files writes files so that nothing is lost: Guard refuses an output that would destroy an input or another
// output, and Write leaves the old file whole if it fails. It knows nothing of what the files hold. Start at Write.
package files

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/holmgang/holmgang/lang/message"
)

// streams are written through their descriptors, since replacing the file behind one would drop all else that it got.
var streams = map[string]*os.File{"/dev/stdout": os.Stdout, "/dev/stderr": os.Stderr}

// Write replaces a file in one step, keeping its mode and any link that leads to it. A new file has the mode that
// the umask leaves. What is no ordinary file, such as a pipe, is simply written to.
func Write(path string, data []byte) error {
	if stream := streams[path]; stream != nil {
		_, err := stream.Write(data)
		return failure(path, err)
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return failure(path, os.WriteFile(path, data, old.Mode()))
	}
	target, err := resolve(path)
	if err == nil {
		err = replace(target, data, old)
	}
	return failure(path, err)
}

// Holds reports whether a file has just these bytes.
func Holds(path string, data []byte) bool {
	present, err := os.ReadFile(path)
	return err == nil && bytes.Equal(present, data)
}

// Backup copies a file to the first of NAME.bak, NAME.bak2 and so on that is free, and returns that name.
func Backup(path string) (string, error) {
	name := path + ".bak"
	for number := 2; Exists(name); number++ {
		name = fmt.Sprintf("%s.bak%d", path, number)
	}
	old, err := os.Stat(path)
	if err != nil {
		return "", failure(name, err)
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = replace(name, data, old)
	}
	return name, failure(name, err)
}

// Exists reports whether a name is taken, if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// resolve follows links to the file that writing would replace or create. Its folder must exist.
func resolve(path string) (string, error) {
	for {
		resolved, err := filepath.EvalSymlinks(path) // it fails otherwise for links in a cycle
		if !errors.Is(err, fs.ErrNotExist) {
			return resolved, err
		}
		// Not filepath.Dir, which would cancel a ".." against a link.
		folder, name := filepath.Split(path)
		if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
			return "", message.New("its folder does not exist", "den Ordner dazu gibt es nicht")
		}
		link, _ := os.Readlink(path)
		switch {
		case link == "":
			return filepath.Join(folder, name), nil
		case filepath.IsAbs(link):
			path = link
		default:
			path = folder + string(filepath.Separator) + link
		}
	}
}

// replace puts a file in place, with the mode of another if that is not nil.
func replace(path string, data []byte, like fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if like != nil {
		mode = like.Mode()
	}
	temporary, err := createBeside(path, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	if _, err = temporary.Write(data); err == nil && like != nil {
		err = temporary.Chmod(mode)
	}
	if err = errors.Join(err, temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}

// createBeside is os.CreateTemp with a mode, to which the system applies the umask.
func createBeside(path string, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(filepath.Join(filepath.Dir(path), ".holmgang-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode.Perm())
}

func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return message.New("%s cannot be written: %v", "%s lässt sich nicht schreiben: %v", path, err)
}
