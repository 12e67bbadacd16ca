package ticks

import "encoding/binary"

// AppendKey appends bytes that differ for any two timelines that could behave differently.
func (t *Timeline) AppendKey(key []byte) []byte {
	key = binary.AppendUvarint(binary.AppendVarint(key, t.Now), uint64(len(t.ranks)))
	for _, rank := range t.ranks {
		key = binary.AppendVarint(key, int64(rank))
	}
	for _, seat := range t.seats {
		place := int64(seat.place)
		if !seat.queued {
			place = -place
		}
		key = binary.AppendVarint(binary.AppendVarint(append(key, 1), place), seat.due)
	}
	return append(key, 0)
}
