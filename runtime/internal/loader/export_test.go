package loader

import "strings"

// With returns files whose rulesets have only the parts that are needed.
func With(needs func(Part) bool) Files { return Files{needs: needs} }

// Paths returns those of the shipped files that were loaded.
func (p *Program) Paths() (paths []string) {
	for name := range p.files {
		paths = append(paths, strings.TrimPrefix(name, ShippedPrefix))
	}
	return paths
}
