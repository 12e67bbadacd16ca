package main

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// openScript is readScript for a script to play, which may also be an example.
func (a *app) openScript(name string) (*lang.Source, error) {
	if name == "-" {
		return a.readScript(name)
	}
	return a.store.Open(name)
}

// readScript reads a file, or standard input for "-".
func (a *app) readScript(path string) (*lang.Source, error) {
	if path != "-" {
		return runtime.ReadScript(path)
	}
	data, err := lang.ReadAll(a.stdin)
	if err != nil {
		return nil, err
	}
	return lang.Decode(repl.SourceName, data)
}

// eachScript does something to each file, also under folders, and goes on after one has failed.
func (a *app) eachScript(ctx context.Context, paths []string, do func(path string) error) error {
	found, err := findScripts(paths)
	if err != nil {
		return err
	}
	status := exitFine
	for _, path := range found {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := do(path); err != nil {
			a.showError(err)
			status = max(status, statusOf(err))
		}
	}
	if status != exitFine {
		return exitError{status}
	}
	return nil
}

// findScripts replaces each folder by the .fight files under it, in order.
func findScripts(paths []string) ([]string, error) {
	var found []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			found = append(found, path)
			continue
		}
		before := len(found)
		err := filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(file), ".fight") {
				found = append(found, file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(found) == before {
			return nil, message.New("there is no .fight file under %s", "unter %s liegt keine .fight-Datei", path)
		}
	}
	return found, nil
}
