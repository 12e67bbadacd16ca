package loader

import (
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// Find returns the path of a file that a script names.
func (f Files) Find(name lang.Name) string {
	if name.Source == nil {
		return f.Resolve(name.Text, "")
	}
	return f.Resolve(name.Text, name.Source.Name)
}

// Resolve returns the path of a file that a script names with either kind of slash.
func (f Files) Resolve(path, script string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	folder := filepath.Dir(script)
	plain := filepath.Join(folder, path)
	if filepath.IsLocal(path) {
		return plain
	}
	// Where the folder is a link, ".." may mean what lies above the link or above its target. A record means the latter.
	if _, err := f.system().real(plain); err != nil {
		if above, err := f.system().real(filepath.Join(f.Canonical(folder), filepath.Dir(path))); err == nil && above != f.Canonical(filepath.Dir(plain)) {
			return filepath.Join(above, filepath.Base(path))
		}
	}
	return plain
}

// Absolute returns a file's path from the root. A link to the file stays one, since what the file names is found beside the link.
func (f Files) Absolute(path string) string {
	return filepath.Join(f.Canonical(filepath.Dir(path)), filepath.Base(path))
}

// Canonical returns a path by which two mentions of one file are equal. It resolves the links in as much of it as exists.
func (f Files) Canonical(path string) string {
	path = f.system().abs(path)
	if resolved, err := f.system().real(path); err == nil {
		return resolved
	}
	if filepath.Dir(path) == path {
		return path
	}
	return f.Absolute(path)
}

// Relative returns an absolute path as a script in a folder names it.
func (f Files) Relative(path, folder string) string {
	if near, err := filepath.Rel(f.Canonical(folder), path); err == nil {
		path = near
	}
	return filepath.ToSlash(path)
}
