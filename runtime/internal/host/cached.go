package host

import "errors"

var errStateful = errors.New("a cached call stores into Lua's own variables")

// Cached plays something with calls cached, while nobody listens. The cache never decides what fails: after any error,
// it is played again without. So play must begin by putting back all that it changes.
func (h *Host) Cached(play func() error) error {
	if h.stateful || h.Narrator.Listening() {
		return play()
	}
	outer := h.memo.Enabled
	defer func() { h.memo.Enabled = outer }()
	h.memo.Enabled = true
	if err := play(); err == nil && !h.stateful {
		return nil
	}
	h.memo.Enabled = false
	return play()
}

// beforeWrite stops a cached call before it can leave a trace in Lua, which no cache lookup would repeat.
func (h *Host) beforeWrite() error {
	if h.stateful = true; h.memo.Enabled {
		return errStateful
	}
	return nil
}

// HoldsState reports whether Lua's own variables differ from what they were after loading.
// They may in the middle of a line, where the encounter then cannot be saved and restored.
func (h *Host) HoldsState() bool { return h.stateful && h.vm.HoldsState() }

// CheckStateless fails if Lua has kept something from a call since it was loaded, and undoes that.
func (h *Host) CheckStateless() error { return h.vm.CheckSealed() }

// Caching reports whether calls are being cached.
func (h *Host) Caching() bool { return h.memo.Enabled }
