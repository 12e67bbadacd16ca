package loader

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

const maxIncludeDepth = 32

// Includes reads the files that one run of a script includes, and keeps them within the limits of size and depth.
type Includes struct {
	files Files
	root  *lang.Source
	// open are the files being played, outermost first.
	open []string
	// parsed keeps each file by its path, for loops and for a simulation's runs.
	parsed map[string]*Script
	// routes numbers each chain of `include` lines that has led to a file, from 1; route is the present one.
	routes map[route]int
	route  int
	// size counts a file once for each route, as if it were written out there. A loop adds nothing.
	size int
}

type route struct {
	outer int
	line  *lang.Include
}

// Script is an included file.
type Script struct {
	Source     *lang.Source
	File       transcript.File
	Statements []*lang.Statement
	canonical  string
}

// Includes begins a run of a script.
func (f Files) Includes(root *lang.Source) Includes {
	return Includes{files: f, root: root, size: len(root.Text)}
}

// Clone returns a copy that shares nothing which changes.
func (in *Includes) Clone() Includes {
	copied := *in
	copied.open, copied.parsed, copied.routes = slices.Clone(in.open), maps.Clone(in.parsed), maps.Clone(in.routes)
	return copied
}

// Any reports whether the run has come to an include.
func (in *Includes) Any() bool { return in.parsed != nil }

// TooLarge reports whether the run has gone past the limit of size.
func (in *Includes) TooLarge() bool { return in.size > lang.MaxSource }

// Within hands an included file to a function. Meanwhile the file counts as being played.
func (in *Includes) Within(node *lang.Include, use func(*Script) error) error {
	script, err := in.read(node)
	if err != nil {
		return diag.Locate(err, node.Path.Span)
	}
	open, outer := in.open, in.route
	if slices.Contains(open, script.canonical) {
		return lang.Errorf(node.Path.Span, "%s is already being played: the files include each other in a cycle",
			"%s wird schon gespielt: die Dateien binden einander im Kreis ein", node.Path.Text)
	}
	if len(open) > maxIncludeDepth {
		return lang.Errorf(node.Path.Span, "includes go at most %d deep", "Einbindungen reichen höchstens %d tief", maxIncludeDepth)
	}
	next := route{outer: outer, line: node}
	if in.routes[next] == 0 {
		in.size += len(script.Source.Text)
		if in.TooLarge() {
			return lang.Errorf(node.Path.Span, "with its includes the script is over %d MB, which is the limit",
				"mit seinen Einbindungen ist das Skript größer als %d MB, mehr ist nicht erlaubt", lang.MaxSource>>20)
		}
		in.routes[next] = len(in.routes) + 1
	}
	in.open, in.route = append(in.open, script.canonical), in.routes[next]
	err = use(script)
	in.open, in.route = open, outer
	return err
}

// WalkPlayed visits statements and those inside them that play for good, in included files too.
// It passes over a file that cannot be read, which fails when it is played.
func (in *Includes) WalkPlayed(statements []*lang.Statement, visit func(*lang.Statement)) {
	lang.WalkStatements(statements, func(statement *lang.Statement) bool {
		switch visit(statement); node := statement.Node.(type) {
		case *lang.Test, *lang.Whatif, *lang.Refuse, *lang.Amend:
			return false
		case *lang.Include:
			_ = in.Within(node, func(script *Script) error {
				in.WalkPlayed(script.Statements, visit)
				return nil
			})
		}
		return true
	})
}

func (in *Includes) read(node *lang.Include) (*Script, error) {
	if in.parsed == nil {
		in.parsed, in.routes, in.open = map[string]*Script{}, map[route]int{}, []string{in.files.Canonical(in.root.Name)}
	}
	path := in.files.Find(node.Path)
	if script := in.parsed[path]; script != nil {
		return script, nil
	}
	source, err := in.files.ReadScript(path)
	if example := exampleNamed(node.Path.Text); example != nil && errors.Is(err, fs.ErrNotExist) {
		source, err = example, nil
	}
	if err != nil {
		return nil, err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return nil, err
	}
	in.parsed[path] = &Script{Source: source, File: in.files.describe(source), Statements: statements, canonical: in.files.Canonical(path)}
	return in.parsed[path], nil
}
