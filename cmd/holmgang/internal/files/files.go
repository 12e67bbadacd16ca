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
