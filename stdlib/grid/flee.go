package grid

// flee visits every cell within the limit and takes the safest.
func (f *Finder) flee() (Path, bool, error) {
	s, r := &f.search, &f.route
	s.band = band{core: s.mover.box(), beyond: -1, within: farthest}
	s.begin()
	if _, err := f.finish(func(n node) bool { return r.Limit >= 0 && int(n.halves/2) > r.Limit }); err != nil {
		return Path{}, false, err
	}
	end := f.best(func(p Point, record int) int {
		safety := farthest
		for i := 0; i < len(r.Flee) && safety >= record; i++ {
			safety = min(safety, Distance(Space{p, s.mover.Size}, r.Flee[i]))
		}
		return safety
	}, r.Limit)
	if end == 0 {
		return Path{Odd: r.Odd}, true, nil
	}
	return s.path(end, r.Limit), true, nil
}
