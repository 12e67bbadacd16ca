package fate

import "encoding/binary"

// Noted is a source that writes down who throws what, so that two lines can be compared.
type Noted struct {
	Source
	Notes []byte
}

// Throw implements Source.
func (n *Noted) Throw(throw Throw, faces []int) error {
	if throw.Roller != nil {
		n.Notes = binary.AppendUvarint(n.Notes, throw.Roller.DiceKey)
	}
	for _, number := range []int64{int64(throw.Purpose.Index), int64(len(faces)), int64(throw.Die.High), throw.Bonus} {
		n.Notes = binary.AppendVarint(n.Notes, number)
	}
	return n.Source.Throw(throw, faces)
}
