package grid

// enclosed reports whether p is certainly cut off from the mover. It floods depth first, and so soon
// reaches the edge of the bounds or the cells of the search unless p is shut in.
func (s *search) enclosed(p Point) bool {
	if c := s.cell(p); c.is(flooded) {
		return c.is(sealed)
	}
	s.cell(p).marks |= flooded | sealed
	s.flood, s.stack = append(s.flood[:0], p), append(s.stack[:0], p)
	shut := s.fill()
	if !shut {
		for _, q := range s.flood {
			s.cell(q).marks &^= sealed
		}
	}
	return shut
}

// fill seals all that can be reached from the stack, and gives up on finding a way out.
func (s *search) fill() bool {
	inner := s.bounds.grown(-1)
	for len(s.stack) > 0 {
		p := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		if !inner.contains(p) || s.cell(p).visited() || len(s.flood) > maxVisits {
			return false
		}
		for _, step := range directions() {
			c := s.enter(p, step)
			if c == nil || c.is(sealed) {
				continue
			}
			if c.is(flooded) {
				return false
			}
			c.marks |= flooded | sealed
			s.flood, s.stack = append(s.flood, p.plus(step)), append(s.stack, p.plus(step))
		}
	}
	return true
}
