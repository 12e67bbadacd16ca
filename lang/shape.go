package lang

import "sync"

const (
	longestShape = 64 // tokens
	maxShapes    = 2048
)

// shape is a phrase without its names and values, as a production sees it.
type shape struct {
	production any // a nil pointer to it
	tokens     string
}

type outcome struct {
	tree any
	used int
	ok   bool
}

// shapeCache spares participle's reflection for the few shapes that a long script repeats. A matched production
// refers to tokens by their index only, so it fits every phrase of its shape. It is safe for concurrent use.
// A nil one remembers nothing.
type shapeCache struct {
	mutex    sync.RWMutex
	outcomes map[shape]outcome
}

func (c *shapeCache) recall(key shape) (outcome, bool) {
	if c == nil {
		return outcome{}, false
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	found, ok := c.outcomes[key]
	return found, ok
}

func (c *shapeCache) remember(key shape, found outcome) {
	if c == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.outcomes == nil || len(c.outcomes) == maxShapes {
		c.outcomes = map[shape]outcome{}
	}
	c.outcomes[key] = found
}
