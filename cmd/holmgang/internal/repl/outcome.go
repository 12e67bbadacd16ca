package repl

import (
	"context"
	"slices"
	"time"

	"github.com/holmgang/holmgang/runtime"
)

// outcome is what came of a line. It takes kilobytes, so most old entries forget theirs, and are played
// again with their dice when it is needed.
type outcome struct {
	events []runtime.Event
	after  runtime.Checkpoint
}

// retention says which entries have an outcome: the recent ones, and landmarks from which to play on.
type retention struct {
	// recent are the entries that will forget theirs, the oldest first.
	recent []*entry
	// mostRecent bounds them. A landmark comes at the latest after stretch lines or so much time of play.
	mostRecent, stretch int
	patience            time.Duration
}

func newRetention() retention {
	return retention{mostRecent: 1024, stretch: 512, patience: 500 * time.Millisecond}
}

// distance is how far an entry is from the landmark before it.
type distance struct {
	lines int
	took  time.Duration
}

// admit makes a new entry a landmark if it is due, or if playing it again might go otherwise.
func (k *retention) admit(played *entry, took time.Duration, repeatable bool) {
	far := distance{lines: played.previous.distance.lines + 1, took: played.previous.distance.took + took}
	if repeatable && far.lines < k.stretch && far.took < k.patience {
		played.distance = far
		k.remember(played)
	}
}

func (k *retention) remember(e *entry) {
	if len(k.recent) == k.mostRecent {
		k.recent[0].outcome, k.recent[0] = nil, nil
		k.recent = k.recent[1:]
	}
	k.recent = append(k.recent, e)
}

// outcomeOf returns what came of an entry, and leaves the session as it is. No line may be in progress.
func (r *REPL) outcomeOf(wanted *entry) *outcome {
	if wanted.outcome != nil {
		return wanted.outcome
	}
	var forgotten []*entry
	known := wanted
	for ; known.outcome == nil; known = known.previous {
		forgotten = append(forgotten, known)
	}
	defer r.session.Rewind(r.session.Checkpoint())
	r.session.Rewind(known.outcome.after)
	r.recalling = true
	defer func() { r.recalling = false }()
	for _, e := range slices.Backward(forgotten) {
		var err error
		_, e.outcome, err = r.perform(context.Background(), e.line)
		r.Complain(err) // a defect, since the line was repeatable
		r.retention.remember(e)
	}
	return wanted.outcome
}

// print passes on what Lua prints, but not a second time.
func (r *REPL) print(line string) {
	if tell := r.config.Options.OnPrint; tell != nil && !r.recalling {
		tell(line)
	}
}
