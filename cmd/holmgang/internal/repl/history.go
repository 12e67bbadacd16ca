package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// list is `history`.
func (r *REPL) list() error {
	last := r.history.Last()
	if last.Number == 0 {
		r.tell("No line has been played yet.", "Noch wurde keine Zeile gespielt.")
	}
	width := len(strconv.Itoa(last.Number)) + 2
	for _, played := range r.Lines() {
		text := strings.Join(r.listing(played.Text, width+2), "\n"+screen.Spaces(width+2))
		r.out.Line(r.out.Paint(screen.Faint, fmt.Sprintf("%*d  ", width, played.Number)) + text)
		if len(played.Dice) > 0 && !played.DiceTyped {
			r.out.Paragraph(width+4, screen.Faint, clause(played.Dice, r.out.Language))
		}
	}
	return nil
}

// listing returns a statement's lines. On a terminal, one that is too long beside a margin goes on below, indented.
func (r *REPL) listing(statement string, margin int) []string {
	const indent = "    "
	var lines []string
	for line := range strings.SplitSeq(screen.Sanitize(statement), "\n") {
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

// amend replaces a line, which keeps its dice like those after it.
func (r *REPL) amend(statement *lang.Statement, node *lang.Amend) error {
	if node.Line == nil {
		return r.amendDice(statement, node.Number)
	}
	amended, err := r.numbered(node.Number, statement.Bare)
	if err != nil {
		return err
	}
	if !Changes(r.session.Meant(node.Line)) {
		return lang.Errorf(node.Line.Bare, "this changes nothing in the fight, so it cannot replace a line",
			"das ändert nichts am Kampf und kann darum keine Zeile ersetzen")
	}
	return r.replace(amended, node.Line, statement)
}

// replace puts a line in an entry's place, and plays it and all after it with their dice. cause is the line that wants it.
func (r *REPL) replace(amended *history.Entry, line, cause *lang.Statement) error {
	entries := r.history.Last().Since(amended.Previous.Depth)
	r.history.Events(amended) // cached now, the copy has the old line's events to be compared with
	corrected := *amended
	corrected.Line = history.Line{Statement: line, Past: runtime.Past{Casts: amended.Casts}}
	entries[0] = &corrected
	return r.rerun(amended.Previous, entries, cause.Excerpt(), message.New("Line %d is amended.", "Zeile %d ist geändert.", amended.Number))
}

// reload plays all lines again, and so reads their Lua files anew.
func (r *REPL) reload() error {
	entries := r.history.Last().Since(0)
	if len(entries) == 0 {
		return message.New("there is nothing to reload yet", "noch gibt es nichts neu zu laden")
	}
	return r.rerun(r.history.Root(), entries, r.out.Say("reload", "neuladen"), message.New("The rules are read anew.", "Die Regeln sind neu gelesen."))
}

// rerun makes a new version by playing entries after another, and says that it is done and which now go differently.
// If one fails, nothing changes.
func (r *REPL) rerun(after *history.Entry, entries []*history.Entry, cause string, done message.Text) error {
	var changed []*history.Entry
	defer r.history.Restore()
	defer func() { r.rerunning = "" }()
	r.history.Rewind(after)
	last := after
	for _, old := range entries {
		r.rerunning = r.out.Say("Line %d: %s", "Zeile %d: %s", old.Number, history.Brief(old.Statement.Excerpt()))
		var played *history.Entry
		err := r.asking(func() (err error) {
			played, err = r.history.Play(r.ctx, last, old.Line)
			return err
		})
		unnumbered := history.RoleOf(old.Statement) == history.Unnumbered
		switch {
		case errors.Is(err, context.Canceled), errors.Is(err, io.EOF):
			return err
		case err != nil && unnumbered:
			continue
		case err != nil:
			r.ShowError(err)
			return message.New("Line %d cannot be played so, and nothing has changed: %s",
				"Zeile %d lässt sich so nicht spielen, und nichts hat sich geändert: %s", old.Number, history.Brief(old.Statement.Excerpt()))
		case !unnumbered && !reflect.DeepEqual(r.history.Events(played), r.history.Events(old)):
			changed = append(changed, played)
		}
		last = played
	}
	r.history.Commit(last, after.Depth, cause)
	r.remark(done)
	r.report(changed)
	return nil
}

// report narrates the first entry that goes differently after a rerun, and names the others.
func (r *REPL) report(changed []*history.Entry) {
	if len(changed) == 0 {
		r.tell("Every line goes as before.", "Jede Zeile verläuft wie zuvor.")
		return
	}
	r.tell("Line %d now goes like this:", "Zeile %d verläuft nun so:", changed[0].Number)
	narrator := narrate.New(r.session, r.out, false)
	for _, event := range r.history.Events(changed[0]) {
		narrator.Show(event)
	}
	const mostNamed = 12
	var numbers []string
	for _, other := range changed[1:min(len(changed), mostNamed+1)] {
		numbers = append(numbers, strconv.Itoa(other.Number))
	}
	if len(changed) > mostNamed+1 {
		numbers = append(numbers, "…")
	}
	if numbers != nil {
		r.tell("Also different: %s. `why %s` shows how, and `undo` takes it all back.",
			"Ebenfalls anders: %s. `warum %s` zeigt, wie, und `zurück` nimmt alles zurück.", strings.Join(numbers, ", "), numbers[0])
	}
}
