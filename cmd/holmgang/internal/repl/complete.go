package repl

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// completer completes file names after the words that take one, and else the session's words.
type completer struct {
	session  *runtime.Session
	store    Store
	language message.Language
}

func (c completer) complete(earlier, line string) (string, []string) {
	stays, completions, isFile := c.completeFile(line)
	if !isFile {
		var head string
		head, completions = c.session.Complete(earlier+line, c.language)
		stays = strings.TrimPrefix(head, earlier)
		if completions = inTypedCase(completions, strings.TrimPrefix(line, stays)); len(completions) == 1 {
			completions[0] += " "
		}
	}
	return stays, slices.DeleteFunc(completions, func(word string) bool { return screen.Sanitize(word) != word })
}

// inTypedCase keeps the completions that start exactly as typed, if any do. Ork and orks share no start, so Tab would erase an O.
func inTypedCase(completions []string, typed string) []string {
	exact := slices.DeleteFunc(slices.Clone(completions), func(word string) bool { return !strings.HasPrefix(word, typed) })
	if len(exact) == 0 {
		return completions
	}
	return exact
}

func (c completer) completeFile(line string) (stays string, completions []string, isFile bool) {
	first, rest, spaced := strings.Cut(strings.TrimLeft(line, " "), " ")
	means := func(keyword string) bool { return spaced && lang.Means(lang.Name{Key: lang.Fold(first)}, keyword) }
	typed, quoted := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`)
	stays = strings.TrimSuffix(line, typed)
	switch _, imports := cutImport(c.session, c.language, line); {
	case imports && spaced:
		return stays, append(c.filesLike(typed, ".txt", ""), slices.DeleteFunc(c.filesLike(typed, ".md", ""), isFolder)...), true
	case means("load"):
		return stays, append(c.filesLike(typed, ".fight", ""), c.examplesLike(typed)...), true
	case means("save"):
		return stays, c.filesLike(typed, ".fight", ""), true
	case means("include"):
		completions = c.filesLike(typed, ".fight", `"`)
	case means("mod"), means("rules") && quoted:
		completions = c.filesLike(typed, ".lua", `"`)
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
func (c completer) filesLike(typed, extension, closer string) []string {
	folder, start := filepath.Split(typed)
	var found []string
	for _, file := range c.store.List(pathOf(c.store, folder)) {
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

func (c completer) examplesLike(typed string) []string {
	var found []string
	for _, example := range c.store.Examples() {
		if short := path.Base(example); strings.HasPrefix(short, typed) {
			found = append(found, short)
		} else if strings.HasPrefix(example, typed) {
			found = append(found, example)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func isFolder(completion string) bool { return strings.HasSuffix(completion, "/") }
