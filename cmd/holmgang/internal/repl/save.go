package repl

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/scripts"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const force = "--force"

func (r *REPL) save(node *lang.Table) error {
	name, before := strings.CutPrefix(node.Rest, force)
	name, after := strings.CutSuffix(name, force)
	path := pathOf(name)
	if path == "" {
		return message.New("under which name? Write, say, `save evening.fight`", "unter welchem Namen? Schreibe etwa `speichere abend.fight`")
	}
	if loss := scripts.Loss(path); !loss.IsZero() && !before && !after {
		if !r.console.Interactive() {
			return message.New("%s; `save --force %s` replaces it", "%s; `speichere --force %s` ersetzt sie", loss, strings.TrimSpace(name))
		}
		answer, err := r.console.Ask(r.ctx, scripts.Question(loss).In(r.config.Language))
		if err != nil || !scripts.Agrees(answer) {
			r.tell("Not saved.", "Nicht gespeichert.")
			return nil //nolint:nilerr // no answer is a no
		}
	}
	if err := files.Write(path, []byte(r.session.Record(filepath.Dir(path)))); err != nil {
		return err
	}
	r.tell("Saved as %s.", "Gespeichert als %s.", path)
	return nil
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
