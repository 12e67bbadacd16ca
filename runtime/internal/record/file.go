package record

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// File is a script or a Lua file as it was when a session read it.
type File struct {
	Path string `json:"path"`
	// Sum is a checksum of its text, whatever the encoding and the line ends.
	Sum string `json:"sum"`
}

// FileOf returns the File that a decoded source was read from.
func FileOf(source *lang.Source) File {
	sum := sha256.Sum256([]byte(strings.TrimRight(source.Text, "\n")))
	return File{Path: Absolute(source.Name), Sum: hex.EncodeToString(sum[:8])}
}

// Absolute returns a file's path from the root. A link to the file stays one, since what the file names is found beside the link.
func Absolute(path string) string {
	return filepath.Join(realFolder(filepath.Dir(path)), filepath.Base(path))
}

// realFolder resolves the links in as much of a folder's path as exists.
func realFolder(folder string) string {
	if full, err := filepath.Abs(folder); err == nil {
		folder = full
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return resolved
	}
	if filepath.Dir(folder) == folder {
		return folder
	}
	return Absolute(folder)
}

// Quote writes an absolute path as a script in a folder names it.
func Quote(path, folder string) string { return lang.QuoteText(relative(path, folder)) }

func relative(path, folder string) string {
	if near, err := filepath.Rel(realFolder(folder), path); err == nil {
		path = near
	}
	return filepath.ToSlash(path)
}

// Resolve finds the file that a script names by a path with either kind of slash.
func Resolve(path, script string) string {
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
	if _, err := filepath.EvalSymlinks(plain); err != nil {
		if above, err := filepath.EvalSymlinks(filepath.Join(realFolder(folder), filepath.Dir(path))); err == nil && above != realFolder(filepath.Dir(plain)) {
			return filepath.Join(above, filepath.Base(path))
		}
	}
	return plain
}
