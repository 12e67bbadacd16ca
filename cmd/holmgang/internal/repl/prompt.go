package repl

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

// Greet says how to begin.
func (r *REPL) Greet(version string) {
	r.tell("holmgang %s plays tabletop fights, and says where each number comes from.", "holmgang %s spielt Kämpfe am Spieltisch und sagt, woher jede Zahl kommt.", version)
	r.tell("To play at once: `load bridge` (Götterdämmerung) or `load crypt` (Pathfinder).", "Gleich losspielen: `lade brücke` (Götterdämmerung), `lade gruft` (Pathfinder).")
	r.tell("New here? `learn` has lessons, and `load` lists more examples.", "Neu hier? `lerne` hat Lektionen, und `lade` zeigt weitere Beispiele.")
	names := rulesets.Names()
	r.tell("Or begin with `rules %s`. Tab and `help` help.", "Oder beginne mit `regeln %s`. Tab und `hilfe` helfen.",
		message.Text{En: strings.Join(names, "` or `rules "), De: strings.Join(names, "` oder `")})
}

// prompt shows whose line comes next, and when.
func (r *REPL) prompt() string {
	scene, _ := r.session.Scene() // the next line will meet the error
	clock := r.session.Clock().In(r.out.Language)
	switch {
	case !scene.Running:
		return "> "
	case scene.Over:
		return r.out.Say("%s %d, decided> ", "%s %d, entschieden> ", clock, scene.Time)
	case scene.Next == "":
		return fmt.Sprintf("%s %d> ", clock, scene.Time)
	default:
		return fmt.Sprintf("%s %s> ", clock, r.whoseLine(scene))
	}
}

// Complete is the REPL's Completer: of file names after the words that take one, and else the session's.
func (r *REPL) Complete(earlier, line string) (string, []string) {
	stays, completions, isFile := r.completeFile(line)
	if !isFile {
		var head string
		head, completions = r.session.Complete(earlier+line, r.out.Language)
		stays = strings.TrimPrefix(head, earlier)
		if completions = inTypedCase(completions, strings.TrimPrefix(line, stays)); len(completions) == 1 {
			completions[0] += " "
		}
	}
	return stays, slices.DeleteFunc(completions, func(word string) bool { return screen.Sanitize(word) != word })
}

func (r *REPL) completeFile(line string) (stays string, completions []string, isFile bool) {
	first, rest, spaced := strings.Cut(strings.TrimLeft(line, " "), " ")
	means := func(keyword string) bool { return spaced && lang.Means(lang.Name{Key: lang.Fold(first)}, keyword) }
	typed, quoted := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`)
	stays = strings.TrimSuffix(line, typed)
	switch _, imports := r.cutImport(line); {
	case imports && spaced:
		return stays, append(r.filesLike(typed, ".txt", ""), slices.DeleteFunc(r.filesLike(typed, ".md", ""), isFolder)...), true
	case means("load"):
		return stays, append(r.filesLike(typed, ".fight", ""), r.examplesLike(typed)...), true
	case means("save"):
		return stays, r.filesLike(typed, ".fight", ""), true
	case means("include"):
		completions = r.filesLike(typed, ".fight", `"`)
	case means("mod"), means("rules") && quoted:
		completions = r.filesLike(typed, ".lua", `"`)
	default:
		return "", nil, false
	}
	if !quoted {
		for i := range completions {
			completions[i] = `"` + completions[i]
		}
	}
	return stays, completions, true
}

// filesLike returns the folders whose path starts as typed, and the files of an extension, each with a closer.
func (r *REPL) filesLike(typed, extension, closer string) []string {
	folder, start := filepath.Split(typed)
	var found []string
	for _, file := range r.config.Store.List(r.pathOf(folder)) {
		switch name := file.Name(); {
		case !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)), start == "" && name[0] == '.':
		case file.IsDir():
			found = append(found, folder+name+"/")
		case strings.EqualFold(filepath.Ext(name), extension):
			found = append(found, folder+name+closer)
		}
	}
	return found
}

func (r *REPL) examplesLike(typed string) []string {
	var found []string
	for _, example := range r.config.Store.Examples() {
		if short := path.Base(example); strings.HasPrefix(short, typed) {
			found = append(found, short)
		} else if strings.HasPrefix(example, typed) {
			found = append(found, example)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
