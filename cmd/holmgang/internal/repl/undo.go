package repl

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// list is `history`.
func (r *REPL) list() error {
	last := r.history.Last()
	if last.Number == 0 {
		r.tell("No line has been played yet.", "Noch wurde keine Zeile gespielt.")
	}
	width := len(strconv.Itoa(last.Number)) + 2
	for _, played := range last.Since(0) {
		if Changes(played.Statement) {
			text := strings.Join(r.listing(played.Statement, width+2), "\n"+screen.Spaces(width+2))
			r.out.Line(r.out.Paint(screen.Faint, fmt.Sprintf("%*d  ", width, played.Number)) + text)
		}
	}
	return nil
}

// listing returns a statement's lines. On a terminal, one that is too long beside a margin goes on below, indented.
func (r *REPL) listing(statement *lang.Statement, margin int) []string {
	const indent = "    "
	var lines []string
	for line := range strings.SplitSeq(screen.Sanitize(statement.Excerpt()), "\n") {
		if !r.out.Terminal || margin+screen.Columns(line) <= r.out.Width {
			lines = append(lines, line)
			continue
		}
		lead := line[:len(line)-len(strings.TrimLeft(line, " "))]
		for _, piece := range screen.Wrap(line, r.out.Width-margin-len(lead+indent)) {
			lines, lead = append(lines, lead+piece), indent
		}
	}
	return lines
}

func (r *REPL) undo(node *lang.Table) error {
	steps, err := count(node, 1)
	behind := r.history.Undoable()
	switch {
	case err != nil:
		return err
	case len(behind) == 0:
		return message.New("there is nothing to undo", "es gibt nichts zurückzunehmen")
	case steps > len(behind):
		return lang.Errorf(node.Args.Span, "undo can go back by %d at most", "es geht höchstens um %d zurück", len(behind))
	}
	r.tell("Undone: %s", "Zurückgenommen: %s", causes(behind[len(behind)-steps:]))
	r.history.Move(-steps)
	r.history.Restore()
	return nil
}

func (r *REPL) redo(node *lang.Table) error {
	steps, err := count(node, 1)
	ahead := r.history.Redoable()
	switch {
	case err != nil:
		return err
	case len(ahead) == 0:
		return message.New("there is nothing to redo", "es gibt nichts wiederherzustellen")
	case steps > len(ahead):
		return lang.Errorf(node.Args.Span, "redo can go forth by %d at most", "es geht höchstens um %d vor", len(ahead))
	}
	r.tell("Redone: %s", "Wiederhergestellt: %s", causes(ahead[:steps]))
	r.history.Move(steps)
	r.history.Restore()
	return nil
}

// causes names the lines that made versions.
func causes(versions []history.Version) message.Text {
	first := history.Brief(versions[0].Cause)
	if len(versions) == 1 {
		return message.Verbatim(first)
	}
	return message.New("%d lines, from %s", "%d Zeilen, ab %s", len(versions), first)
}

// why explains a numbered line, or the last in which something happened. It is part of a line in progress,
// so an entry that must be played again waits until that is over.
func (r *REPL) why(node *lang.Table) error {
	played := r.history.Last().LastEventful()
	number, err := count(node, 0)
	if number > 0 {
		played, err = r.numbered(number, node.Args.Span)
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

func (r *REPL) numbered(number int, at lang.Span) (*history.Entry, error) {
	if found := r.history.Last().Find(number); found != nil {
		return found, nil
	}
	return nil, lang.Errorf(at, "there is no line %d", "es gibt keine Zeile %d", number).
		WithHint(message.New("`history` shows the lines with their numbers.", "`verlauf` zeigt die Zeilen mit ihren Nummern."))
}
