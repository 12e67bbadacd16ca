// Package feed hands a changing state and a growing log to any number of viewers. Publishing never waits for one:
// a viewer takes what is new when it is ready, so a slow one skips states. It touches nothing else. Start at Feed.
package feed

import (
	"context"
	"io"
	"sync"
)

// MostEntries is how many of the log's latest entries are kept.
const MostEntries = 2000

// Feed is the latest state and the log. It is safe for concurrent use. What it is given must not be changed afterwards.
type Feed struct {
	mu    sync.Mutex
	state []byte
	// entries are the latest of the log, and dropped counts those before them.
	entries [][]byte
	dropped int
	version int
	closed  bool
	// changed is closed and replaced at each change.
	changed chan struct{}
}

// New returns a feed that has no state yet.
func New() *Feed { return &Feed{changed: make(chan struct{})} }

// Publish replaces the state, and adds to the log.
func (f *Feed) Publish(state []byte, entries ...[]byte) {
	f.change(func() {
		f.state, f.entries = state, append(f.entries, entries...)
		surplus := max(0, len(f.entries)-MostEntries)
		f.entries, f.dropped = f.entries[surplus:], f.dropped+surplus
		f.version++
	})
}

// Close ends the feed. Viewers still get what was published.
func (f *Feed) Close() { f.change(func() { f.closed = true }) }

func (f *Feed) change(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
	close(f.changed)
	f.changed = make(chan struct{})
}

// News is what a viewer has not had yet. With Reset, its Entries replace the viewer's log.
type News struct {
	State   []byte
	Entries [][]byte
	Reset   bool
}

// Viewer is one reader's place in a feed.
type Viewer struct {
	feed *Feed
	// version is that of the state which it has had, and entries counts those of the log.
	version, entries int
}

// Viewer returns one that has seen nothing.
func (f *Feed) Viewer() *Viewer { return &Viewer{feed: f} }

// Next waits for news. The error is the context's, or io.EOF once the feed is closed.
func (v *Viewer) Next(ctx context.Context) (News, error) {
	for {
		news, changed, err := v.take()
		if changed == nil {
			return news, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return News{}, ctx.Err()
		}
	}
}

// take returns news, or else what to wait for.
func (v *Viewer) take() (_ News, changed <-chan struct{}, _ error) {
	f := v.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case v.version < f.version:
		news := News{State: f.state, Entries: f.entries[max(0, v.entries-f.dropped):], Reset: v.version == 0 || v.entries < f.dropped}
		v.version, v.entries = f.version, f.dropped+len(f.entries)
		return news, nil, nil
	case f.closed:
		return News{}, nil, io.EOF
	default:
		return News{}, f.changed, nil
	}
}
