package main

import (
	"context"

	"golang.org/x/term"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/scripts"
	"github.com/holmgang/holmgang/lang/message"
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
