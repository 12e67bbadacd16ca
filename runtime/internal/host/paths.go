package host

// Paths returns the files on disk that have been compiled so far, in no order.
func (p *Program) Paths() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var paths []string
	for name, known := range p.files {
		if known.unit.Path != "" {
			paths = append(paths, name)
		}
	}
	return paths
}
