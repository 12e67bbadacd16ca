package live

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/feed"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/gamelog"
)

// busyPeriod is how long a statement plays before the page hears that it does, and then hears again.
const busyPeriod = 150 * time.Millisecond

// publisher feeds the game master's pages: with the state at each wait, and in between with the log of a long statement.
type publisher struct {
	feed *feed.Feed
	log  *gamelog.Log

	mu    sync.Mutex
	state state
	// timer is nil while the table waits.
	timer *time.Timer
}

// begin says that a statement has begun.
func (p *publisher) begin() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(busyPeriod, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.timer == timer {
			p.state.Busy, p.state.Question = true, nil
			p.publish()
			timer.Reset(busyPeriod)
		}
	})
	p.timer = timer
}

// wait publishes the state of a table that waits.
func (p *publisher) wait(now state) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer, p.state = nil, now
	p.publish()
}

func (p *publisher) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = nil
	p.feed.Close()
}

func (p *publisher) publish() {
	entries, progress := p.log.Take()
	if p.state.Busy {
		p.state.Progress = progress
	}
	p.feed.Publish(marshal(p.state), entries...)
}

// marshal is for plain data, which cannot fail.
func marshal(data any) []byte {
	text, _ := json.Marshal(data)
	return text
}
