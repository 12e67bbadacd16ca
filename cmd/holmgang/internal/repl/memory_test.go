package repl

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// memoryConsole is a person who types its lines.
type memoryConsole struct{ lines, questions []string }

func (c *memoryConsole) Interactive() bool { return true }
func (c *memoryConsole) Acknowledge()      {}

func (c *memoryConsole) Begin(ctx context.Context) (context.Context, func()) { return ctx, func() {} }

func (c *memoryConsole) next() (line string) {
	if len(c.lines) > 0 {
		line, c.lines = c.lines[0], c.lines[1:]
	}
	return line
}

func (c *memoryConsole) Read(context.Context, func() string, Completer) (*lang.Source, error) {
	if len(c.lines) == 0 {
		return nil, io.EOF
	}
	return lang.NewSource(SourceName, c.next()), nil
}

func (c *memoryConsole) Ask(_ context.Context, question Question) (string, error) {
	c.questions = append(c.questions, question.Text)
	if line := c.next(); line != "^C" {
		return line, nil
	}
	return "", context.Canceled
}

// memoryStore takes every file that it has for one that a person wrote.
type memoryStore fstest.MapFS

func (memoryStore) Expand(path string) string { return path }
func (memoryStore) Examples() []string        { return nil }

func (s memoryStore) List(folder string) []fs.DirEntry {
	entries, _ := fstest.MapFS(s).ReadDir(path.Clean(folder))
	return entries
}

func (s memoryStore) Open(name string) (*lang.Source, error) {
	data, err := fstest.MapFS(s).ReadFile(name)
	return lang.NewSource(name, string(data)), err
}

func (s memoryStore) CheckSave(path string, _ []*lang.Statement, _ []string) (loss message.Text, _ error) {
	if s[path] != nil {
		loss = message.Verbatim(path + " exists")
	}
	return loss, nil
}

func (s memoryStore) Save(path string, record []byte, _ []string) (message.Text, error) {
	s[path] = &fstest.MapFile{Data: record}
	return message.Text{}, nil
}

// memoryJournals has the oldest first. A journal's path is its index.
type memoryJournals []string

func (j *memoryJournals) List() (files []journal.File) {
	for i, text := range slices.Backward(*j) {
		files = append(files, journal.File{Path: strconv.Itoa(i), Size: int64(len(text))})
	}
	return files
}

func (j *memoryJournals) Read(path string) ([]byte, error) {
	i, err := strconv.Atoi(path)
	return []byte((*j)[i]), err
}

func (j *memoryJournals) NewPath() (string, error) {
	*j = append(*j, "")
	return strconv.Itoa(len(*j) - 1), nil
}

func (j *memoryJournals) Append(path string, data []byte) error {
	i, err := strconv.Atoi(path)
	(*j)[i] += string(data)
	return err
}

// run has the console type lines, and returns what the REPL printed and asked.
func (t table) run(lines ...string) string {
	t.tb.Helper()
	console := t.config.Console.(*memoryConsole)
	*console = memoryConsole{lines: lines}
	if _, err := t.Run(t.tb.Context(), nil); err != nil {
		t.tb.Fatal(err)
	}
	return t.printed() + strings.Join(console.questions, "\n")
}

func TestASessionNeedsNoTerminalAndNoDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	first := newTable(t)
	wantAll(t, first.run(yard, "dice ask heroes", "Claudius attack Gardist", "19", "8", "save evening.fight", "hurt Gardist 1", "save evening.fight", "no"),
		"throw 1d20", "Saved as evening.fight.", "evening.fight exists. Replace it?", "Not saved.")
	if _, completions := first.Complete("", "load ev"); !slices.Equal(completions, []string{"evening.fight"}) {
		t.Errorf("completions: %q", completions)
	}

	resumed, said := first.resumed()
	if wantAll(t, said, "up to line 9"); resumed.run("status", "history") != first.run("status", "history") {
		t.Error("the resumed session differs")
	}

	loaded := newTable(t)
	loaded.config.Store = first.config.Store
	wantAll(t, loaded.run("load evening.fight"), "Loaded evening.fight")
	first.run("undo")
	if got, want := loaded.run("status"), first.run("status"); got != want || !strings.Contains(got, "14/30") {
		t.Errorf("loaded:\n%s\nwant, with Gardist hurt:\n%s", got, want)
	}
	if written, _ := os.ReadDir("."); len(written) > 0 {
		t.Errorf("on disk: %v", written)
	}
}
