package repl

import (
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

func (r *REPL) undo(_ context.Context, node *lang.Table) error {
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
	r.out.tell("Undone: %s", "Zurückgenommen: %s", causes(behind[len(behind)-steps:]))
	r.history.Move(-steps)
	r.history.Restore()
	return nil
}

func (r *REPL) redo(_ context.Context, node *lang.Table) error {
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
	r.out.tell("Redone: %s", "Wiederhergestellt: %s", causes(ahead[:steps]))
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

func numbered(lines *history.History, number int, at lang.Span) (*history.Entry, error) {
	if found := lines.Last().Find(number); found != nil {
		return found, nil
	}
	return nil, lang.Errorf(at, "there is no line %d", "es gibt keine Zeile %d", number).
		WithHint(message.New("`history` shows the lines with their numbers.", "`verlauf` zeigt die Zeilen mit ihren Nummern."))
}

// amend replaces a line, which keeps its dice like those after it.
func (r *REPL) amend(ctx context.Context, statement *lang.Statement, node *lang.Amend) error {
	if node.Line == nil {
		return r.amendDice(ctx, statement, node.Number)
	}
	amended, err := numbered(r.history, node.Number, statement.Bare)
	if err != nil {
		return err
	}
	if !Changes(r.session.Meant(node.Line)) {
		return lang.Errorf(node.Line.Bare, "this changes nothing in the fight, so it cannot replace a line",
			"das ändert nichts am Kampf und kann darum keine Zeile ersetzen")
	}
	return r.replace(ctx, amended, node.Line, statement)
}

// amendDice plays a line again with the dice of the statement's rolls clause in place of its own. Number 0 is the latest line with dice.
func (r *REPL) amendDice(ctx context.Context, statement *lang.Statement, number int) error {
	for played := r.history.Last(); number == 0; played = played.Previous {
		if played.Previous == nil {
			return lang.Errorf(statement.Bare, "no line has thrown a die yet", "noch hat keine Zeile einen Würfel geworfen")
		}
		if Changes(played.Statement) && slices.ContainsFunc(played.Casts, isDie) {
			number = played.Number
		}
	}
	amended, err := numbered(r.history, number, statement.Bare)
	if err != nil {
		return err
	}
	line := *amended.Statement
	line.Rolls = statement.Rolls
	defer dropClause(&line)
	return r.replace(ctx, amended, &line, statement)
}

// replace puts a line in an entry's place, and plays it and all after it with their dice. cause is the line that wants it.
func (r *REPL) replace(ctx context.Context, amended *history.Entry, line, cause *lang.Statement) error {
	entries := r.history.Last().Since(amended.Previous.Depth)
	r.history.Events(amended) // cached now, the copy has the old line's events to be compared with
	corrected := *amended
	corrected.Line = history.Line{Statement: line, Past: runtime.Past{Casts: amended.Casts}}
	entries[0] = &corrected
	return r.rerun(ctx, amended.Previous, entries, cause.Excerpt(), message.New("Line %d is amended.", "Zeile %d ist geändert.", amended.Number))
}

// reload plays all lines again, and so reads their Lua files anew.
func (r *REPL) reload(ctx context.Context) error {
	entries := r.history.Last().Since(0)
	if len(entries) == 0 {
		return message.New("there is nothing to reload yet", "noch gibt es nichts neu zu laden")
	}
	return r.rerun(ctx, r.history.Root(), entries, r.out.Say("reload", "neuladen"), message.New("The rules are read anew.", "Die Regeln sind neu gelesen."))
}

// rerun makes a new version by playing entries after another, and says that it is done and which now go differently.
// If one fails, nothing changes.
func (r *REPL) rerun(ctx context.Context, after *history.Entry, entries []*history.Entry, cause string, done message.Text) error {
	var changed []*history.Entry
	defer r.history.Restore()
	r.history.Rewind(after)
	last := after
	for _, old := range entries {
		heading := r.out.Say("Line %d: %s", "Zeile %d: %s", old.Number, history.Brief(old.Statement.Excerpt()))
		var played *history.Entry
		err := r.runner.asking(ctx, heading, func() (err error) {
			played, err = r.history.Play(ctx, last, old.Line)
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
	r.out.remark(done)
	r.report(changed)
	return nil
}

// report narrates the first entry that goes differently after a rerun, and names the others.
func (r *REPL) report(changed []*history.Entry) {
	if len(changed) == 0 {
		r.out.tell("Every line goes as before.", "Jede Zeile verläuft wie zuvor.")
		return
	}
	r.out.tell("Line %d now goes like this:", "Zeile %d verläuft nun so:", changed[0].Number)
	narrator := narrate.New(r.session, r.out.Screen, false)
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
		r.out.tell("Also different: %s. `why %s` shows how, and `undo` takes it all back.",
			"Ebenfalls anders: %s. `warum %s` zeigt, wie, und `zurück` nimmt alles zurück.", strings.Join(numbers, ", "), numbers[0])
	}
}
