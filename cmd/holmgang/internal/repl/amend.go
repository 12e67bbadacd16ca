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
	return r.rerun(amended.Previous, entries, statement.Excerpt(), message.New("Line %d is amended.", "Zeile %d ist geändert.", node.Number))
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
		played, err := r.history.Play(r.ctx, last, old.Line)
		isAside := history.RoleOf(old.Statement) == history.Aside
		switch {
		case errors.Is(err, context.Canceled):
			return err
		case err != nil && isAside:
			continue
		case err != nil:
			r.Complain(err)
			return message.New("Line %d cannot be played so, and nothing has changed: %s",
				"Zeile %d lässt sich so nicht spielen, und nichts hat sich geändert: %s", old.Number, history.Brief(old.Statement.Excerpt()))
		case !isAside && !reflect.DeepEqual(r.history.Events(played), r.history.Events(old)):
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
