package repl

import (
	"context"
	"errors"
	"reflect"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// amend replaces a line, which keeps its dice like those after it.
func (r *REPL) amend(statement *lang.Statement, node *lang.Amend) error {
	amended, err := r.numbered(node.Number, statement.Bare)
	if err != nil {
		return err
	}
	if roleOf(node.Line) != numbered {
		return fault(node.Line.Bare, "this changes nothing in the fight, so it cannot replace a line",
			"das ändert nichts am Kampf und kann darum keine Zeile ersetzen")
	}
	entries := r.history.last().since(amended.previous.depth)
	corrected := *amended
	corrected.outcome = r.outcomeOf(amended)
	corrected.statement, corrected.legacy = node.Line, false
	entries[0] = &corrected
	changed, err := r.replay(amended.previous, entries, statement.Excerpt())
	if err != nil {
		return err
	}
	r.tell("Line %d is amended.", "Zeile %d ist geändert.", node.Number)
	r.report(changed)
	return nil
}

// reload plays all lines again, and so reads their Lua files anew.
func (r *REPL) reload() error {
	entries := r.history.last().since(0)
	if len(entries) == 0 {
		return message.New("there is nothing to reload yet", "noch gibt es nichts neu zu laden")
	}
	changed, err := r.replay(r.history.root, entries, r.say("reload", "neuladen"))
	if err != nil {
		return err
	}
	r.tell("The rules are read anew.", "Die Regeln sind neu gelesen.")
	r.report(changed)
	return nil
}

// replay makes a new version by playing entries after another, and returns those that now go differently.
// If one fails, nothing changes.
func (r *REPL) replay(after *entry, entries []*entry, cause string) (changed []*entry, err error) {
	defer r.settle()
	defer func() { r.occasion = "" }()
	r.session.Rewind(r.outcomeOf(after).after)
	last := after
	for _, old := range entries {
		r.occasion = r.say("Line %d: %s", "Zeile %d: %s", old.number, brief(old.statement.Excerpt()))
		played, err := r.playAfter(last, old.line, silently)
		isAside := roleOf(old.statement) == aside
		switch {
		case errors.Is(err, context.Canceled):
			return nil, err
		case err != nil && isAside:
			continue
		case err != nil:
			return nil, r.unplayable(old, err)
		case !isAside && !reflect.DeepEqual(r.outcomeOf(played).events, r.outcomeOf(old).events):
			changed = append(changed, played)
		}
		last = played
	}
	r.history.commit(last, after.depth, cause)
	return changed, nil
}

// unplayable shows why an entry failed, and returns an error that names it.
func (r *REPL) unplayable(failed *entry, cause error) error {
	r.Complain(cause)
	return message.New("Line %d cannot be played so, and nothing has changed: %s",
		"Zeile %d lässt sich so nicht spielen, und nichts hat sich geändert: %s", failed.number, brief(failed.statement.Excerpt()))
}

// report narrates the first entry that goes differently after a replay, and names the others.
func (r *REPL) report(changed []*entry) {
	if len(changed) == 0 {
		r.tell("Every line goes as before.", "Jede Zeile verläuft wie zuvor.")
		return
	}
	r.tell("Line %d now goes like this:", "Zeile %d verläuft nun so:", changed[0].number)
	narrator := r.narratorAfter(changed[0].previous)
	for _, told := range r.outcomeOf(changed[0]).events {
		narrator.Show(told)
	}
	const mostNamed = 12
	var numbers []string
	for _, other := range changed[1:min(len(changed), mostNamed+1)] {
		numbers = append(numbers, strconv.Itoa(other.number))
	}
	if len(changed) > mostNamed+1 {
		numbers = append(numbers, "…")
	}
	if numbers != nil {
		r.tell("Also different: %s. `why %s` shows how, and `undo` takes it all back.",
			"Ebenfalls anders: %s. `warum %s` zeigt, wie, und `zurück` nimmt alles zurück.", strings.Join(numbers, ", "), numbers[0])
	}
}
