// Package files writes files so that a failure leaves the old one whole.
package files

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/holmgang/holmgang/lang/message"
)

// Write replaces a file in one step, keeping its permissions and any link that leads to it.
// What is no ordinary file, such as a pipe, is simply written to.
func Write(path string, data []byte) error {
	target, mode := path, fs.FileMode(0o644)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return failure(path, os.WriteFile(path, data, mode))
	}
	if err == nil {
		mode = info.Mode().Perm()
	}
	return failure(path, replace(target, data, mode))
}

// Update is Write, unless the file holds those bytes already.
func Update(path string, data []byte) error {
	if present, err := os.ReadFile(path); err == nil && bytes.Equal(present, data) {
		return nil
	}
	return Write(path, data)
}

// Writable returns the error that Write would, as far as that can be told without touching the file.
func Writable(path string) error {
	info, err := os.Stat(path)
	switch {
	case path == "":
		return message.New("the name of the file to write is empty", "der Name der Datei, die geschrieben werden soll, ist leer")
	case err == nil && info.IsDir():
		return failure(path, message.New("it is a folder", "es ist ein Ordner"))
	case err == nil && !info.Mode().IsRegular():
		return nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return failure(path, err)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	probe, err := os.CreateTemp(filepath.Dir(target), ".holmgang-*")
	if err != nil {
		return failure(path, err)
	}
	return failure(path, errors.Join(probe.Close(), os.Remove(probe.Name())))
}

func replace(path string, data []byte, mode fs.FileMode) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".holmgang-*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(data)
	if err = errors.Join(err, temporary.Sync(), temporary.Close(), os.Chmod(temporary.Name(), mode)); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}

func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		err = pathError.Err
	}
	return message.New("%s cannot be written: %v", "%s lässt sich nicht schreiben: %v", path, err)
}
