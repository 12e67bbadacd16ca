package history

import (
	"context"
	"time"

	"github.com/holmgang/holmgang/runtime"
)

// outcome is what came of a line. It takes kilobytes, so most old entries forget theirs, and are played
// again with their dice when it is needed.
type outcome struct {
	events []runtime.Event
	after  runtime.Checkpoint
}

// Cache says which entries have an outcome: the recent ones, and checkpoints from which to play on.
type Cache struct {
	// recent are the entries that will forget theirs, the oldest first.
	recent []*Entry
	// MostRecent bounds them. A checkpoint comes at the latest after Stretch lines or the Longest time of play.
	MostRecent, Stretch int
	Longest             time.Duration
}

// distance is how far an entry is from the checkpoint before it.
type distance struct {
	lines int
	took  time.Duration
}

// admit makes a new entry a checkpoint if it is due, or if playing it again might go otherwise.
func (c *Cache) admit(played *Entry, took time.Duration, repeatable bool) {
	far := distance{lines: played.Previous.distance.lines + 1, took: played.Previous.distance.took + took}
	if repeatable && far.lines < c.Stretch && far.took < c.Longest {
		played.distance = far
		c.remember(played)
	}
}

func (c *Cache) remember(e *Entry) {
	if len(c.recent) == c.MostRecent {
		c.recent[0].outcome, c.recent[0] = nil, nil
		c.recent = c.recent[1:]
	}
	c.recent = append(c.recent, e)
}

// Observe is for runtime.Options.OnEvent.
func (h *History) Observe(event runtime.Event) {
	if event.Type != "seed" {
		h.events = append(h.events, event)
	}
}

// Events returns what happened in an entry. Unless that is Cached, no line may be in progress.
func (h *History) Events(e *Entry) []runtime.Event { return h.outcomeOf(e).events }

// Cached reports whether an entry's events are known without playing it again.
func (e *Entry) Cached() bool { return e.outcome != nil }

// Rebuilding reports whether the line in progress is an old one, whose output has been shown before.
func (h *History) Rebuilding() bool { return h.rebuilding }

// outcomeOf returns what came of an entry, and leaves the session as it is.
func (h *History) outcomeOf(wanted *Entry) *outcome {
	if wanted.Cached() {
		return wanted.outcome
	}
	known := wanted
	for !known.Cached() {
		known = known.Previous
	}
	defer h.session.Rewind(h.session.Checkpoint())
	h.session.Rewind(known.outcome.after)
	h.rebuilding = true
	defer func() { h.rebuilding = false }()
	for _, e := range wanted.Since(known.Depth) {
		var err error
		_, e.outcome, err = h.run(context.Background(), e.Line)
		h.showError(err) // a defect, since the line was repeatable
		h.Cache.remember(e)
	}
	return wanted.outcome
}

// PlayAgain plays all entries from the root, as old lines. The session stays as that leaves it until Restore.
func (h *History) PlayAgain(ctx context.Context) error {
	h.Rewind(h.root)
	h.rebuilding = true
	defer func() { h.rebuilding = false }()
	for _, e := range h.Last().Since(0) {
		if _, _, err := h.run(ctx, e.Line); err != nil {
			return err
		}
	}
	return nil
}

// run plays a line, and returns how it went and what came of it.
func (h *History) run(ctx context.Context, next Line) (runtime.Played, *outcome, error) {
	h.events = nil
	went, err := h.session.Rerun(ctx, next.Statement, next.Past)
	return went, &outcome{events: h.events, after: h.session.Checkpoint()}, err
}
