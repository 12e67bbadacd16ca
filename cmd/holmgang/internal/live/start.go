package live

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/examples"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

// StartPage is the ways to begin. Last is when the last session was played, if there is one.
type StartPage struct {
	Examples []StartItem `json:"examples"`
	Lessons  []StartItem `json:"lessons"`
	Files    []StartItem `json:"files"`
	Games    []StartItem `json:"games"`
	Last     string      `json:"last,omitempty"`
}

// StartItem is something to begin with, and the Line that does.
type StartItem struct {
	Name string `json:"name"`
	Line string `json:"line"`
	Game string `json:"game,omitempty"`
	// An example is About something. It is Playable if it stops where play begins; the others play themselves.
	About    string `json:"about,omitempty"`
	Playable bool   `json:"playable,omitempty"`
	// These are a lesson's.
	Number int    `json:"number,omitempty"`
	Title  string `json:"title,omitempty"`
	Done   bool   `json:"done,omitempty"`
}

const extension = ".fight"

// newFights are the examples with which a new fight begins, for games whose own templates are nobody to begin with.
var newFights = map[string]string{"d20": "d20/party1"}

// StartPage returns the examples, the lessons, the folder's scripts, the games and the last session.
func (t *Table) StartPage(ctx context.Context) (StartPage, error) {
	return query(ctx, t, func(relay.Wait) (StartPage, error) {
		page := StartPage{Examples: t.examples(), Files: t.scripts()}
		for _, name := range rulesets.Names() {
			page.Games = append(page.Games, StartItem{Name: name, Line: t.spell("load") + " " + cmp.Or(newFights[name], name)})
		}
		if last, age := t.lastSession(); age > 0 {
			page.Last = last.When(t.language())
		}
		lessons, err := t.tutor.Lessons()
		for _, l := range lessons {
			page.Lessons = append(page.Lessons, StartItem{
				Number: l.Number, Name: l.Name, Title: l.Title, Game: l.Game, Done: l.Done, Line: t.spell("learn") + " " + strconv.Itoa(l.Number),
			})
		}
		return page, err
	})
}

// examples returns those that have a fight and are no mere tests, the playable ones first.
func (t *Table) examples() []StartItem {
	var playable, others []StartItem
	for _, name := range t.config.Folder.Examples() {
		text, _ := fs.ReadFile(examples.Files(), name+extension) // it is embedded
		statements, _ := lang.Parse(lang.NewSource(name, string(text)))
		item := StartItem{Name: path.Base(name), Game: path.Dir(name), About: about(string(text)), Line: t.spell("load") + " " + name}
		switch {
		case slices.ContainsFunc(statements, isControl):
			item.Playable = true
			playable = append(playable, item)
		case item.About != "" && slices.ContainsFunc(statements, beginsFight):
			others = append(others, item)
		}
	}
	return append(playable, others...)
}

func isControl(statement *lang.Statement) bool {
	word, isWord := statement.Node.(*lang.Table)
	return isWord && word.Keyword == "control"
}

func beginsFight(statement *lang.Statement) bool {
	switch statement.Node.(type) {
	case *lang.Clock, *lang.Fight:
		return true
	default:
		return false
	}
}

// scripts returns those of the folder, but for any whose name would not stay a name in a line.
func (t *Table) scripts() []StartItem {
	items := []StartItem{}
	for _, file := range t.config.Folder.List(".") {
		name := file.Name()
		first, _ := utf8.DecodeRuneInString(name)
		isPlain := screen.Squeeze(name) == name && !strings.Contains(name, `"`) && !unicode.Is(unicode.Quotation_Mark, first)
		if !file.IsDir() && strings.EqualFold(path.Ext(name), extension) && isPlain {
			items = append(items, StartItem{Name: name, Line: t.spell("load") + ` "` + name + `"`})
		}
	}
	return items
}

// lastSession returns the latest journal that is not the table's own, and its age; 0 if there is none.
func (t *Table) lastSession() (_ journal.File, age int) {
	if t.config.Journals != nil {
		for i, file := range journal.Resumable(t.config.Journals) {
			if file.Path != t.own.Journal().File().Path {
				return file, i + 1
			}
		}
	}
	return journal.File{}, 0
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

// checkIdle fails during a lesson or a question.
func (t *Table) checkIdle(wait relay.Wait) error {
	if wait.Question != nil || t.current != t.own {
		return message.New("that has to wait until the question or the lesson is over", "das geht erst nach der Frage oder der Lektion")
	}
	return nil
}

// Resume goes on with the last session, in place of the present one.
func (t *Table) Resume(ctx context.Context) error {
	err := t.console.Do(ctx, func(wait relay.Wait) error {
		if err := t.checkIdle(wait); err != nil {
			return err
		}
		_, age := t.lastSession()
		if age == 0 {
			return message.New("there is no session to resume", "es gibt keine Sitzung, die sich fortsetzen ließe")
		}
		t.console.Leave(resumeError{age: age})
		t.publisher.begin()
		return nil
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
		return wait.Number, t.checkIdle(wait)
	})
	if err != nil {
		return err
	}
	return t.Enter(ctx, line, wait)
}
