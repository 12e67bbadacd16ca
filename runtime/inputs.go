package runtime

import (
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// Inputs returns the files that playing statements with further mods may read: includes, also those in blocks that
// never run, ruleset files, mods, and the modules that these require. It plays nothing, and passes over all errors,
// so a file that it lists may be missing.
func Inputs(statements []*lang.Statement, mods []string) []string {
	finder := inputFinder{included: map[[2]string]bool{}}
	finder.walk(statements)
	finder.paths = append(finder.paths, mods...)
	for _, units := range finder.programs {
		for _, path := range mods {
			units = withUnit(units, host.FileUnit(path))
		}
		finder.load(units)
	}
	slices.Sort(finder.paths)
	return slices.Compact(finder.paths)
}

type inputFinder struct {
	paths []string
	// included has each file that was walked, with the folder that its own paths start from.
	included map[[2]string]bool
	// programs are each a ruleset and the mods that were named after it.
	programs [][]host.Unit
}

func (f *inputFinder) walk(statements []*lang.Statement) {
	for _, statement := range statements {
		switch node := statement.Node.(type) {
		case *lang.Include:
			f.include(beside(node.Path))
		case *lang.Rules:
			f.addRuleset(rulesetUnit(node))
		case *lang.Mod:
			f.addMod(beside(node.Path))
		default:
			f.walk(innerStatements(node))
		}
	}
}

func innerStatements(node lang.Node) []*lang.Statement {
	switch node := node.(type) {
	case *lang.If:
		return slices.Concat(node.Body, node.Else)
	case *lang.Repeat:
		return node.Body
	case *lang.While:
		return node.Body
	case *lang.For:
		return node.Body
	case *lang.On:
		return node.Body
	case *lang.Test:
		return node.Body
	case *lang.Whatif:
		return node.Body
	}
	return nil
}

func (f *inputFinder) include(path string) {
	key := [2]string{absolute(path), absolute(filepath.Dir(path))}
	if f.included[key] {
		return
	}
	f.included[key], f.paths = true, append(f.paths, path)
	if source, err := ReadScript(path); err == nil {
		statements, _ := lang.Parse(source)
		f.walk(statements)
	}
}

func (f *inputFinder) addRuleset(unit host.Unit) {
	if unit.Path != "" {
		f.paths = append(f.paths, unit.Path)
	}
	if last := len(f.programs) - 1; last < 0 || !sameUnit(f.programs[last][0], unit) {
		f.programs = append(f.programs, []host.Unit{unit})
	}
}

func (f *inputFinder) addMod(path string) {
	f.paths = append(f.paths, path)
	if last := len(f.programs) - 1; last >= 0 {
		f.programs[last] = withUnit(f.programs[last], host.FileUnit(path))
	}
}

// load finds a program's modules, which takes running its Lua. A mod that fails is left out, so that it hides no others.
func (f *inputFinder) load(units []host.Unit) {
	if len(units) == 1 && units[0].Path == "" || f.loads(units) {
		return
	}
	var sound []host.Unit
	for _, unit := range units {
		if f.loads(append(sound, unit)) {
			sound = append(sound, unit)
		} else if sound == nil {
			return
		}
	}
}

func (f *inputFinder) loads(units []host.Unit) bool {
	program, err := host.Compile(units)
	if err != nil {
		return false
	}
	_, err = host.Load(program, state.New(), func(string) {})
	f.paths = append(f.paths, program.Paths()...)
	return err == nil
}

func withUnit(units []host.Unit, unit host.Unit) []host.Unit {
	if slices.ContainsFunc(units, func(other host.Unit) bool { return sameUnit(other, unit) }) {
		return units
	}
	return append(units, unit)
}
