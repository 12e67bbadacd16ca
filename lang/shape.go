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

// matchResult is what match returns, for any production.
type matchResult struct {
	tree any
	used int
	ok   bool
}

// shapeCache saves the cost of participle's reflection for the few shapes that a long script repeats. A matched production
// refers to tokens by their index only, so it fits every phrase of its shape. It is safe for concurrent use.
type shapeCache struct {
	mutex   sync.RWMutex
	results map[shape]matchResult
}

// get returns the result for a shape, and computes it if it is not known.
func (c *shapeCache) get(key shape, compute func() matchResult) matchResult {
	c.mutex.RLock()
	found, ok := c.results[key]
	c.mutex.RUnlock()
	if ok {
		return found
	}
	found = compute()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.results == nil || len(c.results) == maxShapes {
		c.results = map[shape]matchResult{}
	}
	c.results[key] = found
	return found
}
