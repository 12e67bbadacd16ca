package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// runner plays one statement at a time. It narrates that, shows the views in it, has its asker put its questions,
// and carries out what is typed at those. The session calls back into it.
type runner struct {
	session *runtime.Session
	history *history.History
	view    *view.View
	asker   *asker
	out     output
	// watcher may be nil.
	watcher Watcher

	// Of the statement in progress: its context, for the session's callbacks, and its narrator, which is nil if it is silent.
	ctx      context.Context
	narrator *narrate.Narrator
	// postponed are the entries that `why` explains once the statement is over.
	postponed []*history.Entry
	// unfinished is nil outside a Look.
	unfinished []runtime.Event
}

// newRunner returns a runner with a new session and its empty history.
func newRunner(config Config, out output) (r *runner, err error) {
	r = &runner{asker: &asker{console: config.Console, out: out, menus: menus{}}, out: out, watcher: config.Watcher}
	options := config.Options
	options.Record, options.Players, options.OnEvent, options.OnTable = true, r.asker, r.observe, r.show
	options.Language, options.OnPrint, options.OnWarning = out.Language, r.print, out.showError
	if r.session, err = runtime.New(options); err != nil {
		return nil, err
	}
	r.history, r.asker.interrupt = history.New(r.session, out.showError), r.session.Interrupt
	if config.Seed != nil {
		seeding, _ := lang.Parse(lang.NewSource("", fmt.Sprintf("seed %d", *config.Seed))) // any number is one
		if err := r.session.Play(context.Background(), seeding[0]); err != nil {
			return nil, err
		}
		r.history = history.New(r.session, out.showError) // so that no undo takes the seed back
	}
	r.view = view.New(r.session, out.Screen)
	if r.watcher != nil {
		r.view.OnAdvice = r.watcher.Advised
	}
	return r, nil
}

// enter plays and narrates a line in the state after an entry, which the session must be in, and adds it to the history.
func (r *runner) enter(ctx context.Context, previous *history.Entry, next history.Line) error {
	r.narrator = narrate.New(r.session, r.out.Screen, false) // a new one starts with the clock, which undo may have moved
	err := r.asking(ctx, "", func() error { return r.history.Enter(ctx, previous, next) })
	r.narrator = nil
	r.explainPostponed()
	return err
}

// asking plays one statement, in which the players may be asked. If play fails, it must leave the session as it was.
// A heading names the statement before its first question.
func (r *runner) asking(ctx context.Context, heading string, play func() error) error {
	d := &dialogue{ctx: ctx, heading: heading}
	for r.ctx = ctx; ; d.tryAgain() {
		r.asker.dialogue = d
		err := play()
		r.asker.dialogue = nil
		switch at := d.pause; {
		case at == nil:
			return err
		case at.aside != nil:
			r.out.showError(r.aside(at, d.events))
		case at.look != nil:
			r.look(at, d.events)
		case at.back:
			r.takeBackAnswer(d)
		case at.quit:
			return &stop{error: io.EOF, played: at.Played}
		default:
			return &stop{error: context.Canceled, played: at.Played}
		}
	}
}

func (r *runner) takeBackAnswer(d *dialogue) {
	last := d.answers[len(d.answers)-1]
	d.answers = d.answers[:len(d.answers)-1]
	if last == "" {
		last = "Enter"
	}
	r.out.tell("Your answer (%s) is taken back, with all that came of it.", "Deine Antwort (%s) ist zurückgenommen, samt ihren Folgen.", last)
	if r.narrator != nil {
		r.narrator = narrate.New(r.session, r.out.Screen, false)
	}
}

// stop is the error of a statement that the players have ended at a question, or of a cancelled `fight`. It is a context.Canceled or,
// after `quit`, an io.EOF.
type stop struct {
	error
	// played are the statements that were complete, and kept is the number of the last once they are in the history.
	played []string
	kept   int
}

func (s *stop) Unwrap() error { return s.error }

// keepTurns enters what was complete of a statement that the players have stopped, each turn as a line of its own.
// It returns the error that it is given.
func (r *runner) keepTurns(ctx context.Context, err error) error {
	stopped, ok := errors.AsType[*stop](err)
	if !ok {
		return err
	}
	before := r.history.Last().Number
	r.out.showError(r.playAgain(ctx, stopped.played, func(ctx context.Context, statement *lang.Statement) error {
		defer dropClause(statement)
		return r.history.Enter(ctx, r.history.Last(), history.Line{Statement: statement})
	}))
	if last := r.history.Last().Number; last > before {
		stopped.kept = last
	}
	return err
}

// playAgain hands on the statements of a runtime.Progress, which have been narrated and which no Ctrl-C is meant for.
func (r *runner) playAgain(ctx context.Context, played []string, play func(context.Context, *lang.Statement) error) error {
	statements, err := lang.Parse(lang.NewSource(SourceName, strings.Join(played, "\n")))
	narrator := r.narrator
	r.narrator = nil
	for i := 0; err == nil && i < len(statements); i++ {
		err = play(context.WithoutCancel(ctx), statements[i])
	}
	r.narrator = narrator
	return err
}

func (r *runner) observe(event runtime.Event) {
	r.history.Observe(event)
	switch {
	case !r.asker.dialogue.hear(event), r.narrator == nil:
	case r.watcher != nil:
		r.watcher.Narrate(event, r.narrator.Show)
	default:
		r.narrator.Show(event)
	}
}

// print passes on what Lua prints, but not a second time.
func (r *runner) print(line string) {
	if !r.history.Rebuilding() && !r.asker.dialogue.repeating() {
		r.out.Notice(line)
	}
}

// show is given the words that the session meets as it plays, also inside blocks and files.
func (r *runner) show(statement *lang.Statement) error {
	node, ok := statement.Node.(*lang.Table)
	switch {
	case !ok || words[node.Keyword] != nil:
		return lang.Errorf(statement.Bare, "this word is typed on a line of its own, in no block and no file",
			"dieses Wort wird als eigene Zeile getippt, in keinem Block und keiner Datei")
	case r.narrator == nil, r.asker.dialogue.repeating():
		return nil
	case node.Keyword == "sim":
		return r.simulate(node)
	case node.Keyword == "advise":
		return r.view.Advise(r.ctx, node)
	case node.Keyword == "why" && (node.Args.Empty() || isNumber(node.Rest)):
		return r.why(node)
	default:
		return r.view.Show(node)
	}
}

// why explains a numbered line, or the last in which something happened. It is part of a line in progress,
// so an entry that must be played again waits until that is over.
func (r *runner) why(node *lang.Table) error {
	played := r.history.Last().LastEventful()
	number, err := count(node, 0)
	if number > 0 {
		played, err = numbered(r.history, number, node.Args.Span)
	}
	switch {
	case err != nil:
	case played.Cached():
		r.view.Why(r.history.Events(played))
	default:
		r.postponed = append(r.postponed, played)
	}
	return err
}

func (r *runner) explainPostponed() {
	for _, played := range r.postponed {
		r.view.Why(r.history.Events(played))
	}
	r.postponed = nil
}

// simulate shows the chances from here. After Ctrl-C it shows those of the runs so far.
func (r *runner) simulate(node *lang.Table) error {
	runs, err := count(node, summary.DefaultRuns)
	if err != nil {
		return err
	}
	progress := summary.NewProgress(r.out.Screen)
	report, err := r.session.Simulate(r.ctx, runtime.SimOptions{Runs: int64(runs), OnProgress: progress.Update})
	progress.Clear()
	switch show := func() { summary.Show(r.out.Screen, "", report) }; {
	case report == nil:
	case r.watcher != nil:
		r.watcher.Simulated(report, show)
	default:
		show()
	}
	return err
}
