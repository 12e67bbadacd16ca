package loader

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/lang"
)

// Inputs returns the files that playing statements with further mods may read, also in blocks that never run.
// To find the modules that they require, it has each program loaded by a function. It passes over all errors.
func (f Files) Inputs(statements []*lang.Statement, mods []string, load func(*Program) error) []string {
	finder := inputFinder{files: f, load: load, included: map[[2]string]bool{}, paths: slices.Clone(mods)}
	lang.WalkStatements(statements, finder.note)
	for _, units := range finder.programs {
		finder.findModules(f.WithMods(units, mods...))
	}
	slices.Sort(finder.paths)
	return slices.Compact(finder.paths)
}

type inputFinder struct {
	files Files
	load  func(*Program) error
	paths []string
	// included has each file that was walked, with the folder that its own paths start from.
	included map[[2]string]bool
	// programs are each a ruleset and the mods that were named after it.
	programs [][]Unit
}

func (f *inputFinder) note(statement *lang.Statement) bool {
	last := len(f.programs) - 1
	switch node := statement.Node.(type) {
	case *lang.Include:
		f.include(f.files.Find(node.Path))
	case *lang.Rules:
		unit := f.files.Ruleset(node)
		if unit.Path != "" {
			f.paths = append(f.paths, unit.Path)
		}
		if last < 0 || !f.files.Same(f.programs[last][0], unit) {
			f.programs = append(f.programs, []Unit{unit})
		}
	case *lang.Mod:
		path := f.files.Find(node.Path)
		f.paths = append(f.paths, path)
		if last >= 0 {
			f.programs[last] = f.files.WithMods(f.programs[last], path)
		}
	}
	return true
}

func (f *inputFinder) include(path string) {
	key := [2]string{f.files.Canonical(path), f.files.Canonical(filepath.Dir(path))}
	if f.included[key] {
		return
	}
	f.included[key], f.paths = true, append(f.paths, path)
	if source, err := f.files.ReadScript(path); err == nil {
		statements, _ := lang.Parse(source)
		lang.WalkStatements(statements, f.note)
	}
}

// findModules leaves out a mod that fails, so that it hides no others.
func (f *inputFinder) findModules(units []Unit) {
	if len(units) == 1 && units[0].Path == "" || f.loads(units) {
		return
	}
	var sound []Unit
	for _, unit := range units {
		if f.loads(append(sound, unit)) {
			sound = append(sound, unit)
		} else if sound == nil {
			return
		}
	}
}

func (f *inputFinder) loads(units []Unit) bool {
	program, err := f.files.Compile(units)
	if err != nil {
		return false
	}
	err = f.load(program)
	for name, known := range program.files { // as they were named, which is how a message should show them
		if known.unit.Path != "" {
			f.paths = append(f.paths, name)
		}
	}
	f.paths = slices.AppendSeq(f.paths, maps.Keys(program.libraries))
	return err == nil
}
