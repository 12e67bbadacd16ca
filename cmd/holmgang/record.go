package main

import (
	"context"
	"path/filepath"

	"golang.org/x/term"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/scripts"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// mayRecord fails if a record would replace what a person wrote, unless someone is there to agree.
func (a *app) mayRecord(ctx context.Context, path string) error {
	loss := scripts.Loss(path)
	if loss.IsZero() {
		return nil
	}
	refusal := message.New("%s; --force replaces it", "%s; --force ersetzt sie", loss)
	if !a.stdout.Terminal || !term.IsTerminal(int(a.stdin.Fd())) {
		return refusal
	}
	console := repl.NewConsole(a.stdin, a.stdout, a.stderr, a.language)
	defer console.Close()
	if answer, err := console.Ask(ctx, scripts.Question(loss).In(a.language)); err != nil || !scripts.Agrees(answer) {
		return refusal
	}
	return nil
}

// recordsAgain reports whether a script is a record that is to be recorded under its own name.
func recordsAgain(script *lang.Source, path string) bool {
	origin, _ := runtime.OriginOf(script)
	return origin != runtime.Written && files.Same(script.Name, path)
}

// writeRecord keeps a copy of the script if the record takes its place and differs from it.
func (a *app) writeRecord(session *runtime.Session, script *lang.Source, path string) error {
	record := []byte(session.Record(filepath.Dir(path)))
	if files.Same(script.Name, path) && !files.Holds(path, record) {
		backup, err := files.Backup(path)
		if err != nil {
			return err
		}
		a.notice(scripts.Kept(path, backup).In(a.language))
	}
	return files.Write(path, record)
}
