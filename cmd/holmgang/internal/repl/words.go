package repl

import (
	"io"
	"strconv"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/summary"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// execute plays a statement that was typed: a word of the REPL, or a line of the fight.
func (r *REPL) execute(statement *lang.Statement) error {
	switch node := statement.Node.(type) {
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
	return r.enter(r.history.Last(), history.Line{Statement: statement})
}

// word returns what carries out one of the words that stand in no block and no file, or nil.
func (r *REPL) word(keyword string) func(*lang.Table) error {
	return map[string]func(*lang.Table) error{
		"history": noArgs(r.list), "undo": r.undo, "redo": r.redo,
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
	case r.narrator == nil:
		return nil
	case node.Keyword == "sim":
		return r.simulate(node)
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
	if report != nil {
		summary.Show(r.out, "", report)
	}
	return err
}
