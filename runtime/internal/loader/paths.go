package loader

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// Find returns the path of a file that a script names.
func (f Files) Find(name lang.Name) string {
	if name.Source == nil {
		return f.Resolve(name.Text, "")
	}
	return f.Resolve(name.Text, name.Source.Name)
}

// Resolve returns the path of a file that a script names with either kind of slash.
func (f Files) Resolve(path, script string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	folder := filepath.Dir(script)
	plain := filepath.Join(folder, path)
	if filepath.IsLocal(path) {
		return plain
	}
	// Where the folder is a link, ".." may mean what lies above the link or above its target. A record means the latter.
	if _, err := f.system().real(plain); err != nil {
		if above, err := f.system().real(filepath.Join(f.Canonical(folder), filepath.Dir(path))); err == nil && above != f.Canonical(filepath.Dir(plain)) {
			return filepath.Join(above, filepath.Base(path))
		}
	}
	return plain
}

// Absolute returns a file's path from the root. A link to the file stays one, since what the file names is found beside the link.
func (f Files) Absolute(path string) string {
	return filepath.Join(f.Canonical(filepath.Dir(path)), filepath.Base(path))
}

// Canonical returns a path by which two mentions of one file are equal. It resolves the links in as much of it as exists.
func (f Files) Canonical(path string) string {
	path = f.system().abs(path)
	if resolved, err := f.system().real(path); err == nil {
		return resolved
	}
	if filepath.Dir(path) == path {
		return path
	}
	return f.Absolute(path)
}

// Relative returns an absolute path as a script in a folder names it.
func (f Files) Relative(path, folder string) string {
	if near, err := filepath.Rel(f.Canonical(folder), path); err == nil {
		path = near
	}
	return filepath.ToSlash(path)
}

// Unit is a ruleset or a mod: a shipped one by its Name, or a file.
type Unit struct {
	Name, Path string
	// Revision is the one that a script asks for, or 0.
	Revision int
}

// FileUnit returns the unit in a Lua file.
func FileUnit(path string) Unit {
	return Unit{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Path: path}
}

// Ruleset returns the unit that a `rules` line names. In a record of release 1.0.0 that is revision 1.
func (f Files) Ruleset(node *lang.Rules) Unit {
	name, _ := rulesets.Find(node.Name.Key)
	unit := Unit{Name: name}
	if node.Name.Quoted && !slices.Contains(rulesets.Names(), node.Name.Key) {
		unit = FileUnit(f.Find(node.Name))
	}
	if unit.Revision = node.Revision; unit.Revision == 0 && node.Name.Source != nil && transcript.Format(node.Name.Source) == 1 {
		unit.Revision = 1
	}
	return unit
}

// Same reports whether two units are one, however they were named and in whichever revision.
func (f Files) Same(a, b Unit) bool {
	if a.Path == "" || b.Path == "" {
		return a.Name == b.Name && a.Path == b.Path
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
