package serve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
)

const (
	// mostViewers bounds the streams of one key.
	mostViewers = 200
	// heartbeat is how long a stream stays silent. By it both ends find a connection that is dead.
	heartbeat = 15 * time.Second
)

// stream sends a feed as server-sent events: "log" if it has one, "state", "beat" while nothing happens, and at last "end".
type stream struct {
	feed   *feed.Feed
	logged bool
	slots  chan struct{}
}

func newStream(from *feed.Feed, logged bool) stream {
	return stream{feed: from, logged: logged, slots: make(chan struct{}, mostViewers)}
}

func (s stream) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	default:
		http.Error(w, "The table is full.\nDer Tisch ist voll.", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	connection, viewer := http.NewResponseController(w), s.feed.Viewer()
	for events, ended := []byte("retry: 500\n\n"), false; ; events, ended = s.next(r.Context(), viewer) {
		_ = connection.SetWriteDeadline(time.Now().Add(clientTimeout)) // every connection of net/http has one
		if _, err := w.Write(events); err != nil || connection.Flush() != nil || ended {
			return
		}
	}
}

// next waits for the events to send next, and reports whether they are the last.
func (s stream) next(ctx context.Context, viewer *feed.Viewer) (events []byte, last bool) {
	ctx, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	news, err := viewer.Next(ctx)
	switch {
	case errors.Is(err, io.EOF):
		return []byte("event: end\ndata: {}\n\n"), true
	case err != nil:
		return []byte("event: beat\ndata: {}\n\n"), !errors.Is(err, context.DeadlineExceeded)
	case s.logged && (news.Reset || len(news.Entries) > 0):
		events = fmt.Appendf(events, "event: log\ndata: {\"reset\":%t,\"entries\":[%s]}\n\n", news.Reset, bytes.Join(news.Entries, []byte(",")))
	}
	return fmt.Appendf(events, "event: state\ndata: %s\n\n", news.State), false
}
