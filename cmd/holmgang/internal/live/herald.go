package live

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/chronicle"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
)

// busyPeriod is how long a statement plays before the page hears that it does, and then hears again.
const busyPeriod = 150 * time.Millisecond

// herald feeds the game master's pages: with the state at each wait, and in between with the log of a long statement.
type herald struct {
	feed *feed.Feed
	log  *chronicle.Chronicle

	mu    sync.Mutex
	state state
	// timer is nil while the table waits.
	timer *time.Timer
}

// work says that a statement has begun.
func (h *herald) work() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.timer != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(busyPeriod, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.timer == timer {
			h.state.Busy, h.state.Question = true, nil
			h.publish()
			timer.Reset(busyPeriod)
		}
	})
	h.timer = timer
}

// rest publishes the state of a table that waits.
func (h *herald) rest(now state) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.timer, h.state = nil, now
	h.publish()
}

func (h *herald) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.timer = nil
	h.feed.Close()
}

func (h *herald) publish() {
	entries, progress := h.log.Take()
	if h.state.Busy {
		h.state.Progress = progress
	}
	h.feed.Publish(marshal(h.state), entries...)
}

// marshal is for plain data, which cannot fail.
func marshal(data any) []byte {
	text, _ := json.Marshal(data)
	return text
}
