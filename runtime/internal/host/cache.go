package host

import (
	"errors"

	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/narrator"
)

var errStateful = errors.New("a cached call stores into Lua's own variables")

// Cache is the switch for caching calls of Lua.
type Cache struct {
	memo      *memo.Memo
	narrator  *narrator.Narrator
	openRolls *openRolls
	// stateful holds once Lua has stored into its own variables, from which on no call is cached.
	stateful bool
}

// Play plays something with calls cached, while nobody listens. The cache never decides what fails: after any error,
// it is played again without. So play must begin by putting back all that it changes.
func (c *Cache) Play(play func() error) error {
	if c.stateful || c.narrator.Listening() {
		return play()
	}
	if c.Try(play) {
		return nil
	}
	defer c.enable(false)()
	return play()
}

// Try is the first half of Play. It reports whether what was played stands.
func (c *Cache) Try(play func() error) bool {
	if c.stateful || c.narrator.Listening() {
		return false
	}
	defer c.enable(true)()
	invalid := c.openRolls.invalid
	return play() == nil && !c.stateful && c.openRolls.invalid == invalid
}

func (c *Cache) enable(enabled bool) (undo func()) {
	outer := c.memo.Enabled
	c.memo.Enabled = enabled
	return func() { c.memo.Enabled = outer }
}

// Enabled reports whether calls are being cached.
func (c *Cache) Enabled() bool { return c.memo.Enabled }

// beforeWrite stops a cached call before it can leave a trace in Lua, which no cache lookup would repeat.
func (c *Cache) beforeWrite() error {
	c.stateful = true
	if c.memo.Enabled {
		return errStateful
	}
	return nil
}
