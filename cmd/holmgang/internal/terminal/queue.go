package terminal

import (
	"bytes"
	"context"
	"sync"
	"time"
)

// The keys that end a prompt. The queue has every form of Enter as a line feed.
const (
	ctrlC      = 0x03
	enter      = '\n'
	endOfInput = 0x00
	// withdrawal is no key: it stands for the Enter that the queue gives a prompt which is withdrawn.
	withdrawal = 0xff
)

// interruptDelay is how long work may go on while a Ctrl-C waits behind other keys. Quick lines that were typed before
// it are played, so that it meets the line that it was meant for.
const interruptDelay = 500 * time.Millisecond

// queue holds the keys that no prompt has taken yet, and decides whether a Ctrl-C is for a prompt or for work.
type queue struct {
	mu      sync.Mutex
	changed *sync.Cond
	keys    []byte
	closed  bool

	// withdrawn ends the prompt without a key.
	prompting, withdrawn bool
	// ending is the key that ends the line which the editor was handed, or empty while it needs more.
	ending []byte

	// work cancels what is in progress, the innermost last.
	work []context.CancelFunc
	// waiting runs while a Ctrl-C waits behind other keys.
	waiting *time.Timer
	// raised holds while the first key is a Ctrl-C that has cancelled work.
	raised bool
}

func newQueue() *queue {
	q := &queue{}
	q.changed = sync.NewCond(&q.mu)
	return q
}

// update makes a change, and acts on the state after it.
func (q *queue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change()
	switch at := bytes.IndexByte(q.keys, ctrlC); {
	case at < 0 || q.prompting || len(q.work) == 0:
		q.stopWaiting()
	case at == 0:
		q.stopWaiting()
		q.raised = true
		q.work[len(q.work)-1]()
	case q.waiting == nil:
		q.startWaiting()
	}
	q.changed.Broadcast()
}

// startWaiting lets the first Ctrl-C overtake the keys before it, once interruptDelay has run out.
func (q *queue) startWaiting() {
	var timer *time.Timer
	timer = time.AfterFunc(interruptDelay, func() {
		q.update(func() {
			if q.waiting == timer {
				copy(q.keys[1:], q.keys[:bytes.IndexByte(q.keys, ctrlC)])
				q.keys[0] = ctrlC
			}
		})
	})
	q.waiting = timer
}

func (q *queue) stopWaiting() {
	if q.waiting != nil {
		q.waiting.Stop()
		q.waiting = nil
	}
}

func (q *queue) push(keys ...byte) { q.update(func() { q.keys = append(q.keys, keys...) }) }

func (q *queue) close() { q.update(func() { q.closed = true }) }

func (q *queue) beginWork(cancel context.CancelFunc) {
	q.update(func() {
		q.stopWaiting()
		q.work = append(q.work, cancel)
	})
}

func (q *queue) endWork() {
	q.update(func() {
		q.stopWaiting()
		q.work = q.work[:len(q.work)-1]
	})
}

func (q *queue) acknowledge() {
	q.update(func() {
		if q.raised {
			q.keys, q.raised = q.keys[1:], false
		}
	})
}

func (q *queue) withdraw(now bool) { q.update(func() { q.withdrawn = now }) }

func (q *queue) beginPrompt() { q.update(func() { q.prompting = true }) }

// endPrompt returns the key that ended the line. If the editor has stopped short of that key, at a Ctrl-D, it keeps
// the rest of the line for the next prompt.
func (q *queue) endPrompt(stoppedShort bool) (ending byte) {
	ending = enter
	q.update(func() {
		q.prompting = false
		if len(q.ending) > 0 && !stoppedShort {
			ending, q.ending = q.ending[0], nil
		}
	})
	return ending
}

// next waits until a prompt needs keys, and takes those up to the end of its line. It returns nil once the queue is closed.
func (q *queue) next() []byte {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.prompting || len(q.ending) > 0 || len(q.keys) == 0 && !q.withdrawn {
		if q.closed {
			return nil
		}
		q.changed.Wait()
	}
	if q.withdrawn {
		q.ending = []byte{withdrawal}
		return []byte{enter}
	}
	size := len(q.keys)
	if at := bytes.IndexAny(q.keys, string([]byte{enter, ctrlC, endOfInput})); at >= 0 {
		size, q.ending = at+1, []byte{q.keys[at]}
	}
	taken := q.keys[:size:size]
	q.keys, q.raised = q.keys[size:], false
	return taken
}
