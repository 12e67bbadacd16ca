package view

import (
	"context"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Script shows the views that stand in a script. It observes the events, so that a bare `why` has a line to explain.
type Script struct {
	View *View
	// Context ends long work. JSON, if not nil, is given advice as an event, and no other view is shown.
	Context context.Context
	JSON    func(runtime.Event)
	// current are the events of the latest line, and earlier those of the last one before it that was worth explaining.
	current, earlier []runtime.Event
}

// Observe takes note of an event.
func (s *Script) Observe(event runtime.Event) {
	if event.First {
		s.earlier, s.current = s.latest(), nil
	}
	s.current = append(s.current, event)
}

func (s *Script) latest() []runtime.Event {
	silent := []string{"say", "turn_start", "turn_resumed", "turn_end", "declared"}
	if slices.ContainsFunc(s.current, func(event runtime.Event) bool { return !slices.Contains(silent, event.Type) }) {
		return s.current
	}
	return s.earlier
}

// Show is for runtime.Options.OnTable. It passes over `dice` and `control`, and refuses the REPL's other words.
func (s *Script) Show(statement *lang.Statement) error {
	switch table, ok := statement.Node.(*lang.Table); {
	case !ok || table.Keyword == "help":
		return errNotAView
	case table.Keyword == "review":
		return (&lang.Error{Span: statement.Bare, Message: errNotAView}).WithHint(message.New(
			"Leave it out; `holmgang review FILE` judges a script's turns.", "Lass es weg; `holmgang review DATEI` beurteilt die Züge eines Skripts."))
	case table.Keyword == "advise" && s.JSON != nil:
		return s.View.adviseAsEvent(s.Context, table, s.JSON)
	case table.Keyword == "advise":
		return s.View.Advise(s.Context, table)
	case s.JSON != nil && slices.Contains([]string{"status", "timeline", "map", "why", "actions"}, table.Keyword):
	case table.Keyword == "why" && table.Args.Empty():
		s.View.Why(s.latest())
	case table.Keyword != "dice" && table.Keyword != "control":
		return s.View.Show(table)
	}
	return nil
}

var errNotAView = message.New("this word belongs to the REPL, not in a script", "dieses Wort gehört in die REPL, nicht in ein Skript")
