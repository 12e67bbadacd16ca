package repl

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

// Expand returns what was typed as a script would have it, such as with the actor's name.
func (r *REPL) Expand(typed *lang.Source) *lang.Source {
	text := r.session.Expand(typed.Text, r.out.Language, r.config.Console.Interactive())
	if _, imports := cutImport(r.session, r.out.Language, typed.Text); imports || text == typed.Text {
		return typed
	}
	meant := lang.NewSource(typed.Name, text)
	blank, _, _ := strings.Cut(typed.Text, strings.TrimSpace(typed.Text))
	meant.Skipped = typed.Skipped + strings.Count(blank, "\n")
	return meant
}

// chooseRules plays a `rules` line. One that names another game takes the place of the line before, if that has chosen the first.
func (r *REPL) chooseRules(ctx context.Context, statement *lang.Statement) error {
	last := r.history.Last()
	err := r.runner.enter(ctx, last, history.Line{Statement: statement})
	if err == nil || last.Previous == nil || slices.ContainsFunc(last.Previous.Since(0), isSetUp) {
		return err
	}
	if _, chosen := last.Statement.Node.(*lang.Rules); !chosen {
		return err
	}
	r.history.Rewind(last.Previous)
	if err = r.runner.enter(ctx, last.Previous, history.Line{Statement: statement}); err != nil {
		r.history.Restore()
	}
	return err
}

func isSetUp(entry *history.Entry) bool {
	_, isSeed := entry.Statement.Node.(*lang.Seed)
	return !isSeed
}

// rollAside throws dice before a game is chosen. They belong to no encounter, so they leave no trace.
// Each roll has a seed of its own, which follows from the session's and lies far from those that people type.
func (r *REPL) rollAside(ctx context.Context, statement *lang.Statement) error {
	r.rollsAside++
	var narrator *narrate.Narrator
	aside, err := runtime.New(runtime.Options{Seed: new(r.session.Seed() + r.rollsAside<<32), OnEvent: func(event runtime.Event) {
		if event.Type == "roll" {
			narrator.Show(event)
		}
	}})
	if err != nil {
		return err
	}
	narrator = narrate.New(aside, r.out.Screen, false)
	if err := aside.PlayScript(ctx, lang.NewSource("", "rules "+rulesets.Names()[0])); err != nil {
		return err
	}
	return aside.Play(ctx, statement)
}

// withExample says what would work, where a line's first word means nothing and nothing like it does.
func withExample(err error, source *lang.Source, session *runtime.Session) error {
	var placed *lang.Error
	if !errors.As(err, &placed) || !placed.Hint.IsZero() || placed.Source != source || errors.Is(err, runtime.ErrRefused) {
		return err
	}
	statements, _ := lang.Parse(source)
	if len(statements) != 1 {
		return err
	}
	if line, ok := statements[0].Node.(*lang.Line); !ok || line.Head.Span != placed.Span {
		return err
	}
	switch scene, _ := session.Scene(); {
	case scene.Running:
		placed.Hint = message.New("`actions` lists what can be done now, `timeline` who acts when, and `help` all words.",
			"`aktionen` zeigt, was jetzt möglich ist, `zeitleiste`, wer wann handelt, und `hilfe` alle Wörter.")
	case len(scene.Combatants) > 0:
		placed.Hint = message.New("`start` begins the fight, and `help` lists all words.", "`beginn` eröffnet den Kampf, und `hilfe` zeigt alle Wörter.")
	default:
		placed.Hint = message.New("`help combatant` shows how to declare one, `load` lists the examples, and `help` all words.",
			"`hilfe kämpfer` zeigt, wie man einen Kämpfer anlegt, `lade` die Beispiele und `hilfe` alle Wörter.")
	}
	return err
}

// withHint adds a hint to the error of a line that other programs take for leaving or for help.
func withHint(err error, source *lang.Source) error {
	var placed *lang.Error
	if !errors.As(err, &placed) {
		return err
	}
	switch strings.ToLower(strings.TrimSpace(source.Text)) {
	case "exit", "q", ":q", "bye", "tschüss":
		placed.Hint = message.New("`quit` or Ctrl-D leaves.", "`beenden` oder Strg-D beendet die Sitzung.")
	case "?", "h":
		placed.Hint = message.New("`help` lists the words, and `actions` what can be done now.", "`hilfe` zeigt die Wörter, `aktionen` das jetzt Mögliche.")
	}
	return err
}
