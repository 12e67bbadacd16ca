package repl

import (
	"context"
	"errors"
	"reflect"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// amend replaces a line, which keeps its dice like those after it.
func (r *REPL) amend(statement *lang.Statement, node *lang.Amend) error {
	amended, err := r.numbered(node.Number, statement.Bare)
	if err != nil {
		return err
	}
	if !Changes(node.Line) {
		return lang.Errorf(node.Line.Bare, "this changes nothing in the fight, so it cannot replace a line",
			"das ändert nichts am Kampf und kann darum keine Zeile ersetzen")
	}
	entries := r.history.Last().Since(amended.Previous.Depth)
	r.history.Events(amended) // cached now, the copy has the old line's events to be compared with
	corrected := *amended
	corrected.Statement, corrected.Legacy = node.Line, false
	entries[0] = &corrected
	changed, err := r.rerun(amended.Previous, entries, statement.Excerpt())
	if err != nil {
		return err
	}
	r.tell("Line %d is amended.", "Zeile %d ist geändert.", node.Number)
	r.report(changed)
	return nil
}

// reload plays all lines again, and so reads their Lua files anew.
func (r *REPL) reload() error {
	entries := r.history.Last().Since(0)
	if len(entries) == 0 {
		return message.New("there is nothing to reload yet", "noch gibt es nichts neu zu laden")
	}
	changed, err := r.rerun(r.history.Root(), entries, r.out.Say("reload", "neuladen"))
	if err != nil {
		return err
	}
	r.tell("The rules are read anew.", "Die Regeln sind neu gelesen.")
	r.report(changed)
	return nil
}

// rerun makes a new version by playing entries after another, and returns those that now go differently.
// If one fails, nothing changes.
func (r *REPL) rerun(after *history.Entry, entries []*history.Entry, cause string) (changed []*history.Entry, err error) {
	defer r.history.Restore()
	defer func() { r.rerunning = "" }()
	r.history.Rewind(after)
	last := after
	for _, old := range entries {
		r.rerunning = r.out.Say("Line %d: %s", "Zeile %d: %s", old.Number, history.Brief(old.Statement.Excerpt()))
		played, err := r.history.Play(r.ctx, last, old.Line)
		isAside := history.RoleOf(old.Statement) == history.Aside
		switch {
		case errors.Is(err, context.Canceled):
			return nil, err
		case err != nil && isAside:
			continue
		case err != nil:
			return nil, r.unplayable(old, err)
		case !isAside && !reflect.DeepEqual(r.history.Events(played), r.history.Events(old)):
			changed = append(changed, played)
		}
		last = played
	}
	r.history.Commit(last, after.Depth, cause)
	return changed, nil
}

// unplayable shows why an entry failed, and returns an error that names it.
func (r *REPL) unplayable(failed *history.Entry, cause error) error {
	r.Complain(cause)
	return message.New("Line %d cannot be played so, and nothing has changed: %s",
		"Zeile %d lässt sich so nicht spielen, und nichts hat sich geändert: %s", failed.Number, history.Brief(failed.Statement.Excerpt()))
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
