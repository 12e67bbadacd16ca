package loader

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/holmgang/holmgang/lang/message"
)

// disk is the operating system's files.
type disk struct{}

func (disk) Open(path string) (fs.File, error)     { return os.Open(path) }
func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
func (disk) real(path string) (string, error)      { return filepath.EvalSymlinks(path) }

func (disk) abs(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func (disk) under(folder string) (fs.FS, func(), error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, nil, err
	}
	return rooted{root.FS()}, func() { _ = root.Close() }, nil
}

// rooted is the file system of an os.Root, whose refusal of a link it words in both languages.
type rooted struct{ fs.FS }

func (r rooted) Stat(path string) (fs.FileInfo, error) {
	info, err := fs.Stat(r.FS, path)
	// Package os does not export its error for a link that leads out, which is the one that the system did not give.
	if err != nil && !errors.As(err, new(syscall.Errno)) {
		err = message.New("a link leads out of the mod's folder", "ein Link führt aus dem Ordner des Mods hinaus")
	}
	return info, err
}

// gated is the disk behind a gate.
type gated struct {
	disk
	gate fs.StatFS
}

func (g gated) Open(path string) (fs.File, error)     { return g.gate.Open(path) }
func (g gated) Stat(path string) (fs.FileInfo, error) { return g.gate.Stat(path) }

func (g gated) under(folder string) (fs.FS, func(), error) {
	if _, err := g.Stat(folder); err != nil {
		return nil, nil, err
	}
	return g.disk.under(folder)
}

// mounted is a host's file system.
type mounted struct{ files fs.FS }

func (m mounted) Open(path string) (fs.File, error)     { return m.files.Open(m.name(path)) }
func (m mounted) Stat(path string) (fs.FileInfo, error) { return fs.Stat(m.files, m.name(path)) }
func (mounted) abs(path string) string                  { return filepath.Join(string(filepath.Separator), path) }

func (m mounted) name(path string) string { return cmp.Or(filepath.ToSlash(m.abs(path))[1:], ".") }

func (m mounted) real(path string) (string, error) {
	_, err := m.Stat(path)
	return path, err
}

func (m mounted) under(folder string) (fs.FS, func(), error) {
	sub, err := fs.Sub(m.files, m.name(folder))
	return sub, func() {}, err
}
