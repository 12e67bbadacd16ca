// Package check finds a script's errors without playing it. It has an interpreter carry out the declarations, and only
// looks at all else. Start at Script.
package check

import (
	"cmp"
	"errors"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

// mostErrors is how many errors Script finds before it stops.
const mostErrors = 200

// usualSeed throws the dice of declarations if nobody has chosen a seed, so that two checks of a script agree.
const usualSeed = 1

// checker walks a script without playing it. It carries out declarations, since later lines need their
// names, and only looks at all else.
type checker struct {
	// warnings are about what is allowed, but likely a slip.
	errors, warnings lang.Errors
	in               *interp.Interpreter
	// broken are the folded names whose declaration failed; errors about them would only repeat that.
	broken map[string]bool
	// dynamic are the variables whose values depend on play.
	dynamic map[string]bool
	// conditional counts the enclosing blocks that may be played never, or more than once.
	conditional int
	// deferred waits for the end of the script or test, when all that it may name is declared.
	deferred []func()
	started  bool
	// noRules holds once it is clear that no rules can be loaded, so that nothing more can be checked.
	noRules bool
	usage   usage
}

// Script reports every error of a script that needs no dice, each sorted by place.
// It uses the interpreter up, whose run must have begun.
func Script(in *interp.Interpreter, source *lang.Source) (errs, warnings lang.Errors) {
	if !in.State.Seeded {
		in.State.Seed = usualSeed
	}
	c := &checker{in: in, broken: map[string]bool{}, dynamic: map[string]bool{}, usage: usage{root: source, named: map[string]bool{}}}
	in.Hooks.LuaWarning = func(warning *lang.Error) { c.warnings = append(c.warnings, warning) }
	statements, err := lang.Parse(source)
	c.report(err)
	c.noteBrokenLines()
	c.scoped(statements)
	if len(c.errors) == 0 {
		c.report(in.UnusedSetting())
		c.warnOfUnused()
		c.warnOfUnpinned(statements)
	}
	for _, found := range []*lang.Errors{&c.errors, &c.warnings} {
		slices.SortStableFunc(*found, comparePlaces)
		*found = slices.CompactFunc(*found, func(a, b *lang.Error) bool { return a.Span == b.Span && a.Message == b.Message })
	}
	if len(c.errors) >= mostErrors {
		c.warnings = append(c.warnings, lang.Errorf(c.errors[len(c.errors)-1].Span,
			"checking stopped after %d errors", "die Prüfung endete nach %d Fehlern", mostErrors))
	}
	return c.errors, c.warnings
}

// exprs returns the checker of expressions under the rules that are loaded now.
func (c *checker) exprs() *eval.Checker {
	checker := eval.NewChecker(c.in.Eval, c.report)
	checker.Dynamic = c.dynamic
	return checker
}

func comparePlaces(a, b *lang.Error) int {
	if a.Source == nil || b.Source == nil {
		return 0
	}
	return cmp.Or(cmp.Compare(a.Source.Name, b.Source.Name), cmp.Compare(a.Start, b.Start))
}

func (c *checker) report(err error) {
	for _, each := range diag.Split(err) {
		if !c.followsFromBroken(each) && len(c.errors) < mostErrors {
			c.errors = append(c.errors, each)
		}
	}
}

// scoped checks a script or a test, and then what waited for its end.
func (c *checker) scoped(statements []*lang.Statement) {
	outer := c.deferred
	c.deferred = nil
	c.block(statements)
	for i := 0; i < len(c.deferred); i++ { //nolint:intrange // the list grows as it is worked off
		c.deferred[i]()
	}
	c.deferred = outer
}

func (c *checker) block(statements []*lang.Statement) {
	for _, statement := range statements {
		if c.stopped() {
			return
		}
		c.statement(statement)
	}
}

// stopped reports whether checking further statements would be in vain.
func (c *checker) stopped() bool {
	return c.in.Budget.Context.Err() != nil || c.noRules || len(c.errors) >= mostErrors || c.in.Includes.TooLarge()
}

func (c *checker) conditionalBlock(statements []*lang.Statement) {
	c.conditional++
	c.block(statements)
	c.conditional--
}

func (c *checker) statement(statement *lang.Statement) {
	statement = c.in.Meant(statement)
	if include, ok := statement.Node.(*lang.Include); ok {
		c.report(c.in.Includes.Within(include, func(script *loader.Script) error {
			c.block(script.Statements)
			return nil
		}))
		return
	}
	if c.in.Loaded == nil {
		c.noRules = !c.execute(statement)
		return
	}
	c.rolls(statement.Rolls)
	c.addStandIns(statement)
	c.compound(statement)
}

// execute plays a statement that only declares, and reports whether that worked.
func (c *checker) execute(statement *lang.Statement) bool {
	bare := *statement
	bare.Rolls = nil
	err := c.in.Play(&bare)
	if c.conditional == 0 || !errors.Is(err, diag.ErrRefused) {
		c.report(err)
	}
	return err == nil
}

// compound checks a statement that holds others, and hands on any other.
func (c *checker) compound(statement *lang.Statement) {
	switch node := statement.Node.(type) {
	case *lang.If:
		c.exprs().Want(node.Condition, eval.Logical)
		c.conditionalBlock(node.Body)
		c.conditionalBlock(node.Else)
	case *lang.Repeat:
		c.exprs().Want(node.Count, eval.Amount)
		c.conditionalBlock(node.Body)
	case *lang.While:
		c.exprs().Want(node.Condition, eval.Logical)
		c.conditionalBlock(node.Body)
	case *lang.For:
		c.loop(node)
	case *lang.On:
		c.trigger(node)
	case *lang.Test:
		c.hypothetical(node.Body)
	case *lang.Whatif:
		c.hypothetical(node.Body)
	case *lang.Refuse:
		c.conditional++
		started := c.started
		c.started = true
		c.hypothetical([]*lang.Statement{node.Line})
		c.started = started
		c.conditional--
	default:
		c.simple(statement)
	}
}

// hypothetical checks statements that leave no trace.
func (c *checker) hypothetical(statements []*lang.Statement) {
	before, started := c.in.Checkpoint(), c.started
	c.scoped(statements)
	c.in.Rewind(before)
	c.started = started
}

func (c *checker) loop(node *lang.For) {
	items, err := c.in.Eval.Loop(node)
	c.exprs().Items(node.List)
	if node.List == nil && !c.dynamic[node.Group.Key] {
		c.report(err)
	}
	if len(items) > 0 {
		c.report(c.in.Names.SetVariable(node.Variable, items[0]))
	} else {
		c.broken[node.Variable.Key] = true
	}
	c.dynamic[node.Variable.Key] = true
	c.conditionalBlock(node.Body)
}

// trigger checks an `on` block twice: now for the names that it declares, and at the end for its errors.
func (c *checker) trigger(node *lang.On) {
	found, broken := c.errors, c.broken
	c.broken = map[string]bool{}
	c.conditionalBlock(node.Body)
	c.errors, c.broken = found, broken
	c.deferred = append(c.deferred, func() {
		c.exprs().Want(node.Condition, eval.Logical)
		c.started = true
		c.conditionalBlock(node.Body)
	})
}
