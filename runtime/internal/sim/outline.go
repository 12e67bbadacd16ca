package sim

import (
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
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

// outlineOf reads the script that an interpreter has begun.
func outlineOf(in *interp.Interpreter, source *lang.Source, statements []*lang.Statement) (*outline, error) {
	o := &outline{fight: -1}
	if err := o.open(&in.Includes, statements); err != nil {
		return nil, err
	}
	for i, outer := range o.statements {
		starts := false
		in.Includes.WalkPlayed([]*lang.Statement{outer}, func(statement *lang.Statement) { starts = o.note(i, statement) || starts })
		o.started = o.started || starts && o.fight < 0
	}
	if o.fight < 0 {
		end := len(strings.TrimRight(source.Text, " \t\r\n"))
		o.fight, o.statements = len(o.statements), append(o.statements, fightAt(lang.Span{Source: source, Start: end, End: end}))
	}
	// The script's first seed also covers the dice before it, which could otherwise never be had again.
	if len(o.seeds) > 0 {
		_ = in.SetSeed(o.seeds[0]) // one that is bad, or needs a param, waits for its line
	}
	return o, nil
}

func (o *outline) open(includes *loader.Includes, statements []*lang.Statement) error {
	for _, statement := range statements {
		node, isInclude := statement.Node.(*lang.Include)
		if !isInclude || len(statement.Rolls) > 0 {
			o.statements = append(o.statements, statement)
		} else if err := includes.Within(node, func(script *loader.Script) error { return o.open(includes, script.Statements) }); err != nil {
			return err
		}
	}
	return nil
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

// unusedSetting forgives a setting for what a block declares, since only some runs may get there.
func (o *outline) unusedSetting(in *interp.Interpreter) error {
	for _, statement := range o.nested {
		switch node := statement.Node.(type) {
		case *lang.Binding:
			if node.Keyword == "param" {
				in.Settings.ForParam(node.Name)
			}
		case *lang.Line:
			if _, declares := in.Names.KindOf(node.Head); declares && len(node.Phrases) > 0 {
				name, _ := resolve.Heading(node)
				for _, given := range in.Settings.All {
					given.Used = given.Used || given.IsForMember(name.Key)
				}
			}
		}
	}
	return in.UnusedSetting()
}
