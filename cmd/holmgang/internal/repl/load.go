package repl

import (
	"context"
	"path"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/scripts"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Open plays a script as the start of the session, each statement a line of the history. If one fails, those before it stand.
func (r *REPL) Open(ctx context.Context, source *lang.Source) error {
	defer r.begin(ctx)()
	defer r.deferJournal()
	return r.startWith(source)
}

// load begins anew with a file or an example. If that fails, nothing changes.
func (r *REPL) load(node *lang.Table) error {
	name := pathOf(node.Rest)
	if name == "" {
		r.listExamples()
		return nil
	}
	source, err := scripts.Open(name)
	if err != nil {
		return err
	}
	before := r.history.clone()
	if err := r.startWith(source); err != nil {
		r.history = before
		r.settle()
		return err
	}
	if before.last().number > 0 && r.history.at > before.at {
		r.tell("`undo %d` brings back the session that you had before.", "`zurück %d` holt die vorige Sitzung zurück.", r.history.at-before.at)
	}
	return nil
}

// startWith plays a script from a blank state. A saved session is not narrated again.
func (r *REPL) startWith(source *lang.Source) error {
	origin, err := runtime.OriginOf(source)
	if err != nil {
		return err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	defer r.settle()
	if origin == runtime.Written {
		return r.enterAll(statements, func(previous *entry, statement *lang.Statement) error {
			return r.enterAfter(previous, line{statement: statement}, aloud)
		})
	}
	played := r.session.Watch(source)
	err = r.enterAll(statements, func(previous *entry, statement *lang.Statement) error {
		err := r.enterRecorded(previous, statement)
		if err == nil {
			played(statement)
		}
		return err
	})
	if err != nil {
		return err
	}
	r.tell("Loaded %s, up to line %d of the history.", "%s ist geladen, bis Zeile %d des Verlaufs.", source.Name, r.history.last().number)
	return nil
}

// enterAll enters statements one after the other, the first of them after the root.
func (r *REPL) enterAll(statements []*lang.Statement, enter func(previous *entry, statement *lang.Statement) error) error {
	r.session.Rewind(r.history.root.outcome.after)
	previous, before := r.history.root, r.history.last()
	for _, statement := range statements {
		if err := enter(previous, statement); err != nil {
			return err
		}
		if last := r.history.last(); last != before {
			previous = last
		}
	}
	return nil
}

// enterRecorded enters a statement of a record. Nobody typed its rolls clause, so the entry keeps that only as
// its casts, which a later amend is free to leave unused.
func (r *REPL) enterRecorded(previous *entry, statement *lang.Statement) error {
	if err := r.enterAfter(previous, line{statement: statement}, silently); err != nil {
		return err
	}
	if roleOf(statement) == numbered {
		statement.Span, statement.Rolls = statement.Bare, nil
	}
	return nil
}

func (r *REPL) listExamples() {
	r.tell("`load NAME` plays a file, a saved session or one of these examples:", "`lade NAME` spielt eine Datei, eine gespeicherte Sitzung oder eines dieser Beispiele:")
	var folders []string
	names, width := map[string][]string{}, 0
	for _, example := range scripts.Examples() {
		folder, name := path.Split(example)
		if names[folder] == nil {
			folders, width = append(folders, folder), max(width, len(folder)+4)
		}
		names[folder] = append(names[folder], name)
	}
	for _, folder := range folders {
		lead := "  " + folder
		for _, text := range screen.Wrap(strings.Join(names[folder], ", "), r.out.Width-width) {
			r.out.Line(r.out.Paint(screen.Faint, screen.Pad(lead, width)) + text)
			lead = ""
		}
	}
}
