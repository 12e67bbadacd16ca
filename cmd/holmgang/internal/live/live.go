// Package live is one session that the terminal and any number of pages share. The REPL plays it on one goroutine, which
// alone touches it. Whenever that waits, the game master's state and the players' view go to a feed each.
// It knows no HTTP, and reaches files only through its Config. Start at Table.Run.
package live

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/censor"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/gamelog"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/lesson"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/recovery"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Folder is the files that a table may use.
type Folder interface {
	lesson.Store
	// Gate is for runtime.Options.Disk.
	Gate() fs.StatFS
	// Paste keeps a text, and returns the name under which Open finds it.
	Paste(text string) (name string)
}

// Recovery keeps what a table needs to come back after its process was killed.
type Recovery interface {
	// Recover returns what was last kept, or zero.
	Recover() recovery.State
	// Keep is called at each wait, before any page hears of it.
	Keep(recovery.State)
}

// Config is what a table plays with.
type Config struct {
	Options  runtime.Options
	Language message.Language
	Folder   Folder
	// Journals, Recovery and Progress may be nil. Recovery needs Journals.
	Journals journal.Store
	Recovery Recovery
	Progress lesson.Progress
	// Terminal is the console beside the pages, and Screen its output. Both may be nil.
	Terminal repl.Console
	Screen   *screen.Screen
	// Invitation is passed on to the game master's page.
	Invitation Invitation
}

// Invitation is the address of the Players' page. QR says that other devices reach it.
type Invitation struct {
	Players string `json:"players"`
	QR      bool   `json:"qr,omitempty"`
}

// Table is a shared session. Its exported methods are safe for concurrent use.
type Table struct {
	// Master has the game master's state and log, and Players the censor's view.
	Master, Players *feed.Feed

	config  Config
	console *relay.Console
	// recorder stands between the console and the REPLs.
	recorder  *recovery.Console
	log       *gamelog.Log
	publisher *publisher
	censor    censor.Censor
	// playersView is the latest that was published.
	playersView []byte
	tutor       lesson.Tutor
	// own is the table's REPL, and current the one that has the console, which may be a lesson's.
	own, current *repl.REPL
}

// New returns a table that does not play yet.
func New(config Config) *Table {
	config.Options.Disk, config.Options.MarkHidden = config.Folder.Gate(), true
	t := &Table{Master: feed.New(), Players: feed.New(), config: config, log: gamelog.New(config.Screen, config.Language)}
	t.console, t.publisher = relay.New(config.Terminal, watcher{t}), &publisher{feed: t.Master, log: t.log}
	t.recorder = &recovery.Console{Console: t.console, Out: t.log.Screen, Echo: func(prompt string, question *repl.Question, text string) {
		watcher{t}.Entered(relay.Wait{Prompt: prompt, Question: question}, text, false)
	}}
	t.tutor = lesson.Tutor{
		Console: t.recorder, Out: t.log.Screen, Store: t.recorder.Store(config.Folder), Progress: config.Progress, Disk: config.Options.Disk, Watcher: watcher{t},
	}
	return t
}

// resumeError ends a REPL, so that the one of a journal takes its place.
type resumeError struct{ age int }

func (resumeError) Error() string { return "another session is resumed" }

// Run plays until `quit` or Close. It begins with what its Recovery has, or else with a script, which may be nil.
func (t *Table) Run(ctx context.Context, script *lang.Source) (err error) {
	defer t.Players.Close()
	defer t.publisher.close()
	defer t.console.Close()
	config := repl.Config{
		Options: t.config.Options, Console: t.recorder, Out: t.log.Screen, Store: t.tutor.Store, Journals: t.config.Journals,
		Learn: t.tutor.Teach, Watcher: watcher{t},
	}
	var kept recovery.State
	if t.config.Recovery != nil {
		kept = t.config.Recovery.Recover()
	}
	config.Seed = kept.Seed
	if t.own, err = repl.New(config); err != nil {
		return err
	}
	t.publisher.begin()
	if t.comeBack(ctx, config, kept) {
		script = nil
	}
	for {
		_, err := t.own.Run(ctx, script)
		next, resumes := errors.AsType[resumeError](err)
		if !resumes {
			return err
		}
		script = nil
		t.resume(ctx, config, next.age)
	}
}

// comeBack goes on from what a killed table has kept, and reports whether that had a journal. If it had none, it had
// not got past its script.
func (t *Table) comeBack(ctx context.Context, config repl.Config, kept recovery.State) (resumed bool) {
	t.log.Screen.SetLanguage(cmp.Or(kept.Language, t.config.Language))
	age, inputs := kept.Find(t.config.Journals)
	if resumed = age > 0 && t.resume(ctx, config, age); resumed || age == 0 {
		t.recorder.Repeat(inputs)
	}
	return resumed
}

// keep gives the Recovery what it takes to come back to the present wait.
func (t *Table) keep() {
	writer := t.own.Journal()
	writer.WriteHeld()
	if t.config.Recovery == nil {
		return
	}
	now := recovery.State{Journal: writer.File().Path, Inputs: t.recorder.Inputs()}
	if now.Journal == "" {
		now.Seed = new(writer.Seed())
	}
	if len(now.Inputs) > 0 {
		now.After = writer.File().Size
	}
	if t.language() != t.config.Language {
		now.Language = t.language()
	}
	t.config.Recovery.Keep(now)
}

// resume goes on from a journal, and reports whether it could. The log gets the end of its history.
func (t *Table) resume(ctx context.Context, config repl.Config, age int) bool {
	resumed, err := repl.Resume(ctx, config, age)
	if err != nil {
		t.own.ShowError(err)
		return false
	}
	t.own, t.current = resumed, resumed
	const mostLines = 200
	lines := resumed.History()
	t.log.Before(func() {
		for _, line := range lines.Last().Since(max(0, lines.Last().Depth-mostLines)) {
			t.log.Add(gamelog.Entry{Kind: gamelog.Line, Text: line.Statement.Bare.Excerpt()})
			for _, event := range lines.Events(line) {
				t.note(event)
			}
		}
	})
	return true
}

// note logs an event, and reports whether it had anything to say.
func (t *Table) note(event runtime.Event) bool {
	note := picture.LinkedNoteOf(t.current.Session(), event, t.language())
	if note.Sentence == "" && note.Figures == "" {
		return false
	}
	t.log.Add(gamelog.Entry{Kind: gamelog.Note, Note: &note})
	return true
}

func (t *Table) language() message.Language { return t.log.Screen.Language }

// Close makes Run return, and cancels what it is playing.
func (t *Table) Close() { t.console.Close() }

// Cancel is Ctrl-C.
func (t *Table) Cancel() { t.console.Cancel() }

// Enter plays a line or answers a question, as if it were typed, and returns once the table waits again.
// Unless wait is 0, the error is relay.ErrStale if the state's At is no longer that.
func (t *Table) Enter(ctx context.Context, text string, wait int) error {
	source, err := lang.Decode(repl.SourceName, []byte(text))
	if err != nil {
		return err
	}
	return t.console.Enter(ctx, source.Text, wait)
}
