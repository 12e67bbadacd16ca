package repl

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/scripts"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const force = "--force"

// save writes a record. With consent that may replace a script which the session began with, and of which a copy is then kept.
func (r *REPL) save(node *lang.Table) error {
	name, before := strings.CutPrefix(node.Rest, force)
	name, after := strings.CutSuffix(name, force)
	path := pathOf(name)
	if path == "" {
		return message.New("under which name? Write, say, `save evening.fight`", "unter welchem Namen? Schreibe etwa `speichere abend.fight`")
	}
	statements := r.history.statements()
	if err := files.Guard(runtime.Inputs(statements, r.config.Options.Mods), files.Output{By: r.say("`save`", "`speichere`"), Path: path}); err != nil {
		return err
	}
	loss := scripts.Loss(path)
	if !loss.IsZero() && !before && !after {
		if !r.console.Interactive() {
			return message.New("%s; `save --force %s` replaces it", "%s; `speichere --force %s` ersetzt sie", loss, strings.TrimSpace(name))
		}
		answer, err := r.console.Ask(r.ctx, scripts.Question(loss).In(r.config.Language))
		if err != nil || !scripts.Agrees(answer) {
			r.tell("Not saved.", "Nicht gespeichert.")
			return nil //nolint:nilerr // no answer is a no
		}
	}
	if !loss.IsZero() && anyIsFrom(path, statements) {
		backup, err := files.Backup(path)
		if err != nil {
			return err
		}
		r.tell("%s", "%s", scripts.Kept(path, backup))
	}
	if err := files.Write(path, []byte(r.session.Record(filepath.Dir(path)))); err != nil {
		return err
	}
	r.tell("Saved as %s.", "Gespeichert als %s.", path)
	return nil
}

// statements returns those of every version, since undo and redo can bring any of them back.
func (h *history) statements() []*lang.Statement {
	var all []*lang.Statement
	seen := map[*entry]bool{h.root: true}
	for _, each := range h.versions {
		start := len(all)
		for e := each.last; !seen[e]; e = e.previous {
			seen[e], all = true, append(all, e.statement)
		}
		slices.Reverse(all[start:])
	}
	return all
}

func anyIsFrom(path string, statements []*lang.Statement) bool {
	names := map[string]bool{}
	for _, statement := range statements {
		names[statement.Source.Name] = true
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(names)), func(name string) bool { return files.Same(name, path) })
}

// pathOf reads a file's name as a shell would: it may stand in quotes, and ~ is the home folder.
func pathOf(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'„“”`)
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return home + string(filepath.Separator) + filepath.FromSlash(rest)
		}
	}
	return path
}
