package state

// spare lets a State reuse the copies of entities that it made and never saved. Simulations and odds
// restore all the time, and would otherwise spend much of it on collecting those.
type spare struct {
	made, free []*Entity
	// list is memory for made, and saves counts the snapshots taken.
	list  []*Entity
	saves int
}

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

// Attempt plays something, and goes back unless that says to keep it. Unlike Save, it leaves nothing to collect.
// Entities that were read before must not be used any more.
func (s *State) Attempt(play func() (keep bool)) {
	spare := s.spare
	earlier, saves := spare.made, spare.saves
	spare.made, spare.list = spare.list, nil
	before := s.Save()
	if !play() {
		s.Restore(before)
	}
	if spare.saves == saves+1 { // or another snapshot may have them
		for _, entity := range earlier {
			if int(entity.ID) <= s.count && s.Entity(entity.ID) == entity {
				spare.made = append(spare.made, entity)
			} else {
				spare.free = append(spare.free, entity)
			}
		}
	}
	spare.list = earlier
}
