package repl

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

// open plays a script as the start of the session, each statement a line of the history. If one fails, those before it stand.
func (r *REPL) open(ctx context.Context, source *lang.Source) error {
	ctx, end := r.begin(ctx)
	defer end()
	defer r.journal.Hold()
	return r.runner.keepTurns(ctx, r.startWith(ctx, source))
}

// load begins anew with a file, an example or a shipped game. If that fails, nothing changes.
func (r *REPL) load(ctx context.Context, node *lang.Table) error {
	name := pathOf(r.config.Store, node.Rest)
	if name == "" {
		listExamples(r.config.Store, r.out)
		return nil
	}
	source, err := r.config.Store.Open(name)
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(rulesets.Names(), name) {
		source, err = lang.NewSource(SourceName, lang.Spell("rules").In(r.out.Language)+" "+name), nil
	}
	if err != nil {
		return err
	}
	before := r.history.Mark()
	if err := r.startWith(ctx, source); err != nil {
		r.history.Return(before)
		return err
	}
	if steps := len(r.history.Undoable()) - len(before.Undoable()); before.Last().Number > 0 && steps > 0 {
		r.out.tell("`undo %d` brings back the session that you had before.", "`zurück %d` holt die vorige Sitzung zurück.", steps)
	}
	return nil
}

// startWith plays a script from a blank state. A saved session is not narrated again.
func (r *REPL) startWith(ctx context.Context, source *lang.Source) error {
	origin, err := runtime.OriginOf(source)
	if err != nil {
		return err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	defer r.history.Restore()
	if origin == runtime.Written {
		return r.enterAll(ctx, statements, r.runner.enter)
	}
	played := r.session.Watch(source)
	err = r.enterAll(ctx, statements, func(ctx context.Context, previous *history.Entry, line history.Line) error {
		statement := line.Statement
		if err := r.history.Enter(ctx, previous, line); err != nil {
			return err
		}
		dropClause(statement)
		played(statement)
		return nil
	})
	if err != nil {
		return err
	}
	r.out.tell("Loaded %s, up to line %d of the history.", "%s ist geladen, bis Zeile %d des Verlaufs.", source.Name, r.history.Last().Number)
	return nil
}

// dropClause takes the rolls clause off a line that has been played, if nobody typed it with that line.
// The entry then has those dice only as its casts, which a later amend may leave unused.
func dropClause(statement *lang.Statement) {
	if Changes(statement) {
		statement.Span, statement.Rolls = statement.Bare, nil
	}
}

// enterAll enters statements one after the other, the first of them after the root.
func (r *REPL) enterAll(ctx context.Context, statements []*lang.Statement, enter func(context.Context, *history.Entry, history.Line) error) error {
	r.history.Rewind(r.history.Root())
	previous, before := r.history.Root(), r.history.Last()
	for _, statement := range statements {
		if err := enter(ctx, previous, history.Line{Statement: statement}); err != nil {
			return err
		}
		if last := r.history.Last(); last != before {
			previous = last
		}
	}
	return nil
}

func listExamples(store Store, out output) {
	out.tell("`load NAME` plays a file, a saved session or one of these examples:", "`lade NAME` spielt eine Datei, eine gespeicherte Sitzung oder eines dieser Beispiele:")
	var folders []string
	names, width := map[string][]string{}, 0
	for _, example := range store.Examples() {
		folder, name := path.Split(example)
		if names[folder] == nil {
			folders, width = append(folders, folder), max(width, len(folder)+4)
		}
		names[folder] = append(names[folder], name)
	}
	for _, folder := range folders {
		out.Beside(out.Paint(screen.Faint, screen.Pad("  "+folder, width)), width, screen.Plain, strings.Join(names[folder], ", "))
	}
}

const force = "--force"

// save writes a record. With consent that may replace a script which the session began with, and of which a copy is then kept.
func (r *REPL) save(ctx context.Context, node *lang.Table) error {
	name, before := strings.CutPrefix(node.Rest, force)
	name, after := strings.CutSuffix(name, force)
	path := pathOf(r.config.Store, name)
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
	case !r.config.Console.Interactive():
		return message.New("%s; `save --force %s` replaces it", "%s; `speichere --force %s` ersetzt sie", loss, strings.TrimSpace(name))
	case !MayReplace(ctx, r.config.Console, r.out.Language, loss):
		r.out.tell("Not saved.", "Nicht gespeichert.")
		return nil
	}
	var sources []string
	for _, statement := range statements {
		sources = append(sources, statement.Source.Name)
	}
	kept, err := r.config.Store.Save(path, []byte(r.session.Record(filepath.Dir(path))), slices.Compact(sources))
	r.out.remark(kept)
	if err == nil {
		r.out.tell("Saved as %s.", "Gespeichert als %s.", path)
	}
	return err
}

// MayReplace asks whether to replace a file in spite of a loss. No answer is a no.
func MayReplace(ctx context.Context, console Console, language message.Language, loss message.Text) bool {
	answer, err := console.Ask(ctx, Question{Text: language.Say("%s. Replace it? (y/N)", "%s. Ersetzen? (j/N)", loss)})
	return err == nil && Agrees(answer)
}

// Agrees reports whether an answer is yes, in either language.
func Agrees(answer string) bool {
	return slices.Contains([]string{"y", "yes", "j", "ja"}, lang.Fold(answer))
}

// pathOf reads a file's name as a shell would: it may stand in quotes.
func pathOf(store Store, typed string) string {
	return store.Expand(strings.Trim(strings.TrimSpace(typed), `"'„“”`))
}
