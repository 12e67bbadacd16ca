package repl

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// list is `history`.
func (r *REPL) list() error {
	last := r.history.last()
	if last.number == 0 {
		r.tell("No line has been played yet.", "Noch wurde keine Zeile gespielt.")
	}
	width := len(strconv.Itoa(last.number)) + 2
	for _, played := range last.since(0) {
		if roleOf(played.statement) == numbered {
			text := strings.Join(r.listing(played.statement, width+2), "\n"+strings.Repeat(" ", width+2))
			r.out.Line(r.out.Paint(screen.Faint, fmt.Sprintf("%*d  ", width, played.number)) + text)
		}
	}
	return nil
}

// listing returns a statement's lines. On a terminal, one that is too long beside a margin goes on below, indented.
func (r *REPL) listing(statement *lang.Statement, margin int) []string {
	const indent = "    "
	var lines []string
	for line := range strings.SplitSeq(screen.Harmless(statement.Excerpt()), "\n") {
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
	h := &r.history
	steps, err := count(node, 1)
	switch {
	case err != nil:
		return err
	case h.at == 0:
		return message.New("there is nothing to undo", "es gibt nichts zurückzunehmen")
	case steps > h.at:
		return fault(node.Args.Span, "undo can go back by %d at most", "es geht höchstens um %d zurück", h.at)
	}
	r.tell("Undone: %s", "Zurückgenommen: %s", causes(h.versions[h.at-steps+1:h.at+1]))
	h.move(-steps)
	r.settle()
	return nil
}

func (r *REPL) redo(node *lang.Table) error {
	h := &r.history
	steps, err := count(node, 1)
	switch ahead := h.versions[h.at+1:]; {
	case err != nil:
		return err
	case len(ahead) == 0:
		return message.New("there is nothing to redo", "es gibt nichts wiederherzustellen")
	case steps > len(ahead):
		return fault(node.Args.Span, "redo can go forth by %d at most", "es geht höchstens um %d vor", len(ahead))
	default:
		r.tell("Redone: %s", "Wiederhergestellt: %s", causes(ahead[:steps]))
	}
	h.move(steps)
	r.settle()
	return nil
}

// causes names the lines that made versions.
func causes(versions []version) message.Text {
	first := brief(versions[0].cause)
	if len(versions) == 1 {
		return message.Verbatim(first)
	}
	return message.New("%d lines, from %s", "%d Zeilen, ab %s", len(versions), first)
}

// brief shortens a statement for a remark.
func brief(statement string) string {
	const longest = 56
	first, _, more := strings.Cut(statement, "\n")
	if runes := []rune(first); len(runes) > longest {
		first, more = string(runes[:longest]), true
	}
	if more {
		return first + " …"
	}
	return first
}

// why explains a numbered line, or the last in which something happened.
func (r *REPL) why(node *lang.Table) error {
	played := r.history.last()
	if node.Args.Empty() {
		for played.previous != nil && !played.eventful() {
			played = played.previous
		}
		r.explain(played)
		return nil
	}
	number, err := count(node, 0)
	if err == nil {
		played, err = r.numbered(number, node.Args.Span)
	}
	if err == nil {
		r.explain(played)
	}
	return err
}

// explain is part of a line in progress, so an entry that must be played again waits until that is over.
func (r *REPL) explain(played *entry) {
	if played.outcome == nil {
		r.postponed = append(r.postponed, played)
	} else {
		r.view.Why(played.outcome.events)
	}
}

func (r *REPL) explainPostponed() {
	for _, played := range r.postponed {
		r.view.Why(r.outcomeOf(played).events)
	}
	r.postponed = nil
}

// eventful reports whether something happened in the fight.
func (e *entry) eventful() bool {
	_, isSetting := e.statement.Node.(*lang.Table)
	return e.hadEvents && !isSetting && roleOf(e.statement) == numbered
}

func (r *REPL) numbered(number int, at lang.Span) (*entry, error) {
	if found := r.history.last().numbered(number); found != nil {
		return found, nil
	}
	err := fault(at, "there is no line %d", "es gibt keine Zeile %d", number)
	err.Hint = message.New("`history` shows the lines with their numbers.", "`verlauf` zeigt die Zeilen mit ihren Nummern.")
	return nil, err
}
