package repl

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const force = "--force"

// save writes a record. With consent that may replace a script which the session began with, and of which a copy is then kept.
func (r *REPL) save(node *lang.Table) error {
	name, before := strings.CutPrefix(node.Rest, force)
	name, after := strings.CutSuffix(name, force)
	path := r.pathOf(name)
	if path == "" {
		return message.New("under which name? Write, say, `save evening.fight`", "unter welchem Namen? Schreibe etwa `speichere abend.fight`")
	}
	statements := r.history.Statements()
	loss, err := r.config.Store.CheckSave(path, statements, r.config.Options.Mods)
	switch {
	case err != nil:
		return err
	case loss.IsZero():
		statements = nil // no file needs a copy
	case before, after:
	case !r.console.Interactive():
		return message.New("%s; `save --force %s` replaces it", "%s; `speichere --force %s` ersetzt sie", loss, strings.TrimSpace(name))
	case !MayReplace(r.ctx, r.console, r.out.Language, loss):
		r.tell("Not saved.", "Nicht gespeichert.")
		return nil
	}
	var sources []string
	for _, statement := range statements {
		sources = append(sources, statement.Source.Name)
	}
	kept, err := r.config.Store.Save(path, []byte(r.session.Record(filepath.Dir(path))), slices.Compact(sources))
	if r.remark(kept); err == nil {
		r.tell("Saved as %s.", "Gespeichert als %s.", path)
	}
	return err
}

// MayReplace asks whether to replace a file in spite of a loss. No answer is a no.
func MayReplace(ctx context.Context, console Console, language message.Language, loss message.Text) bool {
	answer, err := console.Ask(ctx, language.Say("%s. Replace it? (y/N)", "%s. Ersetzen? (j/N)", loss), nil)
	return err == nil && Agrees(answer)
}

// Agrees reports whether an answer is yes, in either language.
func Agrees(answer string) bool {
	return slices.Contains([]string{"y", "yes", "j", "ja"}, lang.Fold(answer))
}

// pathOf reads a file's name as a shell would: it may stand in quotes.
func (r *REPL) pathOf(typed string) string {
	return r.config.Store.Expand(strings.Trim(strings.TrimSpace(typed), `"'„“”`))
}
