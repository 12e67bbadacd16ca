// Package repl plays a session line by line, and carries out the words of the table, such as undo, save and why.
// It knows no terminal and no disk: it reads from a Console, writes to a screen, and keeps files in a Store.
// Start at REPL.Run. A runner plays and narrates each line of the fight, and its asker gets the players' dice and choices.
// The lines that were played are in package history, and package journal writes them down.
package repl

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// SourceName is the file that errors name for the lines of a Console.
const SourceName = "<stdin>"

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

// REPL is one session with its history. Its own methods are the table's words; a runner plays the lines of the fight.
type REPL struct {
	config  Config
	out     output
	session *runtime.Session
	history *history.History
	journal *journal.Writer
	runner  *runner
	// rollsAside counts the rolls before a game is chosen.
	rollsAside uint64
}

// New returns a REPL in which nothing is declared yet.
func New(config Config) (*REPL, error) {
	out := output{Screen: config.Out, console: config.Console}
	run, err := newRunner(config, out)
	if err != nil {
		return nil, err
	}
	if !config.Console.Interactive() {
		config.Journals = nil
	}
	writer := journal.NewWriter(config.Journals, run.history, config.Options, run.session.Seed(), out.showError)
	return &REPL{config: config, out: out, session: run.session, history: run.history, journal: writer, runner: run}, nil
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
	r.out.tell("Resumed the session of %s, up to line %d of its history.", "Die Sitzung vom %s geht weiter, nach Zeile %d ihres Verlaufs.",
		stored.When(r.out.Language), r.history.Last().Number)
	if config.Watcher == nil { // a page has no --resume
		r.out.remark(stored.Earlier)
	}
	return r, nil
}

func (r *REPL) rebuild(ctx context.Context, stored *journal.Journal) error {
	ctx, end := r.begin(ctx)
	defer end()
	defer r.journal.Hold()
	return stored.Rebuild(ctx, r.session, r.history, r.ShowError)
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
		shown, err = r.showUnlessEnding(withHint(withExample(r.Play(ctx, source), source, r.session), source))
		// A script with a syntax error is not played at all.
		if failure == nil || errors.As(shown, &lang.Errors{}) {
			failure = shown
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, err
	case r.config.Console.Interactive():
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
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && !r.config.Console.Interactive() {
		return nil, err
	}
	r.ShowError(err)
	return err, nil
}

// Read prompts for a line, or the lines of a block. It returns io.EOF at the end of the input.
func (r *REPL) Read(ctx context.Context) (*lang.Source, error) {
	r.attend()
	return r.config.Console.Read(ctx, func() string { return prompt(r.session, r.out.Language) }, r.Complete)
}

// Complete is the REPL's Completer.
func (r *REPL) Complete(earlier, line string) (string, []string) {
	return completer{session: r.session, store: r.config.Store, language: r.out.Language}.complete(earlier, line)
}

// ShowError shows an error, if there is one.
func (r *REPL) ShowError(err error) { r.out.showError(err) }

// Session returns the session, for reading while the console waits for a line or has a Look.
func (r *REPL) Session() *runtime.Session { return r.session }

// History returns the lines that were played.
func (r *REPL) History() *history.History { return r.history }

// Journal returns what writes them down.
func (r *REPL) Journal() *journal.Writer { return r.journal }

// Unfinished returns, during a Look, the events of the statement up to its question.
func (r *REPL) Unfinished() []runtime.Event { return r.runner.unfinished }
