package lang

import "slices"

// Syntax is a *Statement or an Expr.
type Syntax interface{ Place() Span }

// Walk visits a statement or an expression, and then all those inside it, in the order of the source.
// It does not go into one for which visit returns false, and passes over a nil Expr.
//
// The words of a Phrase are not visited, since only a ruleset can tell which of them are expressions.
func Walk(root Syntax, visit func(Syntax) bool) {
	if root == nil || !visit(root) {
		return
	}
	exprs, body := operandsOf(root), []*Statement(nil)
	if statement, ok := root.(*Statement); ok {
		exprs, body = partsOf(statement.Node)
	}
	for _, expr := range exprs {
		Walk(expr, visit)
	}
	for _, statement := range body {
		Walk(statement, visit)
	}
}

// partsOf returns the expressions of a statement, of which some may be nil, and the statements that it holds.
func partsOf(node Node) (exprs []Expr, body []*Statement) {
	switch n := node.(type) {
	case *Seed:
		exprs = []Expr{n.Value}
	case *Option:
		exprs = []Expr{n.Value}
	case *Binding:
		exprs = []Expr{n.Value}
	case *Tactic:
		for _, line := range n.Lines {
			exprs = append(exprs, line.When)
		}
	case *Terrain:
		exprs = []Expr{n.From, n.To}
	case *Line:
		for _, entry := range n.Entries {
			exprs = append(exprs, entry.Value)
		}
	case *Fight:
		exprs = []Expr{n.Until}
	case *Set:
		exprs = []Expr{n.Target, n.Value}
	case *Apply:
		if exprs = []Expr{n.Target, n.Until}; n.For != nil {
			exprs = []Expr{n.Target, n.For.Amount, n.Until}
		}
	case *Remove:
		exprs = []Expr{n.Target}
	case *Postpone:
		exprs = []Expr{n.Target, n.By.Amount}
	case *Roll:
		exprs = []Expr{n.Value}
	case *Say:
		exprs = []Expr{n.Value}
	case *Expect:
		exprs = []Expr{n.Condition}
	case *Odds:
		if n.Line != nil {
			exprs, _ = partsOf(n.Line)
		}
		exprs = append(exprs, n.Question)
	case *Refuse:
		body = []*Statement{n.Line}
	case *Amend:
		body = []*Statement{n.Line}
	case *If:
		exprs, body = []Expr{n.Condition}, slices.Concat(n.Body, n.Else)
	case *Repeat:
		exprs, body = []Expr{n.Count}, n.Body
	case *While:
		exprs, body = []Expr{n.Condition}, n.Body
	case *For:
		body = n.Body
	case *On:
		exprs, body = []Expr{n.Condition}, n.Body
	case *Test:
		body = n.Body
	case *Whatif:
		body = n.Body
	}
	return exprs, body
}

func operandsOf(expr Expr) (exprs []Expr) {
	switch e := expr.(type) {
	case *Quote:
		for _, part := range e.Parts {
			exprs = append(exprs, part.Expr)
		}
	case *Point:
		exprs = []Expr{e.X, e.Y}
	case *List:
		exprs = e.Items
	case *Field:
		exprs = []Expr{e.Of}
	case *Call:
		exprs = e.Args
	case *Unary:
		exprs = []Expr{e.Operand}
	case *Binary:
		exprs = []Expr{e.Left, e.Right}
	case *Is:
		exprs = []Expr{e.Subject}
	case *Where:
		exprs = []Expr{e.Selector, e.Condition}
	}
	return exprs
}
