package state

// spare lets a State reuse the copies of entities that it made and never saved. Simulations and odds
// restore all the time, and would otherwise spend much of it on collecting those.
type spare struct{ made, free []*Entity }

// copyOf returns a copy that shares nothing which is changed in place.
func (s *spare) copyOf(original *Entity, owner *epoch) *Entity {
	var copied *Entity
	if last := len(s.free) - 1; last >= 0 {
		copied, s.free = s.free[last], s.free[:last]
	} else {
		copied = new(Entity)
	}
	values, thrown := append(copied.Values[:0], original.Values...), append(copied.Thrown[:0], original.Thrown...) //nolint:gocritic // reuses their memory
	*copied = *original
	copied.epoch, copied.Values, copied.Thrown = owner, values, thrown
	s.made = append(s.made, copied)
	return copied
}

// keep leaves the copies so far to a snapshot.
func (s *spare) keep() { s.made = s.made[:0] }

// reclaim takes back the copies that no snapshot has.
func (s *spare) reclaim() { s.free, s.made = append(s.free, s.made...), s.made[:0] }
