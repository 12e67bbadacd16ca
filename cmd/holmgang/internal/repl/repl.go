// Package repl plays a session line by line, and carries out the words of the table, such as undo, save and why.
// It knows no terminal and no disk: it reads from a Console, writes to a screen, and keeps files in a Store.
// Start at REPL.Run. The lines that were played are in package history, and package journal writes them down.
package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// SourceName is the file that errors name for the lines of a Console.
const SourceName = "<stdin>"

// Console is where lines and answers come from. REPLs may share one, in turn.
type Console interface {
	// Interactive reports whether a person is typing.
	Interactive() bool
	// Read prompts for a line, and for more while a block or a bracket is open. The error is io.EOF at the end.
	Read(ctx context.Context, prompt func() string, complete Completer) (*lang.Source, error)
	// Ask puts a question and returns the next line, trimmed. The error is context.Canceled for Ctrl-C, and io.EOF for Ctrl-D.
	// If nobody is typing, a line that does not belong to the question is left for Read, and the answer is empty.
	// At a throw or a choice, the error may also be a Look.
	Ask(ctx context.Context, question Question) (string, error)
	// Begin starts a command, and returns its context and what ends it. A person's Ctrl-C cancels that command and no other.
	Begin(ctx context.Context) (_ context.Context, end func())
	// Acknowledge says that a Ctrl-C has had its effect, so that it does not reach the next prompt.
	Acknowledge()
}

// Question is something that a Console asks.
type Question struct {
	// Text is the prompt. Subject is what a throw or a choice asks, with no word of keys.
	Text, Subject string
	// Throw is the dice that are asked for. A choice has its Choice and its Answers, which have been written to the screen.
	// Any other question has none of them.
	Throw   *runtime.Throw
	Choice  *runtime.Choice
	Answers []Answer
	// IsAnswer tells the lines that are meant as an answer; nil takes any line. IsAside, which may be nil, tells those
	// that are carried out meanwhile, after which the question is put again.
	IsAnswer, IsAside func(line string) bool
}

// InRule reports whether the question is a throw or a choice. Those come from the middle of a rule.
func (q Question) InRule() bool { return q.Throw != nil || q.Choice != nil }

// Answer is one answer to a choice. It keeps its Number for as long as the REPL runs, so the numbers may have gaps.
type Answer struct {
	Number  int
	Text    message.Text
	Default bool
	// Position is the answer's in the rules' list, from 1.
	Position int
}

// Completer returns what the end of a line may become, and the part of the line that stays before that.
// The line may follow earlier ones, in a block that is still open.
type Completer func(earlier, line string) (stays string, completions []string)

// Store has the scripts that a user can name, and takes saved sessions.
type Store interface {
	// Expand returns the path that a typed one stands for.
	Expand(path string) string
	// List returns what is in a folder, and Examples the examples' names, each with its folder.
	List(folder string) []fs.DirEntry
	Examples() []string
	// Open reads a script or an example.
	Open(name string) (*lang.Source, error)
	// CheckSave fails if a path cannot be written, or is read by the statements or the mods. The loss is what a person's
	// work would suffer by saving there, and zero if nothing.
	CheckSave(path string, statements []*lang.Statement, mods []string) (loss message.Text, err error)
	// Save writes a record. If that replaces one of the files to keep, it copies the file first, and says where to.
	Save(path string, record []byte, keep []string) (kept message.Text, err error)
}

// Config is what a REPL plays with.
type Config struct {
	// Options are the session's. The REPL sets Record, Language, Players and all callbacks itself.
	Options runtime.Options
	// Seed, if not nil, takes the place of a random one. Unlike that of the Options, it yields to a script's.
	Seed    *uint64
	Console Console
	Out     *screen.Screen
	Store   Store
	// Journals, if not nil, gets every line of an interactive console. Resume needs it.
	Journals journal.Store
	// Learn plays `learn`, given the rest of its line. If it is nil, the word is refused.
	Learn func(ctx context.Context, lesson string) error
	// Watcher may be nil.
	Watcher Watcher
}

// REPL is one session with its history.
type REPL struct {
	config  Config
	console Console
	out     *screen.Screen
	session *runtime.Session
	view    *view.View
	history *history.History
	journal *journal.Writer
	menus   menus

	// Of the statement in progress: its context, for the session's callbacks, and its narrator, which is nil if it is silent.
	ctx      context.Context
	narrator *narrate.Narrator
	// dialogue is nil while nobody is to be asked.
	dialogue *dialogue
	// rerunning names the line in progress before its first question, if the players do not see it.
	rerunning string
	// postponed are the entries that `why` explains once the statement is over.
	postponed []*history.Entry
	// unfinished is zero outside a Look.
	unfinished Unfinished
}

// New returns a REPL in which nothing is declared yet.
func New(config Config) (*REPL, error) {
	r := &REPL{config: config, console: config.Console, out: config.Out, menus: menus{}}
	options := config.Options
	options.Record, options.Players, options.OnEvent, options.OnTable = true, players{r}, r.observe, r.show
	options.Language, options.OnPrint, options.OnWarning = r.out.Language, r.print, r.ShowError
	var err error
	if r.session, err = runtime.New(options); err != nil {
		return nil, err
	}
	if r.view = view.New(r.session, r.out); config.Watcher != nil {
		r.view.OnAdvice = config.Watcher.Advised
	}
	if config.Seed != nil {
		seeding, _ := lang.Parse(lang.NewSource("", fmt.Sprintf("seed %d", *config.Seed))) // any number is one
		if err := r.session.Play(context.Background(), seeding[0]); err != nil {
			return nil, err
		}
	}
	r.startHistory()
	return r, nil
}

// Resume returns a REPL that goes on from a journal: the latest for an age of 1, the one before it for 2.
// That journal stays as it is. If it is damaged, or a line no longer plays, the REPL says so and has the lines before.
func Resume(ctx context.Context, config Config, age int) (*REPL, error) {
	stored, err := journal.Open(config.Journals, age, func(warning message.Text) { config.Out.Notice(warning.In(config.Out.Language)) })
	if err != nil {
		return nil, err
	}
	config.Options, config.Seed = stored.Options(config.Options), new(stored.Seed())
	r, err := New(config)
	if err != nil {
		return nil, err
	}
	r.ShowError(r.rebuild(ctx, stored))
	r.tell("Resumed the session of %s, up to line %d of its history.", "Die Sitzung vom %s geht weiter, nach Zeile %d ihres Verlaufs.",
		stored.When(r.out.Language), r.history.Last().Number)
	r.remark(stored.Earlier)
	return r, nil
}

func (r *REPL) rebuild(ctx context.Context, stored *journal.Journal) error {
	defer r.begin(ctx)()
	defer r.journal.Hold()
	return stored.Rebuild(r.ctx, r.session, r.history, r.ShowError)
}

// startHistory makes the session's present state the one before all lines.
func (r *REPL) startHistory() {
	r.history = history.New(r.session, r.ShowError)
	var store journal.Store
	if r.console.Interactive() {
		store = r.config.Journals
	}
	r.journal = journal.NewWriter(store, r.history, r.config.Options, r.session.Seed(), r.ShowError)
}

// Run plays a script, unless that is nil, and then lines until `quit` or the end of the input, and shows their errors.
// If nobody is typing, failure is the one that would have ended it all as a script. The other error is one that ended
// the reading, and has not been shown.
func (r *REPL) Run(ctx context.Context, script *lang.Source) (failure, err error) {
	var opening error
	if script != nil {
		opening, err = r.showUnlessEnding(r.open(ctx, script))
	}
	for err == nil {
		var source *lang.Source
		if source, err = r.Read(ctx); err != nil {
			break
		}
		var shown error
		source = r.Expand(source)
		shown, err = r.showUnlessEnding(withHint(r.withExample(r.Play(ctx, source), source), source))
		// A script with a syntax error is not played at all.
		if failure == nil || errors.As(shown, &lang.Errors{}) {
			failure = shown
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, err
	case r.console.Interactive():
		return nil, nil
	case failure == nil:
		// The end of a script is where a setting that it had no use for comes to light.
		return opening, r.session.PlayScript(ctx, lang.NewSource("", ""))
	default:
		return cmp.Or(opening, failure), nil
	}
}

// showUnlessEnding shows a line's error, unless it ends the session: `quit`, or Ctrl-C where nobody is typing.
func (r *REPL) showUnlessEnding(err error) (shown, ending error) {
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && !r.console.Interactive() {
		return nil, err
	}
	r.ShowError(err)
	return err, nil
}

// Read prompts for a line, or the lines of a block. It returns io.EOF at the end of the input.
func (r *REPL) Read(ctx context.Context) (*lang.Source, error) {
	r.attend()
	return r.console.Read(ctx, r.prompt, r.Complete)
}

// tell writes a remark of the REPL's own.
func (r *REPL) tell(english, german string, args ...any) {
	r.remark(message.New(english, german, args...))
}

// remark is tell for a message that is made already, and may be zero.
func (r *REPL) remark(text message.Text) {
	if !text.IsZero() {
		r.out.Paragraph(0, screen.Plain, text.In(r.out.Language))
	}
}
