package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

// Expand returns what was typed as a script would have it, such as with the actor's name.
func (r *REPL) Expand(typed *lang.Source) *lang.Source {
	text := r.session.Expand(typed.Text, r.out.Language, r.console.Interactive())
	if _, imports := r.cutImport(typed.Text); imports || text == typed.Text {
		return typed
	}
	meant := lang.NewSource(typed.Name, text)
	blank, _, _ := strings.Cut(typed.Text, strings.TrimSpace(typed.Text))
	meant.Skipped = typed.Skipped + strings.Count(blank, "\n")
	return meant
}

// chooseRules plays a `rules` line. One that names another game takes the place of the line before, if that has chosen the first.
func (r *REPL) chooseRules(statement *lang.Statement) error {
	last := r.history.Last()
	err := r.enter(last, history.Line{Statement: statement})
	if err == nil || last.Previous == nil || slices.ContainsFunc(last.Previous.Since(0), isSetUp) {
		return err
	}
	if _, chosen := last.Statement.Node.(*lang.Rules); !chosen {
		return err
	}
	r.history.Rewind(last.Previous)
	if err = r.enter(last.Previous, history.Line{Statement: statement}); err != nil {
		r.history.Restore()
	}
	return err
}

// rollAside throws dice before a game is chosen. They belong to no encounter, so they leave no trace.
func (r *REPL) rollAside(statement *lang.Statement) error {
	var narrator *narrate.Narrator
	aside, err := runtime.New(runtime.Options{OnEvent: func(event runtime.Event) {
		if event.Type == "roll" {
			narrator.Show(event)
		}
	}})
	if err != nil {
		return err
	}
	narrator = narrate.New(aside, r.out, false)
	if err := aside.PlayScript(r.ctx, lang.NewSource("", "rules "+rulesets.Names()[0])); err != nil {
		return err
	}
	return aside.Play(r.ctx, statement)
}

func isSetUp(entry *history.Entry) bool {
	_, isSeed := entry.Statement.Node.(*lang.Seed)
	return !isSeed
}

// whoseLine names, for the prompt, whose line comes next, and before that a turn which has something left.
func (r *REPL) whoseLine(scene runtime.Scene) string {
	const longestName = 20
	short := func(name string) string { return runewidth.Truncate(screen.OneLine(name), longestName, "…") }
	rest := screen.OneLine(r.session.RestOfTurn().In(r.out.Language))
	if rest == "" {
		return fmt.Sprintf("%d, %s", scene.NextTime, short(scene.Next))
	}
	return r.out.Say("%d, %s (%s), then %s", "%d, %s (%s), dann %s", scene.Time, short(scene.Turn), rest, short(scene.Next))
}

// withExample says what would work, where a line's first word means nothing and nothing like it does.
func (r *REPL) withExample(err error, source *lang.Source) error {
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
	switch scene, _ := r.session.Scene(); {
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

// withoutPlace drops the file, line and column from the errors of a line that has just been typed.
func withoutPlace(explained string) string {
	var kept []string
	for line := range strings.SplitSeq(explained, "\n") {
		if place, typed := strings.CutPrefix(line, SourceName+":"); typed {
			_, line, _ = strings.Cut(place, ": ")
		}
		kept = append(kept, line)
	}
	return strings.Join(kept, "\n")
}

// inTypedCase keeps the completions that start exactly as typed, if any do. Ork and orks share no start, so Tab would erase an O.
func inTypedCase(completions []string, typed string) []string {
	exact := slices.DeleteFunc(slices.Clone(completions), func(word string) bool { return !strings.HasPrefix(word, typed) })
	if len(exact) == 0 {
		return completions
	}
	return exact
}
