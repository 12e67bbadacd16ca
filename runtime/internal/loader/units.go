package loader

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
)

// Unit is a ruleset or a mod: a shipped one by its Name, or a file.
type Unit struct{ Name, Path string }

// FileUnit returns the unit in a Lua file.
func FileUnit(path string) Unit {
	return Unit{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Path: path}
}

// Ruleset returns the unit that a `rules` line names.
func (f Files) Ruleset(node *lang.Rules) Unit {
	if node.Name.Quoted && !slices.Contains(rulesets.Names(), node.Name.Key) {
		return FileUnit(f.Find(node.Name))
	}
	return Unit{Name: node.Name.Key}
}

// Same reports whether two units are one, however they were named.
func (f Files) Same(a, b Unit) bool {
	if a.Path == "" || b.Path == "" {
		return a == b
	}
	return f.Canonical(a.Path) == f.Canonical(b.Path)
}

// WithMods returns units followed by those of some Lua files that are not among them yet.
func (f Files) WithMods(units []Unit, paths ...string) []Unit {
	for _, path := range paths {
		if mod := FileUnit(path); !slices.ContainsFunc(units, func(unit Unit) bool { return f.Same(unit, mod) }) {
			units = append(slices.Clip(units), mod)
		}
	}
	return units
}
