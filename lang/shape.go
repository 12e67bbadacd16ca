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

// outcome is what match returns, for any production.
type outcome struct {
	tree any
	used int
	ok   bool
}

// shapeCache spares participle's reflection for the few shapes that a long script repeats. A matched production
// refers to tokens by their index only, so it fits every phrase of its shape. It is safe for concurrent use.
type shapeCache struct {
	mutex    sync.RWMutex
	outcomes map[shape]outcome
}

// get returns the result for a shape, and computes it if it is not known.
func (c *shapeCache) get(key shape, compute func() outcome) outcome {
	c.mutex.RLock()
	found, ok := c.outcomes[key]
	c.mutex.RUnlock()
	if ok {
		return found
	}
	found = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.outcomes == nil || len(c.outcomes) == maxShapes {
		c.outcomes = map[shape]outcome{}
	}
	c.outcomes[key] = found
	return found
}
