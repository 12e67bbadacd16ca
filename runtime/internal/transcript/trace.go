package transcript

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/holmgang/holmgang/runtime/internal/event"
)

// Trace is a checksum of a run of events. It serves to say where two runs part, and never decides a result.
type Trace uint32

// After returns the trace with one more event. It passes over those that a record need not repeat, and over which
// file a rule comes from.
func (t Trace) After(told event.Event) Trace {
	switch told.Type {
	case "seed", "roll", "odds", "measure", "draw", "fight_over", "your_turn", "controlled", "dice_asked", "dice_auto":
		return t
	}
	data, _ := json.Marshal([]any{told.Type, told.Time, told.Fields, told.Rolls}) // events are plain data
	return Trace(crc32.Update(uint32(t), crc32.IEEETable, data))
}

// String returns eight hexadecimal digits.
func (t Trace) String() string { return fmt.Sprintf("%08x", uint32(t)) }
