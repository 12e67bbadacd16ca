package runtime

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
)

const maxIncludeDepth = 32

// includes is what a run has included.
type includes struct {
	root *lang.Source
	// open are the files being played, outermost first.
	open []string
	// parsed keeps each file, for loops and for a simulation's runs.
	parsed map[*lang.Include]*included
	// size counts each `include` line's file once.
	size int
}

type included struct {
	path       string
	statements []*lang.Statement
}

func newIncludes(root *lang.Source) includes { return includes{root: root, size: len(root.Text)} }

func (s *Session) include(node *lang.Include) error { return s.within(node, s.execAll) }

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
	s.includes.open = append(open, file.path)
	err = use(file.statements)
	s.includes.open = open
	return err
}

func (in *includes) read(node *lang.Include) (*included, error) {
	if in.parsed == nil {
		in.parsed, in.open = map[*lang.Include]*included{}, []string{absolute(in.root.Name)}
	}
	if file := in.parsed[node]; file != nil {
		return file, nil
	}
	path := beside(node.Path)
	source, err := ReadScript(path)
	if err != nil {
		return nil, err
	}
	if in.size += len(source.Text); in.size > lang.MaxSource {
		return nil, fault(node.Path.Span, "with its includes the script is over %d MB, which is the limit",
			"mit seinen Einbindungen ist das Skript größer als %d MB, mehr ist nicht erlaubt", lang.MaxSource>>20)
	}
	statements, err := lang.Parse(source)
	if err != nil {
		return nil, err
	}
	in.parsed[node] = &included{path: absolute(path), statements: statements}
	return in.parsed[node], nil
}
