package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/record"
)

const maxIncludeDepth = 32

// includes is what a run has included.
type includes struct {
	root *lang.Source
	// open are the files being played, outermost first.
	open []string
	// parsed keeps each file by its path, for loops and for a simulation's runs.
	parsed map[string]*included
	// routes numbers each chain of `include` lines that has led to a file, from 1; route is the present one.
	routes map[includeRoute]int
	route  int
	// size counts a file once for each route, as if it were written out there. A loop adds nothing.
	size int
}

type includeRoute struct {
	outer int
	line  *lang.Include
}

type included struct {
	path       string
	file       record.File
	size       int
	source     *lang.Source
	statements []*lang.Statement
	// compared says that, if it is a record, its files have been looked at for changes.
	compared bool
}

func newIncludes(root *lang.Source) includes { return includes{root: root, size: len(root.Text)} }

func (s *Session) include(node *lang.Include) error {
	return s.within(node, func(statements []*lang.Statement) error {
		if file := s.includes.parsed[beside(node.Path)]; s.options.OnWarning != nil && !file.compared {
			file.compared = true
			warnOfChanges(file.source, s.options.OnWarning)
		}
		if s.options.Record {
			s.state.Record.Include(s.includes.parsed[beside(node.Path)].file, s.staging)
		}
		return s.execAll(statements)
	})
}

// within hands an included file's statements to a function.
func (s *Session) within(node *lang.Include, use func([]*lang.Statement) error) error {
	file, err := s.includes.read(node)
	if err != nil {
		return locate(err, node.Path.Span)
	}
	open := s.includes.open
	if slices.Contains(open, file.path) {
		return fault(node.Path.Span, "%s is already being played: the files include each other in a cycle",
			"%s wird schon gespielt: die Dateien binden einander im Kreis ein", node.Path.Text)
	}
	if len(open) > maxIncludeDepth {
		return fault(node.Path.Span, "includes go at most %d deep", "Einbindungen reichen höchstens %d tief", maxIncludeDepth)
	}
	outer := s.includes.route
	if err := s.includes.follow(node, file); err != nil {
		return err
	}
	s.includes.open = append(s.includes.open, file.path)
	err = use(file.statements)
	s.includes.open, s.includes.route = open, outer
	return err
}

// follow extends the present route by a line, and counts its file if that route is new.
func (in *includes) follow(node *lang.Include, file *included) error {
	next := includeRoute{outer: in.route, line: node}
	if in.routes[next] == 0 {
		if in.size += file.size; in.size > lang.MaxSource {
			return fault(node.Path.Span, "with its includes the script is over %d MB, which is the limit",
				"mit seinen Einbindungen ist das Skript größer als %d MB, mehr ist nicht erlaubt", lang.MaxSource>>20)
		}
		in.routes[next] = len(in.routes) + 1
	}
	in.route = in.routes[next]
	return nil
}

func (in *includes) read(node *lang.Include) (*included, error) {
	if in.parsed == nil {
		in.parsed, in.open = map[string]*included{}, []string{absolute(in.root.Name)}
		in.routes = map[includeRoute]int{}
	}
	path := beside(node.Path)
	if file := in.parsed[path]; file != nil {
		return file, nil
	}
	source, err := ReadScript(path)
	if err != nil {
		return nil, err
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return nil, err
	}
	in.parsed[path] = &included{path: absolute(path), file: record.FileOf(source), size: len(source.Text), source: source, statements: statements}
	return in.parsed[path], nil
}
