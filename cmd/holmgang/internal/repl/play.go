package repl

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// Play plays lines as if they were typed, up to the first error, which it does not show. That is io.EOF for `quit`.
func (r *REPL) Play(ctx context.Context, source *lang.Source) error {
	if arguments, ok := cutImport(r.session, r.out.Language, source.Text); ok {
		ctx, end := r.begin(ctx)
		defer end()
		return r.importBlocks(ctx, arguments)
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return err
	}
	ctx, end := r.begin(ctx)
	defer end()
	for _, statement := range statements {
		if err := r.execute(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// PlayWith plays a statement as if it were typed. Of the dice given, it takes those that it has a use for.
func (r *REPL) PlayWith(ctx context.Context, statement *lang.Statement, dice []runtime.Cast) error {
	ctx, end := r.begin(ctx)
	defer end()
	if Changes(r.session.Meant(statement)) {
		return r.runner.enter(ctx, r.history.Last(), history.Line{Statement: statement, Past: runtime.Past{Casts: dice}})
	}
	return r.execute(ctx, statement)
}

// PlaySilently plays a line of the fight without narration or questions, and returns the dice that fell. It takes dice as PlayWith does.
func (r *REPL) PlaySilently(ctx context.Context, statement *lang.Statement, dice ...runtime.Cast) ([]runtime.Cast, error) {
	ctx, end := r.begin(ctx)
	defer end()
	before := r.history.Last()
	if err := r.history.Enter(ctx, before, history.Line{Statement: statement, Past: runtime.Past{Casts: dice}}); err != nil || r.history.Last() == before {
		return nil, err
	}
	return r.history.Last().Casts, nil
}

// Changes reports whether a statement is a line of the fight, and no mere look at it or word of the REPL.
func Changes(statement *lang.Statement) bool { return history.RoleOf(statement) == history.Numbered }

// begin starts a command, and returns its context and what ends it and writes its changes to the journal.
func (r *REPL) begin(ctx context.Context) (_ context.Context, end func()) {
	r.attend()
	ctx, stop := r.config.Console.Begin(ctx)
	return ctx, func() {
		stop()
		r.journal.Write()
	}
}

func (r *REPL) attend() {
	if r.config.Watcher != nil {
		r.config.Watcher.Attend(r)
	}
}

// execute plays a statement that was typed: a word of the REPL, or a line of the fight.
func (r *REPL) execute(ctx context.Context, statement *lang.Statement) error {
	statement = r.session.Meant(statement)
	switch node := statement.Node.(type) {
	case *lang.Rules:
		return r.chooseRules(ctx, statement)
	case *lang.Roll:
		if scene, err := r.session.Scene(); err == nil && scene.Clock == "" {
			return r.rollAside(ctx, statement)
		}
	case *lang.Amend:
		return r.amend(ctx, statement, node)
	case *lang.Table:
		if word := words[node.Keyword]; word != nil {
			if len(statement.Rolls) > 0 {
				return lang.Errorf(statement.Rolls[0].Span, "this word throws no dice", "dieses Wort wirft keine Würfel")
			}
			return word(r, ctx, node)
		}
	}
	err := r.runner.enter(ctx, r.history.Last(), history.Line{Statement: statement})
	_, isFight := statement.Node.(*lang.Fight)
	if cancelled, ok := errors.AsType[*history.Cancelled](err); ok && isFight {
		err = &stop{error: err, played: cancelled.Completed}
	}
	return r.runner.keepTurns(ctx, err)
}

// word carries out one of the words that stand in no block and no file.
type word func(*REPL, context.Context, *lang.Table) error

var words = map[string]word{
	"history": noArgs((*REPL).list), "review": noArgs((*REPL).review), "undo": (*REPL).undo, "redo": (*REPL).redo,
	"save": (*REPL).save, "load": (*REPL).load, "reload": noArgs((*REPL).reload),
	"learn": (*REPL).learn, "quit": noArgs(func(*REPL, context.Context) error { return io.EOF }),
}

// noArgs refuses anything after a word.
func noArgs(bare func(*REPL, context.Context) error) word {
	return func(r *REPL, ctx context.Context, node *lang.Table) error {
		if !node.Args.Empty() {
			return lang.Errorf(node.Args.Head(), "nothing follows this word", "auf dieses Wort folgt nichts")
		}
		return bare(r, ctx)
	}
}

func (r *REPL) list(context.Context) error {
	listHistory(r.session, r.history, r.out)
	return nil
}

func (r *REPL) learn(ctx context.Context, node *lang.Table) error {
	if r.config.Learn == nil {
		return lang.Errorf(lang.Span{}, "lessons start outside, with `holmgang learn`", "Lektionen beginnen außerhalb, mit `holmgang learn`")
	}
	return r.config.Learn(ctx, node.Rest)
}

// review plays the history again to judge its turns. After Ctrl-C it shows those so far.
func (r *REPL) review(ctx context.Context) error {
	defer r.history.Restore()
	progress := summary.NewProgress(r.out.Screen)
	options := runtime.ReviewOptions{OnProgress: progress.Update}
	fights, err := r.session.Review(ctx, func() error { return r.history.PlayAgain(ctx) }, options)
	progress.Clear()
	if err == nil || len(fights) > 0 && ctx.Err() != nil {
		narrate.Review(r.out.Screen, r.session.Clock(), fights)
	}
	return err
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
