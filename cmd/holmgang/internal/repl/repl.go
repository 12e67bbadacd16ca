// Package repl plays a session line by line, at a terminal or from a pipe. Start at REPL.Run.
//
// A line that changes the fight becomes an entry of the history, with its dice and, while it is recent, the state after it.
// Undo moves between those states; amend, reload and resuming play the entries again.
package repl

import (
	"context"
	"errors"
	"io"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Config is what a REPL plays with.
type Config struct {
	// Options are the session's. The REPL sets Record, Players, OnEvent, OnTable and OnWarning itself.
	Options  runtime.Options
	Console  *Console
	Language message.Language
	// Journal keeps every line in the user's state folder, if the console is a terminal.
	Journal bool
	// Learn plays `learn`, given the rest of its line. If it is nil, the word is refused.
	Learn func(ctx context.Context, lesson string) error
}

// REPL is one session with its history.
type REPL struct {
	config    Config
	console   *Console
	out       *screen.Screen
	session   *runtime.Session
	view      *view.View
	history   history
	journal   *journal
	retention retention

	// Of the statement in progress: its context, its narrator (nil while it is played silently) and its events.
	ctx      context.Context // for the session's callbacks
	narrator *narrate.Narrator
	events   []runtime.Event
	// occasion is said before the next question, if that comes from a line that the players do not see.
	occasion string
	// postponed are the entries that it has yet to explain, and recalling says that it is an old one.
	postponed []*entry
	recalling bool
}

// New returns a REPL in which nothing is declared yet.
func New(config Config) (*REPL, error) {
	r := &REPL{config: config, console: config.Console, out: config.Console.out, retention: newRetention()}
	options := config.Options
	options.Record, options.Players, options.OnEvent, options.OnTable = true, players{r}, r.hear, r.show
	options.OnPrint, options.OnWarning = r.print, r.Complain
	var err error
	if r.session, err = runtime.New(options); err != nil {
		return nil, err
	}
	r.view = view.New(r.session, r.out, config.Language)
	r.history = newHistory(r.session.Checkpoint())
	if config.Journal && r.console.Interactive() {
		r.journal = newJournal(options, r.session.Seed())
	}
	return r, nil
}

// Run plays lines until `quit` or the end of the input, and shows their errors. For piped input, failure is the
// one that would have ended the script. The other error is one that ended the reading, and has not been shown.
func (r *REPL) Run(ctx context.Context) (failure, err error) {
	for {
		shown, err := r.step(ctx)
		if err != nil {
			return r.finish(ctx, failure, err)
		}
		// A script with a syntax error is not played at all.
		if failure == nil || errors.As(shown, &lang.Errors{}) {
			failure = shown
		}
	}
}

func (r *REPL) finish(ctx context.Context, failure, ending error) (_, _ error) {
	switch {
	case !errors.Is(ending, io.EOF):
		return failure, ending
	case r.console.Interactive():
		return nil, nil
	case failure == nil:
		// The end of a script is where a setting that it had no use for comes to light.
		return nil, r.session.PlayScript(ctx, lang.NewSource("", ""))
	default:
		return failure, nil
	}
}

// step reads a line, or the lines of a block, plays it and shows its error. The other error is io.EOF after `quit`
// and at the end of the input.
func (r *REPL) step(ctx context.Context) (shown, err error) {
	source, err := r.Read(ctx)
	if err != nil {
		return nil, err
	}
	err = advised(r.Play(ctx, source), source)
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && !r.console.Interactive() {
		return nil, err
	}
	r.Complain(err)
	return err, nil
}

// Read prompts for a line, or the lines of a block. It returns io.EOF at the end of the input.
func (r *REPL) Read(ctx context.Context) (*lang.Source, error) {
	return r.console.statements(ctx, r.prompt, r.complete)
}

// Play plays lines as if they were typed, up to the first error, which it does not show. That is io.EOF for `quit`.
func (r *REPL) Play(ctx context.Context, source *lang.Source) error {
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	defer r.begin(ctx)()
	for _, statement := range statements {
		if err := r.obey(statement); err != nil {
			return err
		}
	}
	return nil
}

// begin starts a command, and returns what ends it.
func (r *REPL) begin(ctx context.Context) (end func()) {
	ctx, stop := r.console.begin(ctx)
	r.ctx = ctx
	return func() {
		stop()
		r.writeJournal()
	}
}

func (r *REPL) say(english, german string, args ...any) string {
	return message.New(english, german, args...).In(r.config.Language)
}

// tell writes a remark of the REPL's own.
func (r *REPL) tell(english, german string, args ...any) {
	for _, line := range screen.Wrap(screen.Harmless(r.say(english, german, args...)), r.out.Width) {
		r.out.Line(line)
	}
}

func fault(at lang.Span, english, german string, args ...any) *lang.Error {
	return &lang.Error{Span: at, Message: message.New(english, german, args...)}
}
