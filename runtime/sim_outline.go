package runtime

import (
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// outline is a script as a simulation sees it before any of it is played.
type outline struct {
	// statements have the includes that stand in no block opened, and hold a fight.
	statements []*lang.Statement
	// fight is the index of the first that holds one. started says that a start stands before it.
	fight   int
	started bool

	seeds   []*lang.Seed
	tactics []*lang.Tactic
	// nested are the statements inside blocks, which some runs may never reach.
	nested []*lang.Statement
}

// sketch outlines the script that the session has begun.
func (s *Session) sketch(statements []*lang.Statement) (*outline, error) {
	o := &outline{fight: -1}
	if err := s.openIncludes(o, statements); err != nil {
		return nil, err
	}
	for i, outer := range o.statements {
		starts := false
		s.visitPlayed([]*lang.Statement{outer}, func(statement *lang.Statement) {
			starts = o.note(i, statement) || starts
		})
		o.started = o.started || starts && o.fight < 0
	}
	if o.fight < 0 {
		source := s.includes.root
		end := len(strings.TrimRight(source.Text, " \t\r\n"))
		o.fight, o.statements = len(o.statements), append(o.statements, fightAt(lang.Span{Source: source, Start: end, End: end}))
	}
	return o, nil
}

func fightAt(at lang.Span) *lang.Statement {
	return &lang.Statement{Span: at, Bare: at, Node: &lang.Fight{}}
}

// note takes in a statement that is, or stands inside, the numbered one, and reports whether it is a start.
func (o *outline) note(index int, statement *lang.Statement) bool {
	if statement != o.statements[index] {
		o.nested = append(o.nested, statement)
	}
	switch node := statement.Node.(type) {
	case *lang.Fight:
		if o.fight < 0 {
			o.fight = index
		}
	case *lang.Seed:
		o.seeds = append(o.seeds, node)
	case *lang.Tactic:
		o.tactics = append(o.tactics, node)
	case *lang.Clock:
		return node.Keyword == "start"
	}
	return false
}

func (s *Session) openIncludes(o *outline, statements []*lang.Statement) error {
	for _, statement := range statements {
		node, isInclude := statement.Node.(*lang.Include)
		if !isInclude || len(statement.Rolls) > 0 {
			o.statements = append(o.statements, statement)
		} else if err := s.within(node, func(inner []*lang.Statement) error { return s.openIncludes(o, inner) }); err != nil {
			return err
		}
	}
	return nil
}

// visitPlayed visits statements and those inside them that a run can reach.
func (s *Session) visitPlayed(statements []*lang.Statement, visit func(*lang.Statement)) {
	for _, statement := range statements {
		visit(statement)
		switch node := statement.Node.(type) {
		case *lang.Test, *lang.Whatif:
		case *lang.Include:
			// A file that cannot be read fails the runs that come to it.
			_ = s.within(node, func(inner []*lang.Statement) error {
				s.visitPlayed(inner, visit)
				return nil
			})
		default:
			s.visitPlayed(innerStatements(node), visit)
		}
	}
}

// adoptSeed lets the script's first seed also cover the dice before it, which could otherwise never be had again.
func (s *Session) adoptSeed(o *outline) {
	if len(o.seeds) > 0 {
		_ = s.setSeed(o.seeds[0]) // one that is bad, or needs a param, waits for its line
	}
}

// unusedInRuns is unusedSetting that forgives a setting for what a block declares, since only some runs may get there.
func (s *Session) unusedInRuns(o *outline) error {
	for _, statement := range o.nested {
		switch node := statement.Node.(type) {
		case *lang.Binding:
			s.settings.take(func(key string) bool { return node.Keyword == "param" && key == node.Name.Key })
		case *lang.Line:
			if _, declares := s.kindOf(node.Head); declares && len(node.Phrases) > 0 {
				name, _, _ := node.Phrases[0].Name()
				for _, given := range s.settings.all {
					number, alike := strings.CutPrefix(given.name.Key, name.Key)
					given.used = given.used || given.field != nil && alike && strings.Trim(number, "0123456789") == ""
				}
			}
		}
	}
	return s.unusedSetting()
}
