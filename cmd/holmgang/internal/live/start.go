package live

import (
	"context"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

// Openings are the ways to begin. Last is when the last session was played, if there is one.
type Openings struct {
	Examples []Opening `json:"examples"`
	Lessons  []Opening `json:"lessons"`
	Files    []Opening `json:"files"`
	Games    []Opening `json:"games"`
	Last     string    `json:"last,omitempty"`
}

// Opening is something to begin with, and the Line that does.
type Opening struct {
	Name   string `json:"name"`
	Line   string `json:"line"`
	Game   string `json:"game,omitempty"`
	About  string `json:"about,omitempty"`
	Number int    `json:"number,omitempty"`
	Title  string `json:"title,omitempty"`
	Done   bool   `json:"done,omitempty"`
}

// Openings returns the examples, the lessons, the folder's scripts, the games and the last session.
func (t *Table) Openings(ctx context.Context) (Openings, error) {
	return query(ctx, t, func(relay.Wait) (Openings, error) {
		const extension = ".fight"
		found := Openings{Files: []Opening{}}
		for _, name := range t.config.Folder.Examples() {
			text, _ := fs.ReadFile(examples.Files(), name+extension) // it is embedded
			found.Examples = append(found.Examples, Opening{Name: path.Base(name), Game: path.Dir(name), About: about(string(text)), Line: t.spell("load") + " " + name})
		}
		for _, file := range t.config.Folder.List(".") {
			if name := file.Name(); !file.IsDir() && strings.EqualFold(path.Ext(name), extension) {
				found.Files = append(found.Files, Opening{Name: name, Line: t.spell("load") + ` "` + name + `"`})
			}
		}
		for _, name := range rulesets.Names() {
			found.Games = append(found.Games, Opening{Name: name, Line: t.spell("rules") + " " + name})
		}
		if t.config.Journals != nil {
			if sessions := journal.Resumable(t.config.Journals); len(sessions) > 0 {
				found.Last = sessions[0].When(t.language())
			}
		}
		lessons, err := t.tutor.Lessons()
		for _, l := range lessons {
			found.Lessons = append(found.Lessons, Opening{
				Number: l.Number, Name: l.Name, Title: l.Title, Game: l.Game, Done: l.Done, Line: t.spell("learn") + " " + strconv.Itoa(l.Number),
			})
		}
		return found, err
	})
}

// about returns the first sentence of the comment with which a script begins.
func about(script string) string {
	var words []string
	for line := range strings.Lines(script) {
		comment, ok := strings.CutPrefix(line, "#")
		if !ok {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.TrimSpace(strings.SplitAfter(strings.Join(words, " "), ". ")[0])
}

// atLeisure fails during a lesson or a question.
func (t *Table) atLeisure(wait relay.Wait) error {
	if wait.Question != nil || t.current != t.own {
		return message.New("that has to wait until the question or the lesson is over", "das geht erst nach der Frage oder der Lektion")
	}
	return nil
}

// Resume goes on with the last session, in place of the present one.
func (t *Table) Resume(ctx context.Context) error {
	err := t.console.Do(ctx, func(wait relay.Wait) error {
		err := t.atLeisure(wait)
		if err == nil && t.config.Journals != nil {
			t.console.Leave(resumption{age: 1})
			t.herald.work()
		}
		return err
	})
	if err != nil {
		return err
	}
	return t.console.Do(ctx, func(relay.Wait) error { return nil })
}

// Paste imports a stat block.
func (t *Table) Paste(ctx context.Context, text string) error {
	var line string
	wait, err := query(ctx, t, func(wait relay.Wait) (int, error) {
		line = t.language().Say("import %s", "importiere %s", t.config.Folder.Paste(text))
		return wait.Number, t.atLeisure(wait)
	})
	if err != nil {
		return err
	}
	return t.Enter(ctx, line, wait)
}
