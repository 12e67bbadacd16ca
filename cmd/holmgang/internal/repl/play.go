package repl

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/journal"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Play plays lines as if they were typed, up to the first error, which it does not show. That is io.EOF for `quit`.
func (r *REPL) Play(ctx context.Context, source *lang.Source) error {
	if arguments, ok := r.cutImport(source.Text); ok {
		defer r.begin(ctx)()
		return r.importBlocks(arguments)
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	defer r.begin(ctx)()
	for _, statement := range statements {
		if err := r.execute(statement); err != nil {
			return err
		}
	}
	return nil
}

// PlayWith plays a statement as if it were typed. Of the dice given, it takes those that it has a use for.
func (r *REPL) PlayWith(ctx context.Context, statement *lang.Statement, dice []runtime.Cast) error {
	defer r.begin(ctx)()
	if Changes(r.session.Meant(statement)) {
		return r.enter(r.history.Last(), history.Line{Statement: statement, Past: runtime.Past{Casts: dice}})
	}
	return r.execute(statement)
}

// PlaySilently plays a line of the fight without narration or questions, and returns the dice that fell. It takes dice as PlayWith does.
func (r *REPL) PlaySilently(ctx context.Context, statement *lang.Statement, dice ...runtime.Cast) ([]runtime.Cast, error) {
	defer r.begin(ctx)()
	before := r.history.Last()
	if err := r.history.Enter(r.ctx, before, history.Line{Statement: statement, Past: runtime.Past{Casts: dice}}); err != nil || r.history.Last() == before {
		return nil, err
	}
	return r.history.Last().Casts, nil
}

// Changes reports whether a statement is a line of the fight, and no mere look at it or word of the REPL.
func Changes(statement *lang.Statement) bool { return history.RoleOf(statement) == history.Numbered }

// History returns the lines that were played.
func (r *REPL) History() *history.History { return r.history }

// Journal returns what writes them down.
func (r *REPL) Journal() *journal.Writer { return r.journal }

// begin starts a command, and returns what ends it and writes its changes to the journal.
func (r *REPL) begin(ctx context.Context) (end func()) {
	r.attend()
	ctx, stop := r.console.Begin(ctx)
	r.ctx = ctx
	return func() {
		stop()
		r.journal.Write()
	}
}

// enter plays and narrates a line in the state after an entry, which the session must be in, and adds it to the history.
func (r *REPL) enter(previous *history.Entry, next history.Line) error {
	r.narrator = narrate.New(r.session, r.out, false) // a new one starts with the clock, which undo may have moved
	err := r.asking(func() error { return r.history.Enter(r.ctx, previous, next) })
	r.narrator = nil
	r.explainPostponed()
	return err
}

func (r *REPL) explainPostponed() {
	for _, played := range r.postponed {
		r.view.Why(r.history.Events(played))
	}
	r.postponed = nil
}

func (r *REPL) observe(event runtime.Event) {
	r.history.Observe(event)
	switch {
	case !r.dialogue.hear(event), r.narrator == nil:
	case r.config.Watcher != nil:
		r.config.Watcher.Narrate(event, r.narrator.Show)
	default:
		r.narrator.Show(event)
	}
}

// print passes on what Lua prints, but not a second time.
func (r *REPL) print(line string) {
	if !r.history.Rebuilding() && !r.dialogue.repeating() {
		r.out.Notice(line)
	}
}

// execute plays a statement that was typed: a word of the REPL, or a line of the fight.
func (r *REPL) execute(statement *lang.Statement) error {
	statement = r.session.Meant(statement)
	switch node := statement.Node.(type) {
	case *lang.Rules:
		return r.chooseRules(statement)
	case *lang.Roll:
		if scene, err := r.session.Scene(); err == nil && scene.Clock == "" {
			return r.rollAside(statement)
		}
	case *lang.Amend:
		return r.amend(statement, node)
	case *lang.Table:
		if word := r.word(node.Keyword); word != nil {
			if len(statement.Rolls) > 0 {
				return lang.Errorf(statement.Rolls[0].Span, "this word throws no dice", "dieses Wort wirft keine Würfel")
			}
			return word(node)
		}
	}
	err := r.enter(r.history.Last(), history.Line{Statement: statement})
	_, isFight := statement.Node.(*lang.Fight)
	if _, atQuestion := errors.AsType[*stop](err); isFight && !atQuestion && errors.Is(err, context.Canceled) {
		err = &stop{error: err, played: r.session.Completed()}
	}
	return r.keepTurns(err)
}

// word returns what carries out one of the words that stand in no block and no file, or nil.
func (r *REPL) word(keyword string) func(*lang.Table) error {
	return map[string]func(*lang.Table) error{
		"history": noArgs(r.list), "review": noArgs(r.review), "undo": r.undo, "redo": r.redo,
		"save": r.save, "load": r.load, "reload": noArgs(r.reload),
		"learn": r.learn, "quit": noArgs(func() error { return io.EOF }),
	}[keyword]
}

// noArgs refuses anything after a word.
func noArgs(word func() error) func(*lang.Table) error {
	return func(node *lang.Table) error {
		if !node.Args.Empty() {
			return lang.Errorf(node.Args.Head(), "nothing follows this word", "auf dieses Wort folgt nichts")
		}
		return word()
	}
}

// show is given the words that the session meets as it plays, also inside blocks and files.
func (r *REPL) show(statement *lang.Statement) error {
	node, ok := statement.Node.(*lang.Table)
	switch {
	case !ok || r.word(node.Keyword) != nil:
		return lang.Errorf(statement.Bare, "this word is typed on a line of its own, in no block and no file",
			"dieses Wort wird als eigene Zeile getippt, in keinem Block und keiner Datei")
	case r.narrator == nil, r.dialogue.repeating():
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

func (r *REPL) learn(node *lang.Table) error {
	if r.config.Learn == nil {
		return lang.Errorf(lang.Span{}, "lessons start outside, with `holmgang learn`", "Lektionen beginnen außerhalb, mit `holmgang learn`")
	}
	return r.config.Learn(r.ctx, node.Rest)
}

func isNumber(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

// count reads the number that may follow a word.
func count(node *lang.Table, otherwise int) (int, error) {
	if node.Args.Empty() {
		return otherwise, nil
	}
	number, err := strconv.Atoi(node.Rest)
	if err != nil || number < 1 {
		return 0, lang.Errorf(node.Args.Span, "a whole number from 1 belongs here", "hierher gehört eine ganze Zahl ab 1")
	}
	return number, nil
}

// simulate shows the chances from here. After Ctrl-C it shows those of the runs so far.
func (r *REPL) simulate(node *lang.Table) error {
	runs, err := count(node, summary.DefaultRuns)
	if err != nil {
		return err
	}
	progress := summary.NewProgress(r.out)
	report, err := r.session.Simulate(r.ctx, runtime.SimOptions{Runs: int64(runs), OnProgress: progress.Update})
	progress.Clear()
	switch show := func() { summary.Show(r.out, "", report) }; {
	case report == nil:
	case r.config.Watcher != nil:
		r.config.Watcher.Simulated(report, show)
	default:
		show()
	}
	return err
}
